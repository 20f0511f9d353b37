;;; The open table: everyone bets against the house on the same third card, at true odds. Ace is low.

(defglobal ?*last-call* = 20  ?*cards-stay-up* = 300  ?*time-to-see* = 2)

(deftemplate dealing (slot dealer) (multislot cards))

(deffunction winnings "Of the 50 unseen cards, 4 for each rank between win." (?stake ?gap)
  (div (* ?stake (- 50 (* 4 ?gap))) (* 4 ?gap)))

(deffunction least-that-wins-a-chip (?gap)
  (+ (div (- (* 4 ?gap) 1) (- 50 (* 4 ?gap))) 1))

(deffunction gap (?a ?b) (ranks-between (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction falls-between (?card ?a ?b)
  (strictly-between (rank-ace-low ?card) (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction sit (?player) (assert (seat (player ?player))))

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

(defrule leave-the-open-table "The third card is still hidden, so a bet on it can safely go back."
  ?action <- (action (verb leave) (player ?player))
  (not (pot))
  ?seat <- (seat (player ?player))
  =>
  (retract ?action ?seat)
  (do-for-fact ((?hand hand) (?answer answer)) (= ?answer:player ?player)
    (pay ?player ?answer:stake refund)
    (retract ?answer)
    (if (not (any-factp ((?other answer)) TRUE)) then (time-out-in ?*cards-stay-up*))))

;;; The third card

(deffunction end-hand (?hand ?third)
  (assert (last-hand (cards (fact-slot-value ?hand cards)) (third ?third)))
  (retract ?hand)
  (do-for-all-facts ((?seat seat)) (not (any-factp ((?answer answer)) (= ?answer:player ?seat:player)))
    (retract ?seat))
  (rest))

(defrule turn-the-card-when-all-have-answered
  ?hand <- (hand)
  (exists (answer))
  (forall (seat (player ?player)) (answer (player ?player)))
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
  (settle ?player ?stake ?winnings))

(defrule anything-else-loses-the-stake
  (last-hand (cards ?low ?high) (third ?third&:(not (falls-between ?third ?low ?high))))
  ?answer <- (answer (player ?player) (stake ?stake) (result waiting))
  =>
  (modify ?answer (result lost))
  (settle ?player ?stake (- 0 ?stake)))

;;; The report

(deffunction yet-to-answer ()
  (bind ?players (seated))
  (do-for-all-facts ((?spoken answer typed-bet)) TRUE (bind ?players (delete-member$ ?players ?spoken:player)))
  ?players)

(defrule show-the-odds-before-the-bet
  (report)
  (hand (cards ?low ?high) (gap ?gap))
  =>
  (assert (in-play))
  (show-between ?low 0 ?high)
  (say chance percent (percent-between ?gap)))

(defrule show-what-each-bet-pays "Until the table is crowded, when the others' bets show it."
  (report)
  (hand (gap ?gap))
  (legal (verb bet) (amount ?stake&~any))
  (test (< (length$ (find-all-facts ((?spoken answer typed-bet)) TRUE)) 5))
  =>
  (say pays stake ?stake winnings (winnings ?stake ?gap)))

(defrule say-so-if-no-bet-can-win
  (report)
  (hand)
  (not (legal (verb bet) (amount ~any)))
  =>
  (say no-only-pass))

(defrule show-when-the-card-turns
  (report)
  (hand)
  (exists (answer))
  (deadline (at ?at))
  =>
  (say card-turns until ?at))

(defrule show-who-is-awaited
  (report)
  (not (pot))
  (test (> (length$ (yet-to-answer)) 0))
  =>
  (say (if (any-factp ((?hand hand)) TRUE) then waiting else seated) players (yet-to-answer)))

(defrule show-the-third-card
  (report)
  (last-hand (cards ?low ?high) (third ?third&~0))
  =>
  (show-between ?low ?third ?high))

(defrule show-each-answer
  (report)
  ?answer <- (answer (player ?player) (stake ?stake) (result ?result) (winnings ?winnings))
  (wallet (player ?player) (chips ?balance))
  =>
  (show-seat ?player (fact-index ?answer) (sym-cat answer- ?result) stake ?stake winnings ?winnings balance ?balance))

(defrule ask-about-each-typed-bet "Below the answers, whichever came first: that order is not stored."
  (report)
  ?typed <- (typed-bet (player ?player) (stake ?stake))
  =>
  (show-seat ?player (+ 1000000 (fact-index ?typed)) bet-or-pass stake ?stake))
