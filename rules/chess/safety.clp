;;; No move may leave its own king under attack. None is tried out: an enemy's aim at the king says which moves
;;; would open it. That one idea covers checks, double checks, pins, and the two pawns that en passant takes off a rank.

(defmodule SAFETY (import MAIN ?ALL))

(defrule a-man-that-does-not-slide-aims-one-step-away
  (target (square ?at) (of ?colour))
  (gait (kind ?kind) (colour ?colour|either) (slides no) (steps $?steps))
  (man (colour ?colour) (kind ?kind) (square ?from&:(member$ (- ?at ?from) ?steps)))
  =>
  (assert (aim (colour ?colour) (kind ?kind) (from ?from) (at ?at))))

(defrule a-sliding-piece-aims-along-its-lines
  (target (square ?at) (of ?colour))
  (gait (kind ?kind) (slides yes) (steps $?steps))
  (man (colour ?colour) (kind ?kind) (square ?from&:(member$ (direction ?from ?at) ?steps)))
  =>
  (bind ?between (squares-between ?from ?at))
  (assert (aim (colour ?colour) (kind ?kind) (from ?from) (at ?at) (between ?between) (shields (occupied ?between)))))

(defrule a-king-with-no-shield-against-an-aim-is-in-check
  (survey (colour ?colour))
  (man (colour ?colour) (kind king) (square ?king))
  (aim (colour ~?colour) (at ?king) (shields))
  =>
  (assert (check (square ?king))))

(defrule a-move-must-take-whatever-aims-at-the-king-or-leave-a-shield-against-it
  (survey (colour ?colour))
  (man (colour ?colour) (kind king) (square ?king))
  (aim (colour ~?colour) (from ?enemy) (at ?king) (between $?between) (shields $?shields))
  ?move <- (move (kind ~king) (from ?from) (to ?to) (takes-at ?taken&~?enemy))
  (test (and (not (member$ ?to ?between)) (are-only ?shields ?from ?taken)))
  =>
  (retract ?move))

(defrule a-king-may-not-move-into-check "It is no shield for itself."
  (survey (colour ?colour))
  ?move <- (move (kind king) (from ?from) (to ?to))
  (aim (colour ~?colour) (at ?to) (shields $?shields&:(are-only ?shields ?from)))
  =>
  (retract ?move))

(defrule a-king-may-not-castle-out-of-check-or-through-it
  (survey (colour ?colour))
  ?move <- (move (form ?wing&short|long))
  (castling (colour ?colour) (wing ?wing) (king-from ?from) (rook-to ?crossed))
  (aim (colour ~?colour) (at ?from|?crossed) (shields))
  =>
  (retract ?move))
