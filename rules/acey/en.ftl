title = Acey-Deucey
summary = Acey-Deucey: bet that a third card falls between two others
help =
    Two cards are turned up. Bet that the third falls between them: the narrower the gap, the more it pays.
    Play against the house, with anyone who joins in, or take turns with friends for one pot.
play-open = Deal two cards
play-pot = Open a pot table
rule-book =
    Two cards are turned up. You bet that the third falls strictly between them. Suits do not count.

    {""}**The open table** (`/{ -game } deal`)
    Ace is low. Everyone may bet once on the same third card, or pass. It turns when all at the table have answered, or 20 seconds after the first bet. The house pays true odds, shown before you bet: the narrower the gap, the more you win. A matching rank loses. `/{ -game } join` makes the table wait for you; miss a hand and it stops waiting.

    {""}**The pot table** (`/{ -game } pot`)
    2 to 8 players ante, then take turns with two cards of their own. Bet up to the pot, or pass.
    - Between wins your bet from the pot; outside pays it in.
    - Matching either card hits the post and pays in double.
    - Call a first ace high or low. Other aces are high.
    - On a pair, call higher or lower. A third of that rank pays in triple.
    - An empty pot is anted again. Time out twice in a row and you lose your seat.
    - After the last round, those still seated share the pot.

    {""}**Fair deals**
    Each deck is sealed before it is dealt. Add a `cut` word when you deal, and check the deck afterwards with `/{ -game } verify`.

## Commands

command-deal = Turn up two cards, or start the pot table
    .cut = A word of yours to mix into the shuffle
command-bet = Bet that the third card falls between the two
    .amount = How many chips: a number, half or all
command-pass = Sit this hand or turn out
command-pot = Open a pot table for 2 to 8 players
    .ante = What each player puts in; if left out, the nearest to 10 that the limits allow
    .rounds = How many turns each player gets; 5 if left out
command-call = At the pot table, call an ace or a pair
    .choice = High or low for an ace; higher or lower for a pair
choice-high = high
choice-low = low
choice-higher = higher
choice-lower = lower

## The open table

at-rest = No cards are up. Deal two, then bet that the third falls between them.
chance = **{ $percent }%** chance of a card between
pays = { $stake }{"\u00a0"}wins{"\u00a0"}**{ $winnings }**
waiting = Waiting for { $players }.
seated = At the table: { $players }
last-call = { title } · { $seconds } s to answer
answer-waiting = { $player } bets { $stake } to win { $winnings }.
answer-passed = { $player } passed.
answer-won = ✅ { $player } wins **{ $winnings }** and has { $balance }.
answer-lost = ❌ { $player } loses { $stake } and has { $balance }.
bet-or-pass = { $player }, now that you see the cards: bet { $stake }, or pass?
button-deal = Deal
button-pass = Pass
button-wait = Wait for me

## The pot table

pot-title = Acey-Deucey · pot table
pot-round = Acey-Deucey · round { $round }/{ $rounds }
pot-terms = { $rounds ->
        [one] One round
       *[other] { $rounds } rounds
    } of bets against the pot. What is left is shared.
pot-turn = { $player } · { $seconds } s a turn
called = { two-cards } { $call ->
        [high] Ace high.
        [low] Ace low.
        [higher] Higher.
       *[lower] Lower.
    }
odds = Pot **{ $pot }** · **{ $percent }%** to win · post ×{ $times }
call-pair =
    Pot **{ $pot }** · A pair: call the third card.
    Higher **{ $higher }%** · Lower **{ $lower }%**
cannot-cover = You cannot cover the post, so you can only pass.
ace-alone = { $card-name }.
call-ace = Pot **{ $pot }** · Is the ace high or low?
pot-seat = { $player } has { $chips }
rematch-for = { button-rematch } · { chips }
button-explain = How to play
button-call = { $choice ->
        [high] Ace high
        [low] Ace low
        [higher] Higher
       *[lower] Lower
    }
won = ✅ { $player } **+{ $chips }** { $cards }
missed = ❌ { $player } −{ $chips } { $cards }
post = 💥 { $player } −{ $chips }, post { $cards }
trips = 💥 { $player } −{ $chips }, trips { $cards }
passed = { $player } passes on { $cards }
neighbours = { $player }: no gap in { $cards }
timed-out = { $player } ran out of time and passes.
anted-again = The pot is empty: everyone antes { $chips } again.
cannot-ante = { $player } cannot ante and leaves the table.
reshuffled = The deck ran low and was shuffled anew. `/{ -game } verify` checks the old one.
game-over = The last of the pot is shared: { $chips }.
reason-missed = missed
reason-post = hit the post
reason-trips = three of a rank

## Refusals

no-already-answered = You cannot answer twice: you have already bet or passed on this hand. The card turns once the others have.
no-wins-nothing = At these odds that bet would win less than one chip. Bet at least { $chips }.
no-only-pass = At these odds no bet within this server's limit wins a chip, so you can only pass.
no-no-cards = No cards are up. `/{ -game } deal` turns two up.
no-nothing-to-call = There is nothing to call: only a first ace or a pair at the pot table is called. `/{ -game } table` shows the table.
no-call-the-ace = First call your ace `high` or `low`, with a button or `/{ -game } call`.
no-call-the-pair = First call `higher` or `lower` on your pair, with a button or `/{ -game } call`.
no-above-the-pot = The pot, the house's limit and your chips allow at most { chips }.
