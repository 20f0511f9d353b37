title = Hombres lobo
summary = Hombres lobo: descubre a los lobos antes de que se coman la aldea
help =
    En la aldea se esconden lobos, que matan de noche. De día se habla y se vota a quién echar.
    De 5 a 20, con amigos o con máquinas.
play-computers = Practicar con máquinas
rule-book =
    Cada cual recibe un papel secreto. **Mi mano** te muestra el tuyo y qué hacer. Hay un lobo con 5 o 6 participantes, dos hasta 11, tres hasta 15, y cuatro con más.

    {""}**De noche** (60 segundos) todo el mundo elige a alguien en secreto.
    - 🐺 Los **lobos** se conocen y ven lo que elige cada uno. Muere la persona a la que más elijan, y un empate se echa a suertes. La primera noche no muere nadie.
    - 🔮 La **vidente** sabe al amanecer si eligió a un lobo.
    - 💉 El **médico**, a partir de 7 participantes, salva a quien elija, pero nunca a la misma persona dos noches seguidas.
    - 🏡 Lo que elige un **aldeano** solo sirve para que no se note quiénes son los demás.

    {""}**De día** (tres minutos) se habla en el canal y se vota a la vista, a alguien o a nadie. Queda fuera quien tenga más votos, y con un empate no sale nadie.

    Puedes cambiar tu elección mientras falte alguien por elegir. Quien se va, o pasa dos días seguidos sin votar, queda fuera. El papel de quien queda fuera se descubre.

    La aldea gana cuando no quedan lobos, y los lobos cuando son tantos como el resto. Gana todo el equipo, también sus muertos. Tres días y tres noches seguidos sin que caiga nadie son un empate. Si alguien se va o agota su tiempo, ganar a una persona solo cuenta para las clasificaciones desde su segunda jugada.

    Los papeles salen de una bolsa sellada, que `/{ -game } verify` comprueba un día después de la partida.

## Commands

command-open = Abre una mesa de 5 a 20 participantes
    .computers = Cuántas máquinas se sientan también; ninguna si no lo indicas
command-deal = Reparte los papeles y empieza la primera noche
command-choose = Elige a alguien de noche, o vota de día
    .player = A quién; de día puede ser Nadie
command-hand = Mira tu papel y qué hacer, en privado
command-verify = Comprueba que los papeles de una partida terminada se repartieron limpiamente
    .hand = El número de la bolsa en su mesa; la última si no lo indicas
past-command = Repasa una partida reciente, noche a noche
    .hand = El número de la partida en su mesa; la última si no lo indicas

## Titles. A table has one game, so they need no number.

title-of-deal = { $heading }
past-title = 📜 { title }
time-to-choose = { $time ->
        [night] 🌙 Noche { $number } · { $seconds } s para elegir
       *[day] ☀️ Día { $number } · { $minutes ->
            [0] { $seconds } s
           *[whole] { $minutes } min
        } para votar
    }
ending = { $how ->
        [village] 🏡 Gana la aldea
        [wolves] 🐺 Ganan los lobos
        [stalemate] Tres días sin que caiga nadie
       *[deserted] No queda nadie
    }
verdict = { $count ->
        [0] Empate
        [one] 🏆 Gana { $players }
       *[other] 🏆 Ganan { $count } participantes
    }

## A hand

you-are = { $role ->
        [wolf] { $partners ->
            [0] 🐺 **Eres el único lobo.**
           *[some] 🐺 **Eres lobo**, con { $all-players }.
        }
        [seer] 🔮 **Eres la vidente.**
        [doctor] 💉 **Eres el médico.**
       *[villager] 🏡 **Eres aldeano.**
    }
you-are-out = 💀 **Estás fuera.** Mira en silencio: aún ganas si gana tu equipo.
your-aim = { $role ->
        [wolf] Ganas cuando los lobos sean tantos como el resto. Que no se note.
       *[village] Ganas cuando la aldea haya echado a todos los lobos.
    }
found-wolf = Viste { $count ->
        [one] un lobo
       *[other] lobos
    }: { $all-players }
found-no-wolf = { $count ->
        [one] No es lobo
       *[other] No son lobos
    }: { $all-players }
task-by-night = 👉 { $role ->
        [wolf] { $night ->
            [1] Elige a cualquiera. La primera noche no muere nadie.
           *[later] Elige a quién matar. Muere quien más lobos elijan.
        }
        [seer] Elige a alguien. Al amanecer sabrás si es lobo.
        [doctor] { $night ->
            [1] Elige a cualquiera. Hoy no muere nadie, y mañana no podrás repetir.
           *[later] Elige a quién salvar, sin repetir a quien elegiste anoche.
        }
       *[villager] Elige a cualquiera. No hace nada, pero oculta quién tiene poderes.
    }
task-by-day = { $missed ->
        [2] ⚠️ Vota hoy o quedas fuera.
       *[fewer] 👉 { $role ->
            [wolf] Habla, disimula y vota.
           *[village] Habla y vota para echar a un lobo.
        }
    }
your-choice = ✅ { $time ->
        [night] Eliges a { $player }. Puedes cambiar mientras falte alguien.
       *[day] Tu voto: { $player }
    }
wolves-choose = 🐺 { $player } ← { $all-players }
button-choose = { $whom-player }
moves-menu = Elige, o cambia de idea
sure-leave = ¿Dejas la partida? Quedarás fuera, y todo el mundo verá tu papel.
your-turn = { $player }: hay que elegir en **Mi mano**, si aún no está hecho.

## The table

role-name = { $role ->
        [wolf] lobo
        [seer] vidente
        [doctor] médico
       *[villager] aldeano
    }
news = { $what ->
        [killed] 💀 Murió { $player } ({ role-name })
        [no-death] Anoche no murió nadie.
        [voted-out] ⚖️ La aldea echó a { $player } ({ role-name }).
        [tie] Hubo empate y no salió nadie.
       *[spared] La aldea no echó a nadie.
    }
walked-out = 🚪 Se fue { $player } ({ role-name })
absentees = 💤 { $count } fuera por no votar.
out-wolf = { $count ->
        [one] Lobo
       *[other] Lobos
    } fuera: { $players }
out-seer = Vidente fuera: { $players }
out-doctor = Médico fuera: { $players }
out-villager = { $count ->
        [one] Aldeano
       *[other] Aldeanos
    } fuera: { $players }
census = Quedan { $count }, con { $wolves ->
        [one] 1 lobo
       *[other] { $wolves } lobos
    }:
the-living = { $all-players }
votes-for = { $player }{ $count ->
        [1] {""}
       *[several] {" "}({ $count })
    } ← { $all-players }
yet-to-vote = Sin votar: { $all-players }

## The ending

were-wolf = 🐺 { $count ->
        [one] Lobo
       *[other] Lobos
    }: { $all-players }
were-seer = 🔮 Vidente: { $all-players }
were-doctor = 💉 Médico: { $all-players }
were-villager = 🏡 Aldeanos: { $all-players }
story-caption = A quién eligieron cada noche:
night-story = 🌙{ $night } 🐺{"\u00A0"}{ $prey-player }{ $outcome ->
        [killed] {"\u00A0"}💀
       *[lived] {""}
    }{ $looked ->
        [yes] {" "}🔮{"\u00A0"}{ $seen-player }
       *[no] {""}
    }{ $protected ->
        [yes] {" "}💉{"\u00A0"}{ $patient-player }
       *[no] {""}
    }
brief-caption = Las presas (más en Historial):
night-in-brief = { $night }{"\u00A0"}{ $prey-player }{ $outcome ->
        [saved] {" "}(se salvó)
       *[other] {""}
    }

## History

it-is = { $time ->
        [night] {""}**🌙 Noche { $number }**
       *[day] {""}**☀️ Día { $number }**
    }
it-is-over = {""}**{ ending }**
stayed-away = 💤 { $player } ({ role-name }) faltó dos días, y queda fuera.
the-pack-chose = 🐺 Los lobos eligieron a { $player }.
your-deed = { $outcome ->
        [wolf] 🔮 { $player } es lobo.
        [no-wolf] 🔮 { $player } no es lobo.
       *[none] 💉 Protegiste a { $player }.
    }
night-told = 🌙 Noche { $night }: los lobos eligieron a { $prey-player }{ $outcome ->
        [killed] , que murió
        [saved] , que se salvó
       *[none] {""}
    }.{ $looked ->
        [yes] {" "}La vidente miró a { $seen-player }.
       *[no] {""}
    }{ $protected ->
        [yes] {" "}El médico protegió a { $patient-player }.
       *[no] {""}
    }

## The sealed bag

fairness-how = Los papeles salen de una bolsa que se mezcla a partir de un secreto. Antes, la mesa muestra junto al 🔒 el sello de ese secreto, su SHA-256. Un día después de la partida se publica el secreto, y cualquiera puede comprobar que encaja con el sello y da los papeles que se repartieron.
deck-sealed = Los papeles están repartidos. La mesa mostró antes el sello de la bolsa:
deck-unpromised = Los papeles se repartieron antes de que la mesa mostrara un sello, así que este solo fija la bolsa desde ahora:
verify-button = Comprobar los papeles
verify-title = La bolsa de papeles
verify-matches = ✅ Mezclada de nuevo con su secreto, la bolsa da los papeles que se repartieron.
verify-differs = ❌ Mezclada de nuevo con su secreto, la bolsa no da los papeles que se repartieron.
verify-promised = La mesa mostró antes este SHA-256, así que la bolsa estaba fijada de antemano.
verify-unpromised = No consta ningún sello de esta bolsa anterior a la partida.
verify-deck = **Los papeles, por orden de asiento** (`wolf` es lobo, `seer` vidente, `doctor` médico y `villager` aldeano)
no-deck-hides-hands = La bolsa de papeles solo se puede comprobar un día después de su partida: { $until }.
no-no-spent-deck = En este canal no hay ningún reparto de papeles que comprobar. Su secreto solo se muestra cuando termina la partida.

## Refusals

lobby-closed = La sala se ha cerrado.
no-no-table = No hay mesa en este canal. `/{ -game } open` abre una.
no-no-hand = No tienes papel en esta mesa.
no-not-now = Eso no se puede hacer ahora. `/{ -game } table` muestra la mesa de este canal, y `/{ -game } open` abre una.
no-not-seated = No tienes asiento que dejar: solo estás mirando.
no-too-few-players = Hacen falta al menos { $players-needed } participantes. Espera a que se siente más gente, o sal y abre una mesa con `computers`.
no-stale = Eso llegó tarde, así que no se ha hecho nada. Así están ahora las cosas.
no-such-seat = No queda nadie con ese nombre. Elige una de las sugerencias.
no-only-watching = No juegas en esta partida. Puedes entrar en la próxima, o jugar en otro canal.
no-you-are-out = Estás fuera, así que solo puedes mirar. Aún ganas si gana tu equipo.
no-already-out = { $player } ya está fuera. Elige a otra persona.
no-yourself = No puedes elegirte a ti. Elige a otra persona.
no-fellow-wolf = { $player } también es lobo. Elige a otra persona.
no-twice-running = Ya protegiste a { $player } anoche. Elige a otra persona.
