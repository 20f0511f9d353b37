;;; Acey-Deucey. A channel has one table. It is the open table (open.clp) unless a `pot` fact makes it
;;; a pot table (lobby.clp, pot.clp, turn.clp). This file holds their facts, and the table at rest.

(defmodule ACEY (import MAIN ?ALL))

(deffacts acey-deucey
  (rulebook (game acey) (version 1) (table shared) (cards yes) (turn-seconds 60)
            (keeps hand last-hand answer offer pot go ran-out)
            (shows hand last-hand answer offer odds pays pot go chances most event)))

(defglobal ?*seats-are-held* = 300  ?*events* = 0)

;;; The open table

(deftemplate hand (multislot cards) (slot gap) (slot dealer) (slot dealt-at))

(deftemplate last-hand (multislot cards) (slot third (type INTEGER)))   ; third is 0 if it was never turned

(deftemplate answer
  (slot player)
  (slot stake (type INTEGER))   ; 0 is a pass
  (slot result (allowed-values waiting won lost passed))
  (slot winnings (type INTEGER)))

(deftemplate offer "A bet typed before its player could see the cards." (slot player) (slot stake))

(deftemplate odds (slot percent))

(deftemplate pays (slot stake) (slot winnings))

;;; The pot table

(deftemplate pot
  (slot phase (allowed-values lobby between anteing ready playing sharing))
  (slot chips (type INTEGER) (range 0 ?VARIABLE))
  (slot ante)
  (slot rounds)
  (slot round (default 1))
  (slot last-order (type INTEGER)))   ; the seat that played last in this round

(deftemplate go "One player's turn. A third card wins strictly between `low` and `high`."
  (slot player)
  (multislot cards)
  (slot needs (allowed-values first-look ace-call second-card pair-call bet))
  (slot call (allowed-values none high low higher lower))
  (slot low (type INTEGER))
  (slot high (type INTEGER))
  (slot post-pays (default 2)))

(deftemplate ran-out "The last turn that timed out." (slot player) (slot at))

(deftemplate most "The largest legal bet." (slot stake) (slot worst-case))

(deftemplate chances (slot call) (slot wins) (slot posts) (slot unseen))

(deftemplate event "What happened in this step, for the screen."
  (slot id) (slot what) (slot player (type INTEGER)) (slot chips (type INTEGER)) (multislot cards))

(deffunction announce (?what ?player ?chips $?cards)
  (bind ?*events* (+ ?*events* 1))
  (assert (event (id ?*events*) (what ?what) (player ?player) (chips ?chips) (cards ?cards))))

(deffunction rest ()
  (spend-deck)
  (next-turn)
  (time-out-in ?*seats-are-held*))

;;; Both tables

(defrule only-the-seated-can-leave
  (request (name leave) (player ?player))
  (not (seat (player ?player)))
  =>
  (refuse not-seated))

(defrule nobody-sits-twice
  (request (name join) (player ?player))
  (seat (player ?player))
  =>
  (refuse already-seated))

;;; At rest

(defrule lay-the-table "Looking at an empty channel opens its table, which commits to the first deck."
  ?command <- (command (name look))
  =>
  (retract ?command)
  (time-out-in ?*table-is-kept*))

(defrule idle-players-get-up
  ?command <- (command (name timeout))
  (not (hand))
  (not (pot))
  (exists (seat))
  =>
  (retract ?command)
  (sweep-away seat)
  (time-out-in ?*table-is-kept*)
  (assert (quiet)))

(defrule anyone-may-deal
  (report)
  (not (hand))
  (not (pot))
  =>
  (assert (legal (name deal))))
