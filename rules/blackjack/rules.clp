;;; Blackjack. A round goes through betting.clp, playing.clp and settling.clp. This file holds their facts,
;;; and says what cards are worth.

(defglobal ?*decks* = 6  ?*most-hands* = 4  ?*last-call* = 20)

(deffacts the-table
  (seats-between 1 7)
  (sit-down-with bet))

(deftemplate bet "One that waits for the deal."
  (slot player)
  (slot chips))

(deftemplate hand "It stays on the table after its round, until its player bets again or the next is dealt."
  (slot player)
  (slot order)                ; of the player's seat, which they may leave
  (slot number (default 1))   ; a split adds the next one
  (slot stake)
  (multislot cards)
  (slot total)
  (slot made-by (allowed-values deal split split-aces))
  ;; `dealt` has just taken a card, and `waiting` comes after another of the player's hands.
  (slot state (allowed-values dealt waiting deciding standing blackjack settled))
  (slot outcome (allowed-values none blackjack won push lost bust))
  (slot winnings (type INTEGER)))

(deftemplate dealer "Only the cards that are face up. The other is in the pile `hole`."
  (multislot cards)
  (slot total)
  (slot state (allowed-values waiting drawing paying resting)))

(deffunction value-of "An ace is 1 here." (?card)
  (min (rank-ace-low ?card) 10))

(deffunction hard-total ($?cards)
  (bind ?total 0)
  (foreach ?card ?cards (bind ?total (+ ?total (value-of ?card))))
  ?total)

(deffunction total-of "One ace counts as 11, unless that would go over 21." ($?cards)
  (bind ?total (hard-total ?cards))
  (foreach ?card ?cards
    (if (and (<= ?total 11) (= (value-of ?card) 1)) then (return (+ ?total 10))))
  ?total)

(deffunction hard-or-soft "A hand is soft while an ace counts as 11." (?total $?cards)
  (if (= ?total (hard-total ?cards)) then hard else soft))

(deffunction give-a-card "To a hand or to the dealer, who is then in this state." (?holder ?card ?state)
  (bind ?cards (create$ (fact-slot-value ?holder cards) ?card))
  (modify ?holder (cards ?cards) (total (total-of ?cards)) (state ?state)))

(deffunction still-at-stake (?player)
  (bind ?chips 0)
  (do-for-all-facts ((?hand hand)) (and (eq ?hand:player ?player) (neq ?hand:state settled))
    (bind ?chips (+ ?chips ?hand:stake)))
  ?chips)
