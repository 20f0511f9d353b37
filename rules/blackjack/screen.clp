;;; What is on the table.

(defglobal ?*hands-that-fit-a-phone* = 9)

;;; The dealer

(defrule show-an-empty-table
  (report)
  (not (hand))
  =>
  (say house-rules))

(defrule show-the-dealers-up-card-and-the-clock
  (report)
  (dealer (state waiting) (cards ?up) (total ?total))
  =>
  (assert (in-play)
          (zone (cards ?up 0) (says dealer-shows total ?total))
          (heading (says title-and-clock seconds (turn-seconds)))))

(deffacts what-is-said-of-the-dealer
  (a-dealers-total  4 16 dealer-need-not-draw)
  (a-dealers-total 17 21 dealer-has)
  (a-dealers-total 22 26 dealer-busts))

(defrule show-how-the-dealer-ended
  (report)
  (dealer (state resting) (cards $?cards) (total ?total))
  (a-dealers-total ?low ?high&:(<= ?low ?total ?high) ?says)
  (exists (hand))
  =>
  (bind ?is-blackjack (and (= ?total 21) (= (length$ ?cards) 2)))
  (assert (zone (cards ?cards) (says (if ?is-blackjack then dealer-has-blackjack else ?says) total ?total))))

;;; Seats without cards

(defrule show-when-the-cards-come
  (report)
  (exists (bet))
  =>
  (say cards-come seconds ?*last-call*))

(defrule show-each-bet
  (report)
  (bet (player ?player) (chips ?chips))
  (seat (player ?player) (order ?order))
  =>
  (show-seat ?player (* 10 ?order) has-bet stake ?chips))

(defrule show-who-has-yet-to-bet
  (report)
  (dealer (state ?round))
  (seat (player ?player) (order ?order))
  (not (bet (player ?player)))
  (not (hand (player ?player)))
  =>
  (show-seat ?player (* 10 ?order) (if (eq ?round waiting) then bets-next-round else yet-to-bet)))

(defrule show-a-lone-player-what-the-round-left-them
  (report)
  (dealer (state resting))
  (hand (player ?player) (number 1))
  (not (hand (player ~?player)))
  (not (bet))
  (came-out (player ?player) (balance ?chips))
  =>
  (say has-chips player ?player chips ?chips))

;;; Hands

(defrule a-player-with-a-choice-is-awaited
  (report)
  (hand (state deciding) (player ?player))
  =>
  (assert (awaited (player ?player))))

(deffunction is-crowded ()
  (> (length$ (find-all-facts ((?hand hand)) TRUE)) ?*hands-that-fit-a-phone*))

(deffunction details-of (?hand)
  (bind ?cards (fact-slot-value ?hand cards))
  (bind ?total (fact-slot-value ?hand total))
  (bind ?state (fact-slot-value ?hand state))
  (create$ state (if (eq ?state settled) then (fact-slot-value ?hand outcome) else ?state)
           number (fact-slot-value ?hand number)
           stake (fact-slot-value ?hand stake)
           winnings (abs (fact-slot-value ?hand winnings))
           kind (if (eq ?state deciding) then (hard-or-soft ?total ?cards) else hard)
           total ?total
           low (- ?total 10)
           cards ?cards))

(defrule each-hand-has-a-line
  (report)
  ?hand <- (hand (player ?player) (order ?order) (number ?number) (made-by ?made-by))
  (test (or (eq ?made-by deal) (not (is-crowded))))
  =>
  (show-seat ?player (+ (* 10 ?order) ?number) hand-line (details-of ?hand)))

(deffunction totals-of "Of a player's hands, as the details count, total-1, total-2 and so on." (?player)
  (bind ?details (create$))
  (loop-for-count (?number ?*most-hands*)
    (do-for-fact ((?hand hand)) (and (eq ?hand:player ?player) (= ?hand:number ?number))
      (bind ?details (create$ ?details (sym-cat total- ?number) ?hand:total))))
  (create$ count (div (length$ ?details) 2) ?details))

(deffunction won-by (?player)
  (bind ?chips 0)
  (do-for-all-facts ((?hand hand)) (eq ?hand:player ?player) (bind ?chips (+ ?chips ?hand:winnings)))
  ?chips)

(defrule at-a-crowded-table-a-split-shows-only-the-hand-in-play
  (report)
  ?hand <- (hand (state deciding) (player ?player) (order ?order) (made-by split))
  (test (is-crowded))
  =>
  (show-seat ?player (+ (* 10 ?order) 1) split-deciding (totals-of ?player) (details-of ?hand)))

(defrule at-a-crowded-table-a-played-split-shows-only-its-totals
  (report)
  (dealer (state ?round))
  (hand (player ?player) (order ?order) (number 2))
  (not (hand (player ?player) (state deciding)))
  (test (is-crowded))
  =>
  (bind ?won (won-by ?player))
  (bind ?outcome (if (> ?won 0) then won else (if (< ?won 0) then lost else push)))
  (show-seat ?player (+ (* 10 ?order) 1) split-played (totals-of ?player)
             state (if (eq ?round waiting) then standing else ?outcome)
             stake (still-at-stake ?player) winnings (abs ?won)))
