title = Werewolf
summary = Werewolf: find the wolves among you before they eat the village
help =
    Some of you are secretly wolves, who kill by night. By day everybody talks, and votes a suspect out.
    For 5 to 20, friends or computers.
play-computers = Practise with computers
rule-book =
    Everybody gets a secret role. **My hand** shows yours, and what to do. There is one wolf among 5 or 6 players, two up to 11, three up to 15, and then four.

    {""}**By night** (60 seconds) everyone chooses somebody in secret.
    - 🐺 The **wolves** know each other and see each other's choices. Their most chosen dies, with ties by lot. Nobody dies on the first night.
    - 🔮 The **seer** learns at dawn whether theirs is a wolf.
    - 💉 The **doctor**, from 7 players up, saves theirs, but never the same person twice running.
    - 🏡 A **villager's** choice does nothing, except hide who the others are.

    {""}**By day** (three minutes) talk in the channel, and vote in the open, for somebody or for nobody. The most voted is out, and a tie spares everyone.

    You can change your choice until all have chosen. Whoever leaves, or misses two days' votes running, is out. The role of whoever is out is shown.

    The village wins when no wolf is left, and the wolves when they are as many as the rest. The whole team wins, the dead too. Three days and nights running with nobody out is a draw. If anybody leaves or runs out of time, beating a player counts for the rankings only from their second move.

    The roles come from a sealed bag, which `/{ -game } verify` checks a day after the game.

## Commands

command-open = Open a table for 5 to 20 players
    .computers = How many computers sit down too; none if left out
command-deal = Deal the roles, and start the first night
command-choose = Choose somebody by night, or vote by day
    .player = Whom; by day it can be Nobody
command-hand = See your role and what to do, in private
command-verify = Check that a finished game's roles were dealt fairly
    .hand = The bag's number at its table; the latest if left out
past-command = Go through a recent game, night by night
    .hand = The game's number at its table; the latest if left out

## Titles. A table has one game, so they need no number.

title-of-deal = { $heading }
past-title = 📜 { title }
time-to-choose = { $time ->
        [night] 🌙 Night { $number } · { $seconds } s to choose
       *[day] ☀️ Day { $number } · { $minutes ->
            [0] { $seconds } s
           *[whole] { $minutes } min
        } to vote
    }
ending = { $how ->
        [village] 🏡 The village wins
        [wolves] 🐺 The wolves win
        [stalemate] Three days with nobody out
       *[deserted] Nobody is left
    }
verdict = { $count ->
        [0] A draw
        [one] 🏆 { $players } wins
       *[other] 🏆 { $count } players win
    }

## A hand

you-are = { $role ->
        [wolf] { $partners ->
            [0] 🐺 **You are the only wolf.**
           *[some] 🐺 **You are a wolf**, with { $all-players }.
        }
        [seer] 🔮 **You are the seer.**
        [doctor] 💉 **You are the doctor.**
       *[villager] 🏡 **You are a villager.**
    }
you-are-out = 💀 **You are out.** Watch in silence: you still win if your team does.
your-aim = { $role ->
        [wolf] You win when the wolves are as many as the rest. Keep it secret.
       *[village] You win when the village has voted out every wolf.
    }
found-wolf = You saw { $count ->
        [one] a wolf
       *[other] wolves
    }: { $all-players }
found-no-wolf = { $count ->
        [one] Not a wolf
       *[other] Not wolves
    }: { $all-players }
task-by-night = 👉 { $role ->
        [wolf] { $night ->
            [1] Choose anybody. Nobody dies on the first night.
           *[later] Choose whom to kill. The wolves' most chosen dies.
        }
        [seer] Choose somebody. At dawn you learn if they are a wolf.
        [doctor] { $night ->
            [1] Choose anybody. Nobody dies tonight, and you cannot save them tomorrow night.
           *[later] Choose whom to save, but not the same as last night.
        }
       *[villager] Choose anybody. It does nothing, but hides who has a power.
    }
task-by-day = { $missed ->
        [2] ⚠️ Vote today, or you are out.
       *[fewer] 👉 { $role ->
            [wolf] Talk, blend in, and vote.
           *[village] Talk, and vote a wolf out.
        }
    }
your-choice = ✅ { $time ->
        [night] You chose { $player }. You can change until all have chosen.
       *[day] Your vote: { $player }
    }
wolves-choose = 🐺 { $player } ← { $all-players }
button-choose = { $whom-player }
moves-menu = Choose, or change it
sure-leave = Leave this game? You are then out, and everyone sees your role.
your-turn = { $player }: choose in **My hand**, if you have not yet.

## The table

role-name = { $role ->
        [wolf] wolf
        [seer] seer
        [doctor] doctor
       *[villager] villager
    }
news = { $what ->
        [killed] 💀 { $player } ({ role-name }) died.
        [no-death] Nobody died in the night.
        [voted-out] ⚖️ { $player } ({ role-name }) was voted out.
        [tie] A tied vote spared everyone.
       *[spared] Nobody was voted out.
    }
walked-out = 🚪 { $player } ({ role-name }) left.
absentees = 💤 { $count } out for not voting.
out-wolf = Out, { $count ->
        [one] wolf
       *[other] wolves
    }: { $players }
out-seer = Out, seer: { $players }
out-doctor = Out, doctor: { $players }
out-villager = Out, { $count ->
        [one] villager
       *[other] villagers
    }: { $players }
census = { $count } alive, { $wolves ->
        [one] 1 of them a wolf
       *[other] { $wolves } of them wolves
    }:
the-living = { $all-players }
votes-for = { $player }{ $count ->
        [1] {""}
       *[several] {" "}({ $count })
    } ← { $all-players }
yet-to-vote = Yet to vote: { $all-players }

## The ending

were-wolf = 🐺 { $count ->
        [one] Wolf
       *[other] Wolves
    }: { $all-players }
were-seer = 🔮 Seer: { $all-players }
were-doctor = 💉 Doctor: { $all-players }
were-villager = 🏡 Villagers: { $all-players }
story-caption = Whom they chose each night:
night-story = 🌙{ $night } 🐺{"\u00A0"}{ $prey-player }{ $outcome ->
        [killed] {"\u00A0"}💀
       *[lived] {""}
    }{ $looked ->
        [yes] {" "}🔮{"\u00A0"}{ $seen-player }
       *[no] {""}
    }{ $protected ->
        [yes] {" "}💉{"\u00A0"}{ $patient-player }
       *[no] {""}
    }
brief-caption = Each night's prey (see History):
night-in-brief = { $night }{"\u00A0"}{ $prey-player }{ $outcome ->
        [saved] {" "}(saved)
       *[other] {""}
    }

## History

it-is = { $time ->
        [night] {""}**🌙 Night { $number }**
       *[day] {""}**☀️ Day { $number }**
    }
it-is-over = {""}**{ ending }**
stayed-away = 💤 { $player } ({ role-name }) missed two days, and is out.
the-pack-chose = 🐺 The wolves chose { $player }.
your-deed = { $outcome ->
        [wolf] 🔮 { $player } is a wolf.
        [no-wolf] 🔮 { $player } is not a wolf.
       *[none] 💉 You protected { $player }.
    }
night-told = 🌙 Night { $night }: the wolves chose { $prey-player }{ $outcome ->
        [killed] , who died
        [saved] , who was saved
       *[none] {""}
    }.{ $looked ->
        [yes] {" "}The seer looked at { $seen-player }.
       *[no] {""}
    }{ $protected ->
        [yes] {" "}The doctor protected { $patient-player }.
       *[no] {""}
    }

## The sealed bag

fairness-how = The roles are drawn from a bag that is shuffled from a secret. Beforehand the table shows that secret's seal, its SHA-256, beside the 🔒. A day after the game the secret is shown, and anyone can check that it fits the seal and gives the roles that were dealt.
deck-sealed = The roles are dealt. The table showed the bag's seal beforehand:
deck-unpromised = The roles were dealt before the table had shown a seal, so this one binds the bag only from now on:
verify-button = Check the roles
verify-title = The bag of roles
verify-matches = ✅ Shuffled again from its secret, the bag gives the roles that were dealt.
verify-differs = ❌ Shuffled again from its secret, the bag does not give the roles that were dealt.
verify-promised = The table showed this SHA-256 beforehand, so the bag was fixed in advance.
verify-unpromised = No seal of this bag from before the game is on record.
verify-deck = **The roles, in the order of the seats**
no-deck-hides-hands = The bag of roles can be checked only a day after its game: { $until }.
no-no-spent-deck = This channel has no such bag of roles to check. A bag's secret is shown only once its game is over.

## Refusals

lobby-closed = The lobby closed.
no-no-table = There is no table in this channel. `/{ -game } open` opens one.
no-no-hand = You have no role at this table.
no-not-now = That is not possible now. `/{ -game } table` shows this channel's table, and `/{ -game } open` opens one.
no-not-seated = You have no seat to leave: you are only watching.
no-too-few-players = It takes at least { $players-needed } players. Wait for more to join, or leave and open a table with `computers`.
no-stale = That came too late, so nothing was done. This is how things stand now.
no-such-seat = No living player has that name. Pick one of the suggestions.
no-only-watching = You are not playing in this game. You can join the next one, or play in another channel.
no-you-are-out = You are out, so you can only watch. You still win if your team does.
no-already-out = { $player } is out. Choose somebody else.
no-yourself = You cannot choose yourself. Choose somebody else.
no-fellow-wolf = { $player } is a wolf too. Choose somebody else.
no-twice-running = You protected { $player } last night. Choose somebody else.
