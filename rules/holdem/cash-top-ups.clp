;;; Topping up at a cash table, as far as the most that may be brought. The chips are paid at once, and join the
;;; stack when it is in no hand.

(deftemplate room "What a request may add." (slot has) (slot least) (slot most))

(deffunction has-at-the-table (?stack)
  (+ (fact-slot-value ?stack chips) (fact-slot-value ?stack staked)
     (chips-in topping-up (fact-slot-value ?stack player))))

(defrule whoever-is-seated-may-top-up
  (offer)
  (cash-table)
  (not (finished))
  =>
  (assert (legal (verb topup) (button no))))

(defrule one-tap-tops-up-to-the-usual-chips-or-with-what-is-left "Its button shows while they have no hand to play."
  (offer)
  (cash-table (computers ?computers))
  (buy-in (least ?least) (usual ?usual) (most ?most&:(takes-newcomers ?computers ?least ?most)))
  ?stack <- (stack (player ?player) (state ?state))
  (seat (player ?player))
  (wallet (player ?player&:(not (cannot-stake ?player (stake-at ?usual ?computers)))) (chips ?balance))
  =>
  (bind ?has (has-at-the-table ?stack))
  (bind ?chips (min (- ?usual ?has) (if (= ?computers 0) then ?balance else ?usual)))
  (if (>= ?chips (if (= ?has 0) then ?least else 1)) then
    (assert (legal (verb topup) (player ?player) (seen-by ?player) (chips ?chips)
                   (tone (if (= ?has 0) then go else plain))
                   (button (if (member$ ?state (create$ out folded)) then yes else no))))))

(defrule there-is-no-topping-up-in-a-tournament
  (request (verb topup) (player ?player))
  (seat (player ?player))
  (not (cash-table))
  =>
  (refuse no-rebuys))

(defrule a-top-up-fills-the-stack-at-most "Whoever has nothing left brings the least again."
  (request (verb topup) (player ?player))
  (seat (player ?player))
  ?stack <- (stack (player ?player))
  (buy-in (least ?least) (most ?most))
  =>
  (bind ?has (has-at-the-table ?stack))
  (assert (room (has ?has) (least (if (= ?has 0) then ?least else 1)) (most (- ?most ?has)))))

(defrule with-no-amount-or-with-all-it-is-filled-as-far-as-the-wallet-allows
  ?request <- (request (verb topup) (player ?player) (chips ?chips) (all ?all&:(or (= ?chips 0) (eq ?all yes))))
  (room (least ?least) (most ?most))
  (cash-table (computers ?computers))
  (wallet (player ?player) (chips ?balance))
  =>
  (modify ?request (all no) (chips (max ?least (min ?most (if (= ?computers 0) then ?balance else ?most))))))

(defrule say-what-keeps-a-top-up-from-being-larger
  (request (verb topup) (all no) (chips ?chips&~0))
  (room (has ?has) (most ?room&:(> ?chips ?room)))
  (buy-in (most ?most))
  (cash-table (blind ?blind))
  (big-blinds-to-bring $? most ?blinds)
  =>
  (refuse top-up-too-large limit (if (< ?most (* ?blinds ?blind)) then house else table)
          chips ?most has ?has room (max ?room 0)))

(defrule say-what-the-least-top-up-is
  (request (verb topup) (all no) (chips ?chips&~0))
  (room (least ?least&:(< ?chips ?least)) (most ?most&:(<= ?chips ?most)))
  =>
  (refuse bring-between least ?least most ?most command topup))

(defrule a-top-up-is-a-wager
  (request (verb topup) (player ?player) (all no) (chips ?chips&~0))
  (cash-table (computers 0))
  =>
  (assert (wager (player ?player) (chips ?chips) (against players) (limits no))))

(defrule top-up "From nothing, it also ends their sitting out."
  ?action <- (action (verb topup) (player ?player) (chips ?chips))
  (cash-table (computers ?computers))
  (stack (player ?player) (state ?state) (chips ?had))
  =>
  (retract ?action)
  (do-for-fact ((?out sitting-out)) (and (eq ?out:player ?player) (eq ?state out) (= ?had 0))
    (retract ?out)
    (reconsider-the-next-deal))
  (if (= ?computers 0) then (collect ?player ?chips top-up))
  (assert (topping-up (player ?player) (chips (+ (take-from topping-up ?player) ?chips)))))

(defrule the-chips-join-a-stack-that-is-in-no-hand "Or a leaver's. What a win has left no room for goes back."
  ?top-up <- (topping-up (player ?player) (chips ?paid))
  ?stack <- (stack (player ?player) (chips ?chips) (state ?state))
  (or (test (eq ?state out)) (not (seat (player ?player))))
  (not (pots-awarded))
  (cash-table (computers ?computers))
  (buy-in (most ?most))
  =>
  (retract ?top-up)
  (bind ?added (max 0 (min ?paid (- ?most ?chips))))
  (modify ?stack (chips (+ ?chips ?added)))
  (if (= ?computers 0)
    then (pay ?player (- ?paid ?added) refund)
    else (assert (topped-up (player ?player) (chips (+ (take-from topped-up ?player) ?added)))))
  (if (and (> ?added 0) (member$ ?player (seated))) then (announce topped-up player ?player chips ?added)))

;;; In a module that takes the focus, so that these go before the rules for stale buttons, and the lobby's.
(defmodule TOPPING-UP (import MAIN ?ALL))

(defrule a-top-up-button-holds-for-as-long-as-its-price-does "So a double tap pays once."
  (declare (auto-focus TRUE))
  ?request <- (request (verb topup) (player ?player) (stage ~0) (chips ?chips))
  =>
  (if (any-factp ((?legal legal)) (and (eq ?legal:verb topup) (eq ?legal:player ?player) (eq ?legal:chips ?chips)))
    then (modify ?request (stage 0))
    else (refuse stale)))

(defrule joining-again-with-no-chips-left-is-topping-up
  (declare (auto-focus TRUE))
  ?request <- (request (verb join) (player ?player) (chips ?chips))
  (seat (player ?player))
  (stack (player ?player) (state out) (chips 0))
  (buy-in (least ?least) (usual ?usual))
  (wallet (player ?player) (chips ?balance))
  =>
  (modify ?request (verb topup) (stage 0)
                   (chips (if (= ?chips 0) then (max ?least (min ?usual ?balance)) else ?chips))))
