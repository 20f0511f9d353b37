;;; Who plays: two friends, by the library's rules for duels, or a person and the computer.

(defrule blue-moves-first-once-a-challenge-is-accepted
  (accepted)
  =>
  (give-turn-to-side blue))

(defrule a-game-counts-once-both-have-moved "Yellow moves second."
  (exists (disc (colour yellow)))
  =>
  (assert (both-have-moved)))

;;; `challenge` has no option for the colour, so a record carries it to the rematch's table.

(defrule remember-each-friends-colour
  (accepted)
  (side (role ?colour) (player ?player))
  =>
  (remember ?player colour ?colour))

(defrule a-rematch-swaps-the-colours
  ?request <- (request (verb challenge) (player ?player) (again yes) (side 0))
  (record (player ?player) (key colour) (values ?colour))
  =>
  (modify ?request (side (other-side ?colour))))

;;; Against the computer

(defrule anyone-may-play-the-computer
  (offer)
  (not (match))
  =>
  (assert (legal (verb start) (button no))))

(defrule one-game-at-a-time
  (request (verb start))
  (turn)
  =>
  (refuse in-play))

(defrule the-person-is-blue-and-moves-first
  ?action <- (action (verb start) (player ?player) (level ?level))
  =>
  (retract ?action)
  (assert (match (kind computer) (level ?level)))
  (seat-against-the-computer ?player game blue)
  (give-turn-to-side blue))

(deftemplate next-level "What is offered after a game at this level, by whether the person won it."
  (slot after)
  (slot if-won)
  (slot otherwise))

(deffacts the-levels
  (next-level (after easy) (if-won normal) (otherwise normal))
  (next-level (after normal) (if-won hard) (otherwise easy))
  (next-level (after hard) (if-won normal) (otherwise normal)))

(defrule offer-the-same-level-again-or-the-next "Two buttons fit a phone's row, and three do not."
  (offer)
  (ending (winner ?winner))
  (match (kind computer) (level ?level))
  (side (role blue) (player ?player))
  (next-level (after ?level) (if-won ?if-won) (otherwise ?otherwise))
  =>
  (bind ?next (if (eq ?winner blue) then ?if-won else ?otherwise))
  (assert (legal (verb start) (player ?player) (level ?level))
          (legal (verb start) (player ?player) (level ?next) (tone plain) (label button-level level ?next))))
