;;; The computer plays from its two cards, its made hand and draws, its position and the pot odds, and it
;;; sometimes bluffs. It first guesses how often its hand would win, in percent. The best guess counts.

(deffacts the-computers-book
  (strategies (best-first value bluff check odds fold))
  (a-made-hand-wins two-pair 80)
  (a-made-hand-wins three-of-a-kind 86)
  (a-made-hand-wins straight 88)
  (a-made-hand-wins flush 90)
  (a-made-hand-wins full-house 96)
  (a-made-hand-wins four-of-a-kind 99)
  (a-made-hand-wins straight-flush 99))

(deftemplate own-cards (multislot cards) (multislot ranks))

(deftemplate guess "Against one opponent, who may hold anything." (slot percent (type INTEGER)))

(deftemplate outlook "The best guess, allowing for the other players and for position." (slot percent))

(deffunction acts-last "After the flop." (?player ?button)
  (bind ?players (able-to-bet-after ?button))
  (eq ?player (nth$ (length$ ?players) ?players)))

(defrule more-opponents-lower-the-outlook-and-acting-last-raises-it
  (thinking (player ?me))
  (guess (percent ?best))
  (not (guess (percent ?better&:(> ?better ?best))))
  (hand (button ?button))
  =>
  (bind ?for-the-crowd (* 2 (min 4 (- (players-in in all-in) 2))))
  (bind ?for-position (if (acts-last ?me ?button) then 3 else 0))
  (assert (outlook (percent (+ (- ?best ?for-the-crowd) ?for-position)))))

(defrule it-always-makes-the-usual-raise-so-that-the-size-tells-nothing "Or goes all in, with less than that."
  (thinking)
  ?move <- (legal (verb raise) (to ?to&~any))
  (not (legal (verb raise) (to ?less&~any&:(< ?less ?to))))
  =>
  (assert (its-raise ?move)))

(defrule bet-a-good-hand-if-nobody-has
  (outlook (percent ?percent&:(>= ?percent 58)))
  (hand (blind ?blind) (board $?board))
  (betting (level ?level&:(= ?level (if (= (length$ ?board) 0) then ?blind else 0))))
  (its-raise ?move)
  =>
  (propose ?move value))

(defrule raise-anyone-with-a-very-good-hand
  (outlook (percent ?percent&:(>= ?percent 77)))
  (its-raise ?move)
  =>
  (propose ?move value))

(defrule bluff-one-time-in-eight-when-nobody-has-bet-and-few-are-in
  (its-raise ?move)
  (betting (level 0))
  (test (<= (players-in in all-in) 3))
  =>
  (if (= (random 1 8) 1) then (propose ?move bluff)))

(defrule check-when-it-is-free
  (thinking)
  ?move <- (legal (verb check))
  =>
  (propose ?move check))

(deffunction pot-odds "A call's share of the pot that it can win, in percent." (?call ?staked)
  (bind ?reach (+ ?staked ?call))
  (div (* 100 ?call) (+ ?call (- (all-staked) (staked-above ?reach)))))

(defrule call-when-the-outlook-beats-the-pot-odds "By a margin, since whoever bets seldom holds just anything."
  (thinking (player ?me))
  (outlook (percent ?percent))
  (stack (player ?me) (chips ?chips) (bet ?bet) (staked ?staked))
  (betting (level ?level))
  ?move <- (legal (verb call))
  (test (>= ?percent (+ (pot-odds (min ?chips (- ?level ?bet)) ?staked) 10)))
  =>
  (propose ?move odds))

(defrule otherwise-fold
  (thinking)
  ?move <- (legal (verb fold))
  =>
  (propose ?move fold))

;;; The guesses, in a module that takes the focus, so that all are made before the move is chosen.
(defmodule GUESSING (import MAIN ?ALL))

(defrule any-two-cards-have-some-chance
  (declare (auto-focus TRUE))
  (thinking (player ?me))
  (pile (player ?me) (items $?cards))
  =>
  (assert (own-cards (cards ?cards) (ranks (ranks-of ?cards)))
          (guess (percent 25))))

(defrule before-the-flop-any-pair-is-ahead-and-a-high-one-far-ahead
  (own-cards (ranks ?rank ?rank))
  (hand (board))
  =>
  (assert (guess (percent (+ 45 (* 3 ?rank))))))

(defrule before-the-flop-high-cards-count-and-so-does-one-suit
  (own-cards (cards ?one ?other) (ranks ?high ?low&~?high))
  (hand (board))
  =>
  (bind ?for-the-suit (if (eq (suit-of ?one) (suit-of ?other)) then 3 else 0))
  (assert (guess (percent (+ 22 (* 2 ?high) ?low ?for-the-suit)))))

(defrule an-ace-or-a-king-may-be-best-by-itself
  (own-cards (ranks 14|13 ?))
  (made)
  =>
  (assert (guess (percent 42))))

(defrule a-pair-of-its-own-is-worth-less-for-each-higher-card-on-the-board
  (own-cards (ranks $? ?rank $?))
  (made (kind pair|two-pair) (ranks $? ?rank ?rank $?))
  (hand (board $?board))
  =>
  (bind ?higher (- (member$ ?rank (sort < ?rank (ranks-of ?board))) 1))
  (assert (guess (percent (- 76 (* 8 ?higher))))))

(defrule two-pair-count-in-full-if-each-has-one-of-its-cards
  (own-cards (ranks ?high ?low))
  (made (kind two-pair) (ranks ?high ?high ?low ?low ?))
  (a-made-hand-wins two-pair ?percent)
  =>
  (assert (guess (percent ?percent))))

(defrule three-or-four-of-a-kind-count-if-it-holds-one-of-them
  (own-cards (ranks $? ?rank $?))
  (made (kind ?kind&three-of-a-kind|four-of-a-kind) (ranks ?rank $?))
  (a-made-hand-wins ?kind ?percent)
  =>
  (assert (guess (percent ?percent))))

(defrule a-hand-of-five-cards-counts-unless-the-board-alone-is-as-good "Then it will at least share the pot."
  (own-cards)
  (made (kind ?kind&straight|flush|full-house|straight-flush) (ranks $?five))
  (a-made-hand-wins ?kind ?percent)
  (hand (board $?board))
  =>
  (bind ?plays-the-board (eq (sort < ?five) (ranks-of ?board)))
  (assert (guess (percent (if ?plays-the-board then 55 else ?percent)))))

(defrule four-cards-of-its-suit-are-a-draw-until-the-river
  (own-cards (cards $? ?card $?))
  (own-cards (cards $?own))
  (hand (board $?board&:(<= 3 (length$ ?board) 4)))
  (test (= (length$ (cards-in-suit (suit-of ?card) ?own ?board)) 4))
  =>
  (assert (guess (percent 50))))

(defrule so-are-four-ranks-in-a-row-that-the-board-alone-does-not-have
  (own-cards (cards $?own))
  (hand (board $?board&:(<= 3 (length$ ?board) 4)))
  (straight ? $?four&:(not (member$ 14 ?four)))
  (test (and (subsetp ?four (ranks-of ?own ?board)) (not (subsetp ?four (ranks-of ?board)))))
  =>
  (assert (guess (percent 46))))
