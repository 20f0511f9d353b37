title = Blackjack
summary = Blackjack: get closer to 21 than the dealer, alone or with friends
help =
    Get closer to 21 than the dealer, without going over.
    Up to seven play at once, and nobody waits for a turn.
    `/{ -game } bet` deals you in, and **Hint** tells you the best move.
play-ten = Play for 10 chips
play-other = Choose a bet…
rule-book =
    Get closer to 21 than the dealer, without going over. Court cards count 10, and an ace counts 11 or 1.

    {""}**Betting**
    `/{ -game } bet` gives you one of seven seats. Alone, you are dealt at once. With others, the cards come when all who are seated have bet, or 20 seconds after the first bet. Miss a round and you lose the seat.

    {""}**Your hand**
    Everyone plays at the same time. If time runs out or you leave, your hand stands.
    - **Hit** takes a card. Over 21 is a bust, and loses at once.
    - **Stand** keeps what you have.
    - **Double** stakes as much again on your first two cards, for exactly one more. You may double after a split.
    - **Split** stakes as much again to make two hands of two equal values, up to four hands. Aces split once, and get one card each.
    - **Hint** gives the move of basic strategy, and the reason.

    {""}**The dealer**
    Under an ace or a ten the dealer first checks for blackjack, which ends the round. The dealer draws to 16 and stands on every 17.

    {""}**What it pays**
    A win pays even money, and a tie returns your stake. Blackjack is 21 in your first two cards, but not after a split. It pays 3 to 2, rounded down. There is no insurance and no surrender. If you follow every hint, the house keeps about 0.4% of your bets.

    {""}**Fair deals**
    Each round has a fresh, sealed shoe of six decks, so counting cards gains nothing. Check it afterwards with `/{ -game } verify`.

## Commands

command-bet = Bet on the next round of Blackjack
    .amount = How many chips: a number, half or all
command-hit = Take another card
command-stand = Keep your hand as it is
command-hint = Ask for the best move, and the reason
command-double = Double your stake for exactly one more card
command-split = Make two hands of two equal values
command-leave = Get up from the table. A hand in play stands
command-verify = Check that a finished round's shoe was dealt fairly
    .hand = The number of the shoe; the latest if left out
button-hit = Hit
button-stand = Stand
button-hint = Hint
button-double = Double { as-much-again }
button-split = Split { as-much-again }
as-much-again = { $spread ->
        [0] { $least }
       *[other] { $least }–{ $most }
    }
button-rebet = Bet { $amount } again
typed-choose = Bet…
reason-double = doubled
reason-split = split

## The table

dealer-shows = The dealer shows { $total ->
        [11] an **ace**
       *[other] **{ $total }**
    }.
dealer-has = The dealer has **{ $total }**.
dealer-need-not-draw = The dealer has no need to draw.
dealer-busts = The dealer busts with **{ $total }**.
dealer-has-blackjack = The dealer has **blackjack**.
house-rules = Beat the dealer without going over 21. Blackjack pays 3 to 2.
has-chips = { $player } has { chips }.
cards-come = Bets close within { $seconds } s.
title-and-clock = { title } · { $seconds } s a move
has-bet = 🪙 { $player } bets { $stake }
yet-to-bet = 🪑 { $player } has yet to bet
bets-next-round = 🪑 { $player } waits, nothing staked
leaves = { $player } left the table.
time-is-up = Time ran out.

hand-mark = { $state ->
        [deciding] 👉
        [waiting] ⏳
        [standing] ✋
        [blackjack] 🌟
        [won] ✅
        [push] 🤝
        [bust] 💥
       *[lost] ❌
    }
hand-total = { $kind ->
        [soft] **{ $low }/{ $total }**
       *[hard] **{ $total }**
    }
# Its stake until it is settled, and then what it won or lost.
hand-chips = { $winnings ->
        [0] { $state ->
            [push] tie
           *[other] { $stake }
        }
       *[other] { $state ->
            [lost] −{ $winnings }
            [bust] −{ $winnings }
           *[other] +{ $winnings }
        }
    }
hand-line = { hand-mark } { $number ->
        [1] { $player }
       *[other] ↳
    } { $cards } { hand-total } ({ hand-chips })
split-totals = { $count ->
        [2] { $total-1 }, { $total-2 }
        [3] { $total-1 }, { $total-2 }, { $total-3 }
       *[4] { $total-1 }, { $total-2 }, { $total-3 }, { $total-4 }
    }
split-deciding = { hand-mark } { $player } { $cards } { hand-total } ({ $number } of { $count })
split-played = { hand-mark } { $player } **{ split-totals }** ({ hand-chips })

## Hints

hint-cards = { $cards } against { $card }
hint-hit-freely = { hint-cards }: **hit**. No card can bust { $total }.
hint-hit-a-weak-total = { hint-cards }: **hit**. Standing on { $total } wins only if the dealer busts, and with that card it happens just { $percent }% of the time.
hint-hit-a-soft-total = { hint-cards }: **hit**. Your ace can count as 1, so the next card cannot bust you, and it may improve your { $total }.
hint-let-the-dealer-bust = { hint-cards }: **stand**. A card could bust your { $total }, and the dealer will bust { $percent }% of the time. Let the dealer take the risk.
hint-stand-before-you-bust = { hint-cards }: **stand**. Most cards would bust your { $total }.
hint-keep-a-good-total = { hint-cards }: **stand**. Another card is more likely to spoil your { $total } than to improve it.
hint-double-a-strong-start = { hint-cards }: **double**. One card is likely to turn your { $total } into the better hand, so it pays to stake more.
hint-double-against-a-weak-card = { hint-cards }: **double**. One card cannot bust you, and the dealer will bust { $percent }% of the time.
hint-split-aces = { hint-cards }: **split**. Together they make only 12, and apart each has a good chance of 21.
hint-split-eights = { hint-cards }: **split**. 16 is the worst total, and two hands that start with 8 do better.
hint-split-a-pair = { hint-cards }: **split**. Against that card, two hands do better than one of { $total }.

## The shoe

deck-sealed = **Shoe { $number }** is in play. The table showed its seal before the deal:
deck-unpromised = **Shoe { $number }** is in play. It was dealt before the table had shown a seal, so this one binds it only from now on:
verify-button = Check shoe { $number }
verify-title = Shoe { $number }

## Refusals

no-second-bet = You cannot bet twice: you have { chips } on this round. Until the deal, `/{ -game } leave` takes it back.
no-table-full = All { $seats } seats are taken. One comes free when a player leaves or misses a round, or you can play in another channel.
no-not-seated = You are not at this table. `/{ -game } bet` gives you a seat.
no-no-cards = You have no hand in play. `/{ -game } bet` gets you into the next round.
no-not-dealt = You cannot play before the deal. It comes when the others have bet, within { $seconds } s.
no-hand-played = You cannot play again in this round. The dealer plays once the others have.
no-late-double = You can double only on a hand's first two cards. Hit or stand.
no-not-a-pair = You can split only two cards of equal value, such as two eights, or a king and a ten. Hit or stand.
no-more-hands = You can split into { $most } hands at most. Hit or stand.
