last-result = { $position ->
        [1] Last: { $player }
       *[other] { $player }
    } { $change ->
        [won] +{ $chips }
        [lost] −{ $chips }
       *[even] ±0
    }
last-results = Last: { $won } won, { $lost } lost
button-explain = Rules
