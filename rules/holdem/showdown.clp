;;; The end of a hand. The library's stacks make the side pots, and award them.

(defrule at-a-showdown-every-hand-still-in-contends
  ?cue <- (showdown)
  =>
  (retract ?cue)
  (do-for-all-facts ((?made made) (?stack stack)) (eq ?made:player ?stack:player)
    (assert (contender (player ?made:player) (strength ?made:strength)
                       (position ?stack:position) (staked ?stack:staked))))
  (end-the-hand))

(defrule a-hand-that-had-to-beat-another-is-shown-and-named
  (pots-awarded)
  (contender (player ?player) (strength ~0))
  ?pile <- (pile (name hole) (player ?player) (items $?cards))
  (made (player ?player) (kind ?kind))
  (stack (player ?player) (order ?order))
  (put-in ?player ?chips)
  =>
  (retract ?pile)
  (assert (showing (player ?player) (order ?order) (cards (reveal everyone ?cards)) (kind ?kind)))
  (if (> (winnings-of ?player) 0) then
    (assert (took-a-pot (player ?player) (net (- (winnings-of ?player) ?chips)) (kind ?kind)))))

(defrule a-hand-that-won-unopposed-stays-hidden
  (pots-awarded)
  (contender (player ?player) (strength 0))
  ?pile <- (pile (name hole) (player ?player))
  (put-in ?player ?chips)
  =>
  (retract ?pile)
  (assert (took-a-pot (player ?player) (net (- (winnings-of ?player) ?chips)) (kind unopposed)))
  (announce takes-the-pot player ?player))

(defrule the-hand-is-over-once-nobody-holds-cards
  ?cue <- (pots-awarded)
  (not (pile (name hole)))
  =>
  (retract ?cue)
  (sweep-away betting made turn)
  (next-stage)
  (assert (between-hands)))
