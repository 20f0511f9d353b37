;;; Opening a table, for a game that leaves the command `open` to the lobby.

(defrule anyone-may-open-a-table
  (offer)
  (not (deadline))
  =>
  (assert (legal (verb open) (button no))))

(defrule opening-a-table-opens-its-lobby
  ?action <- (action (verb open) (player ?player) (ante ?ante) (computers ?computers))
  =>
  (retract ?action)
  (open-lobby ?player ?ante ?computers))

(defrule a-lobby-that-closes-ends-the-table
  (called-off)
  =>
  (assert (finished)))
