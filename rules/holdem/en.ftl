title = Texas Hold'em
summary = No-limit poker: cash tables, tournaments and computer opponents
help =
    Make the best five cards of your two and the five on the table.
    Or bet so that everyone else folds.
    For 2 to 10, friends or computers.
play-computers = Play three computers
play-cash = Cash table (500 chips)
play-tournament = Tournament (100 chips)
rule-book =
    You get two cards, which **My hand** shows. Five more are turned up for everyone: three, then one, then one. There is a round of betting before them and after each. The best five cards of your seven win the pot, unless everyone else folds first.

    {"**"}From best to worst:** straight flush, four of a kind (quads), full house, flush, straight, three of a kind (trips), two pair, pair, high card. A-2-3-4-5 is the lowest straight.

    {"**"}Betting**
    - The two left of the dealer's button post the small and the big blind. With two players the button posts the small one. The big blind moves on by one player each hand, so the small one or the button may fall on an empty seat.
    - On your turn, fold, check, call or raise. A raise is *to* an amount, and by at least the last full bet or raise, or all in.
    - An all-in for less than a full raise does not let those who have acted raise again.
    - You can win from each player only as much as you put in. The rest makes side pots. Odd chips go to the first winner left of the button.
    - While you wait, **Check/Fold** and **Call any** choose your next move in private, for this round of betting.
    - If your time runs out, you check or fold.
    - Once the hand is over, you may show cards that you folded or that won unopposed.

    {"**"}Cash table.** Bring 20 to 200 big blinds, within the server's smallest and largest bet. Join or leave at any time: leaving folds your hand, unless you are all in, and returns your stack. After the first hand you post a big blind to be dealt in, and within an hour you bring back at least what you left with. You can top up to 200 big blinds, or sit out for ten minutes. If you miss your blind meanwhile, you post one. Two time-outs in a row leave the table. With computers the chips are for practice.

    {"**"}Tournament.** The entry buys 1,500 tournament chips, and the blinds rise every eight hands. The winner of 2 or 3 takes all the entries, 4 to 6 share them 65/35, and more 50/30/20. If you sit out, or after two time-outs, you fold every hand until you come back.

    The house takes nothing. Each deck is sealed before it is dealt. It would show the folded hands, so `/{ -game } verify` checks it a day later.

## Commands

command-open = Open a cash table for 2 to 10 players
    .chips = What you bring: 20 to 200 big blinds, within the server's limits; 50 of them if left out
    .blind = The big blind; 10 if left out
    .computers = How many computers sit down too. The chips are then for practice
command-tournament = Open a tournament for 2 to 10 players
    .entry = Chips that each player pays towards the prizes; 100 if left out
command-join = Sit down at this channel's table
    .chips = What you bring to a cash table: 20 to 200 big blinds, within the server's limits; 50 if left out
command-deal = Deal the next hand
    .cut = A word of yours to mix into the shuffle
command-fold = Give up this hand
command-check = Stay in without betting
command-call = Match the bet
command-raise = Bet, or raise the bet
    .to = Your whole bet in this round: 40, pot, 1/2 pot, min, 3bb, 3x, all
command-show = Show your cards once the hand is over
command-topup = Add chips to your stack at a cash table, from the next hand
    .chips = How many to add; up to the table's most if left out
command-sitout = Keep your seat, and be dealt no hands for a while
command-back = Be dealt in again
unit-pot = pot | pots
unit-big-blind = bb | bbs | big blinds | big blind | blinds
unit-times = x | times
reason-top-up = topped up
reason-buy-in = brought to the table
reason-cash-out = taken from the table

## The table

cash-heading = Texas Hold'em · { $small }/{ $big }
tournament-heading = Tournament · { $small }/{ $big }
lobby-heading = Texas Hold'em · Tournament
pot = { $side ->
        [0] Pot **{ $chips }** · ⏱️ { $seconds } s a turn
       *[other] Pot **{ $chips }** + side **{ $side }** · ⏱️ { $seconds } s
    }
next-level = Blinds { $small }/{ $big } from #{ $number }
bring = `/{ -game } join` takes { $least } to { $most }.
practice = Practice chips: no wallet is touched.
first-deal =
    Anyone seated can deal.
    Closes after { $minutes } idle minutes.
next-hand = ⏱️ { $seconds } s between hands
waiting = Waits { $minutes } min for a second player.
paused = Waiting for those sitting out.
you-sit-out = Your seat is kept for { $minutes } min.
you-are-bust = Top up in { $minutes } min to keep your seat.
you-will-post = You post { $chips } to be dealt in.
you-will-add = You add { $chips } after this hand.
you-had = You had:
last-winner = { $place ->
        [1] Last:{" "}
       *[other] {""}
    }{ $player } +{ $chips } { kind }
last-split = Last: split pot, { kind }
lobby-ante = The entry is **{ chips }**, and all of it goes to the prizes.
seat = { $player }{ $dealer ->
        [yes] {" "}(dealer)
       *[no] {" "}·
    } { $state ->
        [all-in] all in
        [folded] { $chips } · folded
        [away] { $chips } · away
        [waiting] { $chips } · waiting
       *[other] { $chips }
    }{ $state ->
        [folded] {""}
       *[other] { seat-bet }
    }
seat-bet = { $bet ->
        [0] {""}
       *[other] {" "}· bet { $bet }
    }
net-chips = { $change ->
        [won] **+{ $chips }**
        [lost] −{ $chips }
       *[even] ±0
    }
shows = { $change ->
        [won] 🏆{" "}
       *[other] {""}
    }{ $player } { net-chips } { ranked }
beaten = { $player } { ranked }
last-hand = { standing } { kind }
got-up = { $player } left · { net-chips }
sat-here = { $player } { net-chips }
other-leavers = Everyone else { net-chips }

## What happens

folded = { $player } folds.
checked = { $player } checks.
called = { $player } calls { $chips }.
bet = { $player } bets { $chips }.
raised = { $player } raises to { $chips }.
called-all-in = { $player } calls { $chips }, all in.
went-all-in = { $player } is all in for { $chips }.
board-dealt = 🃏 { $up-to ->
        [3] Flop
        [4] Turn
       *[5] { $after ->
            [4] River
           *[other] The rest
        }
    }: { $cards }
pot-taken = { $side ->
        [none] Pot
        [0] Main pot
       *[other] Side pot { $side },
    } { $chips } to { $players }: { in-words }{ $kicker ->
        [0] {""}
       *[other] , { kicker-letter } kicker
    }.
showed = { $player } shows { $cards }
topped-up = { $player } adds { $chips }.
sits-out = { $player } is sitting out.
sat-out-too-long = { $player } sat out too long, and left.
takes-the-pot = 🏆 { $player } takes the pot.
out-of-chips = { $player } is out of chips.
takes-a-break = { $player } cannot play for chips now, and gets up.
blinds-rise = The blinds rise to { $small }/{ $big }.
knocked-out = { $player } is out, #{ $place }{ $chips ->
        [0] {""}
       *[other] {" "}· prize { $chips }
    }
went-away = { $player } is away, and folds until they come back.
came-back = { $player } is back.
table-closed = { $why ->
        [won] The computers have no chips left.
        [switched-off] Playing for chips has been switched off, so the table has closed.
        [too-few] No hand was dealt, so the table has closed.
       *[deserted] The table has closed.
    }
closed-with-tournament = The tournament has ended. The prizes that were left were shared by the size of the stacks.
closed-with-cash-table = Everyone has got back their stack, and whatever they had put into an unfinished hand.

## History

has-the-button = { $player } has the button.
was-dealt = You are dealt { $cards }
posted = { $player } posts { $chips }, { $as ->
        [small] the small blind
        [big] the big blind
       *[entry] to be dealt in
    }.
showed-down = { $player } { $cards } { in-words }
came-out = { $player } { net-chips } → { $stack }
came-out-and-left = { $player } { net-chips }, and left

## Hands

kind = { $kind ->
        [straight-flush] straight flush
        [four-of-a-kind] quads
        [full-house] full house
        [flush] flush
        [straight] straight
        [three-of-a-kind] trips
        [two-pair] two pair
        [pair] pair
        [unopposed] unopposed
       *[high-card] high card
    }
you-have = You have **{ in-words }**:
in-words = { $kind ->
        [straight-flush] a straight flush, { first-rank } high
        [four-of-a-kind] four { first-ranks }
        [full-house] a full house, { first-ranks } and { second-ranks }
        [flush] a flush, { first-rank } high
        [straight] a straight, { first-rank } high
        [three-of-a-kind] three { first-ranks }
        [two-pair] two pair, { first-ranks } and { second-ranks }
        [pair] a pair of { first-ranks }
       *[high-card] { first-rank } high
    }
first-letter = { $first ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $first }
    }
second-letter = { $second ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $second }
    }
ranked = { kind }{ $first ->
        [0] {""}
       *[other] {" "}{ first-letter }{ $kind ->
            [two-pair] -{ second-letter }
            [full-house] -{ second-letter }
           *[other] {""}
        }
    }
kicker-letter = { $kicker ->
        [11] J
        [12] Q
        [13] K
        [14] A
       *[other] { $kicker }
    }
first-rank = { $first ->
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
        [13] king
       *[14] ace
    }
first-ranks = { $first ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
       *[14] aces
    }
second-ranks = { $second ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] jacks
        [12] queens
        [13] kings
       *[14] aces
    }

## Buttons

button-fold = Fold
button-check = Check
button-call = Call { $chips }
button-share = { $percent ->
        [50] ½ pot
       *[100] Pot
    } · { $chips }
button-all-in = All in { $chips }
typed-raise = Raise…
ask-raise = Raise to: 40, pot, 1/2 pot, 3bb or 3x
plan = { $plan ->
        [call-any] Call any
       *[check-fold] Check/Fold
    }
button-show = Show
button-topup = Top up · { $chips }
button-sitout = Sit out
button-deal = Deal
button-back = I'm back
button-bring = { $chips ->
        [0] { button-join }
       *[other] { lobby-join-for }
    }
button-again = { $chips ->
        [0] { button-rematch }
       *[other] { lobby-rematch-for }
    }
sure-leave =
    Leave the table?
    At a cash table you take your stack. Unless you are all in, you fold, and what you have bet stays in the pot.
    In a tournament you are out, placed below everyone who is still in, and your entry is not returned.

## Refusals

no-no-table = There is no table in this channel. `/{ -game } open` opens one, and `/{ -game } tournament` a tournament.
no-not-now = That is not possible now. `/{ -game } table` shows this channel's table, and `/{ -game } open` opens one.
no-no-hand = You hold no cards just now. You get two at each deal, for as long as you are seated.
no-not-playing = You are not at this table. `/{ -game } join` gives you a seat at a cash table.
no-hand-in-play = A hand is being played. The next one comes by itself.
no-between-hands = No hand is being played. `/{ -game } deal` deals the next one.
no-hand-not-over = You left in this hand, and have chips in its pot. Join again when it is over.
no-blind-too-small = The big blind must be at least 2, since the small one is half of it.
no-blind-too-big = These blinds take at least { $least } chips, and the largest bet here is { chips }. Open a table with a smaller `blind`.
no-blind-too-low = These blinds allow at most { $most } chips, and the smallest bet here is { chips }. Open a table with a larger `blind`.
no-bring-between = { $command ->
        [open] At these blinds, `/{ -game } open` lets you bring { $least } to { $most } chips.
       *[other] At this table you can bring { $least } to { $most } chips.
    }
no-bring-less = That takes { chips }, and you have { $balance }. With `/{ -game } { $command }` you can bring { $least } to { $balance }.
no-leaving-folds = You have { chips } in this hand, and leaving folds it, so you are still seated. `/{ -game } leave` leaves all the same.
bring-back = You left this table less than an hour ago, so you come back with at least { chips }.
no-top-up-too-large = { $limit ->
        [house] The largest bet in this server keeps a stack to { $chips }
       *[table] At this table a stack can be topped up to { $chips }
    }, and you have { $has }. { $room ->
        [0] So you can add nothing now.
       *[other] You can add { $room } at most.
    }
no-top-up-first = You have no chips at the table. `/{ -game } topup` adds some, and deals you in again.
no-no-rebuys = A tournament has no top-ups: everyone plays with what their entry bought.
no-already-out = You are sitting out already. `/{ -game } back` deals you in again.
no-not-out = You are not sitting out.
no-too-few-in = It takes two players who are not sitting out. `/{ -game } back` deals you in again.
no-show-later = Cards can be shown only once the hand is over.
no-nothing-to-show = You have no cards from the last hand that are still hidden.
no-unreadable-units = That is not an amount. Try `40` or `3bb`, and for a raise also `pot`, `1/2 pot`, `3x`, `min` or `all`.
no-entry-is-fixed = In a tournament everyone pays the same entry. Join without `chips`.
no-cannot-check = There is a bet, so you cannot check. Call { chips }, or fold.
no-raise-between = You can raise to any amount from { $least } to { $most }. That is your whole bet in this round.
no-only-all-in = Your chips allow only one raise: all in, to { $most }.
no-too-short-to-raise = A call takes all your chips, so you cannot raise. Call, or fold.
no-nobody-to-raise = Nobody has the chips to answer a raise. Call, or fold.
no-not-reopened = That all-in was less than a full raise, and you have acted already, so you cannot raise. Call, or fold.
