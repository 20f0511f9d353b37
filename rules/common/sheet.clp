;;; A score sheet, which only format 2 has.

(deffunction sheet-columns ($?players) (assert (host--sheet (says sheet all-players ?players))))

(deffunction sheet-row "A number for each column, or `none`." (?text $?cells)
  (assert (host--sheet-row (says ?text) (cells ?cells))))
