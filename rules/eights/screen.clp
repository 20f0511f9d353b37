;;; What the table shows. The library shows the hands.

(defrule show-the-top-card-and-any-other-suit-that-was-named
  (report)
  (top (card ?card) (suit ?suit))
  (not (finished))
  =>
  (bind ?named (if (eq ?suit (suit-of ?card)) then none else ?suit))
  (assert (zone (cards ?card) (says top card-name ?card suit ?named))))

(defrule show-the-clock-the-stock-and-the-pot
  (report)
  (turn)
  (pile (name deck) (items $?stock))
  (pot (chips ?chips))
  =>
  (say turn seconds (turn-seconds))
  (say stock count (length$ ?stock) chips ?chips))

(defrule show-how-many-cards-each-seat-holds-and-who-of-three-or-more-is-next
  (report)
  (turn)
  (seat (player ?player) (order ?order))
  (holds (player ?player) (cards ?count))
  =>
  (show-seat ?player ?order holds count ?count
             next (if (and (>= (seat-count) 3) (eq ?player (next-player))) then yes else no)))

(defrule show-the-drawn-card-to-its-holder
  (report)
  (drew (card ?card) (seen-by ?player))
  =>
  (assert (line (says you-drew card ?card) (seen-by ?player))))

(defrule show-the-points-left-in-each-hand "Lines go by their numbers, so equal points are in the order of the seats."
  (report)
  (finished)
  (pile (name hand) (player ?player) (items ?first $?others))
  (seat (player ?player) (order ?order))
  =>
  (say points count (points ?first ?others) seat ?order player ?player))
