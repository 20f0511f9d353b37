;;; Once a game, before the first bid of a round, the player to move may roll any one cup again.

(deftemplate has-shaken (slot player))

(defrule any-persons-cup-may-be-shaken-once-a-game
  (offer)
  (turn (player ?player&:(is-person ?player)))
  (not (bid))
  (not (has-shaken (player ?player)))
  (seat (player ?owner&:(is-person ?owner)))
  =>
  (assert (legal (verb shake) (player ?player) (owner ?owner) (button ask-first) (tone plain)
                 (label button-shake player ?owner))))

(defrule only-its-owner-is-told-what-a-shaken-cup-held
  ?action <- (action (verb shake) (player ?player) (owner ?owner))
  ?cup <- (pile (name cup) (player ?owner) (items ?a ?b ?c))
  =>
  (retract ?action ?cup)
  (roll-for ?owner)
  (assert (has-shaken (player ?player)))
  (announce shook player ?player owning-player ?owner)
  (announce-to ?owner you-had a ?a b ?b c ?c)
  (give-turn ?player))
