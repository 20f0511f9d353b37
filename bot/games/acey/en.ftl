acey-title = Acey-Deucey
acey-help = Bet that a third card falls between two others. `/acey deal` turns two up for the whole channel; `/acey pot` opens a table where friends play for one pot. More in `/acey rules`.
acey-rule-book =
    Two cards are turned up. You bet that the third falls strictly between them. Suits do not count.

    {""}**The open table** (`/acey deal`)
    Ace is low. Everyone may bet once on the same third card, or pass. It turns when all at the table have answered, or 20 seconds after the first bet. The house pays true odds, shown before you bet: the narrower the gap, the more you win. A matching rank loses. `/acey join` makes the table wait for you; miss a hand and it stops waiting.

    {""}**The pot table** (`/acey pot`)
    2 to 8 players ante, then take turns with two cards of their own. Bet up to the pot, or pass.
    - Between wins your bet from the pot; outside pays it in.
    - Matching either card hits the post and pays in double.
    - Call a first ace high or low. Other aces are high.
    - On a pair, call higher or lower. A third of that rank pays in triple.
    - An empty pot is anted again. Time out twice in a row and you lose your seat.
    - After the last round, those still seated share the pot.

    {""}**Fair deals**
    Each deck is sealed before it is dealt. Add a `cut` word when you deal, and check the deck afterwards with `/acey verify`.

## Commands

acey-commands = Acey-Deucey: bet that a third card falls between two others
acey-rules = How to play Acey-Deucey
acey-deal = Turn up two cards, or start the pot table
    .cut = A word of yours to mix into the shuffle
acey-bet = Bet that the third card falls between the two
    .amount = How many chips: 10, 1k, half, all
acey-pass = Sit this hand or turn out
acey-pot = Open a pot table for 2 to 8 players
    .ante = What each player puts in; 10 if left out
    .rounds = How many turns each player gets; 5 if left out
acey-join = Sit down at this channel's table
acey-leave = Get up from the table
acey-call = At the pot table, call an ace or a pair
    .choice = High or low for an ace; higher or lower for a pair
acey-table = Show this channel's table
acey-verify = Check that a finished deck was shuffled fairly
    .hand = The deck's number; the latest if left out
choice-high = high
choice-low = low
choice-higher = higher
choice-lower = lower

## The open table

acey-at-rest = No cards are up. Deal two, then bet that the third falls between them.
acey-deal-first = Deal
acey-deal-again = Deal again
acey-pass-button = Pass
acey-chance = Chance of a card between: **{ $percent }%**
acey-pays = { $stake }{"\u00a0"}wins{"\u00a0"}**{ $winnings }**
acey-offer = { $name }, now that you see the cards: bet { $stake }, or pass?
acey-waiting = Waiting for { $names }.
acey-turns = The card turns { $when }.
acey-seated = At the table: { $names }
acey-and-more = and { $count } more
acey-answer-waiting = { $name } bets { $stake } to win { $winnings }.
acey-answer-passed = { $name } passed.
acey-answer-won = ✅ { $name } wins **{ $winnings }** and has { $balance }.
acey-answer-lost = ❌ { $name } loses { $stake } and has { $balance }.

## The pot table

acey-pot-title = Acey-Deucey · pot table
acey-pot-round = Acey-Deucey · round { $round } of { $rounds }
acey-lobby =
    Ante **{ $ante }**, for { $rounds ->
        [one] one round
       *[other] { $rounds } rounds
    }. Take turns betting against the pot, and share what is left at the end.

    Seated: { $names }
    With two or more, anyone seated can start. The lobby closes { $when }.
    To cut the deck, start with `/acey deal` and a cut word.
acey-join-button = Join
acey-deal-button = Start
acey-leave-button = Leave
acey-call-high-button = Ace high
acey-call-low-button = Ace low
acey-call-higher-button = Higher
acey-call-lower-button = Lower
acey-pot-turn = Pot: **{ $pot }** · { $name }'s turn ends { $when }
acey-seats = Chips: { $seats }
acey-seat = { $name }{"\u00a0"}{ $chips }
acey-call-ace = { $card }. Call it high or low before the second card shows.
acey-called =
    .none = A pair: will the third card be higher or lower?
    .high = The ace was called high.
    .low = The ace was called low.
    .higher = The call is higher.
    .lower = The call is lower.
acey-chances =
    .none = Chance: **{ $percent }%** ({ $wins } of { $unseen } unseen cards)
    .higher = Higher: **{ $percent }%** ({ $wins } of { $unseen } unseen cards)
    .lower = Lower: **{ $percent }%** ({ $wins } of { $unseen } unseen cards)
acey-worst-case = Worst case: a matching rank costs **{ $times }×** your bet ({ $posts } unseen).
acey-most = { $chips ->
        [0] You cannot cover that, so you can only pass.
       *[other] You may bet up to { $chips }, risking { $worst }.
    }
acey-pot-again = `/acey pot` opens another pot table.
acey-event =
    .won = ✅ { $name } wins **{ $chips }** with { $cards }
    .missed = ❌ { $name } misses and pays { $chips } with { $cards }
    .post = 💥 { $name } hits the post and pays **{ $chips }** with { $cards }
    .trips = 💥 { $name } draws three of a rank and pays **{ $chips }** with { $cards }
    .passed = { $name } passes on { $cards }
    .neighbours = { $name } gets neighbours, with nothing between: { $cards }
    .timed-out = { $name } ran out of time and passes.
    .timed-out-twice = { $name } ran out of time twice and leaves the table.
    .left = { $name } left the table.
    .anted-again = The pot is empty: everyone antes { $chips } again.
    .cannot-ante = { $name } cannot ante and leaves the table.
    .reshuffled = The deck ran low and was shuffled anew. `/acey verify` checks the old one.
    .game-over = **Game over.** Left in the pot: { chips }.
    .shared = { $name } takes { $chips } and has **{ $balance }**.
    .lobby-closed = The lobby closed, and every ante went back.
reason-missed = missed
reason-post = hit the post
reason-trips = three of a rank
reason-share = share of the pot

## Refusals

acey-no-not-seated = You are not at this table. `/acey join` gives you a seat.
acey-no-already-seated = You already have a seat. `/acey table` shows the table.
acey-no-already-answered = You have already bet or passed on this hand. The card turns once the others have.
acey-no-wins-nothing = At these odds that bet would win less than one chip. Bet at least { $chips }.
acey-no-only-pass = At these odds no bet within this server's limit wins a chip, so you can only pass.
acey-no-no-cards = No cards are up. `/acey deal` turns two up.
acey-no-nothing-to-call = There is nothing to call: only a first ace or a pair at the pot table is called. `/acey table` shows the table.
acey-no-table-busy = This channel's table is in use. Open a pot table once this hand or game is over, or in another channel.
acey-no-pot-started = This pot table has started, so nobody else can join. You can play in another channel.
acey-no-table-full = All { $seats } seats are taken. You can play in another channel.
acey-no-not-started = The pot table has not started. `/acey join` gives you a seat and `/acey deal` starts it.
acey-no-join-first = Only seated players can start the pot table. `/acey join` gives you a seat.
acey-no-needs-two = A pot table needs at least two players. Wait for someone to join.
acey-no-call-the-ace = First call your ace `high` or `low`, with a button or `/acey call`.
acey-no-call-the-pair = First call `higher` or `lower` on your pair, with a button or `/acey call`.
acey-no-above-the-pot = The pot and the house's limit allow at most { chips }.
