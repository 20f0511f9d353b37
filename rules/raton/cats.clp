;;; When a person plays the cats, each keeps a look of its own, so that a button can say which one it moves.

(defglobal ?*looks* = (create$ cat-a cat-b cat-c cat-d))

(deftemplate cat (slot square) (slot look))

(deffunction cats-at-the-start (?cats ?history)
  (while (> (length$ ?history) 0)
    (bind ?last (length$ ?history))
    (bind ?cats (replace-member$ ?cats (nth$ (- ?last 1) ?history) (nth$ ?last ?history)))
    (bind ?history (delete$ ?history (- ?last 1) ?last)))
  ?cats)

(deffunction is-further-right (?a ?b) (> (+ (* 10 (column ?a)) (row ?a)) (+ (* 10 (column ?b)) (row ?b))))

(deffunction look-on "That of the cat on one of these squares, if there is one." ($?squares)
  (bind ?look (do-for-fact ((?cat cat)) (member$ ?cat:square ?squares) ?cat:look))
  (if ?look then ?look else cat))

(defrule a-persons-cats-get-their-looks-from-left-to-right-as-they-started
  (logical (board (cats $?cats)))
  (offer)
  (history (squares $?history))
  (side (role cats) (player ?player&:(is-person ?player)))
  =>
  (bind ?starts (cats-at-the-start ?cats ?history))
  (foreach ?start (sort is-further-right ?starts)
    (assert (cat (square (nth$ (member$ ?start ?starts) ?cats)) (look (nth$ ?start-index ?*looks*))))))

(defrule the-computers-cats-look-alike
  (logical (board (cats $? ?square $?)))
  (offer)
  (not (side (role cats) (player ?player&:(is-person ?player))))
  =>
  (assert (cat (square ?square) (look cat))))
