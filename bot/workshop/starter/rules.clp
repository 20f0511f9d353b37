;;; Pig: roll as often as you dare, and hold before a 1 takes it all away.

(deffacts the-table
  (seats-between 2 6)
  (on-your-turn roll hold)
  (points-to-win 30))

(deftemplate at-risk "What has been rolled in this turn." (slot points))

(deftemplate rolled "It is not kept, so its rules fire only in the step of a roll." (slot player) (slot face))

(deffunction pass-the-die ()
  (sweep-away at-risk)
  (assert (at-risk (points 0)))
  (next-turn))

;;; The start

(defrule everyone-starts-with-nothing-and-the-first-seat-rolls
  (started)
  =>
  (seal-dice die 6)
  (foreach ?player (seated) (assert (score (player ?player) (points 0))))
  (assert (at-risk (points 0)))
  (give-turn (nth$ 1 (seated))))

;;; A turn

(defrule a-player-may-always-roll
  (offer)
  (turn (player ?player))
  =>
  (assert (legal (verb roll) (player ?player))))

(defrule and-may-hold-once-they-have-points-at-risk
  (offer)
  (turn (player ?player))
  (at-risk (points ~0))
  =>
  (assert (legal (verb hold) (player ?player) (tone go))))

(defrule there-is-nothing-to-hold-before-a-roll
  (request (verb hold) (player ?player))
  (turn (player ?player))
  (at-risk (points 0))
  =>
  (refuse roll-first))

(defrule roll-the-die
  ?action <- (action (verb roll) (player ?player))
  =>
  (retract ?action)
  (assert (rolled (player ?player) (face (draw die)))))

(defrule a-one-loses-the-turns-points
  ?rolled <- (rolled (player ?player) (face 1))
  =>
  (retract ?rolled)
  (announce rolled-a-one player ?player)
  (pass-the-die))

(defrule any-other-roll-adds-to-them
  ?rolled <- (rolled (player ?player) (face ?face&~1))
  ?at-risk <- (at-risk (points ?points))
  =>
  (retract ?rolled)
  (modify ?at-risk (points (+ ?points ?face)))
  (announce rolled player ?player face ?face)
  (give-turn ?player))

(defrule holding-keeps-them "So does running out of time."
  (or ?cause <- (action (verb hold) (player ?player))
      ?cause <- (timed-out (player ?player)))
  (at-risk (points ?more))
  ?score <- (score (player ?player) (points ?points))
  =>
  (retract ?cause)
  (modify ?score (points (+ ?points ?more)))
  (announce held player ?player points ?more)
  (pass-the-die))

(defrule a-leavers-turn-passes-on
  (left (player ?player))
  (turn (player ?player))
  =>
  (pass-the-die))

;;; The end

(defrule the-first-to-hold-enough-points-wins
  (points-to-win ?enough)
  (score (points ?points&:(>= ?points ?enough)))
  =>
  (assert (game-over)))

(defrule the-game-ends-when-no-person-has-anyone-to-play-with
  (left)
  (not (and (seat (player ?person&:(is-person ?person))) (seat (player ~?person))))
  =>
  (assert (game-over)))

(defrule the-winner-takes-the-antes
  (game-over)
  =>
  (split-pot win (winners))
  (place-by-score)
  (spend-sources)
  (sweep-away at-risk)
  (assert (finished)))

;;; The screen

(defrule show-the-points-at-risk
  (report)
  (at-risk (points ?points))
  (points-to-win ?enough)
  =>
  (say at-risk points ?points enough ?enough))

(defrule show-each-players-score
  (report)
  (seat (player ?player) (order ?order))
  (score (player ?player) (points ?points))
  =>
  (show-seat ?player ?order score points ?points))

;;; The computer. With no proposal it would pick any legal move.

(defrule hold-at-twelve-and-otherwise-roll
  (thinking)
  (at-risk (points ?points))
  ?move <- (legal (verb =(if (>= ?points 12) then hold else roll)))
  =>
  (propose ?move twelve))
