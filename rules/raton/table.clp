;;; Starting a game against the computer, making moves in any game, and ending it.

(defglobal ?*abandoned-after* = 3600)

(deffunction begin-against-the-computer (?player ?level ?side ?column)
  (set-up (+ 10 ?column) ?*cats-start* mouse)
  (assert (match (kind computer) (level ?level))
          (seat (player ?player))
          (side (role ?side) (player ?player))
          (side (role (other-side ?side)))))

;;; Starting

(defrule one-game-at-a-time
  (request (name start|challenge))
  (board)
  =>
  (refuse in-play))

(defrule start-a-game
  ?command <- (command (name start) (player ?player) (args ?level ?side ?column))
  =>
  (retract ?command)
  (begin-against-the-computer ?player ?level ?side ?column))

(defrule a-move-with-no-game-starts-one
  (command (name move) (player ?player))
  (not (match))
  =>
  (begin-against-the-computer ?player classic mouse (column ?*usual-start*)))

(defrule if-that-move-is-not-legal-yet-the-board-is-shown
  ?command <- (command (name move) (args $?from ?to))
  (board)
  (not (step (to ?to) (from ?start&:(subsetp ?from (create$ ?start)))))
  =>
  (retract ?command)
  (assert (note (what not-yet))))

(defrule nothing-to-resign
  (request (name leave))
  (not (match))
  =>
  (refuse no-game))

;;; A move is a target square, or a piece's square and a target. Each fault has its own refusal.

(deftemplate attempt (slot side) (multislot from) (slot to))

(deffunction at (?square) (create$ row (row ?square) column (column ?square)))

(deffunction all-on-the-board ($?squares)
  (foreach ?square ?squares
    (if (not (and (<= 1 (row ?square) 8) (<= 1 (column ?square) 8))) then (return FALSE)))
  TRUE)

(deffunction is-diagonal-step (?from ?to) (member$ (- ?to ?from) ?*any-way*))

(defrule only-its-players-play-a-game
  (request (name move|leave) (player ?player))
  (match)
  (not (side (player ?player)))
  =>
  (refuse not-your-game))

(defrule move-on-your-own-turn
  (request (name move) (player ?player))
  (board (to-move ?side))
  (side (player ?player))
  (side (role ?side) (player ?whose&~?player))
  =>
  (refuse not-your-turn player ?whose))

(defrule a-move-that-no-step-matches-is-examined
  (request (name move) (player ?player) (args $?from ?to))
  (board (to-move ?side))
  (side (role ?side) (player ?player))
  (not (step (to ?to) (from ?start&:(subsetp ?from (create$ ?start)))))
  =>
  (assert (attempt (side ?side) (from ?from) (to ?to)))
  (focus RATON-FAULTS))

(defrule say-which-cat
  (request (name move) (player ?player) (args ?to))
  (side (role cats) (player ?player))
  (exists (step (from ?one) (to ?to)) (step (from ~?one) (to ?to)))
  =>
  (refuse which-cat (at ?to)))

(defrule play-a-legal-move
  ?command <- (command (name move) (args $?from ?to))
  (step (to ?to) (from ?start&:(subsetp ?from (create$ ?start))))
  =>
  (retract ?command)
  (next-turn)
  (assert (move (from ?start) (to ?to))))

;;; Ending

(defrule resign
  ?command <- (command (name leave) (player ?player))
  (board)
  (side (role ?side) (player ?player))
  =>
  (retract ?command)
  (assert (result (winner (other-side ?side)) (how resigned))))

(defrule an-abandoned-game-expires-quietly
  ?command <- (command (name timeout))
  (match (kind computer|puzzle))
  =>
  (retract ?command)
  (assert (result (how expired)) (quiet)))

(defrule a-result-ends-the-table
  (result)
  =>
  (assert (finished)))

(defrule remember-the-game-for-its-review
  (result (winner ~none))
  (match (kind computer|friends))
  (history (squares ? $?))
  (side (player ?player&~0))
  (table (id ?table))
  =>
  (remember ?player last-game ?table))

;;; The report

(defrule every-step-is-on-offer
  (report)
  (not (result))
  (board (to-move ?side))
  (side (role ?side) (player ?player))
  (step (from ?from) (to ?to))
  =>
  (assert (in-play) (legal (name move) (player ?player) (args ?from ?to))))

(defrule the-computer-is-patient
  (report)
  (match (kind computer|puzzle))
  =>
  (time-out-in ?*abandoned-after*))

(defrule offer-the-same-game-again
  (report)
  (result)
  (match (kind computer) (level ?level))
  (side (role ?side) (player ?player&~0))
  (board (mouse ?mouse))
  (history (squares $?squares))
  =>
  (bind ?start (nth$ 1 (create$ ?squares ?mouse)))
  (assert (legal (name start) (player ?player) (args ?level ?side (column ?start)))))

;;; What is wrong with an attempt. The faults exclude each other, so their order does not matter.
(defmodule RATON-FAULTS (import MAIN ?ALL) (import RATON ?ALL))

(deffunction pieces "The pieces that the attempt may mean." (?side ?from ?mouse ?cats)
  (bind ?own (if (eq ?side mouse) then (create$ ?mouse) else ?cats))
  (if (= (length$ ?from) 0) then ?own else (if (subsetp ?from ?own) then ?from else (create$))))

(deffunction touches (?pieces ?to)
  (foreach ?piece ?pieces (if (is-diagonal-step ?piece ?to) then (return TRUE)))
  FALSE)

(deftemplate aim (multislot pieces) (slot to))

(defrule a-square-off-the-board
  (attempt (from $?from) (to ?to&:(not (all-on-the-board ?from ?to))))
  =>
  (refuse off-the-board))

(defrule take-aim
  (attempt (side ?side) (from $?from) (to ?to&:(all-on-the-board ?from ?to)))
  (board (mouse ?mouse) (cats $?cats))
  =>
  (assert (aim (pieces (pieces ?side ?from ?mouse ?cats)) (to ?to))))

(defrule no-piece-of-yours-is-there
  (attempt (from ?from))
  (aim (pieces))
  =>
  (refuse no-piece (at ?from)))

(defrule a-square-that-is-taken
  (aim (pieces ? $?) (to ?to))
  (or (board (mouse ?to)) (board (cats $? ?to $?)))
  =>
  (refuse occupied (at ?to)))

(defrule a-square-out-of-reach
  (aim (pieces ?first $?others) (to ?to&:(not (touches (create$ ?first ?others) ?to))))
  (board (mouse ~?to) (cats $?cats&:(not (member$ ?to ?cats))))
  =>
  (refuse out-of-reach (at ?to)))

(defrule a-cat-moving-back "A free square one diagonal step away can be illegal for no other reason."
  (aim (pieces $?pieces) (to ?to&:(touches ?pieces ?to)))
  (board (mouse ~?to) (cats $?cats&:(not (member$ ?to ?cats))))
  =>
  (refuse cats-go-forward (at ?to)))
