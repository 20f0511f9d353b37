;;; `random` and `seed` on the step's keyed stream, in place of C's rand(), which all tables would share.

(defglobal
  ?*word-values* = 4294967296
  ?*next-block* = 0
  ?*words* = (create$)
  ?*words-used* = 0)

(deffunction next-word ()
  (if (>= ?*words-used* (length$ ?*words*)) then
    (bind ?*words-used* 0)
    (bind ?*words* (stream-words ?*next-block*))
    (bind ?*next-block* (+ ?*next-block* (div (length$ ?*words*) 8))))
  (nth$ (bind ?*words-used* (+ ?*words-used* 1)) ?*words*))

(defmethod random ()
  (next-word))

;;; Words beyond the last whole multiple of the range would favour low numbers, so they are skipped.
(defmethod random ((?low INTEGER) (?high INTEGER))
  (bind ?size (+ (- ?high ?low) 1))
  (if (not (<= 1 ?size ?*word-values*)) then (return (fail "random needs a range of 1 to 2^32 numbers")))
  (bind ?word (next-word))
  (while (>= ?word (- ?*word-values* (mod ?*word-values* ?size))) (bind ?word (next-word)))
  (+ ?low (mod ?word ?size)))

;;; Moves to a block of the same stream. Without the query, the built-in would take precedence.
(defmethod seed ((?block INTEGER (integerp ?block)))
  (bind ?*next-block* ?block)
  (bind ?*words* (create$)))
