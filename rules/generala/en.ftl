title = Generala
summary = Generala: roll five dice, and fill ten boxes
help =
    Roll five dice up to three times, keeping any that you like, and fill one of your ten boxes. The highest total wins.
    For 1 to 6: alone, with friends or with computers.
play-friends = Play alone or with friends
rule-book =
    On your turn, roll five dice up to three times, and keep any of them between rolls. Then fill one of your ten boxes, with 0 if the dice do not fit it. Each box's button shows what it would score: **3: 9** is 9 in Threes.
    - **Ones to sixes:** the sum of those dice.
    - **Straight,** 1 to 5 or 2 to 6: 20.
    - **Full house,** three of one number and two of another: 30.
    - **Four of a kind,** where five count too: 40.
    - **Generala,** five of a kind: 50.

    On the first roll a straight, a full house or four of a kind scores 5 more, and a generala **wins at once**. Otherwise the highest total after ten rounds wins, and takes any antes.

    To keep dice, tick them in the menu, or type them as in `/{ -game } roll keep:3 3 5`. A number by itself keeps every die that shows it.

    If your time runs out, the box that scores most is filled, and twice in a row loses your seat. If anybody leaves or runs out of time, beating a player counts for the rankings only from their sixth move.

    The dice are sealed before the first roll, and `/{ -game } verify` checks them after the game.

## Commands

command-open = Open a table for 1 to 6 players
    .ante = Chips that each player puts in for the winner; none if left out
    .computers = How many computers sit down too; none if left out
command-deal = Start the game
    .cut = A word of yours that changes every roll
command-roll = Roll the dice that you do not keep
    .keep = The dice to keep, such as 3 3 5, or 3 for all your threes; none if left out
command-score = Fill one of your boxes with these dice
    .box = Which box
choice-ones = ones
choice-twos = twos
choice-threes = threes
choice-fours = fours
choice-fives = fives
choice-sixes = sixes
choice-straight = straight
choice-full-house = full house
choice-four-of-a-kind = four of a kind
choice-generala = generala

## The dice, and how they are typed

face-die-1 = 1
face-die-2 = 2
face-die-3 = 3
face-die-4 = 4
face-die-5 = 5
face-die-6 = 6
face-1-names = one | ace
face-2-names = two
face-3-names = three
face-4-names = four
face-5-names = five
face-6-names = six
face-1-all = 1 | 1s | ones | aces
face-2-all = 2 | 2s | twos
face-3-all = 3 | 3s | threes
face-4-all = 4 | 4s | fours
face-5-all = 5 | 5s | fives
face-6-all = 6 | 6s | sixes

## The table

round = Generala · round { $number } of 10
to-roll = ▶️ { $player } to roll
clock = ⏱️ { $seconds } s a move{ $chips ->
        [0] {""}
       *[other] {" "}· Pot: **{ $chips }**
    }
roll-of-three = ▶️ { $player } · roll { $number } of 3
row-numbers = 1s to 6s | 1-6
row-ones = Ones | 1s
row-twos = Twos | 2s
row-threes = Threes | 3s
row-fours = Fours | 4s
row-fives = Fives | 5s
row-sixes = Sixes | 6s
row-straight = Straight | Str
row-full-house = Full house | Ful
row-four-of-a-kind = 4-kind | 4-k
row-generala = Generala | Gen
row-total = Total | =
box-name = { $box ->
        [ones] Ones
        [twos] Twos
        [threes] Threes
        [fours] Fours
        [fives] Fives
        [sixes] Sixes
        [straight] Straight
        [full-house] Full house
        [four-of-a-kind] Four of a kind
       *[generala] Generala
    }
rolled = { $kept ->
        [0] { $player } rolls
        [one] ↳ keeps 1 die:
       *[other] ↳ keeps { $kept } dice:
    } { $drawn-faces }
scored = { $player }: { $points } in { box-name }.
served = { $player } rolls a generala first time, and wins at once!
ante-back = You play alone, so your ante of { chips } goes back.
too-few-left = Too few people are left to play on.
new-best = 🏆 **{ $total }** is your best total yet.
short-of-best = You scored **{ $total }**. Your best is { $best }.
button-roll = 🎲 Roll
button-roll-all = Roll all 5
keep-some = Keep some, and roll the rest
item-roll = Keep a { $item }
button-score = { $box ->
        [ones] 1:
        [twos] 2:
        [threes] 3:
        [fours] 4:
        [fives] 5:
        [sixes] 6:
        [straight] Straight
        [full-house] Full
        [four-of-a-kind] 4-kind
       *[generala] Generala
    } { $points }
sure-leave = Leave this game? Your boxes are lost, and any ante stays in the pot. In a tournament you are out.
advice-score = You can fill { $moves }.

## Refusals

no-no-table = There is no table in this channel. `/{ -game } open` opens one.
no-not-now = That is not possible now. `/{ -game } table` shows this channel's table, and `/{ -game } open` opens one.
no-already-started = This game has started, so nobody else can join. Beside a game that is played alone or with computers, `/{ -game } open` opens another table.
no-not-playing = You are not playing in this game. Beside a game that is played alone or with computers, `/{ -game } open` opens another table.
no-roll-first = You have not rolled yet. Tap **Roll**, or use `/{ -game } roll` with nothing to keep.
no-rolls-left = You have had your three rolls. Tap a box to fill it, or use `/{ -game } score`.
no-box-filled = You already have { $points } in { box-name }.
no-such-item = Your dice are { $items }. Name each die to keep, as in `3 3 5`, or whole numbers, as in `threes fives`.
no-item-too-often = You do not have that many of those. Your dice are { $items }.
no-pick-between = That would leave nothing to roll. Keep up to four dice, or tap a box to score all five.

## The bot's own words, which are of cards

command-verify = Check that a finished game's dice were rolled fairly
    .hand = Leave it out: a game has one run of dice
past-command = Go through a recent game, roll by roll
    .hand = Leave it out: a game has one run of dice
title-of-deal = { $heading }
fairness-title = Fair dice
fairness-how = All the rolls of a game come from one secret. Beforehand the table shows that secret's seal, its SHA-256, beside the 🔒. After the game the secret is shown, and anyone can check that it fits the seal and gives what was rolled.
fairness-cut = To have a say in the rolls yourself, start with `/{ -game } deal` and add a `cut` word.
deck-sealed = The dice are in play. The table showed their seal before the first roll:
deck-unpromised = The dice are in play. The game began before the table had shown a seal, so this one binds them only from now on:
verify-button = Check the dice
verify-title = The game's dice
verify-matches = ✅ Rolled again from their secret, the dice fall just as they did: { $cards }
verify-differs = ❌ Rolled again from their secret, the dice do not fall as they did: { $cards }
verify-promised = The table showed this SHA-256 before the first roll, so every die was fixed in advance.
verify-unpromised = No seal for these dice is on record: theirs was the first secret since the bot's data was restored from a backup.
verify-yourself = To check them on your own computer: `{ $command }`
verify-spent = The game ended { $when }.
no-no-spent-deck = This channel has no dice to check. Their secret is shown only once the game is over.
