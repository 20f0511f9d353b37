;;; The best five cards of a player's two and the board. Each rule says what some cards make, and the best counts.
;;; Ace is 14, and ranks are listed from high to low.

(defglobal ?*worst-to-best* =
  (create$ high-card pair two-pair three-of-a-kind straight flush full-house four-of-a-kind straight-flush))

(deffacts the-ten-straights
  (straight 14 13 12 11 10)
  (straight 13 12 11 10 9)
  (straight 12 11 10 9 8)
  (straight 11 10 9 8 7)
  (straight 10 9 8 7 6)
  (straight 9 8 7 6 5)
  (straight 8 7 6 5 4)
  (straight 7 6 5 4 3)
  (straight 6 5 4 3 2)
  (straight 5 4 3 2 14))

(deftemplate holding (slot player) (multislot cards) (multislot ranks))

(deftemplate suited "The ranks of five or more cards of one suit." (slot player) (multislot ranks))

(deffunction ranks-of ($?cards)
  (bind ?ranks (create$))
  (foreach ?card ?cards (bind ?ranks (create$ ?ranks (rank-ace-high ?card))))
  (sort < ?ranks))

(deffunction cards-in-suit (?suit $?cards)
  (bind ?found (create$))
  (foreach ?card ?cards (if (eq (suit-of ?card) ?suit) then (bind ?found (create$ ?found ?card))))
  ?found)

(deffunction makes "The kind decides, and then the first five ranks in turn." (?player ?kind $?ranks)
  (bind ?five (subseq$ ?ranks 1 5))
  (bind ?strength (member$ ?kind ?*worst-to-best*))
  (foreach ?rank ?five (bind ?strength (+ (* 100 ?strength) ?rank)))
  (assert (made (player ?player) (seen-by ?player) (kind ?kind) (ranks ?five) (strength ?strength))))

;;; In a module that takes the focus, so that play goes on only when every hand is ranked.
(defmodule RANKING (import MAIN ?ALL))

(defrule each-player-holds-their-own-two-cards-and-the-board
  (declare (auto-focus TRUE))
  ?cue <- (rank-the-hands)
  (hand (board $?board))
  =>
  (retract ?cue)
  (bind ?board-ranks (ranks-of ?board))
  (do-for-all-facts ((?pile pile)) (eq ?pile:name hole)
    (assert (holding (player ?pile:player)
                     (cards (sort > ?pile:items ?board))
                     (ranks (sort < (ranks-of ?pile:items) ?board-ranks))))))

(defrule five-cards-are-of-one-suit "In the order of the deck, a suit's cards lie together."
  (holding (player ?player) (cards $? ?first ? ? ? ?fifth&:(eq (suit-of ?first) (suit-of ?fifth)) $?))
  (holding (player ?player) (cards $?cards))
  =>
  (assert (suited (player ?player) (ranks (ranks-of (cards-in-suit (suit-of ?first) ?cards))))))

(defrule a-straight-flush-is-a-straight-in-one-suit
  (suited (player ?player) (ranks $?ranks))
  (straight $?five&:(subsetp ?five ?ranks))
  =>
  (makes ?player straight-flush ?five))

(defrule four-of-a-kind-and-the-highest-other-card
  (holding (player ?player) (ranks $?higher ?four ?four ?four ?four $?lower))
  =>
  (makes ?player four-of-a-kind ?four ?four ?four ?four ?higher ?lower))

(defrule a-full-house-is-three-of-one-rank-and-two-of-another
  (holding (player ?player) (ranks $? ?three ?three ?three $?))
  (holding (player ?player) (ranks $? ?two&~?three ?two $?))
  =>
  (makes ?player full-house ?three ?three ?three ?two ?two))

(defrule a-flush-is-the-five-highest-of-one-suit
  (suited (player ?player) (ranks $?ranks))
  =>
  (makes ?player flush ?ranks))

(defrule a-straight-is-five-ranks-in-a-row
  (holding (player ?player) (ranks $?ranks))
  (straight $?five&:(subsetp ?five ?ranks))
  =>
  (makes ?player straight ?five))

(defrule three-of-a-kind-and-the-two-highest-other-cards
  (holding (player ?player) (ranks $?higher ?three ?three ?three $?lower))
  =>
  (makes ?player three-of-a-kind ?three ?three ?three ?higher ?lower))

(defrule two-pair-and-the-highest-other-card
  (holding (player ?player) (ranks $?higher ?top ?top $?between ?second&~?top ?second $?lower))
  =>
  (makes ?player two-pair ?top ?top ?second ?second ?higher ?between ?lower))

(defrule a-pair-and-the-three-highest-other-cards
  (holding (player ?player) (ranks $?higher ?pair ?pair $?lower))
  =>
  (makes ?player pair ?pair ?pair ?higher ?lower))

(defrule high-card-is-the-five-highest
  (holding (player ?player) (ranks $?ranks))
  =>
  (makes ?player high-card ?ranks))

(defrule only-the-best-five-cards-count
  (made (player ?player) (strength ?best))
  ?worse <- (made (player ?player) (strength ?strength&:(< ?strength ?best)))
  =>
  (retract ?worse))
