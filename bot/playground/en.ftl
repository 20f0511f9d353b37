play-greeting =
    Welcome to Tapete. Try /help, and press a button by typing its number.
    You are Ana. Type :as Ben to play as someone else, or :help for more.
play-help =
    /COMMAND       a slash command; options go in order or as name:value; Tab completes
    NUMBER         press the button, or choose from the menu, last shown with that number
    {"["}LABEL]        press the button with that label; text after it answers its question
    :as NAME       play as someone else, as NAME> before any line does; only Ana is an admin
    :in CHANNEL    go to a channel, or to a thread by part of its name
    :in dm         go to a direct message; :in group is a chat where only Ana has installed the app
    :role NAME     give yourself that role, or take it away
    :lang CODE     set your language and the server's, such as en or es
    :skip SECONDS  move the bot's clock on; :wait SECONDS really waits
    :stack ITEMS   say what is drawn next, as in :stack 7h Qs or :stack 6 6 1
    :seed NUMBER   make what is dealt at new tables repeatable
    :facts         list what the last move's table keeps, or the facts of any templates that you name
    :why RULE      say why that rule did not fire in the last move
    :replay        run the last move again, rule by rule; :replay all runs its whole table
    :reload        read the games' folders again
    :quit          leave

play-private = (only { $name } can see this)
play-edited = (edited)
play-unchanged = (nothing changed)
play-modal = Type your answer, or an empty line to cancel.
play-modal-cancelled = (cancelled)
play-elsewhere = Meanwhile, in { $place }:
play-attachment = Attached: { $name }
play-time-ahead = in { $span }
play-time-ago = { $span } ago

play-unknown-line = Type a command such as /help, a button's number, or :help.
play-unknown-control = Try :as NAME, :in CHANNEL, :stack ITEMS, :skip SECONDS or :why RULE. :help lists them all.
play-unknown-command = There is no { $name }. Try { $commands }.
play-group = /{ $name } has these commands: { $commands }.
play-not-here = /{ $name } does not work here. Move with :in general or :in dm.
play-admins-only = /{ $name } is for admins. Switch to one with :as Ana.
play-not-installed = Only Ana has installed Tapete, so in this chat { $name } can only tap its buttons.
play-which-thread = That could be any of these threads: { $threads }.
play-no-thread = No thread has “{ $value }” in its name, and a channel's name is one word.
play-role-given = { $name } now has the role @{ $role }.
play-role-taken = { $name } no longer has the role @{ $role }.
play-bad-picks = { $most ->
        [1] That takes one choice at a time.
       *[other] That menu takes { $least } to { $most } of its own options, with spaces between them.
    }
play-no-buttons = There are no buttons to press here. Try /help.
play-bad-button = That button cannot be pressed. Try { $numbers }.
play-already-chosen = That option is already chosen, so Discord sends nothing.
play-no-answer = The bot did not answer.

play-stacked = { $count ->
        [0] Nothing is stacked now.
        [one] That is drawn next.
       *[other] Those { $count } are drawn next.
    }
play-no-facts = There are no such facts.
play-reloaded = The games have been read again.
why-fired = { $rule } fired { $count ->
        [one] once
       *[other] { $count } times
    } at “{ $verb }”.
why-no-focus = { $rule } did not fire at “{ $verb }”, since its module { $module } never had the focus.
why-overtaken = { $rule } matched at “{ $verb }”, but did not fire. { $other } went first, and then the facts changed or the move was refused.
why-unmatched = { $rule } did not fire at “{ $verb }”. This pattern never matched together with those above it:
why-facts = { $count ->
        [0] There was no { $template } fact then.
       *[other] The { $template } facts then were:
    }
no-step-yet = Make a move first.
no-such-rule = No rule has “{ $rule }” in its name. Try { $rules }.
no-one-rule = That could be any of { $rules }.
no-such-template = There is no template “{ $template }”.
why-refused = That move was refused, with the message { $message }.
play-stacked-tokens = These are no cards, so they are taken as tokens: { $tokens }.
play-control-usage = It goes like this: { $usage }.
play-table-unfit = A table of { $game } no longer fits its rules, so it has been closed and paid out.
no-unreadable-item = “{ $item }” is neither a card such as 7h, a number, nor a token in lower case.
no-long-stack = A stack holds { $most } items at most.
no-stack-missed = { $item } was stacked next, but “{ $source }” does not have it, so the rest of the stack is dropped.

play-missing-option = “{ $name }” is missing. Type { $usage }.
play-spare-words = No option takes “{ $value }”. Type { $usage }.
play-bad-choice = “{ $name }” cannot be “{ $value }”. Choose from { $choices }.
play-bad-integer = “{ $name }” takes a whole number, not “{ $value }”.
play-too-small = “{ $name }” must be at least { $least }.
play-too-large = “{ $name }” must be at most { $most }.
play-bad-length = “{ $name }” takes from { $least } to { $most } characters.
play-bad-person = “{ $value }” is not a player's name. Try Ben or @Ben.
play-bad-role = “{ $value }” will not do as a role's name. Try regulars or @regulars.
play-bad-channel = “{ $value }” is not a channel's name. Try #general.

browser-needs-extra = This needs the “browser” extra. In Tapete's checkout, run: pip install ".[browser]"
browser-address = Tapete is at { $address } until you press Ctrl-C.
browser-topic = Type /help below. To play as someone else, change “Viewing as”. Only Ana is an admin.
