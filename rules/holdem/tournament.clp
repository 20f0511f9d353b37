;;; A tournament at one table. The entries are the library's `pot`, and the stacks never reach a wallet.

(deffacts the-terms-of-a-tournament
  (an-entry-buys 1500)
  (the-big-blind-rises-every 8 hands through 20 40 80 150 300 600))

;;; Entering

(defrule the-first-entry-is-a-wager
  (request (verb tournament) (player ?player) (entry ?entry&~0))
  (legal (verb tournament))
  =>
  (assert (wager (player ?player) (chips ?entry) (against players))))

(defrule a-later-tap-on-rematch-enters-the-tournament
  ?request <- (request (verb tournament) (again yes) (entry ?entry))
  (lobby (ante ?entry))
  =>
  (modify ?request (verb join)))

(defrule a-channel-has-one-tournament
  (request (verb tournament) (again ?again) (entry ?entry))
  (pot)
  (not (lobby (ante ?entry&:(eq ?again yes))))
  =>
  (refuse table-busy))

(defrule nobody-brings-chips-to-a-tournament
  (request (verb join) (chips ~0))
  (lobby)
  =>
  (refuse entry-is-fixed))

(defrule open-a-tournament
  ?action <- (action (verb tournament) (player ?player) (entry ?entry))
  =>
  (retract ?action)
  (open-lobby ?player ?entry 0))

(defrule a-tournament-that-is-called-off-ends-the-table
  (called-off)
  =>
  (assert (finished)))

(defrule each-entry-buys-the-same-stack
  (started (ante ?entry))
  (an-entry-buys ?chips)
  =>
  (do-for-all-facts ((?seat seat)) TRUE
    (assert (stack (player ?seat:player) (order ?seat:order) (chips ?chips))))
  (assert (tournament (entry ?entry) (entrants (seat-count)))
          (hand)
          (next-tournament-hand)))

;;; From hand to hand

(defrule a-tournament-keeps-the-settings-that-it-began-with
  (report)
  (tournament)
  (not (finished))
  =>
  (assert (in-play)))

(defrule between-hands-a-player-may-hurry-the-deal
  (offer)
  (tournament)
  (not (betting))
  (not (finished))
  =>
  (assert (legal (verb deal) (tone go))))

(defrule whoever-is-seated-may-give-the-tournament-up
  (offer)
  (tournament)
  (not (finished))
  (seat (player ?player))
  =>
  (assert (legal (verb leave) (player ?player) (tone plain) (button ask-first))))

(defrule a-tap-or-the-clock-calls-for-the-tournaments-next-hand
  ?action <- (action (verb deal|timeout))
  (tournament)
  (not (betting))
  =>
  (retract ?action)
  (assert (next-tournament-hand)))

(defrule the-big-blind-rises-through-its-levels-and-then-doubles
  ?cue <- (next-tournament-hand)
  (hand (number ?played) (blind ?last-blind))
  (the-big-blind-rises-every ?hands hands through $?levels)
  =>
  (retract ?cue)
  (bind ?blind (big-blind-after ?played ?hands ?levels))
  (if (< 0 ?last-blind ?blind) then (announce blinds-rise small (div ?blind 2) big ?blind))
  (assert (deal-a-hand ?blind)))

(defrule the-next-hand-comes-by-itself
  (between-hands)
  (tournament)
  (not (stack (chips 0)))
  (exists (seat (player ?one)) (seat (player ~?one)))
  =>
  (time-out-in ?*seconds-between-hands*))
