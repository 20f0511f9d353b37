;;; What is on the table.

(defrule show-each-player-their-own-dice
  (report)
  (turn)
  (pile (name cup) (player ?player) (items ?a ?b ?c))
  =>
  (assert (line (says your-dice a ?a b ?b c ?c) (seen-by ?player))))

(defrule show-the-bid
  (report)
  (turn)
  (bid (player ?player) (count ?count) (face ?face))
  =>
  (say bid player ?player count ?count face ?face))

(defrule show-the-dice-in-play-and-the-clock
  (report)
  (turn)
  (deadline (at ?at))
  =>
  (say in-play count (dice-in-play) until ?at))

(defrule show-the-antes
  (report)
  (turn)
  (pot (chips ?chips&~0))
  =>
  (say antes chips ?chips))

(defrule show-each-players-points
  (report)
  (seat (player ?player) (order ?order))
  (score (player ?player) (points ?points))
  =>
  (show-seat ?player ?order points points ?points))

(defrule show-the-cups-that-were-last-lifted
  (report)
  (not (bid))
  (seat (player ?player) (order ?order))
  (pile (name lifted) (player ?player) (items ?a ?b ?c))
  =>
  (say lifted order ?order player ?player a ?a b ?b c ?c))
