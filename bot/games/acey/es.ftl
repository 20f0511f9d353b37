acey-title = Acey-Deucey
acey-help = Apuesta a que una tercera carta cae entre otras dos. `/acey deal` levanta dos para todo el canal; `/acey pot` abre una mesa para jugarse un bote entre amigos. Más en `/acey rules`.
acey-rule-book =
    Se levantan dos cartas. Apuestas a que la tercera cae estrictamente entre ellas. Los palos no cuentan.

    {""}**La mesa abierta** (`/acey deal`)
    El as es bajo. Cualquiera puede apostar una vez a la misma tercera carta, o pasar. Se levanta cuando toda la mesa ha respondido, o 20 segundos después de la primera apuesta. La casa paga según la probabilidad real, que ves antes de apostar: cuanto menor el hueco, mayor el premio. Repetir valor pierde. Con `/acey join` la mesa te espera; si te saltas una mano, deja de hacerlo.

    {""}**La mesa con bote** (`/acey pot`)
    De 2 a 8 personas ponen una entrada y juegan por turnos, cada cual con sus dos cartas. Apuesta hasta el bote, o pasa.
    - Si cae en medio, cobras tu apuesta del bote; si cae fuera, la pagas.
    - Repetir cualquiera de las dos es dar en el poste y paga el doble.
    - Si la primera es un as, elige alto o bajo. Los demás ases son altos.
    - Con pareja, elige mayor o menor. Un trío paga el triple.
    - Si el bote se vacía, se pone otra entrada. Si agotas el tiempo dos veces seguidas, pierdes el asiento.
    - Tras la última ronda, quienes siguen en la mesa se reparten el bote.

    {""}**Juego limpio**
    Cada baraja se sella antes de repartir. Añade una palabra de corte (`cut`) al repartir y comprueba después la baraja con `/acey verify`.

## Commands

acey-commands = Acey-Deucey: apuesta a que una tercera carta cae entre otras dos
acey-rules = Cómo se juega al Acey-Deucey
acey-deal = Levanta dos cartas, o empieza la mesa con bote
    .cut = Una palabra tuya para mezclar al barajar
acey-bet = Apuesta a que la tercera carta cae entre las dos
    .amount = Cuántas fichas: 10, 1k, mitad, todo
acey-pass = Pasa en esta mano o turno
acey-pot = Abre una mesa con bote para 2 a 8 personas
    .ante = La entrada de cada cual; 10 si no la indicas
    .rounds = Cuántos turnos tiene cada cual; 5 si no lo indicas
acey-join = Siéntate a la mesa de este canal
acey-leave = Levántate de la mesa
acey-call = En la mesa con bote, decide sobre un as o una pareja
    .choice = Alto o bajo para un as; mayor o menor para una pareja
acey-table = Muestra la mesa de este canal
acey-verify = Comprueba que una baraja ya usada se barajó limpiamente
    .hand = El número de la baraja; la última si no lo indicas
choice-high = alto
choice-low = bajo
choice-higher = mayor
choice-lower = menor

## The open table

acey-at-rest = No hay cartas en la mesa. Reparte dos y apuesta a que la tercera cae entre ellas.
acey-deal-first = Repartir
acey-deal-again = Repartir otra vez
acey-pass-button = Pasar
acey-chance = Probabilidad de que caiga en medio: **{ $percent }%**
acey-pays = { $stake }{"\u00a0"}gana{"\u00a0"}**{ $winnings }**
acey-offer = { $name }, ahora que ves las cartas: ¿apuestas { $stake } o pasas?
acey-waiting = Esperando a { $names }.
acey-turns = La carta se levanta { $when }.
acey-seated = En la mesa: { $names }
acey-and-more = y { $count } más
acey-answer-waiting = { $name } apuesta { $stake } para ganar { $winnings }.
acey-answer-passed = { $name } pasa.
acey-answer-won = ✅ { $name } gana **{ $winnings }** y tiene { $balance }.
acey-answer-lost = ❌ { $name } pierde { $stake } y tiene { $balance }.

## The pot table

acey-pot-title = Acey-Deucey · mesa con bote
acey-pot-round = Acey-Deucey · ronda { $round } de { $rounds }
acey-lobby =
    Entrada de **{ $ante }**, a { $rounds ->
        [one] una ronda
       *[other] { $rounds } rondas
    }. Se apuesta por turnos contra el bote y al final se reparte lo que quede.

    En la mesa: { $names }
    Con dos o más, cualquiera de la mesa puede empezar. La sala se cierra { $when }.
    Para cortar la baraja, empieza con `/acey deal` y una palabra de corte.
acey-join-button = Sentarse
acey-deal-button = Empezar
acey-leave-button = Levantarse
acey-call-high-button = As alto
acey-call-low-button = As bajo
acey-call-higher-button = Mayor
acey-call-lower-button = Menor
acey-pot-turn = Bote: **{ $pot }** · el turno de { $name } acaba { $when }
acey-seats = Fichas: { $seats }
acey-seat = { $name }{"\u00a0"}{ $chips }
acey-call-ace = { $card }. Elige alto o bajo antes de ver la segunda carta.
acey-called =
    .none = Pareja: ¿será mayor o menor la tercera carta?
    .high = El as va alto.
    .low = El as va bajo.
    .higher = Va a mayor.
    .lower = Va a menor.
acey-chances =
    .none = Probabilidad: **{ $percent }%** ({ $wins } de { $unseen } cartas sin ver)
    .higher = Mayor: **{ $percent }%** ({ $wins } de { $unseen } cartas sin ver)
    .lower = Menor: **{ $percent }%** ({ $wins } de { $unseen } cartas sin ver)
acey-worst-case = En el peor caso, repetir valor cuesta **{ $times }×** tu apuesta ({ $posts } sin ver).
acey-most = { $chips ->
        [0] No puedes cubrirlo, así que solo puedes pasar.
       *[other] Puedes apostar hasta { $chips }, arriesgando { $worst }.
    }
acey-pot-again = `/acey pot` abre otra mesa con bote.
acey-event =
    .won = ✅ { $name } gana **{ $chips }** con { $cards }
    .missed = ❌ { $name } falla y paga { $chips } con { $cards }
    .post = 💥 { $name } da en el poste y paga **{ $chips }** con { $cards }
    .trips = 💥 { $name } saca un trío y paga **{ $chips }** con { $cards }
    .passed = { $name } pasa con { $cards }
    .neighbours = { $name } saca dos seguidas, sin nada en medio: { $cards }
    .timed-out = { $name } agota el tiempo y pasa.
    .timed-out-twice = { $name } agota el tiempo dos veces y deja la mesa.
    .left = { $name } deja la mesa.
    .anted-again = El bote está vacío: cada cual pone otra entrada de { $chips }.
    .cannot-ante = { $name } no puede poner la entrada y deja la mesa.
    .reshuffled = Quedaban pocas cartas y se ha vuelto a barajar. `/acey verify` comprueba la anterior.
    .game-over = **Fin de la partida.** En el bote: { chips }.
    .shared = { $name } se lleva { $chips } y tiene **{ $balance }**.
    .lobby-closed = La sala se ha cerrado y se han devuelto las entradas.
reason-missed = fallo
reason-post = poste
reason-trips = trío
reason-share = parte del bote

## Refusals

acey-no-not-seated = No estás en esta mesa. `/acey join` te da un asiento.
acey-no-already-seated = Ya tienes asiento. `/acey table` muestra la mesa.
acey-no-already-answered = Ya has apostado o pasado en esta mano. La carta se levanta cuando respondan los demás.
acey-no-wins-nothing = Con esta probabilidad, esa apuesta ganaría menos de una ficha. Apuesta al menos { $chips }.
acey-no-only-pass = Con esta probabilidad, ninguna apuesta dentro del límite del servidor gana una ficha: solo puedes pasar.
acey-no-no-cards = No hay cartas en la mesa. `/acey deal` levanta dos.
acey-no-nothing-to-call = No hay nada que elegir: solo se hace con un primer as o una pareja en la mesa con bote. `/acey table` muestra la mesa.
acey-no-table-busy = La mesa de este canal está ocupada. Abre una con bote cuando acabe la mano o la partida, o en otro canal.
acey-no-pot-started = Esta mesa con bote ya ha empezado y no admite a nadie más. Puedes jugar en otro canal.
acey-no-table-full = Los { $seats } asientos están ocupados. Puedes jugar en otro canal.
acey-no-not-started = La mesa con bote aún no ha empezado. `/acey join` te da un asiento y `/acey deal` la empieza.
acey-no-join-first = Solo puede empezar quien está en la mesa. `/acey join` te da un asiento.
acey-no-needs-two = Una mesa con bote necesita al menos dos personas. Espera a que se siente alguien.
acey-no-call-the-ace = Primero elige si tu as es `alto` o `bajo`, con un botón o con `/acey call`.
acey-no-call-the-pair = Primero elige `mayor` o `menor` para tu pareja, con un botón o con `/acey call`.
acey-no-above-the-pot = El bote y el límite de la casa permiten como mucho { chips }.
