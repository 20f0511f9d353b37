title = Red Dog
summary = Red Dog: apuesta primero, y luego dobla o plántate
help =
    Apuesta primero y recibe dos cartas. Ganas si la tercera cae entre ellas.
    Antes de verla, dobla tu apuesta o plántate. Juegas contra la casa.
play-ten = Jugar 10 fichas
play-other = Elegir apuesta…
rule-book =
    Apuesta primero con `/{ -game } bet` y recibe dos cartas de una baraja nueva. El as es alto.
    - Dos seguidas son empate: recuperas tu apuesta.
    - Con pareja sale una tercera. El trío paga 11 a 1; lo demás es empate.
    - En otro caso, dobla tu apuesta o plántate. Ganas si la tercera cae estrictamente en medio, y si no pierdes.

    Un valor en medio paga 5 a 1, dos pagan 4 a 1, tres pagan 2 a 1 y más pagan a la par. Conviene doblar con siete o más en medio; así la casa se queda con cerca del 3% de lo apostado.

command-bet = Apuesta fichas a una mano de Red Dog
    .amount = Cuántas fichas: un número, mitad o todo

chance = Para ganar: **{ $percent }%**; paga **{ $pays } a 1**
deciding = { $player } ha apostado { $stake }. La mano se planta sola a los { $seconds } s.
won = ✅ { $player } gana **{ $winnings }** y tiene { $balance }.
lost = ❌ { $player } pierde { $stake } y tiene { $balance }.
push = Nada puede caer en medio, así que es empate: { $player } recupera { $stake } y tiene { $balance }.
button-raise = Doblar: { chips }
button-stand = Plantarse
button-again = Repetir { $amount }

no-no-table = No tienes ninguna mano en este canal. `/{ -game } bet` reparte una.
