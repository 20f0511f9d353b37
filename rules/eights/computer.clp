;;; The computer saves its eights, follows its longest suit, and attacks a player who is nearly out.
;;; With no card to play it has one legal move, to draw or to pass, and the library makes it.

(deffacts the-order-of-the-strategies
  (strategies (best-first attack follow eight)))

(deffunction held-in-suit "Eights are of no suit." (?suit $?hand)
  (bind ?held 0)
  (foreach ?card ?hand (if (and (eq (suit-of ?card) ?suit) (not (is-eight ?card))) then (bind ?held (+ ?held 1))))
  ?held)

(defrule attack-the-next-player-if-they-have-two-cards-or-fewer "With a two, or else with a queen."
  (thinking)
  (holds (player ?next) (cards 1|2))
  ?move <- (legal (verb play) (card ?card&:(member$ (rank-ace-low ?card) (create$ 2 12))))
  (test (eq ?next (next-player)))
  =>
  (propose ?move attack (- 0 (rank-ace-low ?card))))

(defrule follow-the-longest-suit-and-shed-the-most-points
  (thinking (player ?me))
  (pile (player ?me) (items $?hand))
  ?move <- (legal (verb play) (card ?card&:(not (is-eight ?card))))
  =>
  (propose ?move follow (held-in-suit (suit-of ?card) ?hand) (points-for ?card)))

(defrule play-an-eight-only-for-want-of-another-card-and-name-the-longest-suit
  (thinking (player ?me))
  (pile (player ?me) (items $?hand))
  ?move <- (legal (verb play) (suit ?suit&~any))
  =>
  (propose ?move eight (held-in-suit ?suit ?hand)))
