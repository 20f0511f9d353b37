## Commands

help = What you can play here, and how
chips-commands = Your play-money chips
chips-balance = How many chips you have
chips-daily = Claim today's free chips
chips-give = Give chips to another player
    .player = Who gets them
    .amount = How many: 100, 1k, half, all
chips-history = Every change to your chips
chips-top = Who has the most chips here
chips-break = Pause your bets, antes and stakes here. It cannot be undone early
    .hours = For how many hours
privacy-commands = What Tapete keeps about you
privacy-policy = What is kept, why, and for how long
privacy-export = Get a copy of all that is kept about you
privacy-forget = Erase all that is kept about you
house-commands = This server's settings, for members with Manage Server
house-show = See the settings
house-channels = Choose where games can be played
    .change = Add a channel to the list, remove one, or allow all
    .channel = Which channel or category; this channel if left out
house-bets = Set the smallest and largest bet
    .smallest = The smallest bet
    .largest = The largest bet, or 0 for no limit
house-chips = Set the starting and daily chips
    .starting = Chips for a new player
    .daily = Chips for each daily claim, or 0 for none
house-gifts = Allow or stop gifts, and with them stakes and pot tables
    .switch = On or off
house-betting = Allow or stop betting, everywhere or for a channel or a role; games without chips stay
    .switch = On, off, or only for the role
    .channel = Only in this channel or category
    .role = Only for this role
house-clock = Set how long a turn may take
    .game = Which game
    .seconds = Seconds for each turn
house-language = Set the language of shared tables
    .language = Which language
house-close = Close this channel's tables and pay out their chips
    .game = Only this game's
house-grant = Give a player chips from the house
    .player = Who gets them
    .amount = How many
    .reason = Why; it shows in their history
house-take = Take chips from a player
    .player = Who loses them
    .amount = How many: 100, half, all
    .reason = Why; it shows in their history
house-season = Start a new season, with every wallet back at the starting chips
house-history = Every change to a player's chips, and the table behind it
    .player = Whose
house-stats = Which games are played here, and where chips come from and go
top = Who has won the most at play
    .game = Only this game
    .period = This week if left out
profile = A player's record, ratings and titles
    .player = Whose; yours if left out
night-commands = Game nights: an evening with standings and a winner
night-start = Start a game night, now or later. For members with Manage Server
    .hours = How long it lasts; 3 hours if left out
    .prize = Chips from the house for the winner
    .starts = When, such as 90m, 20:00 or friday 8pm; now if left out
    .weekly = Whether it comes back every week at that time
night-standings = How the game night stands
night-end = End the game night now, or call off a planned one. For members with Manage Server
night-winners = The winners of past nights and seasons
house-game = Switch a game on or off, everywhere or in a channel
    .game = Which game
    .switch = On or off
    .channel = Only in this channel or category
house-timezone = Set the time zone in which typed times are read
    .zone = A city or a zone, such as Madrid or America/Bogota
house-unseat = Remove a player from this channel's tables and tournament, as if they had left
    .player = Whom
night-league = This season's game nights, added up
tournament-commands = Tournaments for up to 128 players
tournament-open = Open the sign-up for a tournament in this channel
    .game = Which game
    .entry = Chips that each player pays into the prizes; none if left out
    .prize = Chips that the house adds. For members with Manage Server
    .starts = When it starts by itself, such as 90m, 20:00 or friday 8pm
tournament-join = Enter this channel's tournament
tournament-leave = Leave this channel's tournament
tournament-start = Start the tournament now. For whoever opened it, and admins
tournament-standings = How this channel's tournament stands, and where you play
tournament-cancel = Call the tournament off, and return every entry
choice-only = only
tables = Your games here, and where it is your turn
house-test = Try out, in this channel, all that the bot needs of Discord
pace-option = Live, or slow with a day for each move; live if left out
choice-live = live
choice-slow = slow
choice-week = week
choice-season = season
choice-all = all time
choice-on = on
choice-off = off
choice-add = add
choice-remove = remove
choice-everywhere = everywhere
choice-server = the server's
choice-english = English
choice-spanish = Spanish

## Tables

cannot-post = The bot may not post in this channel, so it calls nobody to their turn, and may not show a turn running out. That still counts: **tap any button on the table** to see how things stand. An admin can add the bot, or allow it View Channel, Send Messages, Send Messages in Threads and Embed Links. In a private thread, mention the bot to let it in.
table-moved = -# { $game } · [the table is further down]({ $link })
table-link = [Go to the table]({ $link })
move-made = Done.
you-joined = You have a seat.
you-left = You have left the table.
lobby-remove-whom = Whom do you want to remove? They get any ante back, and cannot join this lobby again.
lobby-removed = { $name } has been removed.
forced-private = This server does not let you use your own apps in public, so only you can see that table. You can play alone or against the computer. For games with others, an admin can add the bot, or allow Use External Apps.
tables-title = Your games
tables-none = You have no game here. `/help` starts one.
tables-your-turn = **Your turn**, until { $when }
tables-show-button = Show { $number }
ask-for-amount = How many chips?
ask-for-integer = Which number?
ask-range = From { $least } to { $most }
ask-examples = 25, 2k, half or all
no-bad-number = That must be a whole number from { $least } to { $most }.
cancel-button = Cancel
instead-button = End that game and play this one
cancelled = Nothing was changed.
closing-title = { $game } · table closed
closings-title = { $tables } tables closed
closing-seated = Who was playing: { $players }.
closing-paid = Paid out: { $shares }
closing =
    .season = A new season has begun, so play here has ended.
    .restore = The bot's data was restored from a backup, so play here has ended.
    .update = The rules have changed with an update, so play here has ended.
    .fault = The game's rules hit a fault, so play here has ended.
    .game-off = An admin has switched this game off here, so play has ended.
    .called-off = The tournament has been called off, so play here has ended.

## What every game has, unless its own catalogue says it otherwise

command-rules = How to play { $game }
command-table = Show your table in this channel
command-hand = See your cards and your moves, in private
command-verify = Check that a finished deck was shuffled fairly
    .hand = The deck's number; the latest if left out
past-command = Go through a recent hand or game, move by move
    .hand = The deal's number, as in #3; the latest if left out
past-command-unsealed = Go through a recent game, move by move
    .hand = How many games back in this channel, where 1 is the latest
past-file-ready = Here is the game, for other programs to open.
past-menu = Open the hand behind a change
past-entry = { $sign }{ $chips } → { $balance } · { $game }
command-top = See this server's best players
ranking-title = { $game } · ranking
ranking-row = { $place }\. { $name } · { $points } ({ $won } won, { $lost } lost)
ranking-empty = Nobody is rated here yet.
rated = { $player } is now rated { $points }.
unrated = Not rated: only a pair's first { $count } games of a day are.
no-rated-games-left = Not rated: one of the players has no rated games left today.
not-counted = Too few moves were made for this game to count as a win.
partly-counted = { $count ->
        [one] One player made too few moves, so beating them does not count.
       *[other] { $count } players made too few moves, so beating them does not count.
    }
sure = Are you sure?
no-no-table = You have no table of this game in this channel. `/help` shows how to start one.
no-no-hand = You hold no cards at this table.
face-down-card = a face-down card
no-unreadable-move = That is not a move. Give a row and a column, such as `3 4`, or from and to, such as `8 1 7 2`.
no-unreadable-card = That is not a card. Try `7h`, `Q♠` or `queen of spades`, or pick one of the suggestions.
no-such-seat = Nobody of that name sits at this table. Pick one of the suggestions.
no-ambiguous-words = That could be more than one move. Which do you mean: { $moves }?
no-illegal-words = That move is not possible now. These are the nearest that are: { $moves }.
no-unreadable-words = That does not read as a move. Type one such as { $moves }, or pick one of the suggestions.
no-unreadable-units = { no-amount-unreadable }
no-such-item = Name only what there is to pick from, with spaces between: { $items }.
no-item-too-often = That names one of them more often than it is there: { $items }.
pick-none = none | nothing | 0
no-pick-between = Pick from { $least } to { $most } of them.
no-ambiguous-seat = That could be more than one player. Type more of the name, or pick one of the suggestions.
no-ambiguous-card = That could be more than one card. Spell it out, such as `queen of spades`, or pick one of the suggestions.
no-card-without-suit = That card needs its suit too, such as `7h` or `seven of hearts`.
no-deck-hides-hands = That deck would show everyone's hand, so it can be checked only a day after it was played: { $until }.

## Help

help-title = Tapete
help-pick = Table games for this channel, alone or with friends. Pick one:
help-no-games = No game can be played here. Try another channel, or ask an admin.
help-menu = Pick a game
help-more-button = More games
help-chips-button = Chips and more
help-rules-button = All the rules
help-back-button = All games
help-rest =
    {""}**Chips**
    They are play money: nothing buys or redeems them. `/chips balance` shows yours and `/chips daily` gives you more. Also `/chips give`, `/chips history`, `/chips top`, and `/chips break` for a pause.

    {""}**Who is winning**
    `/top` ranks what was won at play, and `/profile` shows your record.

    Your games: `/tables`. Your data: `/privacy policy`.
help-in-a-server =
    {""}**In this server**
    On a game night, see `/night standings` and `/night league`. `/tournament open` gathers up to 128 players. For admins: `/house show`.

## Chips

chips = { $chips ->
        [1] 1 chip
       *[other] { $chips } chips
    }
balance-is = You have **{ chips }**.
balance-at-tables = On the tables you have { chips } more.
daily-button = Claim { chips }
daily-claimed = Here is today's gift: **{ chips }**. You now have { $balance }. Come back { $until }.
break-taken = You are on a break from bets, antes and stakes in this server. It ends { $until }.
gift-title = A gift
gift-made = **{ $giver }** gave **{ $receiver }** { chips }.
top-title = Most chips · season { $season }
top-row = { $place }\. { $name } · { $chips }
history-title = Your chips · page { $page }
history-empty = Nothing here.
history-row = **{ $sign }{ $chips }** → { $balance } · { $why } · { $when }
history-row-collected = Collected **{ $chips }** → { $balance } · { $why } · { $when }
history-newer = Newer
history-older = Older
reason-welcome = Starting chips
reason-daily = Daily chips
reason-gift-from = Gift from { $name }
reason-gift-to = Gift to { $name }
reason-grant = Granted by an admin
reason-take = Taken by an admin
reason-season = New season
reason-prize = Game night prizes
reason-tournament-entry = Tournament entry
reason-entry-refund = Tournament entry returned
reason-tournament-prize = Tournament prize
reason-erased = Erased wallets
reason-bet = bet
reason-ante = ante
reason-stake = stake
reason-win = win, any stake included
reason-refund = chips returned
reason-closed = table closed

## The house

house-title = House rules · season { $season }
house-footer = A change never alters a hand in play.
house-settings =
    {""}**Channels:** { $channels } `/house channels`
    {""}**Bets:** from { $smallest_bet } to { $largest_bet } `/house bets`
    {""}**Chips:** { $starting_chips } to start, { $daily_chips } a day `/house chips`
    {""}**Gifts, stakes and pot tables:** { $gifts } `/house gifts`
    {""}**Betting:** { $betting } `/house betting`{ $exceptions }
    {""}**Games switched off:** `/house game` { $games_off }
    {""}**Turn clocks:** { $clocks } `/house clock`
    {""}**Language:** { $language } `/house language`
    {""}**Time zone:** { $timezone } `/house timezone`

    Also `/house close`, `/house unseat`, `/house grant`, `/house take`, `/house season`, `/house history`, `/house stats`, `/house test`, `/night start` and `/tournament open`.
house-all-channels = all
house-none = none
house-exception =
    .no_betting_in = ↳ Off in { $value }
    .no_betting_for = ↳ Off for { $value }
    .betting_only_for = ↳ Only for { $value }
house-game-off = ↳ { $game }, everywhere
house-game-off-in = ↳ { $game }, in { $channels }
house-unseated = **{ $name }** has been removed from play here, as if they had left.
house-clocks = { $unusual ->
        [none] { $seconds } s
       *[other] { $unusual }, the others { $seconds } s
    }
house-lists-menu = See a whole list
house-list =
    .no_betting_in = Channels with no betting
    .no_betting_for = Roles that may not bet
    .game = Where { $game } is off
house-no-limit = no limit
house-clock-is = { $game } { $seconds } s
house-closed-title = Closed by an admin
house-closed = { $tables ->
        [one] One table was
       *[other] { $tables } tables were
    } closed in this channel, and { chips } paid out.
house-granted = Granted { $name } { chips } ({ $reason }). They now have { $balance }.
house-took = Took { chips } from { $name } ({ $reason }). They now have { $balance }.
house-off-the-rankings = They are not in this server, so they are off its rankings until they play here again.
season-warning = A new season calls off any tournament, closes every table in this server and sets every wallet to { chips }. The league starts again, and a night that is under way counts for the old one. Breaks, records, ratings and streaks stay. It cannot be undone.
season-button = Start season { $season }
season-title = Season { $season }
season-begun = A new season has begun. All tables were closed, and everyone has { chips }.
ledger-title = Ledger · page { $page }
ledger-table = Table `{ $table }`
ledger-admin = By { $name }
stats-title = This server in figures
stats-game =
    {""}**{ $game }**
    This week: { $recent ->
        [one] 1 play
       *[other] { $recent } plays
    }, { $active ->
        [one] 1 person
       *[other] { $active } people
    }
    Ever: { $plays ->
        [one] 1 play
       *[other] { $plays } plays
    }, { $players ->
        [one] 1 person
       *[other] { $players } people
    }
stats-no-games = Nobody has finished a hand or a game yet.
stats-sources = **Where chips come from**
stats-sinks = **Where chips go**
stats-flow = { $why } · { $chips }
stats-chips = Wallets and tables hold **{ chips }**.
log-button = Who did what
log-title = Who did what · page { $page }
log-row = { $admin } { $what } · { $when }
log-action =
    .settings = set { $settings }
    .grant = granted { $name } { chips }
    .take = took { chips } from { $name }
    .close = closed tables in { $channel } ({ $tables })
    .season = started season { $number }
    .night-start = started night { $number } (prize: { $chips })
    .night-end = ended night { $number }
    .night-plan = planned a night for { $starts } (prize: { $chips })
    .night-unplan = called off the night of { $starts }
    .unseat = removed { $name } from play in { $channel }
    .tournament-open = opened tournament { $number } (prize: { $chips })
    .tournament-cancel = called off tournament { $number }
log-setting =
    .channels = channels: { $value }
    .smallest_bet = smallest bet: { $value }
    .largest_bet = largest bet: { $value }
    .starting_chips = starting chips: { $value }
    .daily_chips = daily chips: { $value }
    .gifts = gifts: { $value }
    .betting = betting: { $value }
    .clocks = turn clocks: { $value }
    .language = language: { $value }
    .games_off = games that are off: { $value }
    .no_betting_in = no betting in: { $value }
    .no_betting_for = no betting for: { $value }
    .betting_only_for = betting only for: { $value }
    .timezone = time zone: { $value }

## The first minute

welcome = Table games for this server, alone or with friends. Tap **Play**, or type `/help` in any channel. Admins: `/house test` checks that everything works here, and `/house show` has the settings.
welcome-button = Play
checkup-title = Tapete's test
checkup-begun = Testing this channel…
checkup-under-way = This is a test, and goes away in a moment.
checkup-ping = { $player }, this is a test ping.
checkup-edited = Tapete's test, edited
checkup-of =
    .private = A private reply
    .token = Editing a reply
    .post = Posting a table
    .edit = Editing an older table
    .ping = A ping
    .faces = Card faces
    .thread = A thread, for tournaments
    .file = Sending a file
checkup-remedy =
    .not-invited = The server has the commands without the bot. [Invite it]({ $link }).
    .may-not-post = In this channel's permissions, allow the bot View Channel, Send Messages (in Threads too) and Embed Links. In a private thread, mention the bot to let it in.
    .may-not-thread = Allow the bot Create Public Threads and Send Messages in Threads here.
    .may-not-attach = Allow Attach Files here, or use `/privacy export` in a direct message.
    .no-threads-here = This kind of channel has none. Hold tournaments in a text channel.
    .not-private = Discord showed it to everyone. Play no game with hidden cards, and tell the bot's host.
    .no-ping = Discord did not count the mention, so nobody is called to their turn. Tell the bot's host.
    .faces-missing = Not uploaded yet: { $code }. Those show as text. A first start takes some minutes, and after that the host's log says why.
    .faces-unknown = Discord does not know them, so cards show as text. The host can restart the bot to upload them.
    .no-answer = Discord was slow or failing. Try again in a minute.
    .refused = Discord refused it, with the code { $code }. Check AutoMod and the bot's permissions here.
checkup-sound = **Everything works here.**
checkup-unsound = Mend what has an ❌, and test again. What has a ➖ could not be tried.
checkup-see =
    You should see three cards:
    { $cards }
checkup-heard = The ping has been deleted again, so it may have shown only for a moment.
checkup-in-a-thread = This thread was a test, and can be deleted.
checkup-archived = The test's thread is archived, since deleting it takes Manage Threads.
checkup-untidy = Some of the test could not be removed. You can delete it.

## Rankings, profiles and game nights

net-chips = { $change ->
        [won] +{ $chips }
        [lost] −{ $chips }
       *[even] ±0
    }
not-ranked = { $name } has no place here yet.
winnings-title = Won at play
winnings-period =
    .week = { $heading } · this week
    .season = { $heading } · season { $season }
    .all = { $heading } · all time
winnings-row = { $place }\. { $name } · { $net }{ $wins ->
        [0] {""}
        [1] {" "}· 1 win
       *[other] {" "}· { $wins } wins
    }
winnings-empty = Nobody has played yet. `/help` has the games.
winnings-footer = Chips won at play, less gifts given. Prizes from the house do not count.
ratings-button = Ratings
profile-title = Profile
profile-of = { $name } · { chips }
profile-chart = Between { $lowest } and { $highest }, since { $when }
profile-titles =
    .night = { $count ->
        [1] 1 night
       *[other] { $count } nights
    }
    .season = { $count ->
        [1] 1 season
       *[other] { $count } seasons
    }
profile-best = Best win: { $chips } at { $game }
profile-record =
    .games = won { $wins } of { $count }
    .rating = rated { $points }
    .hands = { $count ->
        [1] 1 hand
       *[other] { $count } hands
    }
    .practice = won { $wins } of { $count } against the computer
    .uncounted = { $count } that did not count
profile-empty = No finished games yet.
season-champions = **Champions of season { $season }**
season-podium-row = { $medal } { $name } · { $net }
night-title = Game night { $number }
night-ends = It ends { $until }.
night-ended = It ended { $until }.
night-prize = Prize: **{ chips }**
night-rules = Finish a game with other people to score **a point for each person you beat**, up to three from the same one. Somebody who gives up having hardly played gives none. Chips won break ties. `/help` has the games.
night-standings-button = Standings
night-points = { $points ->
        [1] 1 pt
       *[other] { $points } pts
    }
night-row = { $place }\. { $name } · { night-points } · { $net }
night-empty = Nobody has finished a game.
night-podium-title = Game night { $number } · podium
night-podium-row = { $medal } { $name } · { night-points } · { $net }
night-no-winner = Nobody came out ahead, so this night has no winner.
night-paid = { $winners ->
        [1] The winner takes **{ chips }**.
       *[other] The { $winners } winners take **{ chips }** each.
    }
night-attendance = { $players } played, of whom { $regulars } had come before.
night-waits = The night is over, and its podium waits up to an hour for the tournament in play. `/night end` once more posts it now.
night-coming-title = A game night is coming
night-starts = It starts { $when }, and lasts { $hours } h.
night-weekly = It comes back every week, at { $time } in { $zone }.
night-next = The next night is { $when }.
night-plans-button = Planned nights
night-no-plans = No night is planned. `/night start` plans one, with `starts`.
night-plan-row = { $number }\. { $when } · { $channel }{ $weekly ->
        [0] {""}
       *[other] {" "}· every week
    }
night-plan-off-button = Call off { $number }
night-plan-off = That night is called off, with any that would have followed it.
times-are-read-in = Typed times are read in { $zone }. An admin can change that with /house timezone.
league-title = League · season { $season }
league-empty = No night of this season has had a game yet.
league-footer = The points of this season's nights, added up.
past-nights-button = Past nights
past-night-row =
    {""}**Night { $number }** · { $when }
    ↳ { night-attendance }
winners-title = Winners
winners-empty = No night or season has had a winner yet.
winner-of =
    .night = 🌙 Night { $number } · { $name } · { night-points } · { $when }
    .season = 🏆 Season { $number } · { $name } · { $net } · { $when }

## Tournaments

tournament-title = 🏆 { $game } · tournament { $number }
tournament-thread = { $game } { $number } · table { $table }
tournament-starts = It starts { $when }.
tournament-waits = It starts when { $name } or an admin uses `/tournament start`. Otherwise it is called off { $when }.
tournament-entry = { $chips ->
        [0] Entry is free.
       *[other] Entry: **{ chips }**
    }
tournament-share = { $medal } { $chips }
tournament-prizes = Prizes: { $prizes }
tournament-prizes-so-far =
    Prizes so far:
    { $prizes }
tournament-field = { $count ->
        [0] Nobody has entered yet.
       *[other] Entered ({ $count }): { $players }
    }
tournament-round = **Round { $number }** · { $count } of { $entrants } players
tournament-final = **The final** · { $count } of { $entrants } players
tournament-table = Table { $number }
tournament-bye = ✅ { $name } has a bye.
tournament-being-laid = ⏳ Tables still to open: { $count }
tournament-through = { $count ->
        [0] Nobody goes on.
        [one] { $players } goes on.
       *[other] { $players } go on.
    }
tournament-through-by-lot = { tournament-through } A tie was settled by lot.
tournament-won-by-lot = After two draws, { $name } wins by lot.
tournament-place = { $mark } { $players }{ $chips ->
        [0] {""}
       *[other] {" "}· collects { $chips }{ $count ->
            [one] {""}
           *[other] {" "}each
        }
    }
tournament-played = { $count } entered.
tournament-off =
    .cancelled = The tournament has been called off.
    .too-few = At its start too few had entered and could still pay, so it is called off.
    .lapsed = Nobody started it within a day, so it is called off.
    .house = The house rules no longer allow it, so it is called off.
    .season = A new season has begun, so it is called off.
    .update = Its game is no longer here, so it is called off.
    .stuck = One of its tables could not be played to the end, so it is called off.
    .no-threads = Discord refused a thread here, so it is called off. The bot needs Create Public Threads, and the server room for more threads.
tournament-refunded = Every entry has gone back.
tournament-own =
    .entered = You have entered.
    .playing = Your table is in { $channel }.
    .waiting = You are still in, and will be called to your next table.
    .out = You are out.
    .placed = Your place: **{ $place }**
    .turned-away = You could not play for chips when it started, so you have your entry back.
as-of = As it stood when you asked.
tournament-call = { $players }, your table is ready.
tournament-go-on = { $count ->
        [one] The winner goes on.
       *[other] The best { $count } go on, but nobody who loses their seat.
    }
tournament-is-final = This is the final.
tournament-replay = After a tie you play once more, with sides swapped. Another tie is settled by lot.
tournament-back = This table is done. The tournament is in { $channel }.
tournament-join-button = { $chips ->
        [0] Enter
       *[other] Enter · { $chips }
    }
tournament-leave-button = Leave
tournament-more-button = More…
tournament-start-button = Start now
tournament-cancel-button = Call it off
tournament-forfeit-button = Give up
tournament-opened = The sign-up is open in this channel. To play in it yourself, tap Enter there.
tournament-joined = { $chips ->
        [0] You have entered.
       *[other] You have entered, for { chips }. Leaving before the start brings them back.
    } You will be called to your table.
tournament-left = { $chips ->
        [0] You have left the tournament.
       *[other] You have left the tournament, and have your { chips } back.
    }
tournament-forbidden = ⛔ The house rules no longer allow it. Unless they change, it is called off { $when }. Leave takes your entry back now.
tournament-turned-away = { $count ->
        [1] One entrant could no longer play for chips, and has the entry back.
       *[other] { $count } entrants could no longer play for chips, and have their entries back.
    }
no-table-in-a-thread = You are playing in a tournament, and your table is in { $channels }.
tournament-begun = It has started, with { $count } players. Each is being called to their table.
tournament-cancel-warning = This ends the tournament with no winner, and returns every entry.

## Privacy

policy-title = Privacy policy
policy-text =
    {""}**What is kept.** For each server or chat where you play, or where someone gives you chips or challenges you: your Discord id, your display name and the ids of your roles, your chips and their history, your moves and cut words, any break, the tournaments that you open or enter, your results and whom you have lately played, your rankings, ratings and titles, and your game records, such as a board style. If you are an admin, it also keeps your id and name with what you do as one. Other members can see your `/profile` and your places, and a server's admins your chips' history there. Tapete cannot read messages. The data serves only to run the games, and whoever hosts this bot holds it.

    {""}**For how long.** A table's moves go { $logs } days after it finishes, and its results stay. So that your messages at a table stay up to date, their ids, your language and Discord's key for editing them are kept for a quarter of an hour. All of a server's data goes { $removed } days after it removes the bot, and a chat's when its last player is erased.

    {""}**Your choices.** `/privacy export` gives you a copy. `/privacy forget` erases you from every server.

    {""}**What outlives erasure.** Transfers, moves, results, tournaments and titles stay under a number that no longer leads to you, so that everyone else's chips add up. What you did as an admin stays without your id or name. A cut word stays with its deck, which cannot be checked without it, until that table's moves go. So that erasure cannot bring new starting chips or end a break, a hash of your id and the server's is kept for { $erased } days, with the time of your last daily claim and the end of any break. So that it cannot bring more rated games or a new first attempt at a puzzle, a hash of your id is kept until midnight, UTC. Backups keep older copies until the host deletes them.
export-ready = This is all that Tapete keeps about you, from every server.
forget-warning = This erases your chips, history, rankings, ratings, titles and streaks **in every server**, and you leave or resign all your tables and tournaments. It cannot be undone. If you come back within { $erased } days you get no starting chips, and a break still holds. Until midnight, UTC, your games are not rated, you score no points at a game night, and a puzzle is only practice.
forget-button = Erase everything
forget-done = You have been erased. Any other game or chips command opens a new, empty wallet.

## Refusals

already-done = That was already done, and it counted once.
error-rules = The game's rules hit a fault, so that move did not count and no chips moved. If it happens again, give the bot's host this reference: `{ $reference }`
error-store = The bot could not reach its database. Look at the table or your balance in a moment, before you try again. Reference: `{ $reference }`
error-other = Something went wrong in the bot. Look at the table or your balance before you try again. Reference: `{ $reference }`
no-busy = The bot is very busy, so nothing was done. Try again in a few seconds.
no-restarting = The bot is restarting, so nothing was done. Try again in a moment: your tables are safe.
no-too-fast = That is more than { $most } commands in { $seconds } seconds, so this one was not done. Wait a few seconds.
no-outdated = That command or button is out of date, or names something that the bot cannot see. `/help` has what works.
no-stale = That turn is over, so nothing was done. The table shows how things stand.
no-in-play = You are already playing in this channel. Finish that first: `/{ -game } table` brings it up.
no-not-now = That is not possible at this table right now. `/help` has the commands that show it.
no-not-your-pick = Those buttons are for the player whose turn it is.
no-not-your-button = That button is for the players of that game. `/help` shows how to start your own.
no-table-closed = That table has closed. `/help` shows how to start another.
no-table-retired = That table could not continue after an update, so it was closed and its chips paid out. Try again for a new one.
no-past-none = Nobody has played this game in this channel lately, so there is nothing to go through.
no-past-unknown = This channel has had no such hand or game lately. Leave out `hand` to get the latest.
no-past-gone = That is no longer on record. A finished table is kept for 30 days, and an update of its game's rules may end that sooner.
no-seated-elsewhere = **{ $name }** already has a game or a challenge of this kind in this channel. Finish it first, or use another channel.
no-own-table-in-the-way = You still have a game of your own open in this channel. To play this one you must give that one up.
no-player-gone = That player is no longer here.
no-wrong-channel = In this server, games are played in { $channels }.
no-bots-do-not-play = Bots do not play or hold chips. Choose a person.
no-needs-a-server = That takes another player, so it works only in a server or in a chat with friends.
no-needs-friends = Nobody else can join a table in the bot's direct messages. To play with friends, start the game in a channel of a server that you share with them.
no-not-a-member = **{ $name }** is not in this server.
no-betting-off = Betting is switched off here. Games without chips still work: see `/help`.
no-gifts-off = Gifts are switched off in this server, and with them stakes and pot tables.
no-gift-to-self = You cannot give chips to yourself. Choose another player.
no-on-a-break = You are on a break from betting. It ends { $until }.
no-break-not-shorter = A break can be made longer but not shorter. Yours ends { $until }.
no-below-smallest = The smallest bet here is { chips }.
no-above-largest = The largest bet here is { chips }.
no-too-few-chips = That takes { chips }, and you have { $balance }. `/chips daily` gives you more each day.
no-worst-case = That bet could cost { chips } at worst, and you have { $balance }. Bet less, or `all` for the most you can cover.
no-at-ceiling = You have reached the ceiling of { chips }. Every win is paid in full, but to bet again you must give some away.
no-over-ceiling = That would take **{ $name }** over the ceiling of { chips }, so no chips moved.
no-they-have-fewer = **{ $name }** has only { $balance }. Take that many, or `all`.
no-daily-claimed = You have had today's chips. Come back { $until }.
no-daily-changed = The daily gift here is now { chips }. `/chips daily` claims it.
no-daily-off = This server gives no daily chips.
no-amount-unreadable = That is not an amount. Try `10`, `1,000`, `2k`, `half`, `25%`, `min` or `all`.
no-amount-not-whole = Chips come in whole numbers. Try `10`, `1,000` or `2k`.
no-amount-not-positive = The amount must be at least 1 chip.
no-amount-too-large = That is too much: no amount can be over { chips }.
no-amount-too-long = That is too long to be an amount. Try `10`, `2k` or `all`.
no-amount-bad-share = A share must be from 1% to 100%.
no-amount-no-shares = That needs a number, such as `100`, and not a share.
no-amount-no-limit = There is no such limit here for `min` or `max` to mean. Give a number, such as `100`.
no-amount-ambiguous = That could be two amounts, since the point or comma may mark decimals or thousands. Write it in full, such as `1500`.
no-bad-cut = A cut is one word of up to { $longest } letters and digits.
no-no-spent-deck = This channel has no such deck to check. A deck's secret is shown only once it is finished with.
no-admins-only = Only members with Manage Server can use that, and only in a server.
no-limits-crossed = The smallest bet ({ $smallest }) cannot be above the largest ({ $largest }).
no-unknown-game = Choose one of these games: { $games }.
no-ambiguous-game = More than one game goes by that name. Choose one: { $games }.
no-nothing-to-close = There is no such open table in this channel. A tournament's tables are in its threads, and `/tournament cancel` ends them all.
no-season-starting = A new season is being set up in this server, so nothing was done. Try again in a few seconds.
no-export-under-way = Your copy is still being made. It will arrive where you first asked for it.
no-export-too-large = Your data is more than Discord lets the bot send. Ask whoever hosts this bot for a copy.
no-no-wallet = That person has not played in this server.
no-night-under-way = A game night is under way, and ends { $until }. `/night end` ends it now.
no-no-night-to-end = No game night is under way. `/night start` starts one.
no-no-night-yet = This server has had no game night yet. An admin can start one with `/night start`.
no-season-over = That season has already been started.
no-channel-not-listed = That channel is not on the list. `/house show` has the list; adding a channel limits games to those on it.
no-last-channel = That is the only allowed channel. Add another first, or choose `everywhere`.
no-too-many-channels = The list holds at most { $most } channels. Remove one, or choose `everywhere`.
no-barred = This server's rules keep your roles from betting. Games without chips still work: see `/help`.
no-game-off = An admin has switched that game off here. `/help` has those that you can play.
no-game-off-everywhere = That game is off in the whole server. Switch it on without a channel first, and then off where you do not want it.
no-betting-off-everywhere = Whoever hosts this bot has switched betting off in every server.
no-channel-or-role = Give a channel or a role, and not both. Each rule holds by itself, and the strictest wins.
no-only-needs-a-role = `only` needs the `role` that may bet.
no-too-many-exceptions = That list holds { $most } at most. Switch one back on first.
no-unknown-zone = That is not one time zone. Type a large city near you, such as `Madrid` or `New York`, and pick a suggestion.
no-time-unclear = That time is not clear. Try `90m`, `2h`, `20:00`, `friday 20:00` or `2027-03-04 8pm`.
no-time-past = That time has passed: it was { $until }. Try `90m`, `20:00` or `friday 20:00`.
no-time-too-far = That is more than { $days } days away. Try `90m`, `20:00` or `friday 20:00`.
no-weekly-needs-a-time = A weekly night needs `starts` too, such as `friday 20:00`.
no-night-planned = That would overlap the night that starts { $until }. `/house show` leads to the planned nights.
no-too-many-nights = A server can have { $most } planned nights. `/house show` leads to them.
no-seated-nowhere = **{ $name }** has no seat in this server.
no-seated-in = **{ $name }** has no seat here. Use the command where they play: { $channels }.
no-kept-out = Whoever opened this lobby has removed you from it. You can play in another channel.
no-lobby-over = That lobby has started its game or has closed. An admin can use `/house unseat`.
no-not-the-opener = Only **{ $name }**, who has been in this lobby the longest, can remove somebody.
no-not-in-the-lobby = There is no such player in the lobby now.
no-no-tournament = This channel has had no tournament. `/tournament open` starts a sign-up.
no-tournament-under-way = This channel has a tournament already. Wait for it to end, or use another channel.
no-too-many-tournaments = A server can have { $most } tournaments at a time. They are in { $channels }.
no-tournament-over = That tournament is over. `/tournament open` starts another.
no-tournament-started = The tournament has started. `/tournament standings` shows how it stands.
no-tournament-full = All { $most } places are taken.
no-tournament-table = This table is a tournament's. You can play in another channel.
no-already-entered = You have entered already.
no-not-entered = You are not in this tournament.
no-leaving-forfeits = The tournament has started, so leaving puts you in last place, and any entry stays in the prizes.
no-too-few-entrants = It takes at least two players who can pay any entry. Wait for more to enter.
no-not-the-organiser = Only whoever opened the tournament, or a member with Manage Server, can do that.
no-only-admins-cancel = Once it has started, only a member with Manage Server can call it off.
no-prize-needs-an-admin = Only members with Manage Server can add a prize from the house. Leave out `prize`.
no-needs-a-text-channel = Each table of a tournament gets a thread, so open it in an ordinary text channel.
no-needs-threads = The bot may not hold a tournament in this channel, so nothing was done and nobody has been charged. An admin can allow it View Channel, Send Messages, Embed Links, Create Public Threads and Send Messages in Threads.
no-which-table = You have several slow games here, so use the buttons of the one that you mean. `/tables` shows them.
no-resigning-a-slow-game = You have no live game here. Do you want to resign your slow one?
no-too-many-slow-games = You can have { $most } slow games here at a time. `/tables` shows them.
no-one-tournament-each = You have opened one already, in { $channels }. Only members with Manage Server can hold several at a time.
no-tournament-scheduled = It starts by itself { $until }. Only a member with Manage Server can start it sooner.
no-needs-an-audience = This server does not let you use your own apps in public, so nobody would see that game. An admin can add the bot, or allow Use External Apps.
