;;; What a cash table reports. Each hand gives a result to whoever won or lost by it, though the chips stay in
;;; their stack until they get up.

(defrule a-cash-table-is-no-game-with-places
  (report)
  (cash-table)
  =>
  (assert (for-chips-only)))

(deffunction report-the-hand "What the player has won since their last result, if anything." (?player ?stack)
  (bind ?so-far (+ (net-of ?player) ?stack))
  (bind ?won (- ?so-far (take-from reported ?player)))
  (assert (reported (player ?player) (chips ?so-far)))
  (if (<> ?won 0) then
    (assert (result (player ?player) (place (if (> ?won 0) then 1 else 2)) (net ?won)))))

(defrule each-hand-gives-its-winners-and-losers-a-result
  (between-hands)
  (cash-table (computers 0))
  (stack (player ?player) (chips ?chips))
  (not (topping-up (player ?player)))
  =>
  (report-the-hand ?player ?chips))

(defglobal ?*most-leavers-named* = 19)   ; every step reads the wallet of each

(deffunction add-to-what-they-had-won (?player ?net ?hand)
  (bind ?took (take-from cashed-out ?player))
  (do-for-fact ((?earlier got-up)) (eq ?earlier:player ?player)
    (return (modify ?earlier (net (+ ?earlier:net ?net)) (hand ?hand) (took ?took) (at (now)))))
  (assert (got-up (player ?player) (net ?net) (hand ?hand) (took ?took) (at (now))))
  (if (> (length$ (find-all-facts ((?each got-up)) TRUE)) ?*most-leavers-named*) then
    (assert (one-leaver-too-many ?player))))

(defrule a-leaver-is-gone-once-none-of-their-chips-are-in-the-pot
  (cash-table (computers 0))
  (hand (number ?number))
  ?stack <- (stack (player ?player) (state out|folded) (chips 0) (staked 0))
  (not (seat (player ?player)))
  (not (pots-awarded))
  (not (topping-up (player ?player)))
  =>
  (retract ?stack)
  (report-the-hand ?player 0)
  (take-from reported ?player)
  (add-to-what-they-had-won ?player (net-of ?player) ?number)
  (set-net ?player 0))

(defrule of-too-many-leavers-whoever-won-or-lost-least-is-counted-with-the-others "But nobody who is still playing."
  ?cue <- (one-leaver-too-many ?)
  ?got-up <- (got-up (player ?player) (net ?net))
  (not (stack (player ?player)))
  (not (result (player ?player)))
  (not (and (got-up (player ?other) (net ?less&:(< (abs ?less) (abs ?net))))
            (not (stack (player ?other)))
            (not (result (player ?other)))))
  =>
  (retract ?cue ?got-up)
  (if (not (do-for-fact ((?others other-leavers)) TRUE (modify ?others (net (+ ?others:net ?net)))))
    then (assert (other-leavers (net ?net)))))
