title = Liar's Dice
summary = Liar's Dice: bid on hidden dice, and call a bluff
help =
    Everyone hides three dice.
    Raise the bid, or call it a lie.
    Two points win.
play-friends = Open a table
play-computers = Play two computers
rule-book =
    Two to four players each roll three dice under a cup. A bid of **3 × 🎲5** says that at least three of all the dice are fives.
    On your turn, bid more dice, or as many of a higher face. Or call the last bid, as a lie or as exact, and the cups are lifted. A right call scores a point for you, and a wrong one for the bidder. Then everyone rolls again. The first to two points takes the antes.
    Once a game, when the first bid of a round is yours, you may shake any person's cup before you make it.

command-open = Open a table for 2 to 4 players
    .ante = Chips that each puts in; the winner takes them all
    .computers = How many computers sit down too
command-deal = Roll the dice and start the game
    .cut = A word of yours that changes every roll
command-bid = Bid that at least this many of all the dice show a face
    .count = How many dice
    .face = Which face, from 1 to 6
command-call = Call the last bid, and lift the cups
    .it = What you call it; a lie if left out
choice-lie = lie
choice-exact = exact

dice = 🎲 { $a } { $b } { $c }
amount-bid = { $count } × 🎲{ $face }
your-dice = Your dice: { dice }
lifted = { $player } had { dice }
bid = { $player } bids **{ amount-bid }**.
in-play = { $count } dice. The turn ends { $until }.
antes = The winner takes { chips }.
points = { $player }: { $points } of 2 points
called = { $player } called { amount-bid } { $it ->
        [exact] exact
       *[lie] a lie
    }. The cups held { $found }.
scored = { $player } scores, and all roll again.
shook = { $player } shook { $owning-player }'s cup.
you-had = Before the shake you had { dice }.

button-bid = { amount-bid }
button-call = Liar!
button-exact = Exactly!
button-shake = Shake { $player }'s cup
sure-shake = You can shake only once a game. Do it now?
no-too-low = You must beat { amount-bid }: bid more dice, or as many of a higher face.
no-too-many = There are only { $count } dice on the table.
no-nothing-to-call = Nobody has bid in this round, so the first bid is yours.
no-no-table = There is no game in this channel. `/{ -game } open` opens one.

# The bot's own words, which are of cards.
command-hand = See your dice and your moves, in private
command-verify = Check that a finished game's dice were rolled fairly
    .hand = The number of the run of dice; the latest if left out
hand-button = My dice
no-no-hand = You have no dice at this table.
no-no-spent-deck = This channel has no dice to check. Their secret is shown only once the game is over.
no-deck-hides-hands = Those dice would show every cup, so they can be checked only a day after the game: { $until }.
deck-sealed = The dice are in play. The table showed their seal before the first roll:
verify-promised = The table showed this SHA-256 before the first roll, so every roll was fixed in advance.
verify-button = Check the dice
verify-title = The dice
