;;; What the dice are worth in each open box. It is 0 unless one of these rules says otherwise.

(deffunction how-many (?face $?faces) (- (length$ ?faces) (length$ (delete-member$ ?faces ?face))))

(deffunction five-more-on-the-first-roll (?points ?rolls) (if (= ?rolls 1) then (+ ?points 5) else ?points))

(defrule ones-to-sixes-score-the-sum-of-those-dice
  ?worth <- (worth (box ?box) (points 0))
  (box (name ?box) (line ?number))
  (dice (faces $?faces&:(member$ ?number ?faces)))
  =>
  (modify ?worth (points (* ?number (how-many ?number ?faces)))))

(defrule a-straight-scores-20
  ?worth <- (worth (box straight) (points 0))
  (or (dice (rolls ?rolls) (faces 1 2 3 4 5))
      (dice (rolls ?rolls) (faces 2 3 4 5 6)))
  =>
  (modify ?worth (points (five-more-on-the-first-roll 20 ?rolls))))

(defrule three-of-one-number-and-two-of-another-score-30
  ?worth <- (worth (box full-house) (points 0))
  (dice (rolls ?rolls) (faces ?low ?low ?middle ?high&~?low ?high))
  (test (or (= ?middle ?low) (= ?middle ?high)))
  =>
  (modify ?worth (points (five-more-on-the-first-roll 30 ?rolls))))

(defrule four-of-a-kind-scores-40-and-five-count-too
  ?worth <- (worth (box four-of-a-kind) (points 0))
  (dice (rolls ?rolls) (faces $? ?face ?face ?face ?face $?))
  =>
  (modify ?worth (points (five-more-on-the-first-roll 40 ?rolls))))

(defrule five-of-a-kind-scores-50
  ?worth <- (worth (box generala) (points 0))
  (dice (faces ?face ?face ?face ?face ?face))
  =>
  (modify ?worth (points 50)))
