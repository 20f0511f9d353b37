;;; Four in a Row: the board, dropping a disc, and who wins.
;;; A square is ten times its row plus its column. Row 1 is the top, so 64 is the foot of the middle column.

(deffacts the-board
  (rows 1 2 3 4 5 6)
  (columns 1 2 3 4 5 6 7)
  (directions 1 9 10 11)   ; to the right, down to the left, down, and down to the right
  (sides (first blue) (second yellow))
  (on-your-turn drop))

(deftemplate disc (slot square (type INTEGER)) (slot colour (allowed-values blue yellow)))

(deftemplate last-disc (slot square (type INTEGER)))

(deftemplate winning-line (multislot squares (type INTEGER)))

(deftemplate dropped "A disc of this colour has fallen in this step." (slot colour))

(deffunction square-at (?row ?column) (+ (* 10 ?row) ?column))

(deffunction column-of (?square) (mod ?square 10))

(deffunction lowest-empty-square (?column)
  (bind ?discs (find-all-facts ((?disc disc)) (= (column-of ?disc:square) ?column)))
  (square-at (- 6 (length$ ?discs)) ?column))

;;; Dropping a disc

(defrule a-disc-may-go-in-any-column-with-room
  (offer)
  (turn (player ?player))
  (columns $? ?column $?)
  (not (disc (square =(square-at 1 ?column))))
  =>
  (assert (legal (verb drop) (player ?player) (column ?column))))

(defrule a-full-column-takes-no-more
  (request (verb drop) (player ?player) (column ?column))
  (turn (player ?player))
  (disc (square =(square-at 1 ?column)))
  =>
  (refuse column-full column ?column))

(defrule nothing-is-dropped-without-a-game
  (request (verb drop))
  (not (match))
  =>
  (refuse no-table))

(defrule a-disc-falls-to-the-lowest-empty-square
  ?action <- (action (verb drop) (player ?player) (column ?column))
  (side (role ?colour) (player ?player))
  =>
  (retract ?action)
  (sweep-away last-disc)
  (bind ?square (lowest-empty-square ?column))
  (assert (disc (square ?square) (colour ?colour))
          (last-disc (square ?square))
          (dropped (colour ?colour)))
  (focus LINES))

;;; What follows a drop

(defrule four-in-a-row-wins
  (dropped (colour ?colour))
  (exists (winning-line))
  =>
  (end-game ?colour four-in-a-row))

(defrule a-full-board-is-a-draw
  (dropped)
  (not (winning-line))
  (forall (columns $? ?column $?) (disc (square =(square-at 1 ?column))))
  =>
  (end-game none drawn))

(defrule otherwise-the-other-colour-has-the-turn
  (dropped (colour ?colour))
  (not (winning-line))
  (exists (columns $? ?column $?) (not (disc (square =(square-at 1 ?column)))))
  =>
  (give-turn-to-side (other-side ?colour)))

;;; A drop gives this module the focus, so every line is found before the three rules above are tried.
(defmodule LINES (import MAIN ?ALL))

(defrule four-discs-of-one-colour-in-any-direction-make-a-line
  (dropped (colour ?colour))
  (directions $? ?step $?)
  (disc (colour ?colour) (square ?a))
  (disc (colour ?colour) (square ?b&=(+ ?a ?step)))
  (disc (colour ?colour) (square ?c&=(+ ?b ?step)))
  (disc (colour ?colour) (square ?d&=(+ ?c ?step)))
  =>
  (assert (winning-line (squares ?a ?b ?c ?d))))
