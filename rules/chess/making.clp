;;; What the last move does to the position.

(defmodule MAKING (import MAIN ?ALL))

(defrule the-man-goes-to-its-new-square
  (last-move (kind ?kind) (from ?from) (to ?to) (becomes ?promoted))
  ?man <- (man (square ?from))
  =>
  (modify ?man (square ?to) (kind (if (eq ?promoted none) then ?kind else ?promoted))))

(defrule a-man-that-is-taken-leaves-the-board
  (last-move (colour ?colour) (takes-at ?square))
  ?man <- (man (colour ~?colour) (square ?square))
  =>
  (retract ?man))

(defrule in-castling-the-rook-crosses-over-the-king
  (last-move (kind king) (from ?from) (to ?to))
  (castling (king-from ?from) (king-to ?to) (rook-from ?corner) (rook-to ?crossed))
  ?rook <- (man (square ?corner))
  =>
  (modify ?rook (square ?crossed)))

(defrule castling-is-lost-once-the-king-or-the-rook-moves-or-is-taken "No earlier position can then come again."
  (last-move (from ?from) (to ?to))
  ?right <- (may-castle (rook-from ?corner))
  (castling (rook-from ?corner) (king-from ?king))
  (test (or (= ?from ?king) (= ?from ?corner) (= ?to ?corner)))
  =>
  (retract ?right)
  (sweep-away seen))

(defrule a-quiet-move-counts-towards-the-fifty
  (last-move (colour ?colour) (kind ~pawn) (takes none))
  ?position <- (position (to-move ?colour) (half-moves ?played) (quiet-half-moves ?quiet))
  =>
  (modify ?position (to-move (other-side ?colour)) (half-moves (+ ?played 1)) (quiet-half-moves (+ ?quiet 1))))

(defrule a-capture-or-a-pawns-move-starts-the-count-again "No earlier position can come again after these either."
  (or (last-move (colour ?colour) (kind pawn)) (last-move (colour ?colour) (takes ~none)))
  ?position <- (position (to-move ?colour) (half-moves ?played))
  =>
  (modify ?position (to-move (other-side ?colour)) (half-moves (+ ?played 1)) (quiet-half-moves 0))
  (sweep-away seen))
