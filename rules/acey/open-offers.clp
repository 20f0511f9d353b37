;;; The open table: everyone bets against the house on the same third card, at true odds. Ace is low.
;;; This file has the odds, and what may be asked for. open-play.clp plays a hand, and open-screen.clp shows it.

(deffunction winnings "Of the 50 unseen cards, 4 for each rank between win." (?stake ?gap)
  (div (* ?stake (- 50 (* 4 ?gap))) (* 4 ?gap)))

(deffunction least-that-wins-a-chip (?gap)
  (+ (div (- (* 4 ?gap) 1) (- 50 (* 4 ?gap))) 1))

(deffunction gap (?a ?b) (ranks-between (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction falls-between (?card ?a ?b)
  (strictly-between (rank-ace-low ?card) (rank-ace-low ?a) (rank-ace-low ?b)))

;;; Offers

(defrule anyone-may-type-a-bet
  (offer)
  (not (pot))
  =>
  (assert (legal (verb bet) (button no))))

(defrule anyone-may-join
  (offer)
  (not (pot))
  (not (finished))
  =>
  (assert (legal (verb join) (tone plain))))

(defrule anyone-may-pass-on-two-cards
  (offer)
  (hand)
  =>
  (assert (legal (verb pass) (tone plain))))

(defrule offer-the-latest-typed-bets-first "Two at most, so that a crowd's buttons still fit."
  (offer)
  (hand (gap ?gap))
  ?typed <- (typed-bet (stake ?stake&:(> (winnings ?stake ?gap) 0)))
  (test (< (length$ (find-all-facts ((?later typed-bet)) (> (fact-index ?later) (fact-index ?typed)))) 2))
  =>
  (assert (legal (verb bet) (amount ?stake))))

(defrule offer-bets-that-fit-the-table-and-can-win
  (offer)
  (hand (gap ?gap&:(<= (least-that-wins-a-chip ?gap) (largest-bet))))
  =>
  (bind ?tone (if (any-factp ((?typed typed-bet)) TRUE) then plain else main))
  (foreach ?stake (bet-sizes (least-that-wins-a-chip ?gap)) (assert (legal (verb bet) (amount ?stake) (tone ?tone))))
  (assert (legal (verb bet)))
  (offer-the-last-bet everyone))

;;; Refusals

(defrule only-those-who-may-bet-deal-or-join
  (request (verb deal|join) (player ?player))
  (not (pot))
  =>
  (assert (wager (player ?player) (limits no))))

(defrule a-bet-is-a-wager
  (request (verb bet) (player ?player) (amount ?stake))
  (not (pot))
  =>
  (assert (wager (player ?player) (chips ?stake))))

(defrule one-answer-each
  (request (verb bet|pass) (player ?player))
  (hand)
  (answer (player ?player))
  =>
  (refuse already-answered))

(defrule a-stake-must-be-able-to-win-a-chip
  (request (verb bet) (player ?player) (amount ?stake))
  (hand (gap ?gap&:(= (winnings ?stake ?gap) 0)))
  (not (answer (player ?player)))
  =>
  (if (<= (least-that-wins-a-chip ?gap) (largest-bet))
    then (refuse wins-nothing chips (least-that-wins-a-chip ?gap))
    else (refuse only-pass)))

(defrule no-pass-without-cards
  (request (verb pass))
  (not (hand))
  (not (pot))
  =>
  (refuse no-cards))

(defrule calls-belong-to-the-pot-table
  (request (verb call))
  (not (pot))
  =>
  (refuse nothing-to-call))
