;;; Where the men of the side to move can go, whatever that does to their king.

(defmodule MOVEMENT (import MAIN ?ALL))

(defrule the-side-to-move-is-surveyed
  (position (to-move ?colour))
  (not (survey))
  =>
  (assert (survey (colour ?colour))))

;;; The pieces

(defrule a-piece-steps-to-any-square-but-its-own-sides
  (survey (colour ?colour))
  (man (colour ?colour) (kind ?kind&~pawn) (square ?from))
  (gait (kind ?kind) (steps $? ?step&:(is-on-the-board (+ ?from ?step)) $?))
  (not (man (colour ?colour) (square =(+ ?from ?step))))
  =>
  (assert (move (kind ?kind) (from ?from) (to (+ ?from ?step)) (takes-at (+ ?from ?step)) (step ?step))))

(defrule a-sliding-piece-goes-on-over-empty-squares
  (survey (colour ?colour))
  (gait (kind ?kind) (slides yes))
  (move (kind ?kind) (from ?from) (to ?over) (step ?step&:(is-on-the-board (+ ?over ?step))))
  (not (man (square ?over)))
  (not (man (colour ?colour) (square =(+ ?over ?step))))
  =>
  (assert (move (kind ?kind) (from ?from) (to (+ ?over ?step)) (takes-at (+ ?over ?step)) (step ?step))))

(defrule a-king-castles-with-an-unmoved-rook-if-nothing-stands-between
  (survey (colour ?colour))
  (may-castle (rook-from ?rook))
  (castling (colour ?colour) (wing ?wing) (king-from ?from) (king-to ?to) (rook-from ?rook))
  (not (man (square ?square&:(< (min ?from ?rook) ?square (max ?from ?rook))
                           &:(= (rank-of ?square) (rank-of ?from)))))
  =>
  (assert (move (kind king) (form ?wing) (from ?from) (to ?to))))

;;; The pawns

(defrule a-pawn-advances-to-an-empty-square
  (survey (colour ?colour))
  (army (colour ?colour) (forward ?forward))
  (man (colour ?colour) (kind pawn) (square ?from))
  (not (man (square =(+ ?from ?forward))))
  =>
  (assert (move (kind pawn) (form pawn) (from ?from) (to (+ ?from ?forward)))))

(defrule from-its-first-square-it-may-advance-two
  (survey (colour ?colour))
  (army (colour ?colour) (pawn-rank ?rank) (forward ?forward))
  (move (kind pawn) (from ?from&:(= (rank-of ?from) ?rank)) (to ?over&=(+ ?from ?forward)))
  (not (man (square =(+ ?over ?forward))))
  =>
  (assert (move (kind pawn) (form pawn) (from ?from) (to (+ ?over ?forward)))))

(defrule a-pawn-takes-diagonally
  (survey (colour ?colour))
  (gait (kind pawn) (colour ?colour) (steps $? ?step $?))
  (man (colour ?colour) (kind pawn) (square ?from))
  (man (colour ~?colour) (square ?to&=(+ ?from ?step)))
  =>
  (assert (move (kind pawn) (form pawn) (from ?from) (to ?to) (takes-at ?to) (origin file))))

(defrule a-pawn-that-has-just-advanced-two-may-be-taken-en-passant
  (survey (colour ?colour))
  (last-move (kind pawn) (from ?start) (to ?passer&:(= (abs (- ?passer ?start)) 2)))
  (man (colour ?colour) (kind pawn) (square ?from&:(= (abs (- ?from ?passer)) 10)))
  =>
  (assert (move (kind pawn) (form pawn) (from ?from) (to (div (+ ?start ?passer) 2)) (takes-at ?passer) (origin file))))

(defrule a-pawn-that-reaches-the-last-rank-becomes-any-piece-but-a-king
  ?move <- (move (form pawn) (to ?to&:(member$ (rank-of ?to) (create$ 1 8))))
  (promotions $?kinds)
  =>
  (foreach ?kind ?kinds (duplicate ?move (form promotion) (becomes ?kind) (extra ?kind-index)))
  (retract ?move))

;;; The squares on which the king's safety depends

(defrule the-kings-square-is-a-target
  (survey (colour ?colour))
  (man (colour ?colour) (kind king) (square ?square))
  =>
  (assert (target (square ?square) (of (other-side ?colour)))))

(defrule so-is-each-square-that-it-could-go-to
  (survey (colour ?colour))
  (move (kind king) (to ?square))
  =>
  (assert (target (square ?square) (of (other-side ?colour)))))
