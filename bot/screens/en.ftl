former-player = Former player
your-turn = { $player }, { $count ->
        [one] your turn.
       *[other] the table is waiting for you.
    }
card = { $rank } of { $suit }
rank =
    { $rank ->
        [A] Ace
        [J] Jack
        [Q] Queen
        [K] King
       *[other] { $rank }
    }
suit =
    .clubs = Clubs
    .diamonds = Diamonds
    .hearts = Hearts
    .spades = Spades
deck-sealed = **Deck { $number }** is in play. The table showed its seal before the deal:
deck-unpromised = **Deck { $number }** is in play. It was dealt before the table had shown a seal, so this one binds it only from now on:
deck-next = 🔒{ $commitment }
fairness-button = 🔒 Fair?
fairness-title = A fair deal
fairness-how = Every shuffle comes from a secret. Beforehand the table shows that secret's seal, its SHA-256, beside the 🔒. Afterwards the secret is shown, and anyone can check that it fits the seal and gives what was dealt.
fairness-next =
    {""}**The next seal**, in full. Copy it if you want to check later:
    `{ $commitment }`
fairness-cut = To have a say in the shuffle yourself, deal by command and add a `cut` word.
verify-button = Check deck { $number }
verify-title = Deck { $number }
verify-matches = { $kind ->
        [pile] ✅ Shuffled again from its secret, it starts with the cards that were dealt: { $cards }
       *[other] ✅ Worked out again from its secret, it gives just what was drawn: { $cards }
    }
verify-differs = { $kind ->
        [pile] ❌ Shuffled again from its secret, it does not start with the cards that were dealt: { $cards }
       *[other] ❌ Worked out again from its secret, it does not give what was drawn: { $cards }
    }
verify-promised = The table showed this SHA-256 before the deal, so the deck was fixed in advance.
verify-unpromised = No seal for this deck is on record: it was the table's first, or the first since the bot's data was restored from a backup.
verify-seal =
    {""}**SHA-256:** `{ $commitment }`
    {""}**Secret:** `{ $secret }`
verify-shuffles = **Shuffles:** { $shuffles }
verify-cut = **Cut:** { $cut }
verify-deck = **The whole deck, from the top**
verify-yourself = To check it on your own computer: `{ $command }`
verify-spent = It went out of play { $when }.
computer = Computer { $number }
seat-of-nobody = Nobody
and-more = and { $count } more
your-hand = Your hand:
hand-button = My hand
hand-put-away = -# { $game } · your hand was put away, since it could not be kept up to date.
title-your-turn = Your turn
title-of-deal = { $heading } · #{ $number }
time-left = { $seconds } s left.
lobby-remove-button = Remove…
hours-left = { $hours } h left.
table-button = Show the table
may-be-old = -# This may be out of date.
refresh-button = Refresh
typed-button = Other…
pick-again-button = ◀ Back
moves-menu = Choose your move
play-button = Play
verdict = { $count ->
        [0] A draw
        [one] 🏆 { $players } wins
       *[other] 🏆 { $players } win
    }
standing = { $place ->
        [0] {""}
        [1] 🥇{" "}
        [2] 🥈{" "}
        [3] 🥉{" "}
       *[other] { $place }\.{" "}
    }{ $player }{ $change ->
        [won] {" "}**+{ $chips }**
        [lost] {" "}−{ $chips }
        [even] {" "}±0
       *[none] {""}
    }
ranking-button = Ranking
token-corner = 🟦
token-empty = ⬛
token-unused = ⬜
past-button = History
past-title = 📜 { $heading }
past-when = { $when }{ $pages ->
        [1] {""}
       *[other] {" "}· { $page } of { $pages }
    }
past-empty = Nothing has been played yet.
past-closed = The table was closed at this point.
past-cut-short = It is too long to be told from its start.
past-page =
    .first = Start
    .back = ◀
    .on = ▶
    .last = End
past-earlier = Earlier
past-later = Later
past-file = { $kind } file
