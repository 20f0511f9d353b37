;;; Chips go between a player and the table's escrow, or between the escrow and the house.

(deftemplate transfer
  (slot id (type INTEGER))   ; equal facts merge, and equal payouts must not
  (slot source)              ; a player, house or escrow
  (slot target)
  (slot chips (type INTEGER) (range 1 ?VARIABLE))
  (slot reason (type SYMBOL)))

(deftemplate net "What a player has won so far in this hand or game. A stake counts as lost until it returns."
  (slot player (type INTEGER))
  (slot chips (type INTEGER)))

(deftemplate result "How a hand or a game ended for a player."
  (slot player (type INTEGER SYMBOL))
  (slot place (type INTEGER) (range 0 ?VARIABLE))   ; 0 if nobody won. Against the house, 1 wins and 2 loses
  (slot net (type INTEGER)))

(deftemplate for-chips-only "This step's results are of hands, and no places in a whole game.")

(deftemplate claim "Who gets the escrow if the table is closed now. If a game names nobody, stakes go back."
  (slot player (type INTEGER))
  (slot chips (type INTEGER) (range 0 ?VARIABLE)))

(defglobal ?*transfers* = 0)

(deffunction move-chips (?source ?target ?chips ?reason)
  (if (<> ?chips 0) then
    (bind ?*transfers* (+ ?*transfers* 1))
    (assert (transfer (id ?*transfers*) (source ?source) (target ?target) (chips ?chips) (reason ?reason)))))

(deffunction net-of (?player)
  (bind ?chips (do-for-fact ((?net net)) (eq ?net:player ?player) ?net:chips))
  (if ?chips then ?chips else 0))

(deffunction set-net (?player ?chips)
  (do-for-fact ((?net net)) (eq ?net:player ?player) (retract ?net))
  (if (<> ?chips 0) then (assert (net (player ?player) (chips ?chips)))))

(deffunction credit (?player ?chips)
  (do-for-fact ((?wallet wallet)) (eq ?wallet:player ?player)
    (modify ?wallet (chips (+ ?wallet:chips ?chips))))
  (set-net ?player (+ (net-of ?player) ?chips)))

(deffunction collect "From a player into the escrow." (?player ?chips ?reason)
  (move-chips ?player escrow ?chips ?reason)
  (credit ?player (- 0 ?chips)))

(deffunction pay "From the escrow to a player." (?player ?chips ?reason)
  (move-chips escrow ?player ?chips ?reason)
  (credit ?player ?chips))

(deffunction place "Gives a player their result. Pay them first." (?player ?place)
  (assert (result (player ?player) (place ?place) (net (net-of ?player))))
  (set-net ?player 0))

(deffunction settle-stake "Pays one stake against the house. A lost one has winnings of minus the stake."
  (?player ?stake ?winnings)
  (if (> ?winnings 0)
    then (move-chips house escrow ?winnings win)
    else (move-chips escrow house (- 0 ?winnings) loss))
  (pay ?player (+ ?stake ?winnings) (if (> ?winnings 0) then win else refund)))

(deffunction place-against-the-house (?player ?winnings)
  (assert (for-chips-only))
  (place ?player (if (> ?winnings 0) then 1 else (if (< ?winnings 0) then 2 else 0))))

(deffunction settle "Ends a player's only bet against the house." (?player ?stake ?winnings)
  (settle-stake ?player ?stake ?winnings)
  (place-against-the-house ?player ?winnings))
