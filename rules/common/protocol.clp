;;; The facts that pass between the host and every game. docs/game-folders.md explains them.
;;; A player is a person's id, or a computer's name such as computer-1. Times are Unix seconds.
;;; `request`, `action` and `legal` are not here: each game gets its own, with a slot for each of its options.

;;; The phases. A step goes through offer, request, action, offer again and report.

(deftemplate offer "Rules that match this say which moves are `legal`, and change nothing.")

(deftemplate report "Rules that match this say what is on the table, and change nothing.")

;;; The context, which the host gives to each step

(deftemplate table
  (slot id (type INTEGER))
  (slot now (type INTEGER))
  (slot next-source (type INTEGER)))

(deftemplate settings "The server's, as they stood when the hand in play began."
  (slot smallest-bet (type INTEGER))
  (slot largest-bet (type INTEGER))
  (slot ceiling (type INTEGER))
  (slot betting (allowed-values yes no))
  (slot gifts (allowed-values yes no))
  (slot turn-seconds (type INTEGER))
  (slot slow (allowed-values no yes))          ; whether it is a duel with a day for each move
  (slot tournament (allowed-values no yes)))   ; whether the table is one of a tournament's

(deftemplate wallet "One for each person whom the request or the table names."
  (slot player (type INTEGER))
  (slot chips (type INTEGER) (range 0 ?VARIABLE))
  (slot break-until (type INTEGER))                ; 0 unless the player is on a break, or is barred
  (slot barred (allowed-values no yes))            ; whether the house keeps their role from betting
  (slot daily-limits-used (allowed-values no yes)))   ; `yes` if the person has erased today's records

(deftemplate record "What a game remembers of a person, from table to table."
  (slot player (type INTEGER))
  (slot key (type SYMBOL))
  (multislot values))

(deftemplate other-seat "A seat that the requester holds at another table of this game in the server."
  (slot kind (type SYMBOL))
  (slot people (type INTEGER)))   ; how many sit there

;;; What every table keeps

(deftemplate seat "A person has one seat of each kind in a channel, and typed commands go to its table."
  (slot player (type INTEGER SYMBOL))
  (slot kind (type SYMBOL) (default game))
  (slot order (type INTEGER))
  (slot missed (type INTEGER)))

(deftemplate turn "Who is to play. The order outlasts their seat, should they leave."
  (slot player (type INTEGER SYMBOL))
  (slot order (type INTEGER))
  (slot direction (type INTEGER) (default 1))   ; 1 goes on to later seats, and -1 to earlier ones
  (slot hurried (allowed-values yes no)))       ; whether the player is called if they do not move

(deftemplate stage "A button is made for a number, and is stale once its presser's part of the table has changed."
  (slot number (type INTEGER) (default 1))
  (slot own-moves (type INTEGER)))   ; how many of the latest numbers each concerned one player alone

(deftemplate own-stage "The number at which one player's own hand last changed."
  (slot player (type INTEGER SYMBOL))
  (slot number (type INTEGER)))

(deftemplate deadline "When the host sends `timeout`. Every unfinished table has one."
  (slot at (type INTEGER)))

(deftemplate finished "The table is over. Its `legal` moves, if any, start the next one.")

;;; What a step tells the host. A `says` slot holds a message's name, then names and values in turn.

(deftemplate refusal
  (multislot says)
  (slot is-error (allowed-values yes no)))

(deftemplate event
  (slot id (type INTEGER))
  (multislot says)
  (slot seen-by (default everyone)))

(deftemplate host--note "Like an event, but only for History, or for its file."
  (slot after (type INTEGER))   ; the id of the last event before it
  (slot id (type INTEGER))
  (multislot says)
  (slot seen-by (default everyone))
  (slot in-file (allowed-values no yes)))

(deftemplate ping "Calls somebody at once, in a new message."
  (slot player (type INTEGER SYMBOL))
  (slot text (type SYMBOL) (default your-turn)))

(deftemplate awaited "The table waits for this player, who is called if they have not moved after a while."
  (slot player (type INTEGER SYMBOL)))

(deftemplate host--revealed "For `tapete check`: a secret that is shown on purpose." (slot seen-by) (multislot values))

(deftemplate host--aside "The action is its player's own business, and nobody else is shown it." (slot seen-by))

(deftemplate host--team "What a report says of a player's team. Only the host sees it."
  (slot player)
  (slot team (type SYMBOL))
  (slot hears (allowed-values yes no)))   ; whether they see what is for the team

(deftemplate in-play "A hand is under way, so the table keeps the settings that it has.")

(deftemplate quiet "This step is not worth a message.")

;;; What rules do

(defglobal ?*events* = 0  ?*table-is-kept* = 86400  ?*host--failed* = FALSE)

(deffunction fail "Ends the step as an error." (?message)
  (if (not ?*host--failed*) then (printout stderr ?message crlf))   ; a second failure only follows from the first
  (bind ?*host--failed* TRUE)
  (halt))

(deffunction refuse "With the message no-REASON." (?reason $?details)
  (assert (refusal (says (sym-cat no- ?reason) ?details)))
  (clear-focus-stack))

(deffunction reply "Answers a request in private, and changes nothing." ($?says)
  (assert (refusal (says ?says) (is-error no)))
  (clear-focus-stack))

(deffunction announce-to (?seen-by $?says)
  (bind ?*events* (+ ?*events* 1))
  (assert (event (id ?*events*) (says ?says) (seen-by ?seen-by))))

(deffunction announce ($?says) (announce-to everyone ?says))

(deffunction sweep-away "Retracts every fact of these templates." ($?templates)
  (foreach ?template ?templates
    (do-for-all-facts ((?fact ?template)) TRUE (retract ?fact))))

(deffunction now ()
  (do-for-fact ((?table table)) TRUE ?table:now))

(deffunction today () (div (now) 86400))

(deffunction turn-seconds ()
  (do-for-fact ((?settings settings)) TRUE ?settings:turn-seconds))

(deffunction time-out-in (?seconds)
  (sweep-away deadline)
  (assert (deadline (at (+ (now) ?seconds)))))

(deffunction next-stage ()
  (sweep-away own-stage)
  (do-for-fact ((?stage stage)) TRUE (modify ?stage (number (+ ?stage:number 1)) (own-moves 0))))

(deffunction next-stage-for "Where all play at once: the others' buttons stay good." (?player)
  (do-for-fact ((?own own-stage)) (eq ?own:player ?player) (retract ?own))
  (do-for-fact ((?stage stage)) TRUE
    (assert (own-stage (player ?player) (number (+ ?stage:number 1))))
    (modify ?stage (number (+ ?stage:number 1)) (own-moves (+ ?stage:own-moves 1)))))

(deffunction is-person (?player) (integerp ?player))

(deffunction seat-count () (length$ (find-all-facts ((?seat seat)) TRUE)))

(deffunction sits-later (?a ?b) (> (fact-slot-value ?a order) (fact-slot-value ?b order)))

(deffunction seated "The players, in the order of their seats." ()
  (bind ?players (create$))
  (foreach ?seat (sort sits-later (find-all-facts ((?each seat)) TRUE))
    (bind ?players (create$ ?players (fact-slot-value ?seat player))))
  ?players)

(deffunction remember (?player ?key $?values)
  (do-for-fact ((?record record)) (and (eq ?record:player ?player) (eq ?record:key ?key))
    (retract ?record))
  (assert (record (player ?player) (key ?key) (values ?values))))

(deffunction recall "A record's values, or the given ones if there is none." (?player ?key $?otherwise)
  (bind ?values
    (do-for-fact ((?record record)) (and (eq ?record:player ?player) (eq ?record:key ?key)) ?record:values))
  (if ?values then ?values else ?otherwise))
