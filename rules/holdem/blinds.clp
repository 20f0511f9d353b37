;;; The start of a hand. The big blind moves on by one player, and the small blind and the button follow it.
;;; So nobody posts it twice running or skips it, and the other two may fall on an empty seat.

(deftemplate blinds "The orders of the seats for the hand to come." (slot button) (slot small) (slot big))

(deffunction order-of (?stack) (fact-slot-value ?stack order))

(deffunction lies-between "Going clockwise." (?from ?order ?to)
  (if (< ?from ?to) then (< ?from ?order ?to) else (or (> ?order ?from) (< ?order ?to))))

;;; Where they go

(defrule count-those-who-are-dealt-in
  (deal-a-hand ?)
  =>
  (assert (dealt-to (length$ (dealt-in-after 0)))))

(defrule in-the-first-hand-the-blinds-are-left-of-the-first-seat "With two players the button posts the small one."
  ?cue <- (dealt-to ?players)
  (hand (big 0) (button ?before))
  =>
  (retract ?cue)
  (bind ?stacks (dealt-in-after ?before))
  (bind ?small (if (= ?players 2) then 1 else 2))
  (assert (blinds (button (order-of (nth$ 1 ?stacks)))
                  (small (order-of (nth$ ?small ?stacks)))
                  (big (order-of (nth$ (+ ?small 1) ?stacks))))))

(defrule the-big-blind-moves-on-by-one-player "Past the last to post it, should they have left and sat down again."
  (dealt-to ?)
  (hand (big ?last&~0) (big-player ?last-player))
  =>
  (bind ?next (dealt-in-after ?last))
  (if (eq (fact-slot-value (nth$ 1 ?next) player) ?last-player) then (bind ?next (rest$ ?next)))
  (assert (big-blind-on (order-of (nth$ 1 ?next)))))

(defrule of-two-players-the-other-has-the-button-and-the-small-blind
  ?count <- (dealt-to 2)
  ?cue <- (big-blind-on ?big)
  =>
  (retract ?count ?cue)
  (bind ?other (order-of (nth$ 1 (dealt-in-after ?big))))
  (assert (blinds (button ?other) (small ?other) (big ?big))))

(defrule the-small-blind-goes-where-the-big-one-was-and-the-button-where-the-small-one-was
  ?count <- (dealt-to ~2)
  ?cue <- (big-blind-on ?big)
  (hand (big ?small) (small ?button&:(lies-between ?big ?button ?small)))
  =>
  (retract ?count ?cue)
  (assert (blinds (button ?button) (small ?small) (big ?big))))

(defrule when-two-players-become-more-the-button-may-have-to-go-right-of-the-small-blind
  ?count <- (dealt-to ?players&~2)
  ?cue <- (big-blind-on ?big)
  (hand (big ?small) (small ?was&:(not (lies-between ?big ?was ?small))))
  =>
  (retract ?count ?cue)
  (assert (blinds (button (order-of (nth$ ?players (dealt-in-after (- ?small 1))))) (small ?small) (big ?big))))

;;; The deal

(deffunction note-the-missed-blinds (?last-big ?big)
  (do-for-all-facts ((?out sitting-out) (?stack stack))
      (and (eq ?out:player ?stack:player) (> ?last-big 0)
           (or (= ?stack:order ?last-big) (lies-between ?last-big ?stack:order ?big)))
    (assert (owes-a-blind (player ?out:player)))))

(defrule everyone-who-is-dealt-in-gets-two-cards
  ?cue <- (deal-a-hand ?blind)
  ?places <- (blinds (button ?button) (small ?small) (big ?big))
  ?hand <- (hand (number ?number) (big ?last-big))
  (stack (order ?big) (player ?big-player))
  =>
  (retract ?cue ?places)
  (sweep-away showing dropped-plan pile)
  (note-the-missed-blinds ?last-big ?big)
  (new-deck)
  (foreach ?stack (dealt-in-after ?button)
    (bind ?player (fact-slot-value ?stack player))
    (bind ?cards (draw-cards 2))
    (if (= (order-of ?stack) ?button) then (note-down has-the-button player ?player))
    (note-down-for ?player was-dealt cards ?cards)
    (modify ?stack (state in) (position ?stack-index))
    (assert (pile (name hole) (player ?player) (seen-by ?player) (items ?cards))))
  (modify ?hand (number (+ ?number 1)) (button ?button) (small ?small) (big ?big) (big-player ?big-player)
                (blind ?blind) (board))
  (assert (post-the-blinds)))

(deffunction post (?stack ?chips ?as)
  (bind ?player (fact-slot-value ?stack player))
  (note-down posted player ?player chips (min ?chips (fact-slot-value ?stack chips)) as ?as)
  (bet-up-to ?stack ?chips)
  (do-for-fact ((?owes owes-a-blind)) (eq ?owes:player ?player) (retract ?owes)))

(defrule the-small-blind-is-posted-unless-its-seat-is-empty "Or its player owes a big one."
  (post-the-blinds)
  (hand (small ?small) (blind ?blind))
  ?stack <- (stack (order ?small) (player ?player) (state in) (staked 0))
  (not (owes-a-blind (player ?player)))
  =>
  (post ?stack (div ?blind 2) small))

(defrule the-big-blind-is-posted-next
  (post-the-blinds)
  (hand (small ?small) (big ?big) (blind ?blind))
  (not (and (stack (order ?small) (player ?player) (state in) (staked 0)) (not (owes-a-blind (player ?player)))))
  ?stack <- (stack (order ?big) (staked 0))
  =>
  (post ?stack ?blind big))

(defrule whoever-owes-a-blind-posts-a-big-one-to-be-dealt-in
  (post-the-blinds)
  (hand (big ?big) (blind ?blind))
  (stack (order ?big) (staked ~0))
  (owes-a-blind (player ?player))
  ?stack <- (stack (player ?player) (state in))
  =>
  (post ?stack ?blind entry))

(defrule betting-starts-left-of-the-big-blind "It is owed in full, even if its player had less to post."
  ?cue <- (post-the-blinds)
  (hand (big ?big) (blind ?blind))
  (stack (order ?big) (staked ~0))
  (not (and (owes-a-blind (player ?player)) (stack (player ?player) (state in))))
  =>
  (retract ?cue)
  (assert (betting (level ?blind) (full-raise ?blind) (to-act (able-to-bet-after ?big)))
          (play-goes-on)))
