;;; The places and prizes of a tournament. A prize is paid as soon as it is won.

(deffacts the-prizes-in-percent
  (entrants 2 to 3 share 100)
  (entrants 4 to 6 share 65 35)
  (entrants 7 to 10 share 50 30 20))

(deftemplate out "Knocked out in this hand, and not yet placed." (slot player) (slot had))

(deffunction prizes-for "For the places from the best to the worst, together." (?best ?worst ?pool $?percents)
  (bind ?chips 0)
  (foreach ?percent (subseq$ ?percents ?best ?worst)
    (bind ?chips (+ ?chips (div (* ?pool ?percent) 100))))
  ?chips)

(deffunction award (?player ?place ?prize)
  (pay-out ?player ?prize win)
  (announce knocked-out player ?player place ?place chips ?prize))

(defrule whoever-has-no-chips-left-is-out "They staked all that they had at the start of the hand."
  (between-hands)
  (tournament)
  ?stack <- (stack (player ?player) (chips 0))
  (contender (player ?player) (staked ?had))
  =>
  (retract ?stack)
  (assert (out (player ?player) (had ?had))))

(defrule of-those-who-go-out-together-the-larger-starting-stack-places-higher "Equal ones share the prizes."
  (out (had ?had))
  (not (out (had ?less&:(< ?less ?had))))
  (not (stack (chips 0)))
  (tournament (entry ?entry) (entrants ?entrants))
  (entrants ?fewest to ?most&:(<= ?fewest ?entrants ?most) share $?percents)
  =>
  (bind ?tied (length$ (find-all-facts ((?out out)) (= ?out:had ?had))))
  (bind ?place (+ (- (seat-count) ?tied) 1))
  (bind ?prize (div (prizes-for ?place (seat-count) (* ?entry ?entrants) ?percents) ?tied))
  (delayed-do-for-all-facts ((?out out) (?seat seat)) (and (= ?out:had ?had) (eq ?seat:player ?out:player))
    (assert (departed (player ?out:player) (place ?place)))
    (award ?out:player ?place ?prize)
    (retract ?out ?seat)))

(defrule a-leaver-is-placed-as-if-knocked-out-now "Once their hand is folded."
  ?cue <- (left (player ?player))
  (departed (player ?player) (place ?place))
  (tournament (entry ?entry) (entrants ?entrants))
  (entrants ?fewest to ?most&:(<= ?fewest ?entrants ?most) share $?percents)
  (not (stack (player ?player) (state in|all-in)))
  =>
  (retract ?cue)
  (award ?player ?place (prizes-for ?place ?place (* ?entry ?entrants) ?percents)))

(defrule a-leaver-folds-even-when-all-in
  (left (player ?player))
  (tournament)
  ?stack <- (stack (player ?player) (state all-in))
  =>
  (fold ?stack))

(defrule a-leavers-chips-are-taken-out-of-play
  (between-hands)
  (tournament)
  ?stack <- (stack (player ?player))
  (not (seat (player ?player)))
  =>
  (retract ?stack))

(defrule the-last-player-seated-wins-what-is-left-of-the-prizes "The places then say all that has happened."
  (between-hands)
  (tournament)
  (seat (player ?winner))
  (not (seat (player ~?winner)))
  (not (left))
  =>
  (leave-the-events-to-history)
  (split-pot win ?winner)
  (assert (score (player ?winner) (points 0)))
  (place-by-score)
  (spend-sources)
  (assert (finished)))

(defrule anyone-may-ask-for-another-tournament
  (offer)
  (finished)
  (tournament (entry ?entry))
  =>
  (assert (legal (verb tournament) (entry ?entry) (label button-again chips ?entry))))

(deffunction worth (?stack) (+ (fact-slot-value ?stack chips) (fact-slot-value ?stack staked)))

(deffunction is-worth-less (?a ?b)
  (or (< (worth ?a) (worth ?b)) (and (= (worth ?a) (worth ?b)) (sits-later ?a ?b))))

(defrule a-closed-tournament-shares-the-prizes-that-are-left-by-stacks "The largest gets the remainder."
  (report)
  (tournament)
  (pot (chips ?prizes))
  =>
  (bind ?players (seated))
  (bind ?stacks (sort is-worth-less (find-all-facts ((?stack stack)) (member$ ?stack:player ?players))))
  (bind ?in-play 0)
  (foreach ?stack ?stacks (bind ?in-play (+ ?in-play (worth ?stack))))
  (bind ?remainder ?prizes)
  (foreach ?stack (rest$ ?stacks)
    (bind ?share (div (* ?prizes (worth ?stack)) ?in-play))
    (bind ?remainder (- ?remainder ?share))
    (assert (claim (player (fact-slot-value ?stack player)) (chips ?share))))
  (assert (claim (player (fact-slot-value (nth$ 1 ?stacks) player)) (chips ?remainder))))
