;;; The open table: everyone bets against the house on the same third card, at true odds. Ace is low.

(defglobal ?*last-call* = 20  ?*cards-stay-up* = 300  ?*time-to-see* = 2)

(deftemplate dealing (slot dealer))

(deffunction winnings "Of the 50 unseen cards, 4 for each rank between win." (?stake ?gap)
  (div (* ?stake (- 50 (* 4 ?gap))) (* 4 ?gap)))

(deffunction least-that-wins-a-chip (?gap)
  (+ (div (- (* 4 ?gap) 1) (- 50 (* 4 ?gap))) 1))

(deffunction gap (?a ?b) (ranks-between (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction falls-between (?card ?a ?b)
  (strictly-between (rank-ace-low ?card) (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction sit (?player) (assert (seat (player ?player))))

;;; Refusals

(defrule only-those-who-may-bet-deal-or-join
  (request (name deal|join) (player ?player))
  (not (pot))
  =>
  (assert (wager (player ?player) (limits no))))

(defrule a-bet-is-a-wager
  (request (name bet) (player ?player) (args ?stake $?))
  (not (pot))
  =>
  (assert (wager (player ?player) (chips ?stake))))

(defrule one-answer-each
  (request (name bet|pass) (player ?player))
  (hand)
  (answer (player ?player))
  =>
  (refuse already-answered))

(defrule a-stake-must-be-able-to-win-a-chip
  (request (name bet) (player ?player) (args ?stake $?))
  (hand (gap ?gap&:(= (winnings ?stake ?gap) 0)))
  (not (answer (player ?player)))
  =>
  (if (<= (least-that-wins-a-chip ?gap) (largest-bet))
    then (refuse wins-nothing chips (least-that-wins-a-chip ?gap))
    else (refuse only-pass)))

(defrule no-pass-without-cards
  (request (name pass))
  (not (hand))
  (not (pot))
  =>
  (refuse no-cards))

(defrule calls-belong-to-the-pot-table
  (request (name call))
  (not (pot))
  =>
  (refuse nothing-to-call))

;;; Dealing

(deffunction begin-hand (?dealer)
  (sweep-away last-hand answer)
  (sit ?dealer)
  (new-deck)
  (assert (dealing (dealer ?dealer)) (deal (each 2) (to 0))))

(defrule deal-a-hand
  ?command <- (command (name deal) (player ?player))
  (not (hand))
  (not (pot))
  =>
  (retract ?command)
  (begin-hand ?player))

(defrule with-cards-up-a-deal-only-shows-them
  ?command <- (command (name deal))
  (hand)
  =>
  (retract ?command))

(defrule shuffle-again-when-no-card-can-win
  (dealing)
  ?dealt <- (dealt (cards ?a ?b&:(< (gap ?a ?b) 1)))
  =>
  (retract ?dealt)
  (shuffle-all-52)
  (assert (deal (each 2) (to 0))))

(defrule turn-two-cards-up-low-first
  ?dealing <- (dealing (dealer ?dealer))
  ?dealt <- (dealt (cards ?a ?b&:(>= (gap ?a ?b) 1)))
  =>
  (retract ?dealing ?dealt)
  (assert (hand (cards (low-first rank-ace-low ?a ?b)) (gap (gap ?a ?b)) (dealer ?dealer) (dealt-at (now))))
  (next-turn)
  (time-out-in ?*cards-stay-up*))

;;; Nobody bets blind

(defrule a-bet-with-no-cards-up-deals-them-and-asks
  ?command <- (command (name bet) (player ?player) (args ?stake $?))
  (not (hand))
  (not (pot))
  =>
  (retract ?command)
  (begin-hand ?player)
  (assert (offer (player ?player) (stake ?stake))))

(deffunction typed-blind (?turn ?player ?dealer ?dealt-at)
  (and (= ?turn 0) (<> ?player ?dealer) (<= (- (now) ?dealt-at) ?*time-to-see*)))

(defrule a-bet-typed-just-after-another-deal-asks-too
  ?command <- (command (name bet) (player ?player) (turn ?turn) (args ?stake $?))
  (hand (dealer ?dealer) (dealt-at ?at&:(typed-blind ?turn ?player ?dealer ?at)))
  =>
  (retract ?command)
  (sit ?player)
  (do-for-fact ((?earlier offer)) (= ?earlier:player ?player) (retract ?earlier))
  (assert (offer (player ?player) (stake ?stake))))

;;; Answering

(defrule place-a-bet
  ?command <- (command (name bet) (player ?player) (turn ?turn) (args ?stake $?))
  (hand (gap ?gap) (dealer ?dealer) (dealt-at ?at&:(not (typed-blind ?turn ?player ?dealer ?at))))
  =>
  (retract ?command)
  (if (not (any-factp ((?a answer)) (> ?a:stake 0))) then (time-out-in ?*last-call*))
  (sit ?player)
  (collect ?player ?stake bet)
  (assert (answer (player ?player) (stake ?stake) (winnings (winnings ?stake ?gap)))))

(defrule pass "A first pass starts the clock too, so that an absent player cannot hold up the next deal."
  ?command <- (command (name pass) (player ?player))
  (hand)
  =>
  (retract ?command)
  (if (not (any-factp ((?a answer)) TRUE)) then (time-out-in ?*last-call*))
  (sit ?player)
  (assert (answer (player ?player) (result passed))))

(defrule an-offer-lasts-until-it-is-answered
  ?offer <- (offer (player ?player))
  (or (answer (player ?player)) (not (seat (player ?player))))
  =>
  (retract ?offer))

(defrule join-the-open-table
  ?command <- (command (name join) (player ?player))
  (not (pot))
  =>
  (retract ?command)
  (sit ?player)
  (if (not (any-factp ((?h hand)) TRUE)) then (time-out-in ?*seats-are-held*)))

(defrule leave-the-open-table "The third card is still hidden, so a bet on it can safely go back."
  ?command <- (command (name leave) (player ?player))
  (not (pot))
  ?seat <- (seat (player ?player))
  =>
  (retract ?command ?seat)
  (do-for-fact ((?hand hand) (?answer answer)) (= ?answer:player ?player)
    (pay ?player ?answer:stake refund)
    (retract ?answer)
    (if (not (any-factp ((?a answer)) TRUE)) then (time-out-in ?*cards-stay-up*))))

;;; The third card

(deffunction end-hand (?hand ?third)
  (assert (last-hand (cards (fact-slot-value ?hand cards)) (third ?third)))
  (retract ?hand)
  (do-for-all-facts ((?seat seat)) (not (any-factp ((?a answer)) (= ?a:player ?seat:player)))
    (retract ?seat))
  (rest))

(defrule turn-the-card-when-all-have-answered
  ?hand <- (hand)
  (exists (answer))
  (forall (seat (player ?player)) (answer (player ?player)))
  =>
  (end-hand ?hand (draw deck)))

(defrule turn-the-card-when-time-is-up
  ?command <- (command (name timeout))
  ?hand <- (hand)
  (exists (answer))
  =>
  (retract ?command)
  (end-hand ?hand (draw deck)))

(defrule cards-that-nobody-answers-expire-quietly
  ?command <- (command (name timeout))
  ?hand <- (hand)
  (not (answer))
  =>
  (retract ?command)
  (end-hand ?hand 0)
  (assert (quiet)))

(defrule between-wins-at-true-odds
  (last-hand (cards ?low ?high) (third ?third&:(falls-between ?third ?low ?high)))
  ?answer <- (answer (player ?player) (stake ?stake) (result waiting) (winnings ?winnings))
  =>
  (modify ?answer (result won))
  (settle ?player ?stake ?winnings))

(defrule anything-else-loses-the-stake
  (last-hand (cards ?low ?high) (third ?third&:(not (falls-between ?third ?low ?high))))
  ?answer <- (answer (player ?player) (stake ?stake) (result waiting))
  =>
  (modify ?answer (result lost))
  (settle ?player ?stake (- 0 ?stake)))

;;; The report

(defrule show-the-odds-before-the-bet
  (report)
  (hand (gap ?gap))
  =>
  (assert (in-play) (odds (percent (percent-between ?gap))) (legal (name pass)))
  (offer-bets (least-that-wins-a-chip ?gap)))

(defrule offer-the-typed-bet
  (report)
  (hand (gap ?gap))
  (offer (stake ?stake&:(> (winnings ?stake ?gap) 0)))
  =>
  (assert (legal (name bet) (args ?stake))))

(defrule show-what-each-bet-pays
  (hand (gap ?gap))
  (legal (name bet) (args ?stake))
  =>
  (assert (pays (stake ?stake) (winnings (winnings ?stake ?gap)))))

(defrule a-closed-table-returns-the-bets
  (report)
  (answer (player ?player) (stake ?stake) (result waiting))
  =>
  (assert (claim (player ?player) (chips ?stake))))
