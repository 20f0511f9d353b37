;;; How a duel ends: giving up, the stakes, the places and the rematch.

;;; Giving up

(defrule either-player-may-resign
  (offer)
  (turn)
  (seat (player ?player&:(is-person ?player)))
  =>
  (assert (legal (verb leave) (player ?player) (tone plain) (button ask-first))))

(defrule nothing-to-resign
  (request (verb leave))
  (not (match))
  =>
  (refuse no-table))

(defrule only-its-players-end-a-game
  (request (verb leave) (player ?player))
  (match)
  (not (side (player ?player)))
  =>
  (refuse not-playing))

(defrule leaving-resigns
  (left (player ?player))
  (side (role ?side) (player ?player))
  =>
  (assert (gave-up (side ?side) (how resigned))))

(defrule running-out-of-time-forfeits
  (timed-out (player ?player))
  (match (kind friends))
  (side (role ?side) (player ?player))
  =>
  (assert (gave-up (side ?side) (how out-of-time))))

(defrule giving-up-loses
  (gave-up (side ?side) (how ?how))
  (exists (or (both-have-moved) (match (kind ~friends)) (settings (tournament yes))))
  =>
  (end-game (other-side ?side) ?how))

(defrule a-game-that-a-friend-gives-up-before-both-have-moved-is-void
  (gave-up)
  (match (kind friends))
  (settings (tournament no))
  (not (both-have-moved))
  =>
  (end-game none void))

(defrule an-abandoned-game-against-the-computer-expires-quietly
  (timed-out)
  (match (kind ~friends))
  =>
  (end-game none expired)
  (assert (quiet)))

;;; The end

(defrule the-winner-takes-both-stakes
  (just-ended)
  (ending (winner ?side))
  (match (stake ?stake))
  (side (role ?side) (player ?winner))
  (side (role ~?side) (player ?loser))
  =>
  (pay ?winner (* 2 ?stake) win)
  (place ?winner 1)
  (place ?loser 2))

(defrule with-no-winner-the-stakes-go-back "Only a draw was played out, so only a draw has results."
  (just-ended)
  (ending (winner none) (how ?how))
  (side (player ?player))
  =>
  (pay ?player (- 0 (net-of ?player)) refund)
  (if (eq ?how drawn) then (place ?player 0)))

(defrule offer-a-rematch-with-sides-swapped
  (offer)
  (ending)
  (not (invitation))
  (match (kind friends) (stake ?stake))
  (side (role ?side) (player ?player))
  (side (role ?their-side&~?side) (player ?friend))
  =>
  (assert (legal (verb challenge) (player ?player) (opponent ?friend) (side ?their-side) (stake ?stake)
                 (label duels--rematch chips ?stake opponent ?friend side ?their-side stake ?stake))))
