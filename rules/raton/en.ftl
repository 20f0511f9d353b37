title = Mouse and Cats
summary = Mouse and Cats: slip past four cats, or trap the mouse
help =
    One mouse tries to slip past four cats.
    The cats try to trap it.
    Tap a button to take a diagonal step.
play-computer = Play the computer
play-friend = Challenge anyone
rule-book =
    🐭 **The mouse** starts on row 1 and moves first, one diagonal step in any direction. It wins by reaching row 8, or when no cat can move.
    🐱 **The cats** start on row 8. One moves each turn, one diagonal step toward row 1 and never back. They win when the mouse cannot move.
    Nothing jumps or captures.

    {""}**Moving.** Tap a button, or give `/{ -game } move` a row and a column, such as `2 3`. For a cat, put its own square first: `8 1 7 2`. `/{ -game } board` shows your game and changes its style.

    {""}**The computer.** A `kitten` wanders, `classic` rarely slips, and `perfect` cats never lose. `/{ -game } hint` suggests a move, `/{ -game } why` explains the computer's, and `/{ -game } review` goes through your last game.

    {""}**Friends.** `/{ -game } challenge` may carry a stake. Let your turn's clock run out and you lose. With `pace:slow` a turn lasts a day. A game that is given up before both sides have moved is void, and it counts for the rankings only from the loser's fifth move. A pair's first three of a day are rated: see `/{ -game } top`.

## Commands

command-start = Start a game against the computer
    .level = How well it plays; classic if left out
    .side = Your side; the mouse if left out
    .column = Where the mouse starts; 4 if left out
command-move = Make a move
    .to = Row and column, such as 3 4; for a cat also from and to, such as 8 1 7 2
command-challenge = Challenge a friend
    .opponent = Whom to play; anyone may accept if left out
    .side = Your side; the mouse if left out
    .stake = Chips that each puts in; the winner takes them all
command-board = Show your game, or change how boards look
    .style = Emoji, text for small screens, or art for wide ones
command-hint = Ask for the best move against the computer
command-why = Ask why the computer made its last move
command-review = Go through your last finished game
command-puzzle = Solve today's puzzle
choice-kitten = kitten
choice-classic = classic
choice-perfect = perfect
choice-mouse = mouse
choice-cats = cats
choice-emoji = emoji
choice-text = text
choice-art = art

## The board

puzzle-title = Mouse and Cats · daily puzzle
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
computer = The computer
level = { $level ->
        [kitten] Computer (kitten)
        [classic] Computer (classic)
        [perfect] Computer (perfect)
       *[none] Best defence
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
last-move = Last: { $side ->
        [mouse] 🐭
       *[cats] { cat-face }
    } { from-to }
last-moves = Last: { $side ->
        [mouse] { cat-face } { $earlier-from-square } → { $earlier-to-square } · 🐭
       *[cats] 🐭 { $earlier-from-square } → { $earlier-to-square } · { cat-face }
    } { from-to }
turn = { $player } to move{ $slow ->
        [yes] {""}
       *[no] {" "}· { $seconds } s a turn
    }
find-the-way = **Win in { $moves }.** Find the way, { $player }.
goal = { $side ->
        [mouse] Get the mouse to row 8. Squares are row, then column.
       *[cats] Trap the mouse. Cats never go back.
    }
winner = { $side ->
        [mouse] **The mouse wins!** 🐭
        [cats] **The cats win!** 🐱
       *[none] No winner.
    }
ending = { $how ->
        [escaped] { winner } It reached row 8.
        [cats-stuck] { winner } No cat can move.
        [trapped] { winner } The mouse is trapped.
        [expired] { winner } The game was abandoned.
        [void] { winner } { void }
        [slipped] **That lets the win slip.** After that reply, best play no longer wins.
       *[given-up] { winner }
    }
left = { $player } resigned.
not-yet = That move is not possible yet. Choose one of the marked squares.
streak = Solved! Your streak: { $count ->
        [one] one day
       *[other] { $count } days
    }. There is a new puzzle tomorrow.
practice = Solved! Only a first attempt adds to your streak; there is a new puzzle tomorrow.
shared = { $player } solved the puzzle of { $date }: a win in { $fewest }, done in **{ $moves }**.
shared-streak = 🔥 First attempt · streak: { $count }
shared-practice = It took more than one attempt.
advice-move = You can play { $moves }.
button-start = Play again
button-easier = Easier: kitten
button-other-side = { $side ->
        [mouse] Play the mouse
       *[cats] Play the cats
    }
button-try-again = Try again
button-hint = Hint
button-puzzle = Daily puzzle
tool-share = Share
tool-why = Why?
tool-style = Style
tool-review = Review
style-kept = Your boards will be drawn as { $style }. `/{ -game } start` begins a game.
ranking-empty = Nobody is rated here yet. `/{ -game } challenge` starts a rated game.

## The coach

hint-wins = Play **{ from-to }**. { $moves ->
        [one] It wins at once.
       *[other] It wins in { $moves } moves, whatever the other side does.
    }
hint-holds = Play **{ from-to }**. Against best play you still lose, but this holds out longest: { $moves ->
        [one] one more move
       *[other] { $moves } more moves
    }, so watch for a slip. Or give this game up for another:
why =
    .trap = **Trap:** { $move } left the mouse no move.
    .wall = **Wall:** { $move } left the mouse no path to the rearmost cat's row.
    .pincer = **Pincer:** with a cat on either side of the mouse, { $move } closed in behind it.
    .cover = **Cover:** { $move } kept the mouse more than two steps from the rearmost cat's row.
    .farthest = **Farthest:** nothing held the mouse back, so the farthest cat came closer with { $move }.
    .wander = **Wander:** { $move } was picked at random.
    .shape = **Known shape:** this is one of the few positions where only { $move } will do, against the cats' usual habits.
    .only-move = **Only move:** the cats had nothing but { $move }.
    .hold-off = **Hold off:** of the moves in question, only { $move } kept the mouse more than two steps from the rearmost cat's row.
    .off-edge = **Off the edge:** { $move } kept the cat off columns 1 and 8, where it guards less.
    .rearmost = **Rearmost:** { $move } brought up the cat farthest back, to keep the line together.
    .squeeze = **Squeeze:** { $move } left the mouse the fewest squares to reach.
    .long-way = **Long way:** { $move } made the mouse's path past the cats longest.
    .pairs = **Pairs:** { $move } kept a cat in the most pairs of columns.
    .columns = **Columns:** { $move } spread the cats over the most columns.
    .first = **Tie-break:** several moves were as good, and { $move } comes first from the left.
    .escape = **Escape:** { $move } is the quickest forced win.
    .problem = **Problem:** best play beats the mouse, so { $move } left the cats the smallest share of right answers.
    .resist = **Resist:** { $move } holds out longest.
review-title = Review · after { $played } of { $moves } moves
review-faults = { $count ->
        [one] One of your moves
       *[other] { $count } of your moves
    } let a win go.
review-clean =
    .mouse = You missed no chance to win.
    .cats = None of your moves let the win go.
review-played =
    .mouse = Here the mouse played **{ $move }**.
    .cats = Here the cats played **{ $move }**.
review-end = The game ended here.
review-thrown = ❌ That threw the win away. **{ $better }** keeps it.
review-missed = ❌ That missed a chance. **{ $better }** wins.
review-ahead =
    .mouse = On this board, best play wins for the mouse.
    .cats = On this board, best play wins for the cats.
review-button =
    .first = Start
    .back = Back
    .next = Next
    .last = End
    .mistake = Mistake

## Refusals

no-not-playing = That is someone else's game. `/{ -game } start` begins your own.
no-unreadable-move = That is not a move. Give a row and a column, such as `3 4`, or for a cat from and to, such as `8 1 7 2`.
no-hint-in-puzzle = There are no hints in the puzzle. They are for games begun with `/{ -game } start`.
no-hint-against-person = There are no hints while you have a game against a person. Afterwards, try `/{ -game } review`.
no-nothing-to-explain = The computer has made no move in your game.
no-nothing-to-review = You have no finished game to review here. `/{ -game } start` begins one.
no-off-the-board = That square is off the board: rows and columns run from 1 to 8.
no-no-piece = You have no piece on { $square }.
no-occupied = { $square } is occupied, and nothing jumps or captures.
no-out-of-reach = { $square } is out of reach: a move is one diagonal step.
no-cats-go-forward = Cats never move back, so { $square } is behind them.
no-which-cat = Two cats can reach { $square }. Put the cat's own square first.
