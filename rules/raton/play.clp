;;; Starting a game, making moves, and what follows its end.

(deffunction begin-against-the-computer (?player ?level ?side ?column)
  (assert (match (kind computer) (level ?level)))
  (seat-against-the-computer ?player game ?side)
  (set-up (+ 10 ?column) ?*cats-start* mouse))

;;; Starting

(defrule anyone-may-begin
  (offer)
  (not (match))
  =>
  (foreach ?verb (create$ start move puzzle) (assert (legal (verb ?verb) (button no)))))

(defrule one-game-at-a-time "Only a button under a hint replaces the game in play."
  (request (verb start) (stage 0))
  (board)
  =>
  (refuse in-play))

(defrule start-a-game
  ?action <- (action (verb start) (player ?player) (level ?level) (side ?side) (column ?column))
  =>
  (retract ?action)
  (sweep-away match seat side turn board history reason both-have-moved)
  (begin-against-the-computer ?player ?level ?side ?column))

(defrule friends-begin-from-the-usual-start
  (accepted)
  =>
  (set-up ?*usual-start* ?*cats-start* mouse))

(defrule a-move-with-no-game-starts-one
  (action (verb move) (player ?player))
  (not (match))
  =>
  (begin-against-the-computer ?player classic mouse (column ?*usual-start*)))

(defrule if-that-move-is-not-legal-yet-the-board-is-shown
  ?action <- (action (verb move) (from ?given) (to ?to))
  (board)
  (not (step (to ?to) (from ?from&:(member$ ?given (create$ 0 ?from)))))
  =>
  (retract ?action)
  (announce not-yet))

;;; A move is a target square, with a `from` of 0 unless the player named the piece too.

(defrule every-step-of-the-mouse-is-on-offer
  (offer)
  (turn (player ?player))
  (board (mouse ?from))
  (step (from ?from) (to ?to))
  =>
  (assert (legal (verb move) (player ?player) (from ?from) (to ?to) (label to-square square ?to))))

(defrule every-step-of-a-cat-is-on-offer "Its label has the cat as the player's style of board draws it."
  (offer)
  (turn (player ?player))
  (cat (square ?from) (look ?look))
  (step (from ?from) (to ?to))
  =>
  (assert (legal (verb move) (player ?player) (from ?from) (to ?to)
                 (label cat-to-square cat ?look style (recall ?player style emoji) square ?to))))

(defrule only-its-players-play-a-game
  (request (verb move|hint) (player ?player))
  (match)
  (not (side (player ?player)))
  =>
  (refuse not-playing))

(defrule a-target-that-one-piece-reaches-needs-no-more
  ?request <- (request (verb move) (player ?player) (from 0) (to ?to))
  (legal (verb move) (player ?player) (from ?from) (to ?to))
  (not (legal (verb move) (from ~?from) (to ?to)))
  =>
  (modify ?request (from ?from)))

(defrule say-which-cat
  (request (verb move) (player ?player) (from 0) (to ?to))
  (exists (legal (verb move) (player ?player) (from ?one) (to ?to)) (legal (verb move) (from ~?one) (to ?to)))
  =>
  (refuse which-cat square ?to))

(defrule play-a-legal-move
  ?action <- (action (verb move) (from ?given) (to ?to) (reason ?strategy))
  (step (to ?to) (from ?from&:(member$ ?given (create$ 0 ?from))))
  =>
  (retract ?action)
  (if (neq ?strategy none) then
    (sweep-away reason)
    (assert (reason (strategy ?strategy) (from ?from) (to ?to))))
  (assert (move (from ?from) (to ?to))))

;;; Ending

(defrule remember-the-game-for-its-review
  (just-ended)
  (ending (winner ~none))
  (match (kind computer|friends))
  (history (squares ? $?))
  (side (player ?player&:(is-person ?player)))
  (table (id ?table))
  =>
  (remember ?player last-game ?table))

(defrule offer-the-same-game-again-or-the-puzzle
  (offer)
  (ending)
  (match (kind computer) (level ?level))
  (side (role ?side) (player ?player&:(is-person ?player)))
  (board (mouse ?mouse))
  (history (squares $?history))
  =>
  (assert (legal (verb start) (player ?player) (level ?level) (side ?side) (column (first-column ?mouse ?history)))
          (legal (verb puzzle) (tone plain))))
