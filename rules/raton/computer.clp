;;; The computer's turn: measure each legal step, let the strategies propose, play the best proposal.
;;; The strategies are in strategy-*.clp.

(deftemplate thinking (slot side) (slot level))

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

(deftemplate proposal
  (slot strategy)
  (slot from)
  (slot to)
  (multislot merit))   ; within a strategy, higher is better, first number first

(defglobal
  ?*no-path* = 99
  ?*precedence* = (create$ trap wander shape wall pincer cover farthest escape problem resist))

(deffunction propose (?strategy ?from ?to $?merit)
  (assert (proposal (strategy ?strategy) (from ?from) (to ?to) (merit ?merit))))

(deffunction score (?condition) (if ?condition then 1 else 0))

(deffunction is-on-the-edge (?square) (member$ (column ?square) (create$ 1 8)))

(defrule the-computer-thinks-on-its-turn
  (board (to-move ?side))
  (side (role ?side) (player 0))
  (match (level ?level))
  (exists (step))
  (not (result))
  =>
  (assert (thinking (side ?side) (level ?level)))
  (focus RATON-SURVEY RATON-STRATEGIES RATON-PERFECT RATON-CHOICE))

(defmodule RATON-SURVEY (import MAIN ?ALL) (import RATON ?ALL))

(deffunction explore "The mouse's room and path, going round cats that stand still." (?mouse ?cats)
  (bind ?rear-row (row (max (expand$ ?cats))))
  (bind ?unseen (delete-member$ ?*squares* ?mouse (expand$ ?cats)))
  (bind ?frontier (create$ ?mouse))
  (bind ?path ?*no-path*)
  (bind ?steps 0)
  (while (> (length$ ?frontier) 0)
    (if (>= (row (max 0 (expand$ ?frontier))) ?rear-row) then (bind ?path (min ?path ?steps)))
    (bind ?next (create$))
    (foreach ?square ?frontier
      (foreach ?way ?*any-way*
        (if (bind ?index (member$ (+ ?square ?way) ?unseen)) then
          (bind ?unseen (delete$ ?unseen ?index ?index))
          (bind ?next (create$ ?next (+ ?square ?way))))))
    (bind ?frontier ?next)
    (bind ?steps (+ ?steps 1)))
  (create$ (- (length$ ?*squares*) 5 (length$ ?unseen)) ?path))

(deffunction bands-held "How many bands of this many columns hold a cat." (?cats ?width)
  (bind ?held (create$))
  (foreach ?cat ?cats
    (bind ?band (div (- (column ?cat) 1) ?width))
    (if (not (member$ ?band ?held)) then (bind ?held (create$ ?held ?band))))
  (length$ ?held))

(deffunction measure "Returns the mouse's path." (?from ?to ?mouse ?cats)
  (bind ?after (cats-after ?cats ?from ?to))
  (bind ?explored (explore ?mouse ?after))
  (assert (option (from ?from) (to ?to) (room (nth$ 1 ?explored)) (path (nth$ 2 ?explored))
                  (pairs (bands-held ?after 2)) (columns (bands-held ?after 1))))
  (nth$ 2 ?explored))

(defrule the-perfect-cats-measure-every-step
  (thinking (side cats) (level perfect))
  (board (mouse ?mouse) (cats $?cats))
  (step (from ?from) (to ?to))
  =>
  (measure ?from ?to ?mouse ?cats))

(defrule the-others-measure-from-the-rear-until-they-find-a-wall "No later step could outrank it."
  (thinking (side cats) (level kitten|classic))
  (board (mouse ?mouse) (cats $?cats))
  =>
  (loop-for-count (?back 0 6)
    (do-for-all-facts ((?step step)) (= (row ?step:from) (- 8 ?back))
      (if (= (measure ?step:from ?step:to ?mouse ?cats) ?*no-path*) then (return)))))

(defrule the-mouse-and-the-puzzle-consult-the-solved-game
  (thinking (side ?side))
  (match (kind ?kind&:(or (eq ?side mouse) (eq ?kind puzzle))))
  (board (mouse ?mouse) (cats $?cats))
  (step (from ?from) (to ?to))
  =>
  (bind ?solved (solved-after ?from ?to ?mouse ?cats))
  (assert (forecast (from ?from) (to ?to) (winner (if (= (nth$ 1 ?solved) 1) then mouse else cats))
                    (plies (nth$ 2 ?solved)) (replies (nth$ 3 ?solved)) (winning-replies (nth$ 4 ?solved)))))

(defmodule RATON-STRATEGIES (import MAIN ?ALL) (import RATON ?ALL))

(defmodule RATON-CHOICE (import MAIN ?ALL) (import RATON ?ALL))

(deffunction standing "Ties go to the lowest from-square, then the leftward step." (?proposal)
  (bind ?place (member$ (fact-slot-value ?proposal strategy) ?*precedence*))
  (create$ (if ?place then (- 0 ?place) else -99)
           (fact-slot-value ?proposal merit)
           (- 0 (fact-slot-value ?proposal from))
           (- 0 (fact-slot-value ?proposal to))))

(deffunction outranks (?a ?b)
  (bind ?theirs (standing ?b))
  (foreach ?mine (standing ?a)
    (if (<> ?mine (nth$ ?mine-index ?theirs)) then (return (> ?mine (nth$ ?mine-index ?theirs)))))
  FALSE)

(defrule play-the-best-proposal
  (thinking)
  (exists (proposal))
  =>
  (bind ?best FALSE)
  (do-for-all-facts ((?each proposal)) (or (not ?best) (outranks ?each ?best)) (bind ?best ?each))
  (bind ?from (fact-slot-value ?best from))
  (bind ?to (fact-slot-value ?best to))
  (bind ?strategy (fact-slot-value ?best strategy))
  (sweep-away thinking option forecast proposal reason)
  (assert (reason (strategy ?strategy) (from ?from) (to ?to)) (move (from ?from) (to ?to))))
