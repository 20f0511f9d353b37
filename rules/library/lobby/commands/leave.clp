;;; Giving up, for a game that leaves the command `leave` to the lobby.

(defrule whoever-is-seated-may-give-the-game-up
  (offer)
  (seat (player ?player&:(is-person ?player)))
  (not (lobby))
  (not (finished))
  =>
  (assert (legal (verb leave) (player ?player) (tone plain) (button ask-first))))
