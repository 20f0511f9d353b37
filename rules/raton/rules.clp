;;; Mouse and Cats: the board, the moves and who wins.
;;; A square is ten times its row plus its column, so 34 is row 3, column 4.

(defglobal
  ?*squares* = (create$ 12 14 16 18  21 23 25 27  32 34 36 38  41 43 45 47
                        52 54 56 58  61 63 65 67  72 74 76 78  81 83 85 87)
  ?*usual-start* = 14
  ?*cats-start* = (create$ 81 83 85 87)
  ?*forward* = (create$ -11 -9)
  ?*any-way* = (create$ -11 -9 9 11))

(deffacts how-the-pieces-move
  (sides (first mouse) (second cats))
  (on-your-turn move)
  (way mouse -11) (way mouse -9) (way mouse 9) (way mouse 11)
  (way cats -11) (way cats -9))

(deftemplate board
  (slot mouse (type INTEGER))
  (multislot cats (type INTEGER))
  (slot to-move (allowed-values mouse cats)))

(deftemplate history (multislot squares))   ; from and to, move after move

(deftemplate reason "Why the computer made its last move." (slot strategy) (slot from) (slot to))

(deftemplate step "A move that the side to play could make." (slot from) (slot to))

(deftemplate move "The move being made." (slot from) (slot to))

(deftemplate moved "The board has changed in this step.")

(deffunction row (?square) (div ?square 10))

(deffunction column (?square) (mod ?square 10))

(deffunction is-free (?square ?taken)
  (and (member$ ?square ?*squares*) (not (member$ ?square ?taken))))

(deffunction cats-after (?cats ?from ?to) (sort > (replace-member$ ?cats ?to ?from)))

(deffunction set-up (?mouse ?cats ?to-move)
  (assert (board (mouse ?mouse) (cats ?cats) (to-move ?to-move)) (history) (moved)))

(defrule the-mouse-wins-on-reaching-row-eight
  (moved)
  (board (mouse ?mouse&:(= (row ?mouse) 8)))
  =>
  (end-game mouse escaped))

(defrule the-mouse-wins-when-no-cat-can-move
  (moved)
  (board (to-move cats) (mouse ?mouse&:(< (row ?mouse) 8)))
  (not (step))
  =>
  (end-game mouse cats-stuck))

(defrule the-cats-win-when-the-mouse-cannot-move
  (moved)
  (board (to-move mouse) (mouse ?mouse&:(< (row ?mouse) 8)))
  (not (step))
  =>
  (end-game cats trapped))

(defrule otherwise-the-side-to-move-has-the-turn
  (moved)
  (board (to-move ?side))
  (exists (step))
  (not (ending))
  =>
  (give-turn-to-side ?side))

(defrule a-game-counts-once-both-sides-have-moved
  (history (squares ? ? ? ? $?))
  =>
  (assert (both-have-moved)))

;;; These take the focus as soon as the board changes, so other rules always see all the steps.
(defmodule MOVES (import MAIN ?ALL))

(defrule the-mouse-steps-diagonally-any-way
  (declare (auto-focus TRUE))
  (logical (board (to-move mouse) (mouse ?from&:(< (row ?from) 8)) (cats $?cats)))
  (not (thinking))
  (way mouse ?way&:(is-free (+ ?from ?way) ?cats))
  =>
  (assert (step (from ?from) (to (+ ?from ?way)))))

(defrule a-cat-steps-diagonally-toward-row-one
  (declare (auto-focus TRUE))
  (logical (board (to-move cats) (mouse ?mouse&:(< (row ?mouse) 8)) (cats $?before ?from $?after)))
  (not (thinking))
  (way cats ?way&:(is-free (+ ?from ?way) (create$ ?mouse ?before ?after)))
  =>
  (assert (step (from ?from) (to (+ ?from ?way)))))

(defrule make-the-move
  (declare (auto-focus TRUE))
  ?move <- (move (from ?from) (to ?to))
  ?board <- (board (to-move ?side) (cats $?cats))
  ?history <- (history (squares $?squares))
  =>
  (retract ?move)
  (modify ?history (squares ?squares ?from ?to))
  (if (eq ?side mouse)
    then (modify ?board (mouse ?to) (to-move cats))
    else (modify ?board (cats (cats-after ?cats ?from ?to)) (to-move mouse)))
  (assert (moved)))
