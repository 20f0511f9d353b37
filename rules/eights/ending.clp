;;; The ways in which a game ends, and the places.

(defrule the-first-with-no-cards-wins
  (played ? leaving 0)
  =>
  (assert (over out)))

(defrule the-game-ends-instead-of-a-fourth-reshuffle
  (owed (cards ?count) (taken ~?count))
  (match (reshuffles 3))
  (pile (name deck) (items))
  (pile (name discards) (items ? $?))
  =>
  (sweep-away owed)
  (assert (over reshuffles)))

(defrule the-game-ends-when-everyone-in-turn-passes-with-nothing-to-draw
  ?must <- (must (player ?player) (do pass))
  (not (drew))
  ?match <- (match (passes ?earlier))
  =>
  (retract ?must)
  (modify ?match (passes (+ ?earlier 1)))
  (announce passed player ?player)
  (if (< (+ ?earlier 1) (seat-count)) then (next-turn) else (assert (over passes))))

(defrule a-leavers-hand-goes-under-the-stock
  (left (player ?player))
  (turn (player ?whose))
  ?hand <- (pile (player ?player) (items $?cards))
  ?deck <- (pile (name deck) (items $?stock))
  =>
  (retract ?hand)
  (modify ?deck (items ?stock ?cards))
  (if (eq ?whose ?player) then (sweep-away drew) (next-turn)))

(defrule the-game-ends-when-no-person-has-anyone-to-play-with
  (left (player ?gone))
  (not (pile (player ?gone)))
  (not (and (seat (player ?person&:(is-person ?person))) (seat (player ~?person))))
  =>
  (assert (over left)))

(deffunction points ($?cards)
  (if (= (length$ ?cards) 0) then 0 else (+ (points-for (nth$ 1 ?cards)) (points (rest$ ?cards)))))

(defrule the-hands-are-shown-and-counted
  (over ?)
  ?hand <- (pile (name hand) (player ?player) (seen-by ~everyone) (items $?cards))
  =>
  (turn-up ?hand)
  (assert (score (player ?player) (points (- 0 (points ?cards))))))

(defrule fewest-points-come-first-and-take-the-antes
  (over ?how)
  (turn)
  (not (pile (name hand) (seen-by ~everyone)))
  =>
  (announce over how ?how)
  (split-pot win (winners))
  (place-by-score)
  (spend-sources)
  (sweep-away drew)
  (assert (finished)))

(defrule anyone-may-ask-for-a-rematch
  (offer)
  (finished)
  (match (ante ?ante) (computers ?computers))
  =>
  (offer-rematch ?ante ?computers))
