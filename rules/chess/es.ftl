title = Ajedrez
summary = Ajedrez: juega con otra persona, o con una máquina principiante
help =
    Pulsa una pieza y luego su destino.
    Gana quien da jaque mate.
    Juega con la máquina o con otra persona.
rule-book =
    Las reglas de siempre, con enroque, captura al paso y coronación en cualquier pieza. Gana quien da jaque mate. Son tablas, sin pedirlas, el rey ahogado, la misma posición por tercera vez, cincuenta jugadas por bando sin capturar ni mover un peón, y la falta de material para dar mate.

    {""}**Mover.** Pulsa una pieza y luego su destino, o usa `/{ -game } move` con `e4`, `Cf3`, `g1f3`, `e8=D` u `O-O`. R es el rey, D la dama, T una torre, A un alfil y C un caballo. La última jugada sale en amarillo, y el rey en jaque, en rojo.

    {""}**La máquina.** `/{ -game } start` juega contra ella, sin reloj. Es principiante, y solo acepta tablas si va perdiendo.

    {""}**Entre amigos.** `/{ -game } challenge` reta a una persona, o a cualquiera, y puede llevar apuesta. Quien gana se lleva las dos apuestas, y las tablas las devuelven. `/{ -game } draw` ofrece tablas, y la oferta vale hasta que tu rival mueva. Si se abandona antes de que muevan los dos, se anula, y solo cuenta para las clasificaciones desde la segunda jugada de quien pierde.

    {""}**El reloj.** Cada cual tiene diez minutos, salvo que el servidor lo haya cambiado, y gana cinco segundos por jugada. Con `pace:lenta`, cada jugada tiene un día. Si se te acaba el tiempo pierdes, o haces tablas si a tu rival solo le queda el rey.

    {""}**Después.** `/{ -game } history` muestra cada posición, y da la partida en un archivo PGN.

## Commands

command-start = Empieza una partida contra la máquina, que es principiante
    .side = Tu bando; blancas si no lo indicas
command-challenge = Reta a otra persona, o a cualquiera
    .opponent = Contra quién juegas; si no lo indicas, puede aceptar cualquiera
    .side = Tu bando; blancas si no lo indicas
    .stake = Fichas que pone cada cual; quien gana se las lleva todas
command-move = Haz una jugada
    .to = Como e4, Cf3, g1f3, e8=D u O-O
command-draw = Ofrece tablas, o acéptalas
choice-white = blancas
choice-black = negras

## Notation

letter = { $kind ->
        [king] R
        [queen] D
        [rook] T
        [bishop] A
       *[knight] C
    }
new-letter = { $becomes ->
       *[queen] D
        [rook] T
        [bishop] A
        [knight] C
    }
origin = { $origin ->
        [none] {""}
        [file] { $file }
        [rank] { $rank }
       *[square] { $from }
    }
capture = { $takes ->
        [none] {""}
       *[any] x
    }
sign = { $sign ->
        [none] {""}
       *[check] +
        [mate] #
    }
notation = { $form ->
       *[piece] { letter }{ origin }{ capture }{ $to }
        [pawn] { origin }{ capture }{ $to }
        [promotion] { origin }{ capture }{ $to }={ new-letter }
        [short] O-O
        [long] O-O-O
    }
spellings = { notation } | { $from }{ $to } | { $from }{ capture }{ $to } | { $form ->
       *[piece] { letter }{ $to } | { letter }{ capture }{ $to } | { letter }{ $file }{ $to } | { letter }{ $file }{ capture }{ $to } | { letter }{ $rank }{ $to } | { letter }{ $rank }{ capture }{ $to } | { letter }{ $from }{ $to } | { letter }{ $from }{ capture }{ $to }
        [pawn] { origin }{ $to }
        [promotion] { origin }{ capture }{ $to } | { origin }{ $to }{ new-letter } | { $from }{ $to }{ new-letter } | { $from }{ capture }{ $to }{ new-letter }
        [short] 0-0
        [long] 0-0-0
    }
# Here a, c and d are the letters of pieces too, so as a pawn's they must have their x.
looks-like-move = (([RDTAC][a-h]?[1-8]?x?|[a-h][1-8]x?|[e-h]x?)?[a-h]|axb|bx?[ac]|cx[bd]|dx[ce])[1-8](=?[DTAC])?|[O0]-?[O0](-?[O0])?

## The board, until its pictures are there

token-empty = ·
token-corner = {" "}
token-white-king = R
token-white-queen = D
token-white-rook = T
token-white-bishop = A
token-white-knight = C
token-white-pawn = P
token-black-king = r
token-black-queen = d
token-black-rook = t
token-black-bishop = a
token-black-knight = c
token-black-pawn = p
token-a = a
token-b = b
token-c = c
token-d = d
token-e = e
token-f = f
token-g = g
token-h = h
token-1 = 1
token-2 = 2
token-3 = 3
token-4 = 4
token-5 = 5
token-6 = 6
token-7 = 7
token-8 = 8
ground-light = {" "}{ $token }{" "}
ground-dark = { ground-light }
ground-edge = { ground-light }
ground-last = ({ $token })
ground-check = !{ $token }!

## The table

disc = { $colour ->
        [white] ⚪
       *[black] ⚫
    }
ending = { $how ->
        [mate] ¡Jaque mate!
        [resigned] { disc } gana por abandono.
        [out-of-time] { disc } gana por tiempo.
        [void] { void }
       *[expired] La partida quedó abandonada.
    }
drawn = { $by ->
        [stalemate] Rey ahogado: ni jugada ni jaque.
        [repetition] La misma posición, tres veces.
        [fifty-moves] Cincuenta jugadas sin capturar ni mover un peón.
        [material] No queda material para dar mate.
        [lone-king] Un rey solo no gana por tiempo.
       *[agreement] Tablas de mutuo acuerdo.
    }
check = {""}**¡Jaque!**
offers-a-draw = 🤝 { $player } ofrece tablas.
how-to-move = Pulsa una pieza y su destino.
person = { disc } { $player }
person-and-clock = { person } · { clock-face }
computer = la máquina
beginner = { disc } Máquina (principiante)
moved = {""}**{ $colour ->
        [white] { $number }.
       *[black] { $number }…
    } { notation }{ sign }** · { $player }
left = { $player } ha abandonado.

## Buttons

figure = { $kind ->
        [king] ♔
        [queen] ♕
        [rook] ♖
        [bishop] ♗
        [knight] ♘
       *[pawn] ♙
    }
new-figure = { $becomes ->
       *[queen] ♕
        [rook] ♖
        [bishop] ♗
        [knight] ♘
    }
pick-move = { figure } { $from }
button-move = { $form ->
       *[piece] { figure }{ capture }{ $to }
        [promotion] { capture }{ $to }={ new-figure }
        [short] Enroque { $to }
        [long] Enroque { $to }
    }
button-draw = Ofrecer tablas
button-accept-draw = Aceptar tablas
sure-draw = ¿Quieres dejar esta partida en tablas?
button-start = Jugar otra vez
button-other-side = { $colour ->
        [white] Jugar con blancas
       *[black] Jugar con negras
    }

## The PGN file

pgn-tags =
    {"["}Event "Casual game"]
    {"["}Site "Discord"]
    {"["}Date "{ $year }.{ $month }.{ $day }"]
    {"["}Round "-"]
    {"["}White "{ $white-player }"]
    {"["}Black "{ $black-player }"]
    {"["}Result "{ pgn-result }"]
    {""}
pgn-move = { $colour ->
        [white] { NUMBER($number, useGrouping: 0) }. { notation }{ sign }
       *[black] { notation }{ sign }
    }
pgn-result = { $winner ->
        [white] 1-0
        [black] 0-1
       *[none] { $how ->
            [drawn] 1/2-1/2
           *[unfinished] {"*"}
        }
    }

## Refusals

no-illegal-words = Esa jugada no es legal aquí. Las más parecidas que sí lo son: { $moves }.
no-unreadable-words = Eso no se entiende como jugada. Escribe una como { $moves }, o sus dos casillas, como en `g1f3`.
no-plays-on = La máquina sigue jugando. Solo acepta tablas si va perdiendo. `/{ -game } resign` termina la partida.
no-draw-yet = Se pueden ofrecer tablas cuando hayan movido los dos bandos. Hasta entonces, `/{ -game } resign` anula la partida.
no-draw-offered = Ya has ofrecido tablas. La oferta vale hasta que tu rival la acepte o mueva.
no-no-table = No tienes partida en este canal. `/{ -game } start` juega contra la máquina, y `/{ -game } challenge` contra otra persona.
no-not-playing = Esa partida es de otra persona. `/{ -game } start` empieza la tuya.
no-not-your-button = Ese botón es para otra persona. `/{ -game } table` muestra tu partida, y `/{ -game } start` empieza una.
