;;; Everyone plays their own hand at the same time. After a split, a player's hands take turns.

(deftemplate has-moved (slot player))

(deftemplate no-more-moves)

;;; What a card does to a hand

(defrule two-cards-that-make-21-are-blackjack "But not after a split."
  ?hand <- (hand (state dealt) (made-by deal) (cards ? ?) (total 21))
  =>
  (modify ?hand (state blackjack)))

(defrule any-other-21-stands
  (or ?hand <- (hand (state dealt) (total 21) (made-by split))
      ?hand <- (hand (state dealt) (total 21) (made-by deal) (cards ? ? ? $?)))
  =>
  (modify ?hand (state standing)))

(defrule a-split-ace-stands-on-its-one-card
  ?hand <- (hand (state dealt) (made-by split-aces))
  =>
  (modify ?hand (state standing)))

(defrule under-21-there-is-a-choice
  ?hand <- (hand (state dealt) (made-by ~split-aces) (total ?total&:(< ?total 21)))
  =>
  (modify ?hand (state waiting)))

(defrule a-player-decides-on-their-first-open-hand
  ?hand <- (hand (state waiting) (player ?player) (number ?number))
  (not (hand (state dealt|waiting|deciding) (player ?player) (number ?earlier&:(< ?earlier ?number))))
  =>
  (modify ?hand (state deciding)))

;;; Offers

(defrule an-open-hand-may-hit-or-stand
  (offer)
  (hand (state deciding) (player ?player))
  =>
  (assert (legal (verb hit) (player ?player))
          (legal (verb stand) (player ?player))
          (legal (verb hint) (player ?player))))   ; not plain, or it would be drawn last and change places with Double

(deffunction offer-to-stake-again "Players share the button, so it names the least and the most that it takes."
  (?verb ?player ?stake)
  (bind ?stakes (create$ ?stake))
  (do-for-all-facts ((?hand hand))
    (and (eq ?hand:state deciding) (= (length$ ?hand:cards) 2) (can-stake ?hand:player ?hand:stake)
         (or (eq ?verb double) (= (value-of (nth$ 1 ?hand:cards)) (value-of (nth$ 2 ?hand:cards)))))
    (bind ?stakes (create$ ?stakes ?hand:stake)))
  (bind ?least (min (expand$ ?stakes)))
  (bind ?most (max (expand$ ?stakes)))
  (assert (legal (verb ?verb) (player ?player) (tone go) (button (if (can-stake ?player ?stake) then yes else no))
                 (label (sym-cat button- ?verb) least ?least most ?most spread (- ?most ?least)))))

(defrule any-first-two-cards-may-double
  (offer)
  (hand (state deciding) (player ?player) (stake ?stake) (cards ? ?))
  =>
  (offer-to-stake-again double ?player ?stake))

(defrule equal-values-may-be-split-up-to-four-hands
  (offer)
  (hand (state deciding) (player ?player) (stake ?stake) (cards ?a ?b&:(= (value-of ?a) (value-of ?b))))
  (not (hand (player ?player) (number ?number&:(= ?number ?*most-hands*))))
  =>
  (offer-to-stake-again split ?player ?stake))

;;; Refusals

(defrule a-double-or-a-split-is-a-wager "The house's limits bind only the first bet."
  (request (verb ?verb&double|split) (player ?player))
  (legal (verb ?verb) (player ?player))
  (hand (state deciding) (player ?player) (stake ?stake))
  =>
  (assert (wager (player ?player) (chips ?stake) (limits no))))

(defrule no-move-without-a-hand
  (request (verb hit|stand|hint|double|split) (player ?player))
  (not (and (dealer (state waiting)) (hand (player ?player))))
  (not (bet (player ?player)))
  =>
  (refuse no-cards))

(defrule no-move-before-the-deal
  (request (verb hit|stand|hint|double|split) (player ?player))
  (bet (player ?player))
  =>
  (refuse not-dealt seconds ?*last-call*))

(defrule no-move-once-your-hands-are-played
  (request (verb hit|stand|hint|double|split) (player ?player))
  (dealer (state waiting))
  (hand (player ?player) (number 1))
  (not (hand (player ?player) (state deciding)))
  =>
  (refuse hand-played))

(defrule no-double-after-a-hit
  (request (verb double) (player ?player))
  (hand (state deciding) (player ?player) (cards ? ? ? $?))
  =>
  (refuse late-double))

(defrule no-split-of-other-cards-nor-into-a-fifth-hand
  (request (verb split) (player ?player))
  (hand (state deciding) (player ?player))
  (not (legal (verb split) (player ?player)))
  =>
  (if (any-factp ((?hand hand)) (and (eq ?hand:player ?player) (= ?hand:number ?*most-hands*)))
    then (refuse more-hands most ?*most-hands*)
    else (refuse not-a-pair)))

;;; Moves

(deffunction take-the-move "Only the mover's buttons go stale, so a double tap draws once." (?action)
  (bind ?player (fact-slot-value ?action player))
  (retract ?action)
  (next-stage-for ?player)
  (assert (has-moved (player ?player))))

(defrule hit
  ?action <- (action (verb hit) (player ?player))
  ?hand <- (hand (state deciding) (player ?player))
  =>
  (take-the-move ?action)
  (give-a-card ?hand (draw shoe) dealt))

(defrule stand
  ?action <- (action (verb stand) (player ?player))
  ?hand <- (hand (state deciding) (player ?player))
  =>
  (take-the-move ?action)
  (modify ?hand (state standing)))

(defrule a-double-stakes-as-much-again-on-one-last-card
  ?action <- (action (verb double) (player ?player))
  ?hand <- (hand (state deciding) (player ?player) (stake ?stake))
  =>
  (take-the-move ?action)
  (collect ?player ?stake double)
  (give-a-card (modify ?hand (stake (* 2 ?stake))) (draw shoe) standing))

(defrule a-split-stakes-as-much-again-on-a-new-hand "Each of the two gets its second card at once."
  ?action <- (action (verb split) (player ?player))
  ?hand <- (hand (state deciding) (player ?player) (stake ?stake) (cards ?kept ?moved))
  (hand (player ?player) (number ?last))
  (not (hand (player ?player) (number ?later&:(> ?later ?last))))
  =>
  (take-the-move ?action)
  (collect ?player ?stake split)
  (bind ?made-by (if (= (value-of ?kept) 1) then split-aces else split))
  (bind ?new (duplicate ?hand (number (+ ?last 1)) (cards ?moved) (made-by ?made-by)))
  (give-a-card (modify ?hand (cards ?kept) (made-by ?made-by)) (draw shoe) dealt)
  (give-a-card ?new (draw shoe) dealt))

(defrule a-further-choice-gets-a-fresh-clock
  ?moved <- (has-moved (player ?player))
  (hand (state deciding) (player ?player))
  =>
  (retract ?moved)
  (time-out-in (turn-seconds)))

;;; Hands that stand without a move

(defrule the-dealer-checks-for-blackjack "Only an ace or a ten can make it."
  (dealer (state waiting) (cards ?up))
  (pile (name hole) (items ?hole&:(= (total-of ?up ?hole) 21)))
  =>
  (assert (no-more-moves)))

(defrule time-is-up
  ?action <- (action (verb timeout))
  (dealer (state waiting))
  =>
  (retract ?action)
  (announce time-is-up)
  (assert (no-more-moves)))

(defrule with-no-more-moves-every-open-hand-stands
  (no-more-moves)
  ?hand <- (hand (state deciding))
  =>
  (modify ?hand (state standing)))

(defrule a-leavers-hands-stand
  ?hand <- (hand (state deciding) (player ?player))
  (not (seat (player ?player)))
  =>
  (modify ?hand (state standing)))
