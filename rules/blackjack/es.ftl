title = Blackjack
summary = Blackjack: acércate a 21 más que la banca, a solas o con amigos
help =
    Acércate a 21 más que la banca, sin pasarte.
    Juegan hasta siete a la vez, y nadie espera turno.
    Entra con `/{ -game } bet`; **Pista** te dice la mejor jugada.
play-ten = Jugar 10 fichas
play-other = Elegir apuesta…
rule-book =
    Acércate a 21 más que la banca, sin pasarte. Las figuras valen 10, y el as vale 11 o 1.

    {""}**La apuesta**
    `/{ -game } bet` te da uno de los siete asientos. A solas, recibes cartas al momento. Con más gente, se reparte cuando han apostado todos los que están sentados, o 20 segundos después de la primera apuesta. Si te saltas una ronda, pierdes el asiento.

    {""}**Tu mano**
    Todos juegan a la vez. Si se acaba el tiempo o te vas, tu mano se planta.
    - **Pedir** te da una carta. Si te pasas de 21, pierdes en el acto.
    - **Plantarse** deja la mano como está.
    - **Doblar** apuesta otro tanto con tus dos primeras cartas, a cambio de una sola más. También se puede tras separar.
    - **Separar** apuesta otro tanto para hacer dos manos con dos cartas del mismo valor, hasta cuatro manos. Los ases se separan una vez y reciben una carta cada uno.
    - **Pista** te da la jugada de la estrategia básica, y el motivo.

    {""}**La banca**
    Si muestra un as o un diez, la banca mira primero si tiene blackjack, y con él acaba la ronda. Pide con 16 y se planta con cualquier 17.

    {""}**Los pagos**
    Ganar paga a la par, y el empate devuelve la apuesta. Blackjack es sumar 21 con las dos primeras cartas, salvo tras separar. Paga 3 a 2, redondeando hacia abajo. No hay seguro ni rendición. Si sigues todas las pistas, la casa se queda con cerca del 0,4% de lo que apuestas.

    {""}**Juego limpio**
    Cada ronda usa un mazo nuevo y sellado de seis barajas, así que contar cartas no sirve de nada. Compruébalo después con `/{ -game } verify`.

## Commands

command-bet = Apuesta en la próxima ronda de Blackjack
    .amount = Cuántas fichas: un número, mitad o todo
command-hit = Pide otra carta
command-stand = Plántate con lo que tienes
command-hint = Pregunta cuál es la mejor jugada, y por qué
command-double = Dobla tu apuesta a cambio de una sola carta más
command-split = Separa dos cartas del mismo valor en dos manos
command-leave = Levántate de la mesa. Si tienes una mano en juego, se planta
command-verify = Comprueba que el mazo de una ronda terminada se repartió limpiamente
    .hand = El número del mazo; el último si se omite
button-hit = Pedir
button-stand = Plantarse
button-hint = Pista
button-double = Doblar { as-much-again }
button-split = Separar { as-much-again }
as-much-again = { $spread ->
        [0] { $least }
       *[other] { $least }–{ $most }
    }
button-rebet = Repetir { $amount }
typed-choose = Van…
reason-double = apuesta doblada
reason-split = mano separada

## The table

dealer-shows = La banca muestra un { $total ->
        [11] **as**
       *[other] **{ $total }**
    }.
dealer-has = La banca tiene **{ $total }**.
dealer-need-not-draw = La banca no necesita pedir.
dealer-busts = La banca se pasa con **{ $total }**.
dealer-has-blackjack = La banca tiene **blackjack**.
house-rules = Gana a la banca sin pasarte de 21. El blackjack paga 3 a 2.
has-chips = { $player } tiene { chips }.
cards-come = Quedan { $seconds } s o menos para apostar.
title-and-clock = { title } · { $seconds } s por jugada
has-bet = 🪙 { $player } apuesta { $stake }
yet-to-bet = 🪑 { $player } aún no ha apostado
bets-next-round = 🪑 { $player } espera, aún sin apuesta
leaves = { $player } se levanta de la mesa.
time-is-up = Se acabó el tiempo.

hand-mark = { $state ->
        [deciding] 👉
        [waiting] ⏳
        [standing] ✋
        [blackjack] 🌟
        [won] ✅
        [push] 🤝
        [bust] 💥
       *[lost] ❌
    }
hand-total = { $kind ->
        [soft] **{ $low }/{ $total }**
       *[hard] **{ $total }**
    }
# Its stake until it is settled, and then what it won or lost.
hand-chips = { $winnings ->
        [0] { $state ->
            [push] empate
           *[other] { $stake }
        }
       *[other] { $state ->
            [lost] −{ $winnings }
            [bust] −{ $winnings }
           *[other] +{ $winnings }
        }
    }
hand-line = { hand-mark } { $number ->
        [1] { $player }
       *[other] ↳
    } { $cards } { hand-total } ({ hand-chips })
split-totals = { $count ->
        [2] { $total-1 }, { $total-2 }
        [3] { $total-1 }, { $total-2 }, { $total-3 }
       *[4] { $total-1 }, { $total-2 }, { $total-3 }, { $total-4 }
    }
split-deciding = { hand-mark } { $player } { $cards } { hand-total } ({ $number } de { $count })
split-played = { hand-mark } { $player } **{ split-totals }** ({ hand-chips })

## Hints

hint-cards = { $cards } contra { $card }
hint-hit-freely = { hint-cards }: **pide**. Con { $total } no te pasas con ninguna carta.
hint-hit-a-weak-total = { hint-cards }: **pide**. Si te plantas con { $total }, solo ganas si la banca se pasa, y con esa carta le ocurre apenas el { $percent }% de las veces.
hint-hit-a-soft-total = { hint-cards }: **pide**. Tu as puede valer 1, así que la próxima carta no te hará pasarte, y puede mejorar tu { $total }.
hint-let-the-dealer-bust = { hint-cards }: **plántate**. Con { $total } podrías pasarte, y la banca se pasará el { $percent }% de las veces. Que arriesgue ella.
hint-stand-before-you-bust = { hint-cards }: **plántate**. Con { $total } te pasarías con la mayoría de las cartas.
hint-keep-a-good-total = { hint-cards }: **plántate**. Es más fácil que otra carta estropee tu { $total } a que lo mejore.
hint-double-a-strong-start = { hint-cards }: **dobla**. Lo más probable es que una carta convierta tu { $total } en la mejor mano, así que compensa apostar más.
hint-double-against-a-weak-card = { hint-cards }: **dobla**. Con una carta no puedes pasarte, y la banca se pasará el { $percent }% de las veces.
hint-split-aces = { hint-cards }: **separa**. Juntos solo suman 12, y por separado cada as tiene buenas opciones de llegar a 21.
hint-split-eights = { hint-cards }: **separa**. 16 es la peor suma, y dos manos que empiezan con 8 rinden más.
hint-split-a-pair = { hint-cards }: **separa**. Contra esa carta, dos manos rinden más que una de { $total }.

## The shoe

deck-sealed = Se juega con el **mazo { $number }**. La mesa mostró su sello antes de repartir:
deck-unpromised = Se juega con el **mazo { $number }**. Se repartió antes de que la mesa mostrara un sello, así que este solo lo fija desde ahora:
verify-button = Comprobar mazo { $number }
verify-title = Mazo { $number }

## Refusals

no-second-bet = No puedes apostar dos veces: llevas { chips } en esta ronda. Hasta que se reparta, puedes retirar la apuesta con `/{ -game } leave`.
no-table-full = Los { $seats } asientos están ocupados. Quedará uno libre cuando alguien se vaya o se salte una ronda. También puedes jugar en otro canal.
no-not-seated = No estás en esta mesa. `/{ -game } bet` te da un asiento.
no-no-cards = No tienes ninguna mano en juego. Con `/{ -game } bet` entras en la próxima ronda.
no-not-dealt = No puedes jugar antes del reparto. Llega cuando apuesten los demás, en { $seconds } s como mucho.
no-hand-played = No puedes jugar más en esta ronda. La banca juega cuando acaben los demás.
no-late-double = Solo se puede doblar con las dos primeras cartas de una mano. Pide o plántate.
no-not-a-pair = Solo se pueden separar dos cartas del mismo valor, como dos ochos, o un rey y un diez. Pide o plántate.
no-more-hands = Como mucho se puede separar en { $most } manos. Pide o plántate.
