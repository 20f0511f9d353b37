;;; What the table shows.

(deftemplate seen-from "The side that is drawn at the bottom." (slot colour))

(deffunction on-the-grid (?square ?bottom)
  (bind ?for-white (+ (* 10 (- 9 (rank-of ?square))) (file-of ?square)))
  (if (eq ?bottom white) then ?for-white else (- 99 ?for-white)))

(deffunction ground-of (?square)
  (if (any-factp ((?check check)) (= ?check:square ?square)) then (return check))
  (if (any-factp ((?last last-move)) (= ?last:to ?square)) then last else usual))

;;; The board

(defrule the-board-is-seen-from-white
  (report)
  (position)
  (not (side (role white) (player computer-1)))
  =>
  (assert (seen-from (colour white))
          (grid (rows 8) (columns 8) (chequered yes) (drawn-with faces)
                (row-labels 8 7 6 5 4 3 2 1) (column-labels a b c d e f g h))))

(defrule unless-the-computer-has-white
  (report)
  (side (role white) (player computer-1))
  =>
  (assert (seen-from (colour black))
          (grid (rows 8) (columns 8) (chequered yes) (drawn-with faces)
                (row-labels 1 2 3 4 5 6 7 8) (column-labels h g f e d c b a))))

(defrule show-each-man-and-mark-a-check-and-the-one-that-moved
  (report)
  (seen-from (colour ?bottom))
  (man (colour ?colour) (kind ?kind) (square ?square))
  =>
  (assert (piece (square (on-the-grid ?square ?bottom)) (token (sym-cat ?colour - ?kind))
                 (ground (ground-of ?square)))))

(defrule mark-the-square-that-it-left
  (report)
  (seen-from (colour ?bottom))
  (last-move (from ?square))
  =>
  (assert (piece (square (on-the-grid ?square ?bottom)) (token empty) (ground last))))

;;; The lines under it

(defrule say-how-to-move-until-both-have
  (report)
  (turn)
  (not (both-have-moved))
  =>
  (say how-to-move))

(defrule say-check
  (report)
  (turn)
  (check)
  =>
  (say check))

(defrule show-an-offer-of-a-draw
  (report)
  (turn)
  (draw-offer (player ?player))
  =>
  (say offers-a-draw player ?player))

(defrule show-why-a-game-was-drawn
  (report)
  (drawn (by ?by))
  =>
  (say drawn by ?by))

(defrule show-any-other-ending
  (report)
  (position)
  (ending (winner ?colour) (how ?how&~drawn))
  =>
  (say ending colour ?colour how ?how))

;;; The seats

(deffunction order-of (?colour) (if (eq ?colour white) then 1 else 2))

(defrule show-a-persons-colour
  (report)
  (side (role ?colour) (player ?player&:(is-person ?player)))
  (not (bank))
  (not (ending))
  =>
  (show-seat ?player (order-of ?colour) person colour ?colour))

(defrule show-it-with-their-clock-if-they-have-one
  (report)
  (side (role ?colour) (player ?player))
  (bank (player ?player) (seconds ?seconds))
  (not (ending))
  =>
  (show-seat ?player (order-of ?colour) person-and-clock colour ?colour (on-the-clock ?seconds)))

(defrule the-computer-says-that-it-is-a-beginner
  (report)
  (side (role ?colour) (player computer-1))
  (not (ending))
  =>
  (show-seat computer-1 (order-of ?colour) beginner colour ?colour))
