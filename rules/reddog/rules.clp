;;; Red Dog: stake first, then two cards from a fresh deck. Ace is high.

(deffacts narrow-spreads
  (a-spread-pays 1 5)
  (a-spread-pays 2 4)
  (a-spread-pays 3 2))

(deftemplate hand
  (slot player)
  (slot bet)
  (slot stake)   ; the bet, or twice it after a raise
  (slot state (allowed-values dealt deciding standing won lost push))
  (multislot cards)
  (slot third (type INTEGER))
  (slot spread (type INTEGER))
  (slot pays (default 1))
  (slot winnings (type INTEGER)))

(deffunction end-hand (?hand ?third ?times)
  (bind ?stake (fact-slot-value ?hand stake))
  (settle (fact-slot-value ?hand player) ?stake (* ?times ?stake))
  (note-result (fact-slot-value ?hand player) (* ?times ?stake))
  (modify ?hand (third ?third) (winnings (* ?times ?stake))
                (state (if (> ?times 0) then won else (if (< ?times 0) then lost else push))))
  (spend-sources)
  (next-stage)
  (time-out-in ?*table-is-kept*))

;;; The bet

(defrule any-amount-may-be-bet-between-hands
  (offer)
  (not (hand (state deciding)))
  =>
  (assert (legal (verb bet) (button no))
          (legal (verb explain))))

(defrule offer-the-same-bet-again
  (offer)
  (hand (state won|lost|push) (player ?player) (bet ?bet&:(can-bet ?player ?bet)))
  =>
  (assert (legal (verb bet) (player ?player) (amount ?bet) (tone go) (label button-again amount ?bet))))

(defrule offer-two-other-sizes-and-a-typed-one
  (offer)
  (hand (state won|lost|push) (player ?player&:(can-bet ?player (smallest-bet))) (bet ?bet))
  (wallet (player ?player) (chips ?chips))
  =>
  (foreach ?size (subseq$ (delete-member$ (bet-sizes 1) ?bet) 1 2)
    (assert (legal (verb bet) (player ?player) (amount ?size) (tone plain))))
  (assert (legal (verb bet) (range amount (smallest-bet) (min ?chips (largest-bet))))))

(defrule one-hand-at-a-time
  (request (verb bet) (player ?player))
  (hand (player ?player) (state deciding))
  =>
  (refuse in-play))

(defrule only-its-player-plays-a-table
  (request (player ?player&~nobody))
  (seat (player ~?player))
  =>
  (refuse not-your-button))

(defrule stake-first-then-turn-two-cards-up
  ?action <- (action (verb bet) (player ?player) (amount ?bet))
  =>
  (retract ?action)
  (sweep-away hand came-out)
  (collect ?player ?bet bet)
  (new-deck)
  (bind ?a (draw deck))
  (bind ?b (draw deck))
  (assert (seat (player ?player))
          (hand (player ?player) (bet ?bet) (stake ?bet) (cards (low-first rank-ace-high ?a ?b))
                (spread (ranks-between (rank-ace-high ?a) (rank-ace-high ?b))))))

;;; The two cards

(defrule neighbours-push
  ?hand <- (hand (state dealt) (spread 0))
  =>
  (end-hand ?hand 0 0))

(defrule a-pair-pays-eleven-for-three-of-a-kind-or-pushes
  ?hand <- (hand (state dealt) (cards ?card ?) (spread -1))
  =>
  (bind ?third (draw deck))
  (end-hand ?hand ?third (if (same-rank ?third ?card) then 11 else 0)))

(defrule any-other-spread-asks-raise-or-stand
  ?hand <- (hand (state dealt) (spread ?spread&:(> ?spread 0)))
  =>
  (modify ?hand (state deciding))
  (next-stage)
  (time-out-in (turn-seconds)))

(defrule a-narrow-spread-pays-more
  ?hand <- (hand (state deciding) (spread ?spread) (pays 1))
  (a-spread-pays ?spread ?times)
  =>
  (modify ?hand (pays ?times)))

;;; Raise or stand

(defrule offer-raise-and-stand
  (offer)
  (hand (state deciding) (player ?player) (bet ?bet))
  =>
  (assert (legal (verb raise) (player ?player) (tone go) (label button-raise chips ?bet)
                 (button (if (can-stake ?player ?bet) then yes else no)))
          (legal (verb stand) (player ?player))))

(defrule a-raise-is-a-wager
  (request (verb raise) (player ?player))
  (hand (state deciding) (bet ?bet))
  =>
  (assert (wager (player ?player) (chips ?bet) (limits no))))

(defrule a-raise-doubles-the-stake
  ?action <- (action (verb raise) (player ?player))
  ?hand <- (hand (state deciding) (bet ?bet))
  =>
  (retract ?action)
  (collect ?player ?bet bet)
  (modify ?hand (state standing) (stake (* 2 ?bet))))

(defrule stand "So does a player who runs out of time."
  ?action <- (action (verb stand|timeout))
  ?hand <- (hand (state deciding))
  =>
  (retract ?action)
  (modify ?hand (state standing)))

(defrule a-leaver-stands-and-the-table-ends
  ?action <- (action (verb leave))
  =>
  (retract ?action)
  (do-for-fact ((?hand hand)) (eq ?hand:state deciding) (modify ?hand (state standing)))
  (assert (finished) (quiet)))

(defrule a-card-between-wins-and-any-other-loses
  ?hand <- (hand (state standing) (cards ?low ?high) (pays ?times))
  =>
  (bind ?third (draw deck))
  (bind ?wins (strictly-between (rank-ace-high ?third) (rank-ace-high ?low) (rank-ace-high ?high)))
  (end-hand ?hand ?third (if ?wins then ?times else -1)))

;;; The report

(defrule show-the-cards
  (report)
  (hand (cards ?low ?high) (third ?third))
  =>
  (show-between ?low ?third ?high))

(defrule show-the-odds-before-the-choice
  (report)
  (hand (state deciding) (player ?player) (stake ?stake) (spread ?spread) (pays ?pays))
  =>
  (assert (in-play))
  (say chance percent (percent-between ?spread) pays ?pays)
  (show-seat ?player 0 deciding stake ?stake seconds (turn-seconds)))

(defrule show-how-the-hand-ended
  (report)
  (hand (state ?state&won|lost|push) (player ?player) (stake ?stake) (winnings ?winnings))
  (came-out (balance ?balance))
  =>
  (show-seat ?player 0 ?state stake ?stake winnings ?winnings balance ?balance))
