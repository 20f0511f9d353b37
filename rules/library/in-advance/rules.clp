;;; A move in advance: a private choice that is played when its player's turn comes, if it still applies.
;;; The game declares its plans, as in (option (verb ahead) (name plan) (type choice) (choices pass draw)).
;;; It offers them with offer-in-advance, plays `intended`, and calls drop-the-plans when they no longer apply.

(deftemplate intends (slot player) (slot seen-by) (slot plan (type SYMBOL)))

(deftemplate intended "The player's turn has come: make this move for them." (slot player) (slot plan))

(deftemplate dropped-plan "Its owner is told of it until they next move." (slot player) (slot seen-by) (slot plan))

(deftemplate plans-date-from "A button of this stage, or of an earlier one, was for plans that are gone." (slot stage))

(deffunction offer-in-advance "The chosen plan is ticked, and its button takes it back." (?player $?plans)
  ;; For a tap that the turn has overtaken, and for a double one.
  (assert (legal (verb ahead) (player ?player) (seen-by ?player) (button no)))
  (if (any-factp ((?turn turn)) (eq ?turn:player ?player)) then (return))
  (foreach ?plan ?plans
    (bind ?is-chosen (any-factp ((?intends intends)) (and (eq ?intends:player ?player) (eq ?intends:plan ?plan))))
    (assert (legal (verb ahead) (player ?player) (seen-by ?player) (tone plain)
                   (plan ?plan) (switch (if ?is-chosen then off else on))
                   (label (if ?is-chosen then plan-chosen else plan) plan ?plan)))))

(deffunction forget-the-plan-of (?player)
  (do-for-fact ((?intends intends)) (eq ?intends:player ?player) (retract ?intends))
  (do-for-fact ((?dropped dropped-plan)) (eq ?dropped:player ?player) (retract ?dropped)))

(deffunction drop-the-plans ()
  (delayed-do-for-all-facts ((?intends intends)) TRUE
    (assert (dropped-plan (player ?intends:player) (seen-by ?intends:player) (plan ?intends:plan)))
    (retract ?intends))
  (sweep-away plans-date-from)
  (do-for-fact ((?stage stage)) TRUE (assert (plans-date-from (stage ?stage:number)))))

(defrule a-plan-is-chosen-or-taken-back-in-private
  ?action <- (action (verb ahead) (player ?player) (plan ?plan) (switch ?switch))
  (turn (player ?whose))
  =>
  (retract ?action)
  (forget-the-plan-of ?player)
  (if (eq ?switch on) then (assert (intends (player ?player) (seen-by ?player) (plan ?plan))))
  (if (or (neq ?whose ?player) (eq ?switch off)) then (keep-it-private ?player)))

(defrule a-plan-is-played-when-the-turn-comes
  (turn (player ?player))
  ?intends <- (intends (player ?player) (plan ?plan))
  =>
  (retract ?intends)
  (reveal everyone ?plan)
  (assert (intended (player ?player) (plan ?plan))))

(defrule a-leaver-has-no-plans
  (or (intends (player ?player)) (dropped-plan (player ?player)))
  (not (seat (player ?player)))
  =>
  (forget-the-plan-of ?player))

(defrule tell-the-owner-of-a-plan-that-was-dropped
  (report)
  (dropped-plan (player ?player) (plan ?plan))
  =>
  (assert (line (says plan-dropped plan ?plan) (seen-by ?player))))

;;; In a module that takes the focus, so that these go before the rules for stale buttons, and the game's own.
(defmodule IN-ADVANCE (import MAIN ?ALL))

(defrule a-plans-button-outlasts-the-others-moves
  (declare (auto-focus TRUE))
  ?request <- (request (verb ahead) (stage ?pressed&~0))
  (stage (number ?number&:(<= ?pressed ?number)))
  (not (plans-date-from (stage ?dropped&:(<= ?pressed ?dropped))))
  =>
  (modify ?request (stage 0)))

(defrule whoever-moves-has-seen-that-their-plan-was-dropped
  (declare (auto-focus TRUE))
  (action (player ?player))
  ?dropped <- (dropped-plan (player ?player))
  =>
  (retract ?dropped))
