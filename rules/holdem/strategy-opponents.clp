;;; What the computer makes of the betting. It remembers nothing, so it goes by the chips on the table. An opponent
;;; may hold anything until there is a sign of strength, and each sign leaves only the best part of those hands.

(deftemplate spot "Where the computer stands."
  (slot dealt-in)
  (slot opponents)   ; who still hold cards
  (slot callers)     ; those of them who have put in the whole bet, or all they had
  (slot acts-last)   ; after the flop
  (slot to-call))

(deftemplate sign (slot of) (slot leaves (type INTEGER)))   ; in percent

(deftemplate reading "An opponent holds one of the top hands, in a hundred, or else is bluffing with anything."
  (slot top)
  (slot bluffs))   ; a share of 1

(deffunction opening-hands "How many in a hundred are worth a first raise, with so many players to act." (?players)
  (div 130 (max 2 ?players)))

(defrule the-signs-narrow-the-hands-and-the-more-players-the-fewer-bluffs "Those who have folded count for half."
  (spot (dealt-in ?dealt-in) (opponents ?opponents))
  =>
  (bind ?top 100)
  (do-for-all-facts ((?sign sign)) TRUE (bind ?top (/ (* ?top ?sign:leaves) 100)))
  (assert (reading (top ?top) (bluffs (/ 0.3 (+ ?opponents (/ (- ?dealt-in ?opponents 1) 2)))))))

;;; In a module that takes the focus, so that every sign is seen before they are put together.
(defmodule READING (import MAIN ?ALL))

(deffacts what-the-size-of-a-bet-says "From, to, and the percentage of hands that it leaves."
  (big-blinds  5  15 60)
  (big-blinds 16 any 45)
  (percent-of-the-pot   0  30 75)
  (percent-of-the-pot  31  60 60)
  (percent-of-the-pot  61 110 45)
  (percent-of-the-pot 111 300 25)
  (percent-of-the-pot 301 any 20))

(deffunction is-within (?size ?from ?to) (and (>= ?size ?from) (or (eq ?to any) (<= ?size ?to))))

(defrule it-looks-round-the-table
  (declare (auto-focus TRUE))
  (thinking (player ?me))
  (stack (player ?me) (chips ?chips) (bet ?bet) (position ?position))
  (betting (level ?level))
  =>
  (bind ?callers (find-all-facts ((?other stack))
                   (or (eq ?other:state all-in)
                       (and (eq ?other:state in) (= ?other:bet ?level) (neq ?other:player ?me)))))
  (bind ?is-followed (any-factp ((?other stack)) (and (eq ?other:state in) (> ?other:position ?position))))
  (assert (spot (dealt-in (players-in in all-in folded)) (opponents (- (players-in in all-in) 1))
                (callers (length$ ?callers)) (acts-last (if ?is-followed then no else yes))
                (to-call (min ?chips (- ?level ?bet))))
          (faces (min ?level (+ ?bet ?chips)))))

;;; Before the flop

(defrule a-first-raise-means-what-its-own-would-from-that-seat "The latest to have acted comes first."
  (spot (dealt-in ?dealt-in))
  (hand (blind ?blind) (board))
  (betting (level ?level) (full-raise ?by&:(<= (- ?level ?by) ?blind)) (acted $? ?raiser $?earlier))
  (stack (player ?raiser) (bet ?level&~?blind))
  (not (stack (player ?sooner&:(member$ ?sooner ?earlier)) (bet ?level)))
  =>
  (assert (sign (of seat) (leaves (opening-hands (- ?dealt-in (length$ ?earlier)))))))

(defrule a-second-raise-means-more-and-most-of-all-at-a-full-table
  (spot (dealt-in ?dealt-in))
  (hand (blind ?blind) (board))
  (betting (level ?level) (full-raise ?by&:(> (- ?level ?by) ?blind)))
  =>
  (assert (sign (of seat) (leaves (opening-hands (+ 1 (div ?dealt-in 2)))))
          (sign (of raise) (leaves 60))))

(defrule before-the-flop-a-raise-is-measured-in-big-blinds
  (faces ?chips)
  (hand (blind ?blind) (board))
  (big-blinds ?from ?to ?percent)
  (test (is-within (div ?chips ?blind) ?from ?to))
  =>
  (assert (sign (of size) (leaves ?percent))))

;;; After the flop

(deffunction pot-before-this-round ()
  (bind ?chips 0)
  (do-for-all-facts ((?stack stack)) TRUE (bind ?chips (+ ?chips (- ?stack:staked ?stack:bet))))
  ?chips)

(defrule after-the-flop-a-bet-is-measured-against-the-pot
  (faces ?chips&~0)
  (hand (board ? $?))
  (percent-of-the-pot ?from ?to ?percent)
  (test (is-within (div (* 100 ?chips) (pot-before-this-round)) ?from ?to))
  =>
  (assert (sign (of size) (leaves ?percent))))

(defrule a-raise-means-more-than-a-bet
  (spot)
  (hand (board ? $?))
  (betting (level ?level) (full-raise ?by&:(< ?by ?level)))
  =>
  (assert (sign (of raise) (leaves 60))))

(defrule the-best-of-several-opponents-is-better-than-one
  (spot (opponents ~1))
  (hand (board ? $?))
  =>
  (assert (sign (of crowd) (leaves 65))))

(defrule whoever-bets-at-a-table-of-five-or-more-came-in-with-good-cards
  (spot (dealt-in ?players&:(>= ?players 5)) (to-call ~0))
  (hand (board ? $?))
  =>
  (assert (sign (of table) (leaves 65))))

(defrule whoever-has-paid-over-ten-big-blinds-to-get-here-has-something
  (thinking (player ?me))
  (hand (blind ?blind) (board ? $?))
  (stack (player ?me) (bet ?bet) (staked ?staked&:(> (- ?staked ?bet) (* 10 ?blind))))
  =>
  (assert (sign (of earlier-rounds) (leaves 80))))
