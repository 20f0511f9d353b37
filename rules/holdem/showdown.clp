;;; The end of a hand. The library's stacks make the side pots, and award them.

(defrule at-a-showdown-every-hand-still-in-contends
  ?cue <- (showdown)
  =>
  (retract ?cue)
  (do-for-all-facts ((?made made) (?stack stack)) (eq ?made:player ?stack:player)
    (assert (contender (player ?made:player) (strength ?made:strength)
                       (position ?stack:position) (staked ?stack:staked))))
  (assert (award-the-pots)))

(defrule a-hand-that-had-to-beat-another-is-shown-and-named
  (pots-awarded)
  (contender (player ?player) (strength ~0))
  ?pile <- (pile (name hole) (player ?player) (items $?cards))
  (made (player ?player) (kind ?kind))
  (stack (player ?player) (order ?order))
  =>
  (retract ?pile)
  (assert (showing (player ?player) (order ?order) (cards ?cards) (kind ?kind) (won (winnings-of ?player)))))

(defrule a-hand-that-won-unopposed-stays-hidden
  (pots-awarded)
  (contender (player ?player) (strength 0))
  ?pile <- (pile (name hole) (player ?player))
  =>
  (retract ?pile)
  (announce takes-the-pot player ?player chips (winnings-of ?player)))

(defrule the-hand-is-over-once-nobody-holds-cards
  ?cue <- (pots-awarded)
  (not (pile (name hole)))
  =>
  (retract ?cue)
  (sweep-away betting made turn)
  (next-stage)
  (assert (between-hands)))
