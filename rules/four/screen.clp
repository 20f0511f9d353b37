;;; What the table shows.

(defrule show-the-board
  (report)
  (match)
  (not (invitation))
  =>
  (assert (grid (rows 6) (columns 7) (numbered columns))))

(defrule show-a-disc
  (report)
  (disc (square ?square) (colour ?colour))
  (not (last-disc (square ?square)))
  (not (winning-line (squares $? ?square $?)))
  =>
  (assert (piece (square ?square) (token ?colour))))

(defrule mark-the-last-disc
  (report)
  (last-disc (square ?square))
  (disc (square ?square) (colour ?colour))
  (not (winning-line))
  =>
  (assert (piece (square ?square) (token (sym-cat last- ?colour)))))

(defrule mark-the-winning-line
  (report)
  (winning-line (squares $? ?square $?))
  (ending (winner ?colour))
  =>
  (assert (piece (square ?square) (token (sym-cat winning- ?colour)))))

(defrule show-each-persons-colour
  (report)
  (side (role ?colour) (player ?player&:(is-person ?player)))
  (not (ending))
  =>
  (show-seat ?player (if (eq ?colour blue) then 1 else 2) person colour ?colour))

(defrule show-the-computers-level
  (report)
  (match (kind computer) (level ?level))
  (not (ending))
  =>
  (show-seat computer-1 2 computer-level level ?level))

(defrule show-a-friends-clock
  (report)
  (match (kind friends))
  (turn)
  (settings (slow no))
  =>
  (say clock seconds (turn-seconds)))

(defrule say-how-to-play-until-both-have-moved
  (report)
  (turn)
  (not (both-have-moved))
  =>
  (say how-to-drop)
  (say goal))

(defrule show-the-ending
  (report)
  (ending (winner ?colour) (how ?how))
  (not (invitation))
  =>
  (say ending colour ?colour how ?how))
