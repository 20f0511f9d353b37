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

(deftemplate search "Where the mouse could go after a cat's step, if the cats then stood still."
  (slot from)
  (slot to)
  (multislot cats)
  (multislot frontier)   ; the squares that it first reaches in this many steps
  (multislot unseen)
  (slot steps (default 0))
  (slot path (default ?*no-path*)))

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

(deffunction bands-held "How many bands of this many columns hold a cat." (?cats ?width)
  (bind ?held (create$))
  (foreach ?cat ?cats
    (bind ?band (div (- (column ?cat) 1) ?width))
    (if (not (member$ ?band ?held)) then (bind ?held (create$ ?held ?band))))
  (length$ ?held))

(deffunction search-after (?from ?to ?mouse ?cats)
  (bind ?after (cats-after ?cats ?from ?to))
  (assert (search (from ?from) (to ?to) (cats ?after) (frontier ?mouse)
                  (unseen (delete-member$ ?*squares* ?mouse (expand$ ?after))))))

(defrule the-perfect-cats-measure-every-step
  (plan (side cats) (level perfect))
  (board (mouse ?mouse) (cats $?cats))
  (legal (from ?from) (to ?to))
  =>
  (search-after ?from ?to ?mouse ?cats))

(defrule the-others-measure-from-the-rear-until-they-find-a-wall "No later row could outrank it."
  (plan (side cats) (level kitten|classic))
  (board (mouse ?mouse) (cats $?cats))
  (legal (from ?from) (to ?to))
  (forall (legal (from ?behind&:(> (row ?behind) (row ?from))) (to ?its-target))
          (option (from ?behind) (to ?its-target) (path ?path&:(< ?path ?*no-path*))))
  =>
  (search-after ?from ?to ?mouse ?cats))

(defrule the-mouse-reaches-one-step-further "Its path ends where it first comes level with the rearmost cat."
  ?search <- (search (cats $?cats) (frontier ?first $?others) (unseen $?unseen) (steps ?steps) (path ?path))
  =>
  (bind ?is-level (>= (row (max ?first (expand$ ?others))) (row (max (expand$ ?cats)))))
  (bind ?next (intersection$ ?unseen (diagonal-to (create$ ?first ?others))))
  (modify ?search (frontier ?next) (unseen (difference$ ?unseen ?next)) (steps (+ ?steps 1))
                  (path (if ?is-level then (min ?path ?steps) else ?path))))

(defrule a-step-is-measured-once-the-mouse-can-reach-no-further
  (search (from ?from) (to ?to) (cats $?cats) (frontier) (unseen $?unseen) (path ?path))
  =>
  (assert (option (from ?from) (to ?to) (room (- (length$ ?*squares*) 5 (length$ ?unseen))) (path ?path)
                  (pairs (bands-held ?cats 2)) (columns (bands-held ?cats 1)))))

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
