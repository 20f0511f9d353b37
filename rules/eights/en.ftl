title = Crazy Eights
summary = Crazy Eights: be the first to play all your cards
help =
    Be the first to play all your cards. Follow the top card's suit or rank, or play an eight and name a suit.
    For 2 to 6, friends or computers.
play-computers = Play two computers
rule-book =
    Be the first to play all your cards. Two players get seven each, and more get five. **My hand** shows yours, with a button for each card that you can play.
    - Play a card of the top card's suit or rank.
    - An **eight** goes on anything, and you name the suit to follow.
    - A **two** makes the next player draw two and miss their turn.
    - A **queen** skips the next player, and an **ace** reverses the order if three or more are playing.
    - Or draw one card, and then play it or pass.

    When the stock runs out, the discards are shuffled into a new one. The game also ends if everyone passes with nothing to draw, or when a fourth reshuffle would be needed.

    Fewest points in hand comes first: an eight is 50, a court card 10, an ace 1, and the others their number. The winner takes any antes. If your time runs out you draw and pass, and twice in a row loses your seat. If anybody leaves or runs out of time, beating a player counts for the rankings only from their third move.

    Each deck is sealed before it is dealt. It would show everyone's hand, so `/{ -game } verify` checks it a day after the game.

## Commands

command-open = Open a table for 2 to 6 players
    .ante = Chips that each player puts in for the winner; none if left out
    .computers = How many computers sit down too; none if left out
command-play = Play a card from your hand
    .card = Which card, such as 7h or Q♠
    .suit = With an eight, the suit to follow
command-draw = Draw a card
command-pass = Pass, after drawing
choice-clubs = clubs
choice-diamonds = diamonds
choice-hearts = hearts
choice-spades = spades

## The table

named-suit = { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
top = { $card-name }.{ $suit ->
        [none] {""}
       *[named] {" "}The suit to follow is **{ named-suit }**.
    }
you-drew = You drew { $card }.
turn = ⏱️ { $seconds } s a turn
stock = Stock: { $count }{ $chips ->
        [0] {""}
       *[other] {" "}· Pot: **{ $chips }**
    }
points = { $player }: { $count ->
        [one] 1 point
       *[other] { $count } points
    }
holds = { $player } · { $count ->
        [one] **one card**
       *[other] { $count } cards
    }{ $next ->
        [yes] {" "}· next
       *[no] {""}
    }
played = { $player } plays { $card }{ $suit ->
        [none] {"."}
       *[named] {" "}and names { named-suit }.
    }
drew = { $player } { $count ->
        [0] has nothing to draw
        [one] draws a card
       *[other] draws { $count } cards
    }.
passed = { $player } passes.
skipped = { $player } misses a turn.
reversed = The order of play is reversed.
reshuffled = The discards were shuffled into a new stock.
over = { $how ->
        [out] That was their last card.
        [passes] Everyone passed with nothing to draw, so fewest points wins.
        [reshuffles] The stock ran out a fourth time, so fewest points wins.
       *[left] Too few people are left to play on.
    }
button-play = { $card }
button-eight = 8 → { named-suit }
button-draw = Draw
button-pass = Pass
sure-leave = Leave this game? You are placed below everyone who is still in, and any ante stays in the pot. In a tournament you are out.
advice-play = You can play { $moves }.
fairness-next =
    {""}**The next seal**, for this game's deal or, after that, its next reshuffle. A rematch has its own.
    `{ $commitment }`

## Refusals

no-no-table = There is no table in this channel. `/{ -game } open` opens one.
no-not-now = That is not possible now. `/{ -game } table` shows this channel's table, and `/{ -game } open` opens one.
no-not-in-hand = You do not hold { $card }.
no-does-not-follow = { $card } matches neither the suit to follow nor the top card's rank.
no-only-the-drawn-card = You have drawn, so you may play only that card, or pass.
no-name-a-suit = With { $card } you must name a suit, in the `suit` option or with a button in **My hand**.
no-cannot-draw = You have drawn already, or there is nothing to draw. Play a card, or pass.
no-cannot-pass = Draw a card before you pass.
