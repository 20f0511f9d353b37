title = Ratón y Gatos
summary = Ratón y Gatos: cuélate entre cuatro gatos, o acorrala al ratón
help =
    Un ratón quiere colarse entre cuatro gatos.
    Los gatos intentan acorralarlo.
    Pulsa un botón para dar un paso en diagonal.
play-computer = Contra la máquina
play-friend = Retar a cualquiera
rule-book =
    🐭 **El ratón** sale de la fila 1 y mueve primero, un paso en diagonal en cualquier dirección. Gana si llega a la fila 8 o si ningún gato puede mover.
    🐱 **Los gatos** salen de la fila 8. En cada turno mueve uno, un paso en diagonal hacia la fila 1 y nunca hacia atrás. Ganan si el ratón no puede mover.
    Nadie salta ni captura.

    {""}**Mover.** Pulsa un botón, o dale a `/{ -game } move` una fila y una columna, como `2 3`. Con un gato, pon antes su casilla: `8 1 7 2`. `/{ -game } board` muestra tu partida y cambia su estilo.

    {""}**La máquina.** En el nivel `gatito` se despista, en el `clásico` rara vez falla y en el `perfecto` sus gatos nunca pierden. `/{ -game } hint` sugiere una jugada, `/{ -game } why` explica la de la máquina y `/{ -game } review` repasa tu última partida.

    {""}**Entre amigos.** `/{ -game } challenge` puede llevar apuesta. Si se te acaba el tiempo del turno, pierdes. Con `pace:lenta`, el turno dura un día. Si se abandona antes de que muevan los dos bandos, se anula, y solo cuenta para las clasificaciones desde la quinta jugada de quien pierde. Puntúan las tres primeras del día de cada pareja: mira `/{ -game } top`.

## Commands

command-start = Empieza una partida contra la máquina
    .level = Su nivel; clásico si no lo indicas
    .side = Tu bando; el ratón si no lo indicas
    .column = De dónde sale el ratón; 4 si no lo indicas
command-move = Haz una jugada
    .to = Fila y columna, como 3 4; con un gato también origen y destino, como 8 1 7 2
command-challenge = Reta a otra persona
    .opponent = Contra quién juegas; si no lo indicas, puede aceptar cualquiera
    .side = Tu bando; el ratón si no lo indicas
    .stake = Fichas que pone cada cual; quien gana se las lleva todas
command-board = Muestra tu partida, o cambia el aspecto del tablero
    .style = Emoji, texto para pantallas pequeñas o dibujo para las anchas
command-hint = Pide la mejor jugada contra la máquina
command-why = Pregunta a la máquina el porqué de su última jugada
command-review = Repasa tu última partida terminada
command-puzzle = Resuelve el problema del día
choice-kitten = gatito
choice-classic = clásico
choice-perfect = perfecto
choice-mouse = ratón
choice-cats = gatos
choice-emoji = emoji
choice-text = texto
choice-art = dibujo

## The board

puzzle-title = Problema del día
token-mouse = 🐭
token-cat = 🐱
token-cat-a = 🐱
token-cat-b = 🐯
token-cat-c = 🦁
token-cat-d = 🐈
cat-face = { $cat ->
        [cat-a] { token-cat-a }
        [cat-b] { token-cat-b }
        [cat-c] { token-cat-c }
        [cat-d] { token-cat-d }
       *[cat] { token-cat }
    }
cat-letter = { $cat ->
        [cat-a] A
        [cat-b] B
        [cat-c] C
       *[cat-d] D
    }
token-marked = 🟩
friends = 🐭 { $mouse-player } · 🐱 { $cats-player }
side-free = { $side ->
        [mouse] 🐭 { $player } · 🐱 ?
       *[cats] 🐭 ? · 🐱 { $player }
    }
computer = la máquina
level = { $level ->
        [kitten] Máquina (gatito)
        [classic] Máquina (clásico)
        [perfect] Máquina (perfecto)
       *[none] La mejor defensa
    }
against-the-computer = { $side ->
        [mouse] 🐭 { $player } · 🐱 { level }
       *[cats] 🐭 { level } · 🐱 { $player }
    }
to-square = { $square }
cat-to-square = { $style ->
        [emoji] { cat-face }
       *[monospace] { cat-letter }
    } { $square }
from-to = { $from-square } → { $to-square }
last-move = Última: { $side ->
        [mouse] 🐭
       *[cats] { cat-face }
    } { from-to }
last-moves = Últimas: { $side ->
        [mouse] { cat-face } { $earlier-from-square } → { $earlier-to-square } · 🐭
       *[cats] 🐭 { $earlier-from-square } → { $earlier-to-square } · { cat-face }
    } { from-to }
turn = Mueve { $player }{ $slow ->
        [yes] {""}
       *[no] {" "}· { $seconds } s por turno
    }
find-the-way = **Gana en { $moves }.** Encuentra el camino, { $player }.
goal = { $side ->
        [mouse] Lleva el ratón a la fila 8. Cada casilla es fila y luego columna.
       *[cats] Acorrala al ratón, sin retroceder.
    }
winner = { $side ->
        [mouse] **¡Gana el ratón!** 🐭
        [cats] **¡Ganan los gatos!** 🐱
       *[none] No gana nadie.
    }
ending = { $how ->
        [escaped] { winner } Ha llegado a la fila 8.
        [cats-stuck] { winner } Ningún gato puede mover.
        [trapped] { winner } El ratón está acorralado.
        [expired] { winner } La partida quedó abandonada.
        [void] { winner } { void }
        [slipped] **Se te ha escapado.** Tras esa respuesta ya no hay victoria forzada.
       *[given-up] { winner }
    }
left = { $player } ha abandonado.
not-yet = Esa jugada aún no es posible. Elige una de las casillas marcadas.
streak = ¡Resuelto! Tu racha: { $count ->
        [one] un día
       *[other] { $count } días
    }. Mañana hay otro problema.
practice = ¡Resuelto! Solo el primer intento suma a la racha; mañana hay otro problema.
shared = { $player } ha resuelto el problema del { $date }: se ganaba en { $fewest } y lo ha hecho en **{ $moves }**.
shared-streak = 🔥 Al primer intento · racha: { $count }
shared-practice = Le ha llevado más de un intento.
advice-move = Puedes jugar { $moves }.
button-start = Jugar otra vez
button-easier = Más fácil: gatito
button-other-side = { $side ->
        [mouse] Ser el ratón
       *[cats] Ser los gatos
    }
button-try-again = Otro intento
button-hint = Pista
button-puzzle = Problema del día
tool-share = Compartir
tool-why = ¿Por qué?
tool-style = Estilo
tool-review = Repasar
style-kept = Tus tableros tendrán el estilo { $style }. `/{ -game } start` empieza una partida.
ranking-empty = Aquí nadie tiene puntos todavía. `/{ -game } challenge` empieza una partida que puntúa.

## The coach

hint-wins = Juega **{ from-to }**. { $moves ->
        [one] Gana en el acto.
       *[other] Gana en { $moves } jugadas, haga lo que haga el otro bando.
    }
hint-holds = Juega **{ from-to }**. Contra el mejor juego pierdes igualmente, pero así aguantas más: { $moves ->
        [one] una jugada
       *[other] { $moves } jugadas
    }. Aprovecha cualquier despiste, o cambia esta partida por otra:
why =
    .trap = **Trampa:** { $move } dejó al ratón sin jugada.
    .wall = **Muro:** { $move } dejó al ratón sin camino a la fila del último gato.
    .pincer = **Pinza:** con un gato a cada lado del ratón, { $move } le cerró la espalda.
    .cover = **Cobertura:** { $move } mantuvo al ratón a más de dos pasos de la fila del último gato.
    .farthest = **El más lejano:** nada frenaba al ratón, así que el gato más lejano se acercó con { $move }.
    .wander = **Paseo:** { $move } salió al azar.
    .shape = **Figura conocida:** es una de las pocas posiciones en que solo sirve { $move }, contra la costumbre de los gatos.
    .only-move = **Única jugada:** los gatos solo tenían { $move }.
    .hold-off = **Contención:** de las jugadas en duda, solo { $move } mantenía al ratón a más de dos pasos de la fila del último gato.
    .off-edge = **Lejos del borde:** { $move } evitó las columnas 1 y 8, donde un gato vigila menos.
    .rearmost = **El último:** { $move } adelantó al gato más rezagado, para no romper la línea.
    .squeeze = **Cerco:** { $move } dejó al ratón el menor número de casillas a su alcance.
    .long-way = **Rodeo:** { $move } alargó al máximo el camino del ratón.
    .pairs = **Parejas:** { $move } dejó un gato en el mayor número de parejas de columnas.
    .columns = **Columnas:** { $move } repartió a los gatos por el mayor número de columnas.
    .first = **Desempate:** había varias jugadas igual de buenas, y { $move } es la primera por la izquierda.
    .escape = **Fuga:** { $move } es la victoria forzada más rápida.
    .problem = **Problema:** el mejor juego vence al ratón, así que { $move } dejó a los gatos la menor proporción de respuestas buenas.
    .resist = **Resistencia:** { $move } es la que más aguanta.
review-title = Repaso · tras { $played } de { $moves } jugadas
review-faults = { $count ->
        [one] Una de tus jugadas dejó
       *[other] { $count } de tus jugadas dejaron
    } escapar la victoria.
review-clean =
    .mouse = No dejaste pasar ninguna ocasión de ganar.
    .cats = Ninguna de tus jugadas dejó escapar la victoria.
review-played =
    .mouse = Aquí el ratón jugó **{ $move }**.
    .cats = Aquí los gatos jugaron **{ $move }**.
review-end = Aquí acabó la partida.
review-thrown = ❌ Eso tiró la victoria. **{ $better }** la conserva.
review-missed = ❌ Eso dejó pasar una ocasión. **{ $better }** gana.
review-ahead =
    .mouse = En este tablero, con el mejor juego gana el ratón.
    .cats = En este tablero, con el mejor juego ganan los gatos.
review-button =
    .first = Inicio
    .back = Atrás
    .next = Siguiente
    .last = Final
    .mistake = Error

## Refusals

no-not-playing = Esa partida es de otra persona. `/{ -game } start` empieza la tuya.
no-unreadable-move = Eso no es una jugada. Indica fila y columna, como `3 4`, o con un gato origen y destino, como `8 1 7 2`.
no-hint-in-puzzle = En el problema del día no hay pistas. Son para las partidas de `/{ -game } start`.
no-hint-against-person = No hay pistas mientras juegas contra una persona. Al terminar, prueba `/{ -game } review`.
no-nothing-to-explain = La máquina no ha hecho ninguna jugada en tu partida.
no-nothing-to-review = Aquí no tienes ninguna partida terminada que repasar. `/{ -game } start` empieza una.
no-off-the-board = Esa casilla está fuera del tablero: las filas y las columnas van del 1 al 8.
no-no-piece = No tienes ninguna pieza en { $square }.
no-occupied = { $square } está ocupada, y nadie salta ni captura.
no-out-of-reach = { $square } queda fuera de alcance: cada jugada es un paso en diagonal.
no-cats-go-forward = Los gatos nunca retroceden, y { $square } queda a su espalda.
no-which-cat = Dos gatos llegan a { $square }. Pon antes la casilla del gato.
