;;; Sitting out at a cash table. The seat is kept for a while, and its player is dealt no new hand.

(deffunction sit-out (?player)
  (assert (sitting-out (player ?player) (until (+ (now) ?*sitting-out-lasts*)))))

(deffunction reconsider-the-next-deal ()
  (if (not (any-factp ((?betting betting)) TRUE)) then (assert (between-hands))))

(defrule whoever-is-seated-may-sit-out "With a button once hands are dealt, while they have none to play."
  (offer)
  (cash-table)
  (hand (number ?number))
  (seat (player ?player&:(is-person ?player)))
  (not (sitting-out (player ?player)))
  (stack (player ?player) (state ?state))
  =>
  (assert (legal (verb sitout) (player ?player) (tone plain)
                 (button (if (and (> ?number 0) (member$ ?state (create$ out folded))) then yes else no)))))

(defrule sit-out "A hand that they are in is played to its end."
  ?action <- (action (verb sitout) (player ?player))
  (cash-table)
  =>
  (retract ?action)
  (sit-out ?player)
  (announce sits-out player ?player)
  (reconsider-the-next-deal))

(defrule a-person-with-no-chips-left-sits-out-until-they-top-up
  (between-hands)
  (cash-table)
  (stack (player ?player&:(is-person ?player)) (chips 0))
  (seat (player ?player))
  (not (sitting-out (player ?player)))
  (not (topping-up (player ?player)))
  =>
  (sit-out ?player)
  (announce out-of-chips player ?player))

(defrule whoever-sits-out-with-chips-may-come-back
  (offer)
  (sitting-out (player ?player))
  (not (stack (player ?player) (state out) (chips 0)))
  =>
  (assert (legal (verb back) (player ?player) (tone go))))

(defrule nobody-comes-back-with-no-chips
  (request (verb back) (player ?player))
  (sitting-out (player ?player))
  (stack (player ?player) (state out) (chips 0))
  =>
  (refuse top-up-first))

(defrule sit-in-again
  ?action <- (action (verb back) (player ?player))
  ?out <- (sitting-out (player ?player))
  =>
  (retract ?action ?out)
  (announce came-back player ?player)
  (reconsider-the-next-deal))

(defrule whoever-has-sat-out-for-too-long-loses-their-seat
  (or (between-hands) (next-cash-hand))
  (sitting-out (player ?player) (until ?until&:(<= ?until (now))))
  ?seat <- (seat (player ?player))
  =>
  (retract ?seat)
  (announce sat-out-too-long player ?player)
  (assert (seat-lapsed)))

(defrule a-leaver-no-longer-sits-out
  ?out <- (sitting-out (player ?player))
  (not (seat (player ?player)))
  =>
  (retract ?out))

(defrule a-leaver-owes-nothing
  ?owes <- (owes-a-blind (player ?player))
  (not (seat (player ?player)))
  =>
  (retract ?owes))

;;; These hold in a tournament too.

(defrule nobody-sits-out-twice
  (request (verb sitout) (player ?player))
  (or (sitting-out (player ?player)) (seat (player ?player) (missed 2)))
  =>
  (refuse already-out))

(defrule only-those-who-sit-out-come-back
  (request (verb back) (player ?player))
  (seat (player ?player) (missed ~2))
  (not (sitting-out (player ?player)))
  =>
  (refuse not-out))

;;; In a module that takes the focus, so that it goes before the rules for stale buttons.
(defmodule SITTING-OUT (import MAIN ?ALL))

(defrule it-is-never-too-late-to-sit-out-or-to-come-back
  (declare (auto-focus TRUE))
  ?request <- (request (verb sitout|back) (stage ~0))
  =>
  (modify ?request (stage 0)))
