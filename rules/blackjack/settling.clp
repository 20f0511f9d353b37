;;; The dealer's play, and what each hand wins.

(deffunction pay-hand (?hand ?outcome ?winnings)
  (settle-stake (fact-slot-value ?hand player) (fact-slot-value ?hand stake) ?winnings)
  (modify ?hand (state settled) (outcome ?outcome) (winnings ?winnings)))

(defrule over-21-loses-at-once "So it stays lost whatever the dealer draws, and if the table is closed."
  ?hand <- (hand (state dealt|standing) (total ?total&:(> ?total 21)) (stake ?stake))
  =>
  (pay-hand ?hand bust (- 0 ?stake)))

;;; The dealer

(defrule turn-the-hole-card-when-every-hand-is-played
  ?dealer <- (dealer (state waiting))
  (not (hand (state dealt|waiting|deciding)))
  (not (hand (state standing) (total ?total&:(> ?total 21))))   ; a double that busts is taken first
  ?hole <- (pile (name hole) (items ?card))
  =>
  (retract ?hole)
  (give-a-card ?dealer ?card drawing))

(defrule the-dealer-draws-to-16
  ?dealer <- (dealer (state drawing) (total ?total&:(<= ?total 16)))
  (exists (hand (state standing)))
  =>
  (give-a-card ?dealer (draw shoe) drawing))

(defrule the-dealer-stands-on-every-17 "Or on less, if there are only busts and blackjacks."
  ?dealer <- (dealer (state drawing) (total ?total))
  (or (test (>= ?total 17))
      (not (hand (state standing))))
  =>
  (modify ?dealer (state paying)))

;;; Paying

(defrule blackjack-pays-three-to-two
  (dealer (state paying))
  (not (dealer (cards ? ?) (total 21)))
  ?hand <- (hand (state blackjack) (stake ?stake))
  =>
  (pay-hand ?hand blackjack (div (* 3 ?stake) 2)))

(defrule two-blackjacks-push
  (dealer (state paying) (cards ? ?) (total 21))
  ?hand <- (hand (state blackjack))
  =>
  (pay-hand ?hand push 0))

(defrule a-higher-total-wins-and-so-does-any-if-the-dealer-busts
  (dealer (state paying) (total ?dealers))
  ?hand <- (hand (state standing) (stake ?stake) (total ?total&:(or (> ?total ?dealers) (> ?dealers 21))))
  =>
  (pay-hand ?hand won ?stake))

(defrule an-equal-total-pushes
  (dealer (state paying) (total ?total))
  ?hand <- (hand (state standing) (total ?total))
  =>
  (pay-hand ?hand push 0))

(defrule a-lower-total-loses
  (dealer (state paying) (total ?dealers))
  ?hand <- (hand (state standing) (stake ?stake) (total ?total&:(< ?total ?dealers 22)))
  =>
  (pay-hand ?hand lost (- 0 ?stake)))

(defrule the-round-ends-when-every-hand-is-paid
  ?dealer <- (dealer (state paying))
  (not (hand (state ~settled)))
  =>
  (modify ?dealer (state resting))
  (sweep-away came-out)
  (do-for-all-facts ((?hand hand)) (= ?hand:number 1)
    (note-result ?hand:player (net-of ?hand:player))
    (place-against-the-house ?hand:player (net-of ?hand:player)))
  (spend-sources)
  (next-stage)
  (time-out-in ?*seats-are-held*))

;;; If the table is closed

(defrule a-closed-table-returns-every-stake-but-a-busts
  (report)
  (dealer (state waiting))
  (hand (player ?player) (state ~settled))
  =>
  (assert (claim (player ?player) (chips (still-at-stake ?player)))))
