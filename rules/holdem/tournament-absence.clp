;;; Time-outs cost no seat in a tournament. After two in a row a player is away, which their seat shows as
;;; (missed 2). They fold at once, and still post their blinds, until they act again.

(defrule whoever-is-away-folds-at-once
  (turn (player ?player))
  (seat (player ?player) (missed 2))
  (betting (to-act ?player $?))
  ?stack <- (stack (player ?player))
  (not (timed-out))
  =>
  (fold ?stack))

(defrule a-player-may-go-away-without-waiting-for-the-clock "With a button while they have no hand to play."
  (offer)
  (tournament)
  (not (finished))
  (seat (player ?player) (missed ~2))
  (stack (player ?player) (state ?state))
  =>
  (assert (legal (verb sitout) (player ?player) (tone plain)
                 (button (if (member$ ?state (create$ out folded)) then yes else no)))))

(defrule go-away
  ?action <- (action (verb sitout) (player ?player))
  (tournament)
  ?seat <- (seat (player ?player))
  =>
  (retract ?action)
  (forget-the-plan-of ?player)
  (modify ?seat (missed 2))
  (announce went-away player ?player))

(defrule whoever-is-away-may-come-back
  (offer)
  (seat (player ?player) (missed 2))
  (not (finished))
  =>
  (assert (legal (verb back) (player ?player) (tone go))))

(defrule come-back
  ?action <- (action (verb back) (player ?player))
  (tournament)
  ?seat <- (seat (player ?player))
  =>
  (retract ?action)
  (modify ?seat (missed 0))
  (announce came-back player ?player))

;;; In a module that takes the focus, so that these go before the library's rules for turns.
(defmodule ABSENCE (import MAIN ?ALL))

(defrule a-second-time-out-in-a-row-costs-no-seat
  (declare (auto-focus TRUE))
  ?action <- (action (verb timeout))
  (tournament)
  (turn (player ?player))
  ?seat <- (seat (player ?player) (missed 1))
  =>
  (retract ?action)
  (modify ?seat (missed 2))
  (announce went-away player ?player)
  (assert (timed-out (player ?player))))

(defrule any-attempt-to-play-brings-a-player-back "Even out of turn, or with an old button."
  (declare (auto-focus TRUE))
  ?request <- (request (verb fold|check|call|raise|join|deal) (player ?player))
  (seat (player ?player) (missed 2))
  =>
  (modify ?request (verb back) (stage 0)))
