;;; The computer's turn: measure each legal step, let the strategies propose, play the best proposal.
;;; The strategies are in strategy-*.clp.

(deftemplate plan (slot side) (slot level))

(deftemplate option "A cat's step, judged on the position after it."
  (slot from)
  (slot to)
  (slot room)      ; how many squares the mouse can reach, in any number of steps
  (slot path)      ; its steps to the rearmost cat's row or beyond, or ?*no-path*
  (slot pairs)     ; column pairs (1-2, 3-4, 5-6, 7-8) that hold a cat
  (slot columns))  ; columns that hold a cat

(deftemplate forecast "A step, with what the solved game says of the position after it."
  (slot from)
  (slot to)
  (slot winner)
  (slot plies)
  (slot replies)
  (slot winning-replies))

(defglobal ?*no-path* = 99)

(deffacts the-order-of-the-strategies
  (strategies (best-first trap wander shape wall pincer cover farthest escape problem resist)))

(deffunction propose-step "Ties go to the lowest from-square, then the leftward step." (?strategy ?from ?to $?merit)
  (do-for-fact ((?move legal)) (and (eq ?move:from ?from) (eq ?move:to ?to))
    (propose ?move ?strategy ?merit (- 0 ?from) (- 0 ?to))))

(deffunction one-if (?condition) (if ?condition then 1 else 0))

(deffunction is-on-the-edge (?square) (member$ (column ?square) (create$ 1 8)))

(defrule the-computer-looks-at-the-board
  (thinking)
  (board (to-move ?side))
  (match (level ?level))
  =>
  (assert (plan (side ?side) (level ?level)))
  (focus SURVEY STRATEGIES PERFECT))

(defmodule SURVEY (import MAIN ?ALL))

(deffunction diagonal-to (?squares)
  (bind ?around (create$))
  (foreach ?square ?squares
    (bind ?around (create$ ?around (- ?square 11) (- ?square 9) (+ ?square 9) (+ ?square 11))))
  ?around)

(deffunction explore "The mouse's room and path, going round cats that stand still." (?mouse ?cats)
  (bind ?rear-row (row (max (expand$ ?cats))))
  (bind ?unseen (delete-member$ ?*squares* ?mouse (expand$ ?cats)))
  (bind ?frontier (create$ ?mouse))
  (bind ?path ?*no-path*)
  (bind ?steps 0)
  (while (> (length$ ?frontier) 0)
    (if (>= (row (max 0 (expand$ ?frontier))) ?rear-row) then (bind ?path (min ?path ?steps)))
    (bind ?frontier (intersection$ ?unseen (diagonal-to ?frontier)))
    (bind ?unseen (difference$ ?unseen ?frontier))
    (bind ?steps (+ ?steps 1)))
  (create$ (- (length$ ?*squares*) 5 (length$ ?unseen)) ?path))

(deffunction bands-held "How many bands of this many columns hold a cat." (?cats ?width)
  (bind ?held (create$))
  (foreach ?cat ?cats
    (bind ?band (div (- (column ?cat) 1) ?width))
    (if (not (member$ ?band ?held)) then (bind ?held (create$ ?held ?band))))
  (length$ ?held))

(deffunction measure (?from ?to ?mouse ?cats)
  (bind ?after (cats-after ?cats ?from ?to))
  (bind ?explored (explore ?mouse ?after))
  (assert (option (from ?from) (to ?to) (room (nth$ 1 ?explored)) (path (nth$ 2 ?explored))
                  (pairs (bands-held ?after 2)) (columns (bands-held ?after 1)))))

(defrule the-perfect-cats-measure-every-step
  (plan (side cats) (level perfect))
  (board (mouse ?mouse) (cats $?cats))
  (legal (from ?from) (to ?to))
  =>
  (measure ?from ?to ?mouse ?cats))

(defrule the-others-measure-from-the-rear-until-they-find-a-wall "No later row could outrank it."
  (plan (side cats) (level kitten|classic))
  (board (mouse ?mouse) (cats $?cats))
  =>
  (loop-for-count (?back 0 6)
    (do-for-all-facts ((?step legal)) (= (row ?step:from) (- 8 ?back))
      (measure ?step:from ?step:to ?mouse ?cats))
    (if (any-factp ((?option option)) (= ?option:path ?*no-path*)) then (return))))

(defrule the-mouse-and-the-puzzle-consult-the-solved-game
  (plan (side ?side))
  (match (kind ?kind&:(or (eq ?side mouse) (eq ?kind puzzle))))
  (board (mouse ?mouse) (cats $?cats))
  (legal (from ?from) (to ?to))
  =>
  (bind ?solved (solved-after ?from ?to ?mouse ?cats))
  (assert (forecast (from ?from) (to ?to) (winner (if (= (nth$ 1 ?solved) 1) then mouse else cats))
                    (plies (nth$ 2 ?solved)) (replies (nth$ 3 ?solved)) (winning-replies (nth$ 4 ?solved)))))

(defmodule STRATEGIES (import MAIN ?ALL))
