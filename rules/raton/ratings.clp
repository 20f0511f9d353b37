;;; Games between friends are rated.

(defglobal ?*rated-games-a-day* = 3)

(deftemplate decided (slot winner) (slot loser))

(deffunction rated-opponents-today (?player)
  (bind ?record (recall ?player rated-today 0))
  (if (= (nth$ 1 ?record) (today)) then (rest$ ?record) else (create$)))

(deffunction rated-games-today (?player ?opponent)
  (bind ?all (rated-opponents-today ?player))
  (- (length$ ?all) (length$ (delete-member$ ?all ?opponent))))

;;; A rating is the points shown, then openskill's mu and sigma in thousandths.
(deffunction record-rating (?player ?opponent ?won $?rating)
  (bind ?tally (recall ?player tally 0 0))
  (remember ?player rating ?rating)
  (remember ?player tally (+ (nth$ 1 ?tally) ?won) (+ (nth$ 2 ?tally) (- 1 ?won)))
  (remember ?player rated-today (today) (rated-opponents-today ?player) ?opponent)
  (announce rated player ?player points (first$ ?rating)))

(defrule a-game-between-friends-has-been-decided
  (just-ended)
  (match (kind friends))
  (result (player ?winner) (place 1))
  (result (player ?loser) (place 2))
  =>
  (assert (decided (winner ?winner) (loser ?loser))))

(defrule a-pairs-first-three-games-of-a-day-are-rated
  ?decided <- (decided (winner ?winner) (loser ?loser))
  (test (< (rated-games-today ?winner ?loser) ?*rated-games-a-day*))
  (not (wallet (daily-limits-used yes)))
  =>
  (retract ?decided)
  (bind ?rated (rate (recall ?winner rating (new-rating)) (recall ?loser rating (new-rating))))
  (record-rating ?winner ?loser 1 (subseq$ ?rated 1 3))
  (record-rating ?loser ?winner 0 (subseq$ ?rated 4 6)))

(defrule later-games-are-for-fun
  ?decided <- (decided (winner ?winner) (loser ?loser))
  (test (>= (rated-games-today ?winner ?loser) ?*rated-games-a-day*))
  =>
  (retract ?decided)
  (announce unrated count ?*rated-games-a-day*))

(defrule erasure-brings-no-more-rated-games
  ?decided <- (decided)
  (wallet (daily-limits-used yes))
  =>
  (retract ?decided)
  (announce no-rated-games-left))
