;;; A short Go Fish, in which two of a rank make a book, and the first to three books wins.

(deffacts the-table (seats-between 2 4) (on-your-turn ask))

(deffunction of-rank (?rank $?cards)
  (bind ?found (create$))
  (foreach ?card ?cards (if (= (rank-ace-low ?card) ?rank) then (bind ?found (create$ ?found ?card))))
  ?found)

(defrule each-gets-three-cards
  (started)
  =>
  (new-deck)
  (deal-hands 3)
  (foreach ?player (seated) (assert (score (player ?player) (points 0))))
  (give-turn (nth$ 1 (seated))))

(defrule ask-anyone-for-a-rank-that-you-hold
  (offer)
  (turn (player ?player))
  (pile (player ?player) (items $? ?card $?))
  (seat (player ?whom&~?player))
  =>
  (assert (legal (verb ask) (player ?player) (seen-by ?player) (whom ?whom) (rank (rank-ace-low ?card)))))

(defrule whoever-has-one-hands-it-over-for-a-book
  ?action <- (action (verb ask) (player ?player) (whom ?whom) (rank ?rank))
  ?theirs <- (pile (player ?whom) (items $?their&:(> (length$ (of-rank ?rank ?their)) 0)))
  ?mine <- (pile (player ?player) (items $?my))
  ?score <- (score (player ?player) (points ?books))
  =>
  (retract ?action)
  (announce answered player ?whom rank ?rank answer (reveal everyone yes))
  (modify ?theirs (items (delete-member$ ?their (min (expand$ (of-rank ?rank ?their))))))
  (modify ?mine (items (delete-member$ ?my (min (expand$ (of-rank ?rank ?my))))))
  (modify ?score (points (+ ?books 1)))
  (assert (turn-is-over)))

(defrule otherwise-go-fish
  ?action <- (action (verb ask) (player ?player) (whom ?whom) (rank ?rank))
  (pile (player ?whom) (items $?their&:(= (length$ (of-rank ?rank ?their)) 0)))
  ?mine <- (pile (player ?player) (items $?my))
  =>
  (retract ?action)
  (announce answered player ?whom rank ?rank answer (reveal everyone no))
  (modify ?mine (items ?my (draw deck)))
  (assert (turn-is-over)))

(defrule play-goes-on
  (or (turn-is-over) (timed-out))
  (not (score (points 3)))
  (not (pile (items)))
  =>
  (next-turn))

(defrule three-books-an-empty-hand-or-deck-or-a-leaver-end-the-game
  (exists (or (score (points 3)) (pile (items)) (left)))
  (turn)
  (not (action))
  (not (offer))
  =>
  (split-pot win (winners))
  (place-by-score)
  (spend-sources)
  (assert (finished)))

(defrule show-the-books
  (report)
  (seat (player ?player) (order ?order))
  (score (player ?player) (points ?books))
  (holds (player ?player) (cards ?count))
  =>
  (show-seat ?player ?order books books ?books count ?count))
