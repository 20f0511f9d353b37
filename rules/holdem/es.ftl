title = Texas Hold'em
summary = Póker sin límite: mesas abiertas, torneos y partidas contra la máquina
help =
    Forma la mejor jugada de cinco cartas con tus dos y las cinco de la mesa.
    O apuesta para que los demás se retiren.
    De 2 a 10, entre amigos o con máquinas.
play-computers = Contra tres máquinas
play-cash = Mesa abierta (500 fichas)
play-tournament = Torneo (100 fichas)
rule-book =
    Recibes dos cartas, que ves en **Mi mano**. Se descubren otras cinco para todo el mundo: tres, luego una y luego otra. Hay una ronda de apuestas antes de ellas y otra después de cada tanda. Gana el bote la mejor jugada de cinco cartas entre tus siete, salvo que antes se retiren los demás.

    {"**"}De mejor a peor:** escalera de color, póker, full, color, escalera, trío, doble pareja (dobles), pareja y carta alta. A-2-3-4-5 es la escalera más baja.

    {"**"}Apuestas**
    - Los dos asientos que siguen al botón ponen la ciega pequeña y la grande. Entre dos, el botón pone la pequeña. La grande avanza un puesto en cada mano, así que la pequeña o el botón pueden caer en un asiento vacío.
    - En tu turno puedes retirarte, pasar, igualar (ver) o subir. Se sube *a* una cantidad, y al menos tanto como la última apuesta o subida completa, o con todo (all-in).
    - Un all-in que no llega a una subida completa no deja volver a subir a quien ya ha hablado.
    - A cada rival solo puedes ganarle tanto como hayas puesto tú. El resto forma botes secundarios. Las fichas que sobran de un reparto son para quien gana más cerca a la izquierda del botón.
    - Mientras esperas, **Paso/No voy** y **Igualo todo** eligen en privado tu próxima jugada, para esta ronda de apuestas.
    - Si se te acaba el tiempo, pasas o te retiras.
    - Al acabar la mano puedes enseñar tus cartas, si te retiraste o ganaste sin rival.

    {"**"}Mesa abierta.** Trae de 20 a 200 ciegas grandes, entre la apuesta mínima y la máxima del servidor. Entra y sal cuando quieras: al salir te retiras de la mano, salvo que estés all-in, y recuperas tus fichas. Tras la primera mano pones una ciega grande para entrar, y si vuelves antes de una hora traes al menos lo que te llevaste. Puedes recargar hasta 200 ciegas grandes, o ausentarte diez minutos. Si entretanto te saltas tu ciega, pones una. Si se te acaba el tiempo dos veces seguidas, dejas la mesa. Con máquinas, las fichas son de práctica.

    {"**"}Torneo.** La entrada da 1500 fichas de torneo, y las ciegas suben cada ocho manos. Entre 2 o 3, quien gana se lleva todas las entradas; de 4 a 6 se reparten 65/35, y entre más, 50/30/20. Si te ausentas o se te acaba el tiempo dos veces, te retiras de todas las manos hasta que vuelvas.

    La casa no se queda nada. Cada baraja se sella antes de repartir. Como descubriría las manos retiradas, `/{ -game } verify` la comprueba un día después.

## Commands

command-open = Abre una mesa de 2 a 10 participantes
    .chips = Lo que traes: de 20 a 200 ciegas grandes, según los límites del servidor; 50 si no lo indicas
    .blind = La ciega grande; 10 si no la indicas
    .computers = Cuántas máquinas se sientan también. Las fichas son entonces de práctica
command-tournament = Abre un torneo de 2 a 10 participantes
    .entry = Fichas que pone cada cual para los premios; 100 si no lo indicas
command-join = Siéntate en la mesa de este canal
    .chips = Lo que traes a una mesa abierta: de 20 a 200 ciegas grandes, según los límites; 50 si no lo indicas
command-deal = Reparte la siguiente mano
    .cut = Una palabra tuya para mezclar al barajar
command-fold = Retírate de esta mano
command-check = Pasa sin apostar
command-call = Iguala la apuesta
command-raise = Apuesta, o sube la apuesta
    .to = Tu apuesta total en esta ronda: 40, bote, 1/2 bote, mín, 3bb, 3x, todo
command-show = Enseña tus cartas cuando acabe la mano
command-topup = Añade fichas en una mesa abierta, desde la próxima mano
    .chips = Cuántas añades; hasta el máximo de la mesa si no lo indicas
command-sitout = Conserva tu asiento sin recibir cartas durante un rato
command-back = Vuelve a recibir cartas
unit-pot = bote | botes | pozo
unit-big-blind = cg | ciegas grandes | ciega grande | ciegas
unit-times = x | veces
reason-top-up = recarga
reason-buy-in = fichas llevadas a la mesa
reason-cash-out = fichas recogidas de la mesa

## The table

cash-heading = Texas Hold'em · { $small }/{ $big }
tournament-heading = Torneo · { $small }/{ $big }
lobby-heading = Texas Hold'em · Torneo
pot = { $side ->
        [0] Bote **{ $chips }** · ⏱️ { $seconds } s por turno
       *[other] Bote **{ $chips }** + lateral **{ $side }** · ⏱️ { $seconds } s
    }
next-level = Ciegas { $small }/{ $big } desde la #{ $number }
bring = `/{ -game } join`: de { $least } a { $most }.
practice = Fichas de práctica: no se toca tu saldo.
first-deal =
    Reparte quien tenga asiento.
    Cierra tras { $minutes } min de espera.
next-hand = ⏱️ { $seconds } s entre manos
waiting = Falta rival. Se espera { $minutes } min.
paused = Se espera a quienes se ausentan.
you-sit-out = Te guardamos el asiento { $minutes } min.
you-are-bust = Tienes { $minutes } min para recargar.
you-will-post = Pones { $chips } para entrar a jugar.
you-will-add = Recargas { $chips } tras esta mano.
you-had = Tenías:
last-winner = { $place ->
        [1] Antes:{" "}
       *[other] {""}
    }{ $player } +{ $chips } { kind }
last-split = Antes: empate, { kind }
lobby-ante = La entrada es de **{ chips }**, y va entera a los premios.
seat = { $player }{ $dealer ->
        [yes] {" "}(botón)
       *[no] {" "}·
    } { $state ->
        [all-in] all-in
        [folded] { $chips } · no va
        [away] { $chips } · ausente
        [waiting] { $chips } · espera
       *[other] { $chips }
    }{ $state ->
        [folded] {""}
       *[other] { seat-bet }
    }
seat-bet = { $bet ->
        [0] {""}
       *[other] {" "}· va { $bet }
    }
net-chips = { $change ->
        [won] **+{ $chips }**
        [lost] −{ $chips }
       *[even] ±0
    }
shows = { $change ->
        [won] 🏆{" "}
       *[other] {""}
    }{ $player } { net-chips } { ranked }
beaten = { $player } { ranked }
last-hand = { standing } { kind }
got-up = { $player } se fue · { net-chips }
sat-here = { $player } { net-chips }
other-leavers = El resto { net-chips }

## What happens

folded = { $player } se retira.
checked = { $player } pasa.
called = { $player } iguala { $chips }.
bet = { $player } apuesta { $chips }.
raised = { $player } sube a { $chips }.
called-all-in = { $player } iguala { $chips }, all-in.
went-all-in = { $player } va all-in: { $chips }.
board-dealt = 🃏 { $up-to ->
        [3] Flop
        [4] Turn
       *[5] { $after ->
            [4] River
           *[other] El resto
        }
    }: { $cards }
pot-taken = { $side ->
        [none] Bote
        [0] Bote principal
       *[other] Bote lateral { $side }
    } de { $chips } para { $players }: { in-words }{ $kicker ->
        [0] {""}
       *[other] , con kicker { kicker-letter }
    }.
showed = { $player } enseña { $cards }
topped-up = { $player } recarga { $chips }.
sits-out = { $player } se ausenta.
sat-out-too-long = { $player } no volvió a tiempo.
takes-the-pot = 🏆 { $player } se lleva el bote.
out-of-chips = { $player } lo pierde todo.
takes-a-break = { $player } no puede jugar con fichas ahora, y se levanta.
blinds-rise = Las ciegas suben a { $small }/{ $big }.
knocked-out = { $player } cae: puesto { $place }{ $chips ->
        [0] {""}
       *[other] {" "}· premio { $chips }
    }
went-away = { $player } se ausenta, y se retira hasta que vuelva.
came-back = { $player } ha vuelto.
table-closed = { $why ->
        [won] Las máquinas se han quedado sin fichas.
        [switched-off] Se ha desactivado el juego con fichas, así que la mesa se ha cerrado.
        [too-few] No se ha repartido, así que la mesa se ha cerrado.
       *[deserted] La mesa se ha cerrado.
    }
closed-with-tournament = El torneo ha terminado. Los premios que quedaban se han repartido según las fichas de cada cual.
closed-with-cash-table = Cada cual ha recuperado sus fichas, y lo que hubiera puesto en una mano sin terminar.

## History

has-the-button = { $player } tiene el botón.
was-dealt = Recibes { $cards }
posted = { $player } pone { $chips }, { $as ->
        [small] ciega pequeña
        [big] ciega grande
       *[entry] para entrar
    }.
showed-down = { $player } { $cards } { in-words }
came-out = { $player } { net-chips } → { $stack }
came-out-and-left = { $player } { net-chips }, y se fue

## Hands

kind = { $kind ->
        [straight-flush] escalera de color
        [four-of-a-kind] póker
        [full-house] full
        [flush] color
        [straight] escalera
        [three-of-a-kind] trío
        [two-pair] dobles
        [pair] pareja
        [unopposed] sin rival
       *[high-card] carta alta
    }
you-have = Tienes **{ in-words }**:
in-words = { $kind ->
        [straight-flush] escalera de color { first-rank }
        [four-of-a-kind] póker de { first-ranks }
        [full-house] full de { first-ranks } y { second-ranks }
        [flush] color { first-rank }
        [straight] escalera { first-rank }
        [three-of-a-kind] trío de { first-ranks }
        [two-pair] doble pareja de { first-ranks } y { second-ranks }
        [pair] pareja de { first-ranks }
       *[high-card] carta alta { first-rank }
    }
first-letter = { $first ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $first }
    }
second-letter = { $second ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $second }
    }
ranked = { kind }{ $first ->
        [0] {""}
       *[other] {" "}{ first-letter }{ $kind ->
            [two-pair] -{ second-letter }
            [full-house] -{ second-letter }
           *[other] {""}
        }
    }
kicker-letter = { $kicker ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $kicker }
    }
first-rank = { $first ->
        [2] al dos
        [3] al tres
        [4] al cuatro
        [5] al cinco
        [6] al seis
        [7] al siete
        [8] al ocho
        [9] al nueve
        [10] al diez
        [11] a la jota
        [12] a la reina
        [13] al rey
       *[14] al as
    }
first-ranks = { $first ->
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] jotas
        [12] reinas
        [13] reyes
       *[14] ases
    }
second-ranks = { $second ->
        [2] doses
        [3] treses
        [4] cuatros
        [5] cincos
        [6] seises
        [7] sietes
        [8] ochos
        [9] nueves
        [10] dieces
        [11] jotas
        [12] reinas
        [13] reyes
       *[14] ases
    }

## Buttons

button-fold = No voy
button-check = Paso
button-call = Veo { $chips }
button-share = { $percent ->
        [50] ½ bote
       *[100] Bote
    } · { $chips }
button-all-in = All-in { $chips }
typed-raise = Subo…
ask-raise = Subo a: 40, bote, 1/2 bote, 3bb o 3x
plan = { $plan ->
        [call-any] Igualo todo
       *[check-fold] Paso/No voy
    }
button-show = Enseño
button-topup = Recargo · { $chips }
button-sitout = Me ausento
button-deal = Repartir
button-back = He vuelto
button-bring = { $chips ->
        [0] { button-join }
       *[other] { lobby-join-for }
    }
button-again = { $chips ->
        [0] { button-rematch }
       *[other] { lobby-rematch-for }
    }
sure-leave =
    ¿Dejar la mesa?
    En una mesa abierta te llevas tus fichas. Salvo que estés all-in, te retiras, y lo apostado se queda en el bote.
    En un torneo quedas fuera, por detrás de quienes siguen, y no se te devuelve la entrada.

## Refusals

no-no-table = No hay mesa en este canal. `/{ -game } open` abre una, y `/{ -game } tournament` un torneo.
no-not-now = Eso no se puede hacer ahora. `/{ -game } table` muestra la mesa de este canal, y `/{ -game } open` abre una.
no-no-hand = Ahora mismo no tienes cartas. Recibes dos en cada reparto, mientras tengas asiento.
no-not-playing = No estás en esta mesa. `/{ -game } join` te da asiento en una mesa abierta.
no-hand-in-play = Se está jugando una mano. La siguiente llega sola.
no-between-hands = No se está jugando ninguna mano. `/{ -game } deal` reparte la siguiente.
no-hand-not-over = Has salido en esta mano y tienes fichas en el bote. Vuelve a sentarte cuando termine.
no-blind-too-small = La ciega grande debe ser de 2 como mínimo, porque la pequeña es la mitad.
no-blind-too-big = Con estas ciegas hacen falta al menos { $least } fichas, y la apuesta máxima aquí es de { chips }. Abre una mesa con una ciega menor.
no-blind-too-low = Con estas ciegas se traen { $most } fichas como mucho, y la apuesta mínima aquí es de { chips }. Abre una mesa con una ciega mayor.
no-bring-between = { $command ->
        [open] Con estas ciegas, `/{ -game } open` te deja traer de { $least } a { $most } fichas.
       *[other] A esta mesa puedes traer de { $least } a { $most } fichas.
    }
no-bring-less = Necesitas { chips } y tienes { $balance }. Con `/{ -game } { $command }` puedes traer de { $least } a { $balance }.
no-leaving-folds = Llevas { chips } en esta mano y salir es retirarte, así que sigues en la mesa. Con `/{ -game } leave` sales de todos modos.
bring-back = Dejaste esta mesa hace menos de una hora, así que vuelves con { chips } como mínimo.
no-top-up-too-large = { $limit ->
        [house] La apuesta máxima del servidor solo deja recargar hasta { $chips }
       *[table] En esta mesa se puede recargar hasta { $chips }
    }, y tienes { $has }. { $room ->
        [0] Ahora no puedes añadir nada.
       *[other] Puedes añadir { $room } como mucho.
    }
no-top-up-first = No tienes fichas en la mesa. Con `/{ -game } topup` recargas y vuelves a jugar.
no-no-rebuys = En un torneo no hay recargas: cada cual juega con lo que le dio su entrada.
no-already-out = Ya te has ausentado. Con `/{ -game } back` vuelves a jugar.
no-not-out = No te has ausentado.
no-too-few-in = Hacen falta dos participantes que no estén ausentes. Con `/{ -game } back` vuelves a jugar.
no-show-later = Las cartas solo se pueden enseñar cuando acaba la mano.
no-nothing-to-show = No te quedan cartas ocultas de la última mano.
no-unreadable-units = Eso no es una cantidad. Prueba con `40` o `3bb`, y para subir también con `bote`, `1/2 bote`, `3x`, `mín` o `todo`.
no-entry-is-fixed = En un torneo todo el mundo paga la misma entrada. Siéntate sin indicar fichas.
no-cannot-check = Hay una apuesta, así que no puedes pasar. Iguala { chips } o retírate.
no-raise-between = Puedes subir a cualquier cantidad de { $least } a { $most }. Es tu apuesta total en esta ronda.
no-only-all-in = Con tus fichas solo cabe una subida: all-in, a { $most }.
no-too-short-to-raise = Igualar te cuesta todas tus fichas, así que no puedes subir. Iguala o retírate.
no-nobody-to-raise = Nadie tiene fichas para responder a una subida. Iguala o retírate.
no-not-reopened = Ese all-in no llegó a una subida completa y tú ya has hablado, así que no puedes subir. Iguala o retírate.
