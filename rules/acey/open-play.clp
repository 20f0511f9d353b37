;;; A hand at the open table: the deal, the answers and the third card.

(defglobal ?*last-call* = 20  ?*cards-stay-up* = 300  ?*time-to-see* = 2)

(deftemplate dealing (slot dealer) (multislot cards))

(deffunction sit (?player) (assert (seat (player ?player))))

;;; Dealing

(deffunction begin-hand (?dealer)
  (sweep-away last-hand answer)
  (sit ?dealer)
  (new-deck)
  (assert (dealing (dealer ?dealer) (cards (draw-cards 2)))))

(defrule deal-a-hand
  ?action <- (action (verb deal) (player ?player))
  (not (hand))
  (not (pot))
  =>
  (retract ?action)
  (begin-hand ?player))

(defrule shuffle-again-when-no-card-can-win
  ?dealing <- (dealing (cards ?a ?b&:(< (gap ?a ?b) 1)) (dealer ?dealer))
  =>
  (retract ?dealing)
  (shuffle-again deck)
  (assert (dealing (dealer ?dealer) (cards (draw-cards 2)))))

(defrule turn-two-cards-up-low-first
  ?dealing <- (dealing (cards ?a ?b&:(>= (gap ?a ?b) 1)) (dealer ?dealer))
  =>
  (retract ?dealing)
  (assert (hand (cards (low-first rank-ace-low ?a ?b)) (gap (gap ?a ?b)) (dealer ?dealer) (dealt-at (now))))
  (next-stage)
  (time-out-in ?*cards-stay-up*))

;;; Nobody bets blind

(defrule a-bet-with-no-cards-up-deals-them-and-asks
  ?action <- (action (verb bet) (player ?player) (amount ?stake))
  (not (hand))
  (not (pot))
  =>
  (retract ?action)
  (begin-hand ?player)
  (assert (typed-bet (player ?player) (stake ?stake))))

(deffunction typed-blind (?stage ?player ?dealer ?dealt-at)
  (and (= ?stage 0) (<> ?player ?dealer) (<= (- (now) ?dealt-at) ?*time-to-see*)))

(defrule a-bet-typed-just-after-another-deal-asks-too
  ?action <- (action (verb bet) (player ?player) (stage ?stage) (amount ?stake))
  (hand (dealer ?dealer) (dealt-at ?at&:(typed-blind ?stage ?player ?dealer ?at)))
  =>
  (retract ?action)
  (sit ?player)
  (do-for-fact ((?earlier typed-bet)) (= ?earlier:player ?player) (retract ?earlier))
  (assert (typed-bet (player ?player) (stake ?stake))))

(defrule a-typed-bet-lasts-until-it-is-answered
  ?typed <- (typed-bet (player ?player))
  (or (answer (player ?player)) (not (seat (player ?player))))
  =>
  (retract ?typed))

;;; Answering

(defrule place-a-bet "The first one starts the clock."
  ?action <- (action (verb bet) (player ?player) (stage ?stage) (amount ?stake))
  (hand (gap ?gap) (dealer ?dealer) (dealt-at ?at&:(not (typed-blind ?stage ?player ?dealer ?at))))
  =>
  (retract ?action)
  (if (not (any-factp ((?earlier answer)) (> ?earlier:stake 0))) then (time-out-in ?*last-call*))
  (sit ?player)
  (collect ?player ?stake bet)
  (assert (answer (player ?player) (stake ?stake) (winnings (winnings ?stake ?gap)))))

(defrule pass "A first pass starts the clock too, so that an absent player cannot hold up the next deal."
  ?action <- (action (verb pass) (player ?player))
  (hand)
  =>
  (retract ?action)
  (if (not (any-factp ((?earlier answer)) TRUE)) then (time-out-in ?*last-call*))
  (sit ?player)
  (assert (answer (player ?player) (result passed))))

(defrule join-the-open-table
  ?action <- (action (verb join) (player ?player))
  (not (pot))
  =>
  (retract ?action)
  (sit ?player)
  (if (not (any-factp ((?hand hand)) TRUE)) then (time-out-in ?*seats-are-held*)))

(defrule a-leaver-takes-their-answer-back "The third card is still hidden, so a bet on it can safely go back."
  (stood-up (player ?player))
  (hand)
  ?answer <- (answer (player ?player) (stake ?stake))
  =>
  (retract ?answer)
  (pay ?player ?stake refund)
  (if (not (any-factp ((?other answer)) TRUE)) then (time-out-in ?*cards-stay-up*)))

;;; The third card

(deffunction end-hand (?hand ?third)
  (assert (last-hand (cards (fact-slot-value ?hand cards)) (third ?third)))
  (retract ?hand)
  (sweep-away came-out)
  (do-for-all-facts ((?seat seat)) (not (any-factp ((?answer answer)) (= ?answer:player ?seat:player)))
    (retract ?seat))
  (rest))

(defrule turn-the-card-when-all-have-answered
  ?hand <- (hand)
  (exists (answer))
  (forall (seat (player ?player)) (answer (player ?player)))
  (forall (answer (player ?player)) (seat (player ?player)))
  =>
  (end-hand ?hand (draw deck)))

(defrule turn-the-card-when-time-is-up
  ?action <- (action (verb timeout))
  ?hand <- (hand)
  (exists (answer))
  =>
  (retract ?action)
  (end-hand ?hand (draw deck)))

(defrule cards-that-nobody-answers-expire-quietly
  ?action <- (action (verb timeout))
  ?hand <- (hand)
  (not (answer))
  =>
  (retract ?action)
  (end-hand ?hand 0)
  (assert (quiet)))

(defrule between-wins-at-true-odds
  (last-hand (cards ?low ?high) (third ?third&:(falls-between ?third ?low ?high)))
  ?answer <- (answer (player ?player) (stake ?stake) (result waiting) (winnings ?winnings))
  =>
  (modify ?answer (result won))
  (settle ?player ?stake ?winnings)
  (note-result ?player ?winnings))

(defrule anything-else-loses-the-stake
  (last-hand (cards ?low ?high) (third ?third&:(not (falls-between ?third ?low ?high))))
  ?answer <- (answer (player ?player) (stake ?stake) (result waiting))
  =>
  (modify ?answer (result lost))
  (settle ?player ?stake (- 0 ?stake))
  (note-result ?player (- 0 ?stake)))
