title = Ocho Loco
summary = Ocho Loco: quédate sin cartas antes que nadie
help =
    Quédate sin cartas antes que nadie. Sigue el palo o el valor de la de arriba, o juega un ocho y elige palo.
    De 2 a 6, entre amigos o con máquinas.
play-computers = Contra dos máquinas
rule-book =
    Quédate sin cartas antes que nadie. Entre dos se reparten siete a cada cual, y entre más, cinco. **Mi mano** muestra las tuyas, con un botón por cada carta que puedes jugar.
    - Juega una carta del mismo palo o valor que la de arriba.
    - Un **ocho** vale sobre cualquiera, y eliges el palo que sigue.
    - Con un **dos**, quien va después roba dos y pierde el turno.
    - La **reina** salta a quien va después, y el **as** invierte el orden si juegan tres o más.
    - O roba una carta, y luego juégala o pasa.

    Cuando se acaba el mazo, se barajan los descartes para hacer otro. La partida también termina si todo el mundo pasa sin nada que robar, o cuando haría falta barajarlos por cuarta vez.

    Gana quien tiene menos puntos en la mano: el ocho vale 50, las figuras 10, el as 1 y las demás su número. Quien gana se lleva las entradas. Si se te acaba el tiempo, robas y pasas; dos veces seguidas, pierdes el asiento. Si alguien se va o agota su tiempo, ganar a una persona solo cuenta para las clasificaciones desde su tercera jugada.

    Cada baraja se sella antes de repartir. Como descubriría todas las manos, `/{ -game } verify` la comprueba un día después de la partida.

## Commands

command-open = Abre una mesa de 2 a 6 participantes
    .ante = Fichas que pone cada cual para quien gane; ninguna si no lo indicas
    .computers = Cuántas máquinas se sientan también; ninguna si no lo indicas
command-play = Juega una carta de tu mano
    .card = Qué carta, como 7 corazones o Q♠
    .suit = Con un ocho, el palo que sigue
command-draw = Roba una carta
command-pass = Pasa, después de robar
choice-clubs = tréboles
choice-diamonds = diamantes
choice-hearts = corazones
choice-spades = picas

## The table

named-suit = { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
top = { $card-name }.{ $suit ->
        [none] {""}
       *[named] {" "}Hay que seguir con **{ named-suit }**.
    }
you-drew = Has robado { $card }.
turn = ⏱️ { $seconds } s por turno
stock = Mazo: { $count }{ $chips ->
        [0] {""}
       *[other] {" "}· Bote: **{ $chips }**
    }
points = { $player }: { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
holds = { $player } · { $count ->
        [one] **una carta**
       *[other] { $count } cartas
    }{ $next ->
        [yes] {" "}· sigue
       *[no] {""}
    }
played = { $player } juega { $card }{ $suit ->
        [none] {"."}
       *[named] {" "}y pide { named-suit }.
    }
drew = { $player } { $count ->
        [0] no tiene nada que robar
        [one] roba una carta
       *[other] roba { $count } cartas
    }.
passed = { $player } pasa.
skipped = { $player } pierde el turno.
reversed = Se invierte el orden de juego.
reshuffled = Se han barajado los descartes para hacer otro mazo.
over = { $how ->
        [out] Era su última carta.
        [passes] Todo el mundo ha pasado sin nada que robar, así que gana quien tiene menos puntos.
        [reshuffles] El mazo se ha acabado por cuarta vez, así que gana quien tiene menos puntos.
       *[left] No queda gente para seguir jugando.
    }
button-play = { $card }
button-eight = 8 → { named-suit }
button-draw = Robar
button-pass = Pasar
sure-leave = ¿Dejar la partida? Quedas detrás de quienes siguen y, si pagaste entrada, se queda en el bote. En un torneo quedas fuera.
advice-play = Puedes jugar { $moves }.
fairness-next =
    {""}**El próximo sello**, para el reparto de esta partida o, después, para cuando se vuelva a barajar. La revancha tiene el suyo.
    `{ $commitment }`

## Refusals

no-no-table = No hay mesa en este canal. `/{ -game } open` abre una.
no-not-now = Ahora no se puede. `/{ -game } table` muestra la mesa de este canal y `/{ -game } open` abre una.
no-not-in-hand = No tienes { $card }.
no-does-not-follow = { $card } no es del palo que hay que seguir ni del valor de la carta de arriba.
no-only-the-drawn-card = Ya has robado, así que solo puedes jugar esa carta o pasar.
no-name-a-suit = Con { $card } tienes que elegir palo, en la opción `suit` o con un botón de **Mi mano**.
no-cannot-draw = Ya has robado, o no hay nada que robar. Juega una carta o pasa.
no-cannot-pass = Roba una carta antes de pasar.
