;;; Red Dog: stake first, then two cards from a fresh deck. Ace is high.

(defmodule REDDOG (import MAIN ?ALL))

(deffacts red-dog
  (rulebook (game reddog) (version 1) (table own) (cards yes) (turn-seconds 60) (keeps hand) (shows hand))
  (a-spread-pays 1 5)
  (a-spread-pays 2 4)
  (a-spread-pays 3 2))

(deftemplate hand
  (slot player)
  (slot bet)
  (slot stake)   ; the bet, or twice it after a raise
  (slot state (allowed-values dealing deciding standing won lost push))
  (multislot cards)
  (slot third (type INTEGER))
  (slot spread (type INTEGER))
  (slot percent (type INTEGER))
  (slot pays (default 1))
  (slot winnings (type INTEGER)))

(deffunction spread (?a ?b) (ranks-between (rank-ace-high ?a) (rank-ace-high ?b)))

(deffunction end-hand (?hand ?third ?times)
  (bind ?stake (fact-slot-value ?hand stake))
  (settle (fact-slot-value ?hand player) ?stake (* ?times ?stake))
  (modify ?hand (third ?third) (winnings (* ?times ?stake))
                (state (if (> ?times 0) then won else (if (< ?times 0) then lost else push))))
  (spend-deck)
  (next-turn)
  (time-out-in ?*table-is-kept*))

;;; The bet

(defrule one-hand-at-a-time
  (request (name bet) (player ?player))
  (hand (player ?player) (state deciding))
  =>
  (refuse in-play))

(defrule only-its-player-plays-a-table
  (request (player ?player&~0))
  (seat (player ~?player))
  =>
  (refuse not-your-button))

(defrule a-bet-is-a-wager
  (request (name bet) (player ?player) (args ?bet $?))
  =>
  (assert (wager (player ?player) (chips ?bet))))

(defrule stake-first-then-deal
  ?command <- (command (name bet) (player ?player) (args ?bet $?))
  =>
  (retract ?command)
  (sweep-away hand)
  (collect ?player ?bet bet)
  (new-deck)
  (assert (seat (player ?player)) (hand (player ?player) (bet ?bet) (stake ?bet)) (deal (each 2))))

;;; The two cards

(defrule turn-two-cards-up-low-first
  ?dealt <- (dealt (cards ?a ?b))
  ?hand <- (hand)
  =>
  (retract ?dealt)
  (modify ?hand (cards (low-first rank-ace-high ?a ?b)) (spread (spread ?a ?b))))

(defrule neighbours-push
  ?hand <- (hand (state dealing) (cards ? ?) (spread 0))
  =>
  (end-hand ?hand 0 0))

(defrule a-pair-pays-eleven-for-three-of-a-kind-or-pushes
  ?hand <- (hand (state dealing) (cards ?card ?) (spread -1))
  =>
  (bind ?third (draw deck))
  (end-hand ?hand ?third (if (= (rank-ace-high ?third) (rank-ace-high ?card)) then 11 else 0)))

(defrule any-other-spread-asks-raise-or-stand
  ?hand <- (hand (state dealing) (spread ?spread&:(> ?spread 0)))
  (house (turn-seconds ?seconds))
  =>
  (modify ?hand (state deciding) (percent (percent-between ?spread)))
  (next-turn)
  (time-out-in ?seconds))

(defrule a-narrow-spread-pays-more
  ?hand <- (hand (state deciding) (spread ?spread) (pays 1))
  (a-spread-pays ?spread ?times)
  =>
  (modify ?hand (pays ?times)))

;;; Raise or stand

(defrule a-raise-is-a-wager
  (request (name raise) (player ?player))
  (hand (state deciding) (bet ?bet))
  =>
  (assert (wager (player ?player) (chips ?bet) (limits no))))

(defrule a-raise-doubles-the-stake
  ?command <- (command (name raise) (player ?player))
  ?hand <- (hand (state deciding) (bet ?bet))
  =>
  (retract ?command)
  (collect ?player ?bet bet)
  (modify ?hand (state standing) (stake (* 2 ?bet))))

(defrule stand "So does a player who runs out of time."
  ?command <- (command (name stand|timeout))
  ?hand <- (hand (state deciding))
  =>
  (retract ?command)
  (modify ?hand (state standing)))

(defrule a-leaver-stands-and-the-table-ends
  ?command <- (command (name leave))
  =>
  (retract ?command)
  (do-for-fact ((?hand hand)) (eq ?hand:state deciding) (modify ?hand (state standing)))
  (assert (finished) (quiet)))

(defrule a-card-between-wins-and-any-other-loses
  ?hand <- (hand (state standing) (cards ?low ?high) (pays ?times))
  =>
  (bind ?third (draw deck))
  (bind ?wins (strictly-between (rank-ace-high ?third) (rank-ace-high ?low) (rank-ace-high ?high)))
  (end-hand ?hand ?third (if ?wins then ?times else -1)))

;;; The report

(defrule offer-raise-and-stand
  (report)
  (hand (state deciding) (player ?player) (stake ?stake))
  =>
  (assert (in-play)
          (claim (player ?player) (chips ?stake))
          (legal (name raise) (player ?player))
          (legal (name stand) (player ?player))))

(defrule offer-the-same-bet-again
  (report)
  (hand (state won|lost|push) (player ?player) (bet ?bet))
  =>
  (assert (legal (name bet) (player ?player) (args ?bet))))
