;;; Chips in front of each player: what they put into a hand, folds, side pots, splits and odd chips.
;;; No wallet is touched here. The game says what a stack is worth.
;;; To end a hand it asserts a `contender` for each player who is still in, and then `award-the-pots`.
;;; The part answers with a `won` for each winner, and then `pots-awarded`.

(deftemplate stack
  (slot player (type INTEGER SYMBOL))
  (slot order (type INTEGER))
  (slot chips (type INTEGER) (range 0 ?VARIABLE))     ; those that are not in the pot
  (slot state (allowed-values out in all-in folded))
  (slot position (type INTEGER))                      ; in this hand, where 1 is left of the dealer
  (slot staked (type INTEGER))                        ; in this hand
  (slot bet (type INTEGER)))                          ; the part of that from this round of betting

(deftemplate contender
  (slot player)
  (slot strength (type INTEGER))   ; higher is better
  (slot position (type INTEGER))
  (slot staked (type INTEGER)))

(deftemplate side-pot "The main pot is the first of these. It takes a stake of `cap` to win one."
  (slot chips (type INTEGER))
  (slot cap (type INTEGER)))

(deftemplate won (slot player) (slot chips (type INTEGER)))

(deffunction bet-up-to "Raises a player's bet to this much, or puts them all in." (?stack ?bet)
  (bind ?chips (fact-slot-value ?stack chips))
  (bind ?more (min ?chips (- ?bet (fact-slot-value ?stack bet))))
  (modify ?stack (chips (- ?chips ?more))
                 (bet (+ (fact-slot-value ?stack bet) ?more))
                 (staked (+ (fact-slot-value ?stack staked) ?more))
                 (state (if (= ?more ?chips) then all-in else in))))

(deffunction gather-the-bets "At the end of a round of betting." ()
  (delayed-do-for-all-facts ((?stack stack)) (> ?stack:bet 0) (modify ?stack (bet 0))))

(deffunction all-staked ()
  (bind ?chips 0)
  (do-for-all-facts ((?stack stack)) TRUE (bind ?chips (+ ?chips ?stack:staked)))
  ?chips)

(deffunction staked-above "Folded chips count too." (?floor)
  (bind ?chips 0)
  (do-for-all-facts ((?stack stack)) (> ?stack:staked ?floor) (bind ?chips (+ ?chips (- ?stack:staked ?floor))))
  ?chips)

(deffunction winnings-of (?player)
  (bind ?chips (do-for-fact ((?won won)) (eq ?won:player ?player) ?won:chips))
  (if ?chips then ?chips else 0))

(deffunction add-winnings (?player ?chips)
  (bind ?total (+ (winnings-of ?player) ?chips))
  (do-for-fact ((?won won)) (eq ?won:player ?player) (retract ?won))
  (assert (won (player ?player) (chips ?total))))

(deffunction is-further-from-the-dealer (?a ?b) (> (fact-slot-value ?a position) (fact-slot-value ?b position)))

(deffunction has-staked-less (?a ?b) (< (fact-slot-value ?a staked) (fact-slot-value ?b staked)))

(defrule an-uncalled-bet-goes-back
  ?cue <- (award-the-pots)
  =>
  (retract ?cue)
  (bind ?stacks (sort has-staked-less (find-all-facts ((?stack stack)) TRUE)))
  (bind ?largest (nth$ 1 ?stacks))
  (bind ?called (fact-slot-value (nth$ 2 ?stacks) staked))
  (bind ?uncalled (- (fact-slot-value ?largest staked) ?called))
  (modify ?largest (staked ?called) (chips (+ (fact-slot-value ?largest chips) ?uncalled)))
  (assert (stakes-awarded-up-to 0)))

(defrule the-smallest-stake-still-in-caps-the-next-pot "The last pot also takes any folded chips above it."
  ?cue <- (stakes-awarded-up-to ?floor)
  (contender (staked ?cap&:(> ?cap ?floor)))
  (not (contender (staked ?less&:(< ?floor ?less ?cap))))
  =>
  (retract ?cue)
  (bind ?is-last (not (any-factp ((?other contender)) (> ?other:staked ?cap))))
  (bind ?for-later-pots (if ?is-last then 0 else (staked-above ?cap)))
  (assert (side-pot (cap ?cap) (chips (- (staked-above ?floor) ?for-later-pots)))))

(defrule the-best-hands-that-reach-a-pot-split-it "Odd chips go to the first of them left of the dealer."
  ?pot <- (side-pot (cap ?cap) (chips ?chips))
  (contender (staked ?staked&:(>= ?staked ?cap)) (strength ?best))
  (not (contender (staked ?other&:(>= ?other ?cap)) (strength ?better&:(> ?better ?best))))
  =>
  (retract ?pot)
  (bind ?winners (find-all-facts ((?each contender)) (and (>= ?each:staked ?cap) (= ?each:strength ?best))))
  (bind ?odd-chips (mod ?chips (length$ ?winners)))
  (foreach ?winner (sort is-further-from-the-dealer ?winners)
    (add-winnings (fact-slot-value ?winner player) (+ (div ?chips (length$ ?winners)) ?odd-chips))
    (bind ?odd-chips 0))
  (assert (stakes-awarded-up-to ?cap)))

(defrule the-winnings-join-the-stacks-once-every-pot-is-awarded
  ?cue <- (stakes-awarded-up-to ?floor)
  (not (contender (staked ?staked&:(> ?staked ?floor))))
  =>
  (retract ?cue)
  (delayed-do-for-all-facts ((?stack stack)) TRUE
    (modify ?stack (chips (+ ?stack:chips (winnings-of ?stack:player))) (state out) (staked 0) (bet 0)))
  (assert (pots-awarded)))
