;;; The lower levels sometimes play any step at all. Only a trap takes precedence over that.

(deffacts how-often-each-level-wanders
  (wanders-in-four cats kitten 2)
  (wanders-in-four mouse kitten 4)
  (wanders-in-four mouse classic 1))

(defrule RATON-STRATEGIES::wander
  (thinking (side ?side) (level ?level))
  (wanders-in-four ?side ?level ?times)
  =>
  (if (<= (random 1 4) ?times) then
    (bind ?steps (find-all-facts ((?s step)) TRUE))
    (bind ?step (nth$ (random 1 (length$ ?steps)) ?steps))
    (propose wander (fact-slot-value ?step from) (fact-slot-value ?step to))))
