;;; The computer is given its own cup and no other, so it can only guess at the rest.

(deffacts how-the-computer-plays
  (strategies (best-first doubt raise)))

(deffunction to-be-expected "Its own, and one in six of the others." (?face $?mine)
  (+ (count-of ?face ?mine) (/ (- (dice-in-play) 3) 6)))

(defrule call-a-bid-that-is-over-half-a-die-more-than-expected
  (thinking (player ?me))
  (pile (name cup) (player ?me) (items $?mine))
  (bid (face ?face) (count ?count&:(> ?count (+ (to-be-expected ?face ?mine) 0.5))))
  ?move <- (legal (verb call) (it any))
  =>
  (propose ?move doubt))

(defrule otherwise-make-the-likeliest-bid
  (thinking (player ?me))
  (pile (name cup) (player ?me) (items $?mine))
  ?move <- (legal (verb bid) (face ?face) (count ?count&~any))
  =>
  (propose ?move raise (- (to-be-expected ?face ?mine) ?count) (random)))
