;;; What the computer makes of its own cards. A hand is rated by how many in a hundred would be as good just now,
;;; so `top 5` is strong and `top 90` is nothing. The best rating counts, and each danger on the board adds to it.

(deftemplate rating (slot top (type INTEGER)))

(deftemplate danger "Hands in a hundred that the board lifts above this one." (multislot of) (slot hands))

(deftemplate outs "Cards to come that would probably make this hand the best." (multislot for) (slot cards))

(deftemplate suit-count (slot suit) (slot on-the-board) (slot own))

(deftemplate worth "All of those together." (slot top) (slot outs))

(defrule a-hand-is-worth-its-best-rating-with-its-dangers-and-its-outs
  (rating (top ?top))
  (not (rating (top ?better&:(< ?better ?top))))
  =>
  (bind ?outs 0)
  (do-for-all-facts ((?draw outs)) TRUE (bind ?outs (+ ?outs ?draw:cards)))
  (do-for-all-facts ((?danger danger)) TRUE (bind ?top (+ ?top ?danger:hands)))
  (assert (worth (top (min 100 ?top)) (outs ?outs))))

;;; In a module that takes the focus, so that everything is noticed before it is added up.
(defmodule RATING (import MAIN ?ALL))

(defrule any-two-cards-may-be-worth-nothing
  (declare (auto-focus TRUE))
  (thinking (player ?me))
  (pile (name hole) (player ?me) (items $?cards))
  (hand (board $?board))
  =>
  (assert (own-cards ?cards) (own-ranks (ranks-of ?cards)) (board-ranks (ranks-of ?board))
          (rating (top 90))))

;;; Before the flop

(deffacts the-starting-hands "A rating, and the least two ranks of each shape that earn it. Ace is 14."
  (starting-hands  1  pair 13 13)
  (starting-hands  2  pair 12 12                              offsuit 14 13)
  (starting-hands  3  pair 10 10  suited 14 12)
  (starting-hands  5  pair  9  9  suited 14 11                offsuit 14 12)
  (starting-hands  8  pair  7  7  suited 14 10  suited 13 12  offsuit 14 11)
  (starting-hands 12  pair  5  5  suited 14  8  suited 11 10  offsuit 14 10  offsuit 13 12)
  (starting-hands 20  pair  2  2  suited 14  2  suited 13  9  offsuit 14  8  offsuit 12 11)
  (starting-hands 30              suited  7  6                offsuit 14  2  offsuit 11 10)
  (starting-hands 45              suited 12  2  suited  5  4  offsuit 13  6  offsuit  9  8)
  (starting-hands 65              suited  3  2                offsuit 12  2  offsuit  7  6))

(defrule two-cards-are-a-pair-or-suited-or-offsuit "Suited cards are as good as offsuit ones too."
  (board-ranks)
  (own-cards ?one ?other)
  =>
  (assert (shape (if (same-rank ?one ?other) then pair else offsuit)))
  (if (eq (suit-of ?one) (suit-of ?other)) then (assert (shape suited))))

(defrule before-the-flop-it-goes-by-the-chart
  (shape ?shape)
  (own-ranks ?high ?low)
  (starting-hands ?top $? ?shape&pair|suited|offsuit ?least-high ?least-low $?)
  (test (and (>= ?high ?least-high) (>= ?low ?least-low)))
  =>
  (assert (rating (top ?top))))

;;; Made hands. What the board makes alone, everybody has.

(defrule an-ace-or-a-king-may-be-best-by-itself
  (own-ranks ?high&14|13 ?)
  (made)
  =>
  (assert (rating (top (if (= ?high 14) then 48 else 62)))))

(defrule the-boards-full-house-is-usually-shared "So is its three of a kind or two pair, by whoever has an ace."
  (own-ranks ?high ?)
  (or (made (kind full-house))
      (made (kind three-of-a-kind|two-pair) (ranks ? ? ? $? ?high&14 $?)))
  =>
  (assert (rating (top 20))))

(defrule a-pair-of-its-own-is-worth-less-for-each-higher-card-on-the-board
  (own-ranks $? ?rank $?)
  (made (kind pair|two-pair|full-house) (ranks $? ?rank ?rank $?))
  (board-ranks $?board)
  =>
  (bind ?higher (- (member$ ?rank (sort < ?rank ?board)) 1))
  (assert (rating (top (+ 11 (* 9 ?higher))))))

(defrule top-pair-is-as-good-as-its-kicker
  (board-ranks ?rank $?)
  (own-ranks $?before ?rank $?after)
  (made (kind pair|two-pair))
  =>
  (assert (rating (top (- 12 (div (nth$ 1 (create$ ?before ?after)) 2))))))

(defrule a-pocket-pair-above-the-board-beats-top-pair
  (own-ranks ?rank ?rank)
  (board-ranks ?highest&:(< ?highest ?rank) $?)
  (made (kind pair|two-pair|full-house))
  =>
  (assert (rating (top 4))))

(defrule two-pair-count-in-full-if-each-has-one-of-its-cards
  (own-ranks ?high ?low)
  (made (kind two-pair) (ranks ?high ?high ?low ?low ?))
  =>
  (assert (rating (top 3))))

(defrule three-of-a-kind-with-a-pair-on-the-board-may-lose-to-a-kicker
  (own-ranks $? ?rank $?)
  (made (kind three-of-a-kind) (ranks ?rank $?))
  =>
  (assert (rating (top 3))))

(defrule a-set-a-straight-and-a-full-house-of-its-own-are-seldom-beaten
  (own-ranks $?own)
  (or (made (kind three-of-a-kind) (ranks $?own ? ? ?))
      (made (kind straight))
      (made (kind full-house) (ranks ?three&:(member$ ?three ?own) $?)))
  =>
  (assert (rating (top 1))))

(defrule a-flush-is-worth-less-for-each-higher-card-of-its-suit-that-is-out "Far less, if one such card is enough."
  (own-cards $?own)
  (made (kind flush) (ranks $?five))
  (suit-count (suit ?suit) (on-the-board ?count&:(>= ?count 3)))
  =>
  (bind ?best (nth$ 1 (sort < (nth$ 5 ?five) (ranks-of (cards-in-suit ?suit ?own)))))
  (bind ?out (- (- 14 ?best) (- (member$ ?best ?five) 1)))
  (assert (rating (top (+ 1 (if (= ?count 3) then (div ?out 3) else (* 4 ?out)))))))

(defrule a-straight-flush-or-four-of-a-kind-fears-nothing "If the four are on the board, it takes an ace."
  (own-ranks $?own)
  (or (made (kind straight-flush))
      (made (kind four-of-a-kind) (ranks ?four ? ? ? ?kicker&:(or (member$ ?four ?own) (= ?kicker 14)))))
  =>
  (assert (rating (top 0))))

;;; Dangers

(deffunction is-below (?kind ?other) (< (member$ ?kind ?*worst-to-best*) (member$ ?other ?*worst-to-best*)))

(defrule it-counts-the-suits
  (own-cards $?own)
  (hand (board $?board&:(> (length$ ?board) 0)))
  =>
  (foreach ?suit ?*suits*
    (assert (suit-count (suit ?suit) (on-the-board (length$ (cards-in-suit ?suit ?board)))
                        (own (length$ (cards-in-suit ?suit ?own)))))))

(defrule three-of-a-suit-allow-a-flush-and-four-make-it-likely
  (suit-count (on-the-board ?count&:(>= ?count 3)))
  (made (kind ?kind&:(is-below ?kind flush)))
  =>
  (assert (danger (of flush) (hands (if (= ?count 3) then 3 else 35)))))

(defrule four-ranks-of-a-straight-give-it-to-whoever-has-the-fifth
  (board-ranks $?board&:(>= (length$ ?board) 4))
  (straight $?above ?gap $?below)
  (test (and (subsetp ?below ?board) (subsetp ?above ?board) (not (member$ ?gap ?board))))
  (or (made (kind ?kind&:(is-below ?kind straight)))
      (made (kind straight) (ranks ?top&:(< ?top (nth$ 1 (create$ ?above ?gap))) $?)))
  =>
  (assert (danger (of straight ?gap) (hands 14))))

(defrule a-pair-on-the-board-allows-three-of-a-kind-and-less-often-a-full-house
  (board-ranks $? ?rank ?rank $?)
  (not (own-ranks $? ?rank $?))
  (made (kind ?kind&:(is-below ?kind full-house)))
  =>
  (assert (danger (of pair ?rank) (hands (if (is-below ?kind three-of-a-kind) then 7 else 2)))))

(defrule with-two-pairs-on-the-board-the-lower-full-house-loses-to-one-card
  (board-ranks $? ?high ?high $? ?low&~?high ?low $?)
  (made (kind full-house) (ranks ?low $?))
  =>
  (assert (danger (of pair ?high) (hands 7))))

;;; Draws

(defrule until-the-river-a-hand-may-improve
  (board-ranks $?board&:(<= 3 (length$ ?board) 4))
  (own-ranks $?own)
  =>
  (assert (drawing-with ?own ?board)))

(defrule four-cards-of-its-suit-are-a-draw "With just one of its own, the flush may well be second best."
  (drawing-with $?)
  (suit-count (own ?own&~0) (on-the-board ?count&:(= (+ ?own ?count) 4)))
  =>
  (assert (outs (for flush) (cards (if (= ?own 2) then 9 else 5)))))

(defrule so-are-four-ranks-of-a-straight-that-the-board-alone-does-not-have
  (drawing-with $?ranks)
  (made (kind ?kind&:(is-below ?kind straight)))
  (board-ranks $?board)
  (straight $?above ?gap $?below)
  (test (and (subsetp ?below ?ranks) (subsetp ?above ?ranks) (not (subsetp (create$ ?above ?below) ?board))))
  =>
  (assert (outs (for straight ?gap) (cards 4))))

(defrule a-card-above-the-board-may-make-top-pair "Of its three outs, about two would win."
  (drawing-with $?)
  (made (kind high-card))
  (board-ranks ?highest $?)
  (own-ranks $? ?rank&:(> ?rank ?highest) $?)
  =>
  (assert (outs (for pair ?rank) (cards 2))))
