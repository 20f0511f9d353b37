title = Chess
summary = Chess: play a friend, or a computer that is a beginner
help =
    Tap a piece, and then its square.
    Checkmate the other king to win.
    Play the computer or a friend.
rule-book =
    The usual rules, with castling, en passant and promotion to any piece. Checkmate wins. Stalemate, the same position for the third time, fifty moves each with no capture or pawn move, and too little material to mate all draw by themselves.

    {""}**Moving.** Tap a piece and then its square, or use `/{ -game } move` with `e4`, `Nf3`, `g1f3`, `e8=Q` or `O-O`. K is the king, Q the queen, R a rook, B a bishop and N a knight. The last move is yellow, and a king in check is red.

    {""}**The computer.** `/{ -game } start` plays it, with no clock. It is a beginner, and takes a draw only when it is behind.

    {""}**Friends.** `/{ -game } challenge` invites one person, or anyone, and may carry a stake. The winner takes both stakes, and a draw returns them. `/{ -game } draw` offers a draw, which stands until the other player moves. A game that is given up before both have moved is void, and it counts for the rankings only from the loser's second move.

    {""}**The clock.** Each friend has ten minutes, unless the admins have changed that, and gains five seconds with each move. With `pace:slow` each move has a day instead. Run out and you lose, or draw against a lone king.

    {""}**Afterwards.** `/{ -game } history` shows each position, and gives the game as a PGN file.

## Commands

command-start = Start a game against the computer, which is a beginner
    .side = Your side; white if left out
command-challenge = Challenge a friend, or anyone
    .opponent = Whom to play; anyone may accept if left out
    .side = Your side; white if left out
    .stake = Chips that each puts in; the winner takes them all
command-move = Make a move
    .to = Such as e4, Nf3, g1f3, e8=Q or O-O
command-draw = Offer a draw, or accept one
choice-white = white
choice-black = black

## Notation

letter = { $kind ->
        [king] K
        [queen] Q
        [rook] R
        [bishop] B
       *[knight] N
    }
new-letter = { $becomes ->
       *[queen] Q
        [rook] R
        [bishop] B
        [knight] N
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
# Two moves may share a spelling that says too little, and the typist is then asked which they mean.
spellings = { notation } | { $from }{ $to } | { $from }{ capture }{ $to } | { $form ->
       *[piece] { letter }{ $to } | { letter }{ capture }{ $to } | { letter }{ $file }{ $to } | { letter }{ $file }{ capture }{ $to } | { letter }{ $rank }{ $to } | { letter }{ $rank }{ capture }{ $to } | { letter }{ $from }{ $to } | { letter }{ $from }{ capture }{ $to }
        [pawn] { origin }{ $to }
        [promotion] { origin }{ capture }{ $to } | { origin }{ $to }{ new-letter } | { $from }{ $to }{ new-letter } | { $from }{ capture }{ $to }{ new-letter }
        [short] 0-0
        [long] 0-0-0
    }
# A file's letter may be a piece's in lower case. So it must lead to the next file, and b, the bishop's, must have its x.
looks-like-move = (([KQRBN][a-h]?[1-8]?x?|[a-h][1-8]x?|[e-h]x?)?[a-h]|ax?b|bx[ac]|cx?[bd]|dx?[ce])[1-8](=?[QRBN])?|[O0]-?[O0](-?[O0])?

## The board, until its pictures are there

token-empty = ·
token-corner = {" "}
token-white-king = K
token-white-queen = Q
token-white-rook = R
token-white-bishop = B
token-white-knight = N
token-white-pawn = P
token-black-king = k
token-black-queen = q
token-black-rook = r
token-black-bishop = b
token-black-knight = n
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
        [mate] Checkmate!
        [resigned] { disc } wins by resignation.
        [out-of-time] { disc } wins on time.
        [void] { void }
       *[expired] The game was abandoned.
    }
drawn = { $by ->
        [stalemate] Stalemate: no move, and no check.
        [repetition] The same position came three times.
        [fifty-moves] Fifty moves each with no capture or pawn move.
        [material] Neither side has enough to mate.
        [lone-king] A lone king cannot win on time.
       *[agreement] Both sides agreed to it.
    }
check = {""}**Check!**
offers-a-draw = 🤝 { $player } offers a draw.
how-to-move = Tap a piece, and then its square.
person = { disc } { $player }
person-and-clock = { person } · { clock-face }
computer = The computer
beginner = { disc } Computer (beginner)
moved = {""}**{ $colour ->
        [white] { $number }.
       *[black] { $number }…
    } { notation }{ sign }** · { $player }
left = { $player } resigned.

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
        [short] Castle { $to }
        [long] Castle { $to }
    }
button-draw = Offer a draw
button-accept-draw = Accept the draw
sure-draw = Would you end this game in a draw?
button-start = Play again
button-other-side = { $colour ->
        [white] Play as White
       *[black] Play as Black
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

no-illegal-words = That move is not legal here. The nearest that are: { $moves }.
no-unreadable-words = That does not read as a move. Type one such as { $moves }, or its two squares, as in `g1f3`.
no-plays-on = The computer plays on. It takes a draw only when it is behind. `/{ -game } resign` ends the game.
no-draw-yet = A draw can be offered once both sides have moved. Until then, `/{ -game } resign` calls the game off.
no-draw-offered = You have already offered a draw. It stands until the other player accepts it or moves.
no-no-table = You have no game in this channel. `/{ -game } start` plays the computer, and `/{ -game } challenge` a friend.
no-not-playing = That is someone else's game. `/{ -game } start` begins your own.
no-not-your-button = That button is for another player. `/{ -game } table` shows your game, and `/{ -game } start` begins one.
