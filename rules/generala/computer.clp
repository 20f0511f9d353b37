;;; The computer takes a combination that it has made, and otherwise keeps the dice that lead to one.
;;; It knows only the dice and their `worth`, which it has for each of its open boxes.

(deffacts the-order-of-the-strategies
  (strategies (best-first made both-ends two-pairs alike run single afresh bargain)))

(deftemplate par "Roughly what it costs the later turns to have that box filled." (slot box) (slot points))

(deffacts what-each-box-is-worth-keeping-open
  (par (box ones) (points 2))
  (par (box twos) (points 4))
  (par (box threes) (points 7))
  (par (box fours) (points 9))
  (par (box fives) (points 12))
  (par (box sixes) (points 14))
  (par (box straight) (points 10))
  (par (box full-house) (points 16))
  (par (box four-of-a-kind) (points 18))
  (par (box generala) (points 6)))

(deftemplate keeping "A roll, and the dice that it keeps." (slot move) (slot count) (multislot faces))

(defrule a-computer-cannot-tick-a-menu-so-each-way-to-keep-dice-is-a-move
  (offer)
  (turn (player ?player&:(not (is-person ?player))))
  (dice (rolls 1|2))
  =>
  (loop-for-count (?keep 1 30) (assert (legal (verb roll) (player ?player) (keep ?keep)))))

(defrule see-what-each-roll-keeps
  (thinking)
  (dice (faces $?faces))
  ?move <- (legal (verb roll) (keep ?keep))
  =>
  (bind ?kept (picked ?keep ?faces))
  (assert (keeping (move ?move) (count (length$ ?kept)) (faces ?kept))))

;;; When to stop

(defrule take-a-straight-a-full-house-or-a-generala
  (thinking)
  (worth (box ?box&straight|full-house|generala) (points ?points&~0))
  ?move <- (legal (box ?box))
  =>
  (propose ?move made ?points))

(defrule take-four-of-a-kind-unless-the-fifth-die-may-yet-make-a-generala
  (thinking)
  (worth (box four-of-a-kind) (points ?points&~0))
  (not (and (worth (box generala)) (legal (verb roll))))
  ?move <- (legal (box four-of-a-kind))
  =>
  (propose ?move made ?points))

(defrule take-five-alike-as-their-number
  (thinking)
  (dice (faces ?face ?face ?face ?face ?face))
  (box (name ?box) (line ?face))
  (worth (box ?box) (points ?points))
  ?move <- (legal (box ?box))
  =>
  (propose ?move made ?points))

;;; What to keep

(defrule keep-2-3-4-5-for-a-straight
  (worth (box straight))
  (keeping (move ?move) (faces 2 3 4 5))
  =>
  (propose ?move both-ends))

(defrule keep-two-pairs-for-a-full-house
  (worth (box full-house))
  (keeping (move ?move) (faces ?low ?low ?high&~?low ?high))
  =>
  (propose ?move two-pairs))

(defrule keep-the-commonest-number-that-an-open-box-can-use "Its own box counts as one die more. Then the higher."
  (or (keeping (move ?move) (count ?count) (faces ?face))
      (keeping (move ?move) (count ?count) (faces ?face $? ?face)))
  (box (name ?own) (line ?face))
  (worth (box ?box))
  (test (or (member$ ?box (create$ ?own four-of-a-kind generala)) (and (eq ?box full-house) (<= ?count 3))))
  =>
  (propose ?move (if (= ?count 1) then single else alike) (+ ?count (if (eq ?box ?own) then 1 else 0)) ?face))

(defrule without-a-pair-of-any-use-keep-the-most-of-a-straight
  (worth (box straight))
  (keeping (move ?move) (count ?count) (faces ?low $? ?high&:(< (- ?high ?low) 5)))
  (not (keeping (move ?move) (faces $? ?face ?face $?)))
  =>
  (propose ?move run ?count))

(defrule with-nothing-to-keep-roll-all-five
  (keeping (move ?move) (count 0))
  =>
  (propose ?move afresh))

;;; After the third roll

(defrule fill-the-box-that-most-exceeds-its-par "Of equal ones, the first on the sheet."
  (thinking)
  (worth (box ?box) (points ?points))
  (par (box ?box) (points ?par))
  (box (name ?box) (line ?line))
  ?move <- (legal (box ?box))
  =>
  (propose ?move bargain (- ?points ?par) (- 0 ?line)))
