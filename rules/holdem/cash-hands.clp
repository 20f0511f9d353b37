;;; From one hand to the next at a cash table. The server's settings, and any break, are read afresh for each.

(deffunction has-enough-players "Two, of whom one is a person." ()
  (and (>= (seat-count) 2) (any-factp ((?seat seat)) (is-person ?seat:player))))

(deffunction stake-at "Chips are at risk only where no computer sits." (?chips ?computers)
  (if (= ?computers 0) then ?chips else 0))

(deffunction is-allowed "A table for chips needs both betting and gifts." (?computers)
  (or (> ?computers 0) (any-factp ((?settings settings)) (eq yes ?settings:betting ?settings:gifts))))

(deffunction takes-newcomers (?computers ?least ?most) (and (is-allowed ?computers) (<= ?least ?most)))

;;; Waiting

(defrule the-next-hand-comes-by-itself-but-the-first-waits-for-a-deal
  (between-hands)
  (cash-table)
  (hand (number ?number))
  (not (stack (chips 0)))
  (exists (seat (player ?person&:(is-person ?person))) (seat (player ~?person)))
  =>
  (time-out-in (if (= ?number 0) then ?*lobby-lasts* else ?*seconds-between-hands*)))

(defrule a-lone-player-waits-for-company
  (between-hands)
  (cash-table (computers 0))
  (seat (player ?player))
  (not (seat (player ~?player)))
  =>
  (time-out-in ?*lobby-lasts*))

(defrule the-table-closes-when-no-person-is-left
  (between-hands)
  (cash-table)
  (not (seat (player ?player&:(is-person ?player))))
  =>
  (assert (closing deserted)))

(defrule a-person-who-has-outlasted-the-computers-has-won
  (between-hands)
  (cash-table (computers ~0))
  (seat (player ?player&:(is-person ?player)))
  (not (stack (player ~?player)))
  =>
  (assert (closing won)))

;;; Dealing

(defrule between-hands-anyone-seated-may-deal "With a button if a hand can be dealt."
  (offer)
  (cash-table (blind ?blind) (computers ?computers))
  (not (betting))
  (not (finished))
  =>
  (bind ?can-deal (and (is-allowed ?computers) (>= (able-to-start (stake-at ?blind ?computers)) 2)))
  (assert (legal (verb deal) (tone go) (button (if ?can-deal then yes else no)))))

(defrule a-deal-puts-chips-at-risk
  (request (verb deal) (player ?player))
  (cash-table (computers 0))
  =>
  (assert (wager (player ?player) (against players) (limits no))))

(defrule a-hand-takes-two-players-who-are-not-on-a-break
  (request (verb deal) (player ?player))
  (cash-table (blind ?blind) (computers ?computers))
  (not (betting))
  (seat (player ?player&:(not (cannot-stake ?player (stake-at ?blind ?computers)))))
  (test (< (able-to-start (stake-at ?blind ?computers)) 2))
  =>
  (refuse too-few-players players-needed 2))

(defrule a-tap-or-the-clock-calls-for-the-next-hand
  ?action <- (action (verb ?verb&deal|timeout))
  (cash-table)
  (not (betting))
  (hand (number ?number))
  =>
  (retract ?action)
  (sweep-away showing)
  (if (and (eq ?verb timeout) (= ?number 0))
    then (assert (closing too-few))
    else (assert (next-cash-hand))))

(defrule with-betting-or-gifts-off-the-table-closes-instead
  ?cue <- (next-cash-hand)
  (cash-table (computers 0))
  (not (settings (betting yes) (gifts yes)))
  =>
  (retract ?cue)
  (assert (closing switched-off)))

(defrule whoever-is-on-a-break-gets-up-first
  (next-cash-hand)
  (cash-table (computers 0))
  (wallet (player ?player) (break-until ~0))
  ?seat <- (seat (player ?player))
  =>
  (retract ?seat)
  (announce takes-a-break player ?player))

(defrule those-who-remain-are-dealt-in
  ?cue <- (next-cash-hand)
  (cash-table (blind ?blind) (computers ?computers))
  (or (test (> ?computers 0)) (settings (betting yes) (gifts yes)))
  (forall (stack (player ?player))
          (seat (player ?player&:(not (cannot-stake ?player (stake-at ?blind ?computers))))))
  =>
  (retract ?cue)
  (if (has-enough-players)
    then (assert (deal-a-hand ?blind))
    else (assert (closing too-few))))

;;; Closing

(defrule everyone-gets-up-from-a-table-that-closes
  (closing ?why)
  (not (finished))
  ?table <- (cash-table (computers ?computers))
  (buy-in (least ?least) (usual ?usual) (most ?most))
  =>
  (modify ?table (rematch (if (takes-newcomers ?computers ?least ?most) then (stake-at ?usual ?computers) else none)))
  (delayed-do-for-all-facts ((?seat seat)) (is-person ?seat:player) (retract ?seat))
  (spend-sources)
  (announce table-closed why ?why)
  (assert (finished)))

(defrule anyone-may-open-the-same-table-again "For the chips that the button was made with, whatever has changed since."
  (offer)
  (finished)
  (cash-table (blind ?blind) (computers ?computers) (rematch ?chips&~none))
  =>
  (assert (legal (verb open) (chips ?chips) (blind ?blind) (computers ?computers) (label button-again chips ?chips))))
