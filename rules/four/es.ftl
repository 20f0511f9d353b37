title = Cuatro en Raya
summary = Cuatro en Raya: deja caer discos y alinea cuatro antes que tu rival
help =
    Por turnos, suelta un disco en una columna.
    Gana quien alinea cuatro de los suyos.
    Juega con la máquina o con otra persona.
rule-book =
    Por turnos, cada cual suelta un disco en una de las siete columnas, y cae a la casilla libre más baja. Gana quien alinea cuatro discos suyos: en horizontal, en vertical o en diagonal. Si el tablero se llena, hay empate.

    {""}**Mover.** Pulsa el número de una columna, o usa `/{ -game } drop`. Empieza 🔵 y sigue 🟡. El último disco es cuadrado, 🟦 o 🟨, y la línea ganadora lleva 💎 o ⭐.

    {""}**La máquina.** `/{ -game } start` juega contra ella. En el nivel `fácil` gana si puede, pero la mitad de las veces no te tapa. En el `normal` tapa, tiende trampas y ve las tuyas. En el `difícil`, además, calcula jugadas, prepara el final y varía sus aperturas.

    {""}**Entre amigos.** `/{ -game } challenge` reta a una persona, o a cualquiera, y puede llevar apuesta. Quien gana se lleva las dos apuestas, y un empate las devuelve. Si se te acaba el tiempo del turno, pierdes. Con `pace:lenta`, el turno dura un día. Si se abandona antes de que muevan los dos, se anula, y solo cuenta para las clasificaciones desde la tercera ficha de quien pierde.

## Commands

command-start = Empieza una partida contra la máquina
    .level = Su nivel; normal si no lo indicas
command-drop = Suelta un disco
    .column = En qué columna, de la 1, a la izquierda, a la 7
choice-easy = fácil
choice-normal = normal
choice-hard = difícil

## The table

token-empty = 🔲
token-blue = 🔵
token-yellow = 🟡
token-last-blue = 🟦
token-last-yellow = 🟨
token-winning-blue = 💎
token-winning-yellow = ⭐
disc = { $colour ->
        [blue] { token-blue }
       *[yellow] { token-yellow }
    }
level = { $level ->
        [easy] { choice-easy }
        [hard] { choice-hard }
       *[normal] { choice-normal }
    }
person = { disc } { $player }
computer = la máquina
computer-level = { token-yellow } Máquina ({ level })
how-to-drop = Pulsa una columna.
goal = Gana quien alinea cuatro.
clock = { $seconds } s por turno
ending = { $how ->
        [four-in-a-row] ¡{ disc } hace cuatro en raya!
        [drawn] El tablero está lleno.
        [void] { void }
        [expired] La partida quedó abandonada.
       *[given-up] { disc } gana por abandono.
    }
left = { $player } ha abandonado.
button-drop = { $column }
button-start = Jugar otra vez
button-level = Jugar en { level }

## Refusals

advice-drop = Puedes jugar en { $moves }.
no-column-full = La columna { $column } está llena.
no-no-table = No tienes partida en este canal. `/{ -game } start` juega contra la máquina, y `/{ -game } challenge` contra otra persona.
no-not-playing = Esa partida es de otra persona. `/{ -game } start` empieza la tuya.
