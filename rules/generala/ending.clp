;;; The ways in which a game ends, and the places.

(deftemplate over
  (slot how (allowed-values ten-rounds generala left))
  (slot player (default nobody)))   ; who rolled the generala

(defglobal ?*more-than-any-total* = 1000)

(defrule the-game-ends-when-every-box-is-filled
  (turn)
  (seat)
  (forall (and (seat (player ?player)) (box (name ?box)))
          (filled (player ?player) (box ?box)))
  (not (over))
  =>
  (assert (over (how ten-rounds))))

(defrule a-generala-on-the-first-roll-wins-at-once
  (turn (player ?player))
  (dice (rolls 1) (faces ?face ?face ?face ?face ?face))
  =>
  (announce served player ?player)
  (assert (over (how generala) (player ?player))))

(defrule the-game-ends-when-leavers-leave-no-person-anyone-to-play-with
  (turn)
  (departed)
  (not (and (seat (player ?person&:(is-person ?person))) (seat (player ~?person))))
  (not (over))
  =>
  (if (> (seat-count) 0) then (announce too-few-left))
  (assert (over (how left))))

(deffunction put-the-dice-away ()
  (spend-sources)
  (sweep-away worth)
  (assert (finished)))

(defrule the-highest-total-comes-first-and-takes-the-antes
  (over (player ?served))
  (match (alone no))
  (not (left))
  =>
  (foreach ?player (seated)
    (assert (score (player ?player)
                   (points (if (eq ?player ?served) then ?*more-than-any-total* else (total-of ?player))))))
  (split-pot win (winners))
  (place-by-score)
  (put-the-dice-away))

(defrule a-game-alone-gives-no-place-so-it-counts-for-no-ranking
  (over)
  (match (alone yes))
  =>
  (sweep-away pot)
  (end-turns)
  (put-the-dice-away))

(defrule a-game-alone-is-played-against-ones-best-total
  (over (how ten-rounds))
  (match (alone yes))
  (seat (player ?player))
  =>
  (bind ?best (nth$ 1 (recall ?player best-total 0)))
  (bind ?total (total-of ?player))
  (remember ?player best-total (max ?best ?total))
  (announce (if (> ?total ?best) then new-best else short-of-best) total ?total best ?best))

(defrule anyone-may-ask-for-a-rematch
  (offer)
  (finished)
  (match (ante ?ante) (computers ?computers))
  =>
  (offer-rematch ?ante ?computers))
