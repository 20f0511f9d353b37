;;; The challenge and its answer. Until it is accepted nobody has a game's seat, so it stops no other game.

(defrule anyone-may-challenge
  (offer)
  (not (match))
  =>
  (assert (legal (verb challenge) (button no))))

(defrule nobody-challenges-themselves
  (request (verb challenge) (player ?player) (opponent ?player))
  (not (match))
  =>
  (refuse own-opponent))

(defrule one-challenge-at-a-time
  (request (verb challenge) (player ?player))
  (invitation (player ~?player))
  =>
  (refuse challenge-pending))

(defrule no-challenge-in-the-middle-of-a-game
  (request (verb challenge))
  (turn)
  =>
  (refuse in-play))

(defrule the-challengers-stake-is-a-wager
  (request (verb challenge) (player ?player) (stake ?stake&~0))
  (not (match))
  =>
  (assert (wager (player ?player) (chips ?stake) (against players))))

(defrule a-challenger-who-names-no-side-moves-first
  ?action <- (action (verb challenge) (side 0))
  (sides (first ?first))
  =>
  (modify ?action (side ?first)))

(defrule the-challenger-stakes-first
  (action (verb challenge) (player ?player) (side ?side&~0) (stake ?stake))
  (settings (slow ?is-slow))
  =>
  (collect ?player ?stake stake)
  (assert (match (kind friends) (stake ?stake))
          (seat (player ?player) (kind challenge) (order 1))
          (side (role ?side) (player ?player)))
  (time-out-in (if (eq ?is-slow yes) then (turn-seconds) else ?*challenge-lasts*)))

(defrule challenge-a-friend
  ?action <- (action (verb challenge) (opponent ?friend&~0) (side ?side))
  (match)
  =>
  (retract ?action)
  (assert (invitation (player ?friend))
          (side (role (other-side ?side)) (player ?friend))
          (ping (player ?friend) (text challenged))))

(defrule with-no-opponent-named-the-challenge-is-open
  ?action <- (action (verb challenge) (opponent 0))
  (match)
  =>
  (retract ?action)
  (assert (invitation (player everyone))))

;;; The answer

(defrule a-friend-may-accept-or-decline
  (offer)
  (invitation (player ?friend&~everyone))
  (match (stake ?stake))
  (not (ending))
  =>
  (assert (legal (verb accept) (player ?friend) (tone go) (label duels--accept chips ?stake))
          (legal (verb leave) (player ?friend) (tone plain) (label button-decline))))

(defrule anyone-may-accept-an-open-challenge
  (offer)
  (invitation (player everyone))
  (seat (player ?challenger))
  (match (stake ?stake))
  (not (ending))
  =>
  (assert (legal (verb accept) (tone go) (label duels--accept chips ?stake))
          (legal (verb leave) (player ?challenger) (tone plain) (label button-withdraw))))

(defrule challenging-back-for-the-same-stake-accepts "So does the second tap on Rematch."
  ?request <- (request (verb challenge) (player ?player) (stake ?stake))
  (invitation (player ?player))
  (match (stake ?stake))
  =>
  (modify ?request (verb accept)))

(defrule challenging-back-for-another-stake-does-not
  (request (verb challenge) (player ?player) (stake ?typed))
  (invitation (player ?player))
  (match (stake ?stake&~?typed))
  (seat (player ?challenger))
  =>
  (refuse other-stake player ?challenger chips ?stake))

(defrule only-the-invited-accept
  (request (verb accept) (player ?player))
  (invitation (player ?friend&~?player&~everyone))
  =>
  (refuse not-invited player ?friend))

(defrule nobody-accepts-their-own-open-challenge
  (request (verb accept) (player ?player))
  (invitation (player everyone))
  (seat (player ?player))
  =>
  (refuse own-challenge))

(defrule matching-the-stake-is-a-wager
  (request (verb accept) (player ?player))
  (invitation)
  (match (stake ?stake&~0))
  =>
  (assert (wager (player ?player) (chips ?stake) (against players))))

(defrule a-break-taken-since-the-challenge-holds
  (request (verb accept) (player ?player))
  (invitation (player ?player|everyone))
  (match (stake ~0))
  (seat (player ?challenger&~?player))
  (wallet (player ?challenger) (break-until ~0))
  =>
  (refuse cannot-stake player ?challenger))

(defrule accept-the-challenge
  ?action <- (action (verb accept) (player ?friend))
  ?invitation <- (invitation)
  ?seat <- (seat (kind challenge) (player ?challenger))
  (side (role ?side) (player ?challenger))
  (match (stake ?stake))
  =>
  (retract ?action ?invitation)
  (collect ?friend ?stake stake)
  (modify ?seat (kind game))
  (assert (seat (player ?friend) (order 2))
          (side (role (other-side ?side)) (player ?friend))
          (accepted)))

(defrule either-player-may-call-it-off
  ?action <- (action (verb leave) (player ?player))
  (invitation (player ?friend))
  =>
  (retract ?action)
  (end-game none (if (eq ?player ?friend) then declined else withdrawn)))

(defrule an-ignored-challenge-expires
  ?action <- (action (verb timeout))
  (invitation)
  =>
  (retract ?action)
  (end-game none unanswered))
