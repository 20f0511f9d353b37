;;; Keyed streams, in place of C's rand(), which all tables would share. Stream 0 serves `random`, and nobody
;;; is promised anything about it. Each sealed source has a stream of its own, under its own number.

(defglobal
  ?*word-values* = 4294967296
  ?*stream* = 0
  ?*position* = 0
  ?*words* = (create$)    ; those that were fetched last
  ?*fetched-at* = 0)

(deffunction switch-stream (?stream ?position)
  (bind ?*stream* ?stream)
  (bind ?*position* ?position)
  (bind ?*fetched-at* ?position)
  (bind ?*words* (create$)))

(deffunction next-word ()
  (if (= ?*position* (+ ?*fetched-at* (length$ ?*words*))) then
    (bind ?*words* (stream-words ?*stream* ?*position*))
    (bind ?*fetched-at* ?*position*))
  (bind ?*position* (+ ?*position* 1))
  (nth$ (- ?*position* ?*fetched-at*) ?*words*))

(defmethod random ()
  (next-word))

;;; Words beyond the last whole multiple of the range would favour low numbers, so they are skipped.
(deffunction random-below (?size)
  (bind ?word (next-word))
  (while (>= ?word (- ?*word-values* (mod ?*word-values* ?size))) (bind ?word (next-word)))
  (mod ?word ?size))

(defmethod random ((?low INTEGER) (?high INTEGER))
  (bind ?size (+ (- ?high ?low) 1))
  (if (not (<= 1 ?size ?*word-values*)) then (return (fail "random needs a range of 1 to 2^32 numbers")))
  (+ ?low (random-below ?size)))

;;; Moves to a block of the same stream. Without the query, the built-in would take precedence.
(defmethod seed ((?block INTEGER (integerp ?block)))
  (switch-stream ?*stream* (* 8 ?block)))

(deffunction shuffled "Fisher-Yates: from the last place down, swap with a random place up to it." ($?items)
  (loop-for-count (?done 0 (- (length$ ?items) 2))
    (bind ?i (- (length$ ?items) ?done))
    (bind ?j (+ (random-below ?i) 1))
    (bind ?items (replace$ (replace$ ?items ?i ?i (nth$ ?j ?items)) ?j ?j (nth$ ?i ?items))))
  ?items)
