;;; The end of a hand. The library's stacks make the side pots, and award them.

(deffunction naming "The details by which a hand is named." (?kind $?ranks)
  (create$ kind ?kind first (nth$ 1 ?ranks) second (nth$ 4 ?ranks)))

(defrule at-a-showdown-every-hand-still-in-contends
  ?cue <- (showdown)
  =>
  (retract ?cue)
  (do-for-all-facts ((?stack stack) (?made made) (?pile pile)) (eq ?stack:player ?made:player ?pile:player)
    (note-down showed-down player ?made:player (naming ?made:kind ?made:ranks) cards ?pile:items)
    (assert (contender (player ?made:player) (strength ?made:strength)
                       (position ?stack:position) (staked ?stack:staked))))
  (end-the-hand))

(defrule a-hand-that-had-to-beat-another-is-shown-and-named
  (pots-awarded)
  (contender (player ?player) (strength ~0))
  ?pile <- (pile (name hole) (player ?player) (items $?cards))
  (made (player ?player) (kind ?kind) (ranks ?first ? ? ?fourth ?))
  (stack (player ?player) (order ?order))
  (put-in (player ?player) (chips ?chips))
  =>
  (retract ?pile)
  (assert (showing (player ?player) (order ?order) (cards (reveal everyone ?cards))
                   (kind ?kind) (first ?first) (second ?fourth)))
  (if (> (winnings-of ?player) 0) then
    (assert (took-a-pot (player ?player) (net (- (winnings-of ?player) ?chips)) (kind ?kind)))))

(defrule a-hand-that-won-unopposed-stays-hidden
  (pots-awarded)
  (contender (player ?player) (strength 0))
  ?pile <- (pile (name hole) (player ?player))
  (put-in (player ?player) (chips ?chips))
  =>
  (modify ?pile (name mucked))
  (assert (took-a-pot (player ?player) (net (- (winnings-of ?player) ?chips)) (kind unopposed)))
  (announce takes-the-pot player ?player))

(defrule the-hand-is-over-once-nobody-holds-cards
  ?cue <- (pots-awarded)
  (not (pile (name hole)))
  =>
  (retract ?cue)
  (bind ?seated (seated))
  (do-for-all-facts ((?stack stack) (?in put-in)) (eq ?stack:player ?in:player)
    (note-down (if (member$ ?in:player ?seated) then came-out else came-out-and-left)
               player ?in:player stack ?stack:chips (signed (- (winnings-of ?in:player) ?in:chips))))
  (sweep-away betting made turn)
  (drop-the-plans)
  (next-stage)
  (assert (between-hands)))

;;; Showing a hand that need not be shown

(defrule once-the-hand-is-over-its-winner-and-those-who-folded-may-show-their-cards
  (offer)
  (not (betting))
  (pile (name mucked) (player ?player) (seen-by ?player))
  =>
  (assert (legal (verb show) (player ?player) (tone plain))))

(defrule nothing-else-can-be-shown
  (request (verb show) (player ?player))
  (seat (player ?player))
  (not (legal (verb show) (player ?player)))
  =>
  (refuse (if (any-factp ((?betting betting)) TRUE) then show-later else nothing-to-show)))

(defrule show
  ?action <- (action (verb show) (player ?player))
  ?pile <- (pile (name mucked) (player ?player) (items $?cards))
  =>
  (retract ?action)
  (turn-up ?pile)
  (announce showed player ?player cards ?cards))

(defrule the-cards-of-a-computer-or-a-leaver-are-never-seen-again
  ?pile <- (pile (name mucked) (player ?player))
  (or (finished) (not (seat (player ?player&:(is-person ?player)))))
  =>
  (retract ?pile))

;;; Naming the pots. In a module that takes the focus, so that each is told before the library awards it.

(deftemplate pot-told (slot cap))

(deffacts how-many-ranks-name-a-hand-before-its-kickers
  (named-by high-card 1)
  (named-by pair 2)
  (named-by two-pair 4)
  (named-by three-of-a-kind 3)
  (named-by straight 5)
  (named-by flush 1)
  (named-by full-house 5)
  (named-by four-of-a-kind 4)
  (named-by straight-flush 5))

(deffunction deciding-kicker "The last that it needs against the hands of that name that it beats, or 0."
  (?cap ?kind ?named $?ranks)
  (bind ?place 0)
  (do-for-all-facts ((?rival contender) (?made made))
      (and (eq ?rival:player ?made:player) (>= ?rival:staked ?cap) (eq ?made:kind ?kind) (neq ?made:ranks ?ranks))
    (bind ?differs 1)
    (while (= (nth$ ?differs ?ranks) (nth$ ?differs ?made:ranks)) (bind ?differs (+ ?differs 1)))
    (bind ?place (max ?place ?differs)))
  (if (> ?place ?named) then (nth$ ?place ?ranks) else 0))

(deffunction takers (?cap ?strength)
  (bind ?players (create$))
  (do-for-all-facts ((?each contender)) (and (>= ?each:staked ?cap) (= ?each:strength ?strength))
    (bind ?players (create$ ?players ?each:player)))
  ?players)

(defmodule POTS (import MAIN ?ALL))

(defrule each-pot-is-named-with-the-hand-that-takes-it
  (declare (auto-focus TRUE))
  (side-pot (cap ?cap) (chips ?chips))
  (not (pot-told (cap ?cap)))
  (contender (player ?player) (staked ?staked&:(>= ?staked ?cap)) (strength ?best&~0))
  (not (contender (staked ?other&:(>= ?other ?cap)) (strength ?better&:(> ?better ?best))))
  (made (player ?player) (kind ?kind) (ranks $?ranks))
  (named-by ?kind ?named)
  =>
  (bind ?side (length$ (find-all-facts ((?told pot-told)) TRUE)))
  (bind ?is-the-only-one (and (= ?side 0) (not (any-factp ((?more contender)) (> ?more:staked ?cap)))))
  (assert (pot-told (cap ?cap)))
  (announce pot-taken side (if ?is-the-only-one then none else ?side) chips ?chips (naming ?kind ?ranks)
            kicker (deciding-kicker ?cap ?kind ?named ?ranks) players (takers ?cap ?best)))
