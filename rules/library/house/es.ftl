last-result = { $position ->
        [1] Antes: { $player }
       *[other] { $player }
    } { $change ->
        [won] +{ $chips }
        [lost] −{ $chips }
       *[even] ±0
    }
last-results = Antes: { $won } { $won ->
        [one] ganó
       *[other] ganaron
    }, { $lost } { $lost ->
        [one] perdió
       *[other] perdieron
    }
button-explain = Reglas
