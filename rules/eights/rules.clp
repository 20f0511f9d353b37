;;; Crazy Eights: be the first to play all your cards. This file has the start, and the play of a card.

(deffacts the-table
  (seats-between 2 6)
  (on-your-turn play draw pass))

(deftemplate match (slot ante) (slot computers) (slot reshuffles (default 0)) (slot passes (default 0)))

(deftemplate top "The card on the discards, and the suit to follow." (slot card) (slot suit))

(deftemplate drew "The card that was drawn in this turn." (slot card) (slot seen-by))

;;; These two last for one step. Once the cards that are owed have been drawn, `then` says what the player must do.
(deftemplate owed (slot player) (slot cards) (slot taken (default 0)) (slot then))

(deftemplate must (slot player) (slot do (allowed-values choose pass miss-a-turn)))

(deffunction is-eight (?card) (= (rank-ace-low ?card) 8))

(deffunction points-for (?card) (if (is-eight ?card) then 50 else (min 10 (rank-ace-low ?card))))

;;; The start

(defrule two-players-get-seven-cards-and-more-get-five-and-one-is-turned-up
  (started (ante ?ante) (computers ?computers))
  =>
  (new-deck)
  (deal-hands (if (= (seat-count) 2) then 7 else 5))
  (bind ?card (draw deck))
  (assert (top (card ?card) (suit (suit-of ?card)))
          (pile (name discards) (seen-by everyone)))
  (assert (match (ante ?ante) (computers ?computers)))
  (give-turn (nth$ 1 (seated))))

;;; Which cards may be played. After a draw, only the drawn card may.

(defrule a-card-of-the-same-suit-or-rank-may-be-played
  (offer)
  (turn (player ?player))
  (top (card ?top) (suit ?suit))
  (pile (player ?player) (items $? ?card&:(not (is-eight ?card)) $?))
  (not (drew (card ~?card)))
  (test (or (eq (suit-of ?card) ?suit) (same-rank ?card ?top)))
  =>
  (assert (legal (verb play) (player ?player) (seen-by ?player) (card ?card))))

(defrule an-eight-goes-on-anything-and-names-the-suit "Eights are all alike: with one label, they share buttons."
  (offer)
  (turn (player ?player))
  (pile (player ?player) (items $? ?card&:(is-eight ?card) $?))
  (not (drew (card ~?card)))
  =>
  (foreach ?suit ?*suits*
    (assert (legal (verb play) (player ?player) (seen-by ?player) (card ?card) (suit ?suit)
                   (label button-eight suit ?suit) (tone plain)))))

(defrule play-only-a-card-that-you-hold
  (request (verb play) (player ?player) (card ?card))
  (turn (player ?player))
  (not (pile (player ?player) (items $? ?card $?)))
  =>
  (refuse not-in-hand card ?card))

(defrule after-a-draw-play-only-the-drawn-card
  (request (verb play) (player ?player) (card ?card))
  (drew (seen-by ?player) (card ~?card))
  =>
  (refuse only-the-drawn-card))

(defrule an-eight-must-name-a-suit
  (request (verb play) (player ?player) (card ?card) (suit none))
  (legal (player ?player) (card ?card) (suit ~any))
  =>
  (refuse name-a-suit card ?card))

(defrule any-other-card-must-follow
  (request (verb play) (player ?player) (card ?card))
  (turn (player ?player))
  (pile (player ?player) (items $? ?card $?))
  (not (drew (card ~?card)))
  (not (legal (card ?card)))
  =>
  (refuse does-not-follow card ?card))

;;; What a card does

(defrule play-a-card "The last card of a hand ends the game, and does nothing else."
  ?action <- (action (verb play) (player ?player) (card ?card) (suit ?named))
  ?hand <- (pile (player ?player) (items $?before ?card $?after))
  ?top <- (top (card ?covered))
  ?discards <- (pile (name discards) (items $?under))
  =>
  (retract ?action)
  (sweep-away drew)
  (modify ?hand (items ?before ?after))
  (modify ?discards (items ?under ?covered))
  (modify ?top (card ?card) (suit (if (is-eight ?card) then ?named else (suit-of ?card))))
  (announce played player ?player card ?card suit (if (is-eight ?card) then ?named else none))
  (assert (played (rank-ace-low ?card) leaving (length$ (create$ ?before ?after)))))

(defrule a-two-makes-the-next-player-draw-two-and-miss-their-turn
  (played 2 leaving ~0)
  =>
  (assert (owed (player (next-player)) (cards 2) (then miss-a-turn))))

(defrule a-queen-skips-the-next-player
  (played 12 leaving ~0)
  =>
  (assert (must (player (next-player)) (do miss-a-turn))))

(defrule an-ace-reverses-the-order-of-three-or-more
  (played 1 leaving ~0)
  (test (>= (seat-count) 3))
  =>
  (announce reversed)
  (reverse-turns)
  (next-turn))

(defrule between-two-an-ace-is-like-any-other-card
  (played 1 leaving ~0)
  (test (= (seat-count) 2))
  =>
  (next-turn))

(defrule any-other-card-passes-the-turn-on
  (played ~1&~2&~12 leaving ~0)
  =>
  (next-turn))

(defrule miss-a-turn
  (must (player ?player) (do miss-a-turn))
  =>
  (sweep-away drew)
  (announce skipped player ?player)
  (skip-a-turn))
