title = Four in a Row
summary = Four in a Row: drop discs, and line up four of yours first
help =
    Take turns to drop a disc in a column.
    Four of yours in a line wins.
    Play the computer or a friend.
rule-book =
    Take turns to drop a disc in one of seven columns. It falls to the lowest empty square. Four of your discs in a line win: across, up or diagonally. A full board is a draw.

    {""}**Moving.** Tap a column's number, or use `/{ -game } drop`. 🔵 moves first, and then 🟡. The last disc is square, 🟦 or 🟨, and the winning line is 💎 or ⭐.

    {""}**The computer.** `/{ -game } start` plays it. At `easy` it takes a win, but misses half its blocks. At `normal` it blocks, sets traps and sees yours. At `hard` it also looks ahead, plays for the endgame and varies its openings.

    {""}**Friends.** `/{ -game } challenge` invites one person, or anyone, and may carry a stake. The winner takes both stakes, and a draw returns them. Let your turn's clock run out and you lose. With `pace:slow` a turn lasts a day. A game that is given up before both have moved is void, and it counts for the rankings only from the loser's third disc.

## Commands

command-start = Start a game against the computer
    .level = How well it plays; normal if left out
command-drop = Drop a disc
    .column = Which column, from 1 on the left to 7
choice-easy = easy
choice-normal = normal
choice-hard = hard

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
computer = The computer
computer-level = { token-yellow } Computer ({ level })
how-to-drop = Tap a column.
goal = Four in a line wins.
clock = { $seconds } s a turn
ending = { $how ->
        [four-in-a-row] { disc } makes four in a row!
        [drawn] The board is full.
        [void] { void }
        [expired] The game was abandoned.
       *[given-up] { disc } wins by forfeit.
    }
left = { $player } resigned.
button-drop = { $column }
button-start = Play again
button-level = Play on { level }

## Refusals

advice-drop = You can play { $moves }.
no-column-full = Column { $column } is full.
no-no-table = You have no game in this channel. `/{ -game } start` plays the computer, and `/{ -game } challenge` a friend.
no-not-playing = That is someone else's game. `/{ -game } start` begins your own.
