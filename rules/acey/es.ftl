title = Acey-Deucey
summary = Acey-Deucey: apuesta a que una tercera carta cae entre otras dos
help =
    Se levantan dos cartas. Apuesta a que la tercera cae entre ellas: cuanto menor el hueco, mayor el premio.
    Juega contra la casa, con quien quiera unirse, o por turnos entre amigos por un bote.
play-open = Repartir dos cartas
play-pot = Abrir una mesa con bote
rule-book =
    Se levantan dos cartas. Apuestas a que la tercera cae estrictamente entre ellas. Los palos no cuentan.

    {""}**La mesa abierta** (`/{ -game } deal`)
    El as es bajo. Cualquiera puede apostar una vez a la misma tercera carta, o pasar. Se levanta cuando toda la mesa ha respondido, o 20 segundos después de la primera apuesta. La casa paga según la probabilidad real, que ves antes de apostar: cuanto menor el hueco, mayor el premio. Repetir valor pierde. Con `/{ -game } join` la mesa te espera; si te saltas una mano, deja de hacerlo.

    {""}**La mesa con bote** (`/{ -game } pot`)
    De 2 a 8 personas ponen una entrada y juegan por turnos, cada cual con sus dos cartas. Apuesta hasta el bote, o pasa.
    - Si cae en medio, cobras tu apuesta del bote; si cae fuera, la pagas.
    - Repetir cualquiera de las dos es dar en el poste y paga el doble.
    - Si la primera es un as, elige alto o bajo. Los demás ases son altos.
    - Con pareja, elige mayor o menor. Un trío paga el triple.
    - Si el bote se vacía, se pone otra entrada. Si agotas el tiempo dos veces seguidas, pierdes el asiento.
    - Tras la última ronda, quienes siguen en la mesa se reparten el bote.

    {""}**Juego limpio**
    Cada baraja se sella antes de repartir. Añade una palabra de corte (`cut`) al repartir y comprueba después la baraja con `/{ -game } verify`.

## Commands

command-deal = Levanta dos cartas, o empieza la mesa con bote
    .cut = Una palabra tuya para mezclar al barajar
command-bet = Apuesta a que la tercera carta cae entre las dos
    .amount = Cuántas fichas: un número, mitad o todo
command-pass = Pasa en esta mano o turno
command-pot = Abre una mesa con bote para 2 a 8 personas
    .ante = La entrada de cada cual; si no la indicas, lo más cerca de 10 que permitan los límites
    .rounds = Cuántos turnos tiene cada cual; 5 si no lo indicas
command-call = En la mesa con bote, decide sobre un as o una pareja
    .choice = Alto o bajo para un as; mayor o menor para una pareja
choice-high = alto
choice-low = bajo
choice-higher = mayor
choice-lower = menor

## The open table

at-rest = No hay cartas en la mesa. Reparte dos y apuesta a que la tercera cae entre ellas.
chance = **{ $percent }%** de que caiga en medio
pays = { $stake }{"\u00a0"}gana{"\u00a0"}**{ $winnings }**
waiting = Esperando a { $players }.
seated = En la mesa: { $players }
last-call = { title } · { $seconds } s para decidir
answer-waiting = { $player } · { $stake } para ganar { $winnings }
answer-passed = { $player } pasa.
answer-won = ✅ { $player } gana **{ $winnings }** y tiene { $balance }.
answer-lost = ❌ { $player } pierde { $stake } y tiene { $balance }.
bet-or-pass = { $player }, ahora que ves las cartas: ¿apuestas { $stake } o pasas?
button-deal = Repartir
button-pass = Pasar
button-wait = Espérame

## The pot table

pot-title = Acey-Deucey · mesa con bote
pot-round = Acey-Deucey · ronda { $round }/{ $rounds }
pot-terms = { $rounds ->
        [one] Una ronda
       *[other] { $rounds } rondas
    } de apuestas contra el bote. Lo que quede se reparte.
pot-turn = { $player } · { $seconds } s por turno
called = { two-cards } { $call ->
        [high] As alto.
        [low] As bajo.
        [higher] Mayor.
       *[lower] Menor.
    }
odds = Bote **{ $pot }** · gana **{ $percent }%** · poste ×{ $times }
call-pair =
    Bote **{ $pot }** · Pareja: ¿y la tercera?
    Mayor **{ $higher }%** · Menor **{ $lower }%**
cannot-cover = No puedes cubrir el poste, así que solo puedes pasar.
ace-alone = { $card-name }.
call-ace = Bote **{ $pot }** · ¿El as va alto o bajo?
pot-seat = { $player } tiene { $chips }
rematch-for = { button-rematch } · { chips }
button-explain = Cómo se juega
button-call = { $choice ->
        [high] As alto
        [low] As bajo
        [higher] Mayor
       *[lower] Menor
    }
won = ✅ { $player } **+{ $chips }** { $cards }
missed = ❌ { $player } −{ $chips } { $cards }
post = 💥 { $player } −{ $chips }, poste { $cards }
trips = 💥 { $player } −{ $chips }, trío { $cards }
passed = { $player } pasa con { $cards }
neighbours = { $player }: sin hueco { $cards }
timed-out = { $player } agota el tiempo y pasa.
anted-again = El bote está vacío: cada cual pone otra entrada de { $chips }.
cannot-ante = { $player } no puede poner la entrada y deja la mesa.
reshuffled = Quedaban pocas cartas y se ha vuelto a barajar. `/{ -game } verify` comprueba la anterior.
game-over = Reparto final del bote: { $chips }.
reason-missed = fallo
reason-post = poste
reason-trips = trío

## Refusals

no-already-answered = No puedes responder dos veces: ya has apostado o pasado en esta mano. La carta se levanta cuando respondan los demás.
no-wins-nothing = Con esta probabilidad, esa apuesta ganaría menos de una ficha. Apuesta al menos { $chips }.
no-only-pass = Con esta probabilidad, ninguna apuesta dentro del límite del servidor gana una ficha: solo puedes pasar.
no-no-cards = No hay cartas en la mesa. `/{ -game } deal` levanta dos.
no-nothing-to-call = No hay nada que elegir: solo se hace con un primer as o una pareja en la mesa con bote. `/{ -game } table` muestra la mesa.
no-call-the-ace = Primero elige si tu as es `alto` o `bajo`, con un botón o con `/{ -game } call`.
no-call-the-pair = Primero elige `mayor` o `menor` para tu pareja, con un botón o con `/{ -game } call`.
no-above-the-pot = El bote, el límite de la casa y tus fichas permiten como mucho { chips }.
