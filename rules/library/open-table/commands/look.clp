;;; Looking at an empty channel lays its table, which commits to the first deck.

(defrule an-empty-place-may-be-laid
  (offer)
  (not (deadline))
  =>
  (assert (legal (verb look) (button no))))

(defrule lay-the-table
  ?action <- (action (verb look))
  =>
  (retract ?action)
  (time-out-in ?*table-is-kept*))
