;;; Acey-Deucey. A channel has one table. It is the open table (open-*.clp) unless a `pot` makes it a pot table
;;; (pot.clp, turn.clp). This file holds their facts, and the table at rest.

;;; The open table

(deftemplate hand (multislot cards) (slot gap) (slot dealer) (slot dealt-at))

(deftemplate last-hand (multislot cards) (slot third (type INTEGER)))   ; third is 0 if it was never turned

(deftemplate answer
  (slot player)
  (slot stake (type INTEGER))   ; 0 is a pass
  (slot result (allowed-values waiting won lost passed))
  (slot winnings (type INTEGER)))

(deftemplate typed-bet "One that was typed before its player could see the cards." (slot player) (slot stake))

;;; The pot table

(deftemplate rounds
  (slot phase (allowed-values lobby between anteing ready playing sharing over))
  (slot ante)
  (slot agreed)
  (slot round (default 1)))

(deftemplate two-cards "One player's turn. A third card wins strictly between `low` and `high`."
  (slot player)
  (multislot cards)
  (slot needs (allowed-values first-look ace-call second-card pair-call bet))
  (slot call (allowed-values none high low higher lower))
  (slot low (type INTEGER))
  (slot high (type INTEGER))
  (slot post-pays (default 2)))

(deftemplate ran-out "The last turn that timed out." (slot player) (slot at))

;;; At rest

(deffunction rest ()
  (spend-sources)
  (next-stage)
  (time-out-in ?*seats-are-held*))

(defrule anyone-may-deal-or-open-a-pot-table
  (offer)
  (not (hand))
  (not (pot))
  (settings (betting ?is-on))
  =>
  (assert (legal (verb deal) (button ?is-on))
          (legal (verb open) (button no))))

(defrule a-deal-with-cards-up-is-allowed
  (offer)
  (or (hand) (turn))
  =>
  (assert (legal (verb deal) (button no))))

(defrule with-cards-up-a-deal-only-shows-them
  ?action <- (action (verb deal))
  (or (hand) (turn))
  =>
  (retract ?action))

(defrule show-an-empty-table
  (report)
  (not (hand))
  (not (pot))
  (not (last-hand (third ~0)))
  (not (result))
  =>
  (say at-rest))
