;;; From one hand to the next at a cash table. The server's settings, and any break, are read afresh for each.

(deffunction stake-at "Chips are at risk only where no computer sits." (?chips ?computers)
  (if (= ?computers 0) then ?chips else 0))

(deffunction are-enough-for "Two who are neither sitting out nor on a break, of whom one is a person." (?stake)
  (bind ?ready (create$))
  (do-for-all-facts ((?seat seat))
      (not (or (cannot-stake ?seat:player ?stake) (any-factp ((?out sitting-out)) (eq ?out:player ?seat:player))))
    (bind ?ready (create$ ?ready (is-person ?seat:player))))
  (and (>= (length$ ?ready) 2) (member$ TRUE ?ready)))

(deffunction has-enough-players () (are-enough-for 0))

(deffunction is-allowed "A table for chips needs both betting and gifts." (?computers)
  (or (> ?computers 0) (any-factp ((?settings settings)) (eq yes ?settings:betting ?settings:gifts))))

(deffunction takes-newcomers (?computers ?least ?most) (and (is-allowed ?computers) (<= ?least ?most)))

(deftemplate seat-lapsed "Somebody has sat out for too long.")

;;; Waiting

(defrule the-next-hand-comes-by-itself-but-the-first-waits-for-a-deal
  (between-hands)
  (cash-table)
  (hand (number ?number))
  (exists (seat (player ?person&:(is-person ?person))) (not (sitting-out (player ?person)))
          (seat (player ?other&~?person)) (not (sitting-out (player ?other))))
  =>
  (time-out-in (if (= ?number 0) then ?*lobby-lasts* else ?*seconds-between-hands*)))

(defrule a-lone-player-waits-for-company
  (between-hands)
  (cash-table (computers 0))
  (seat (player ?player))
  (not (seat (player ~?player)))
  (not (sitting-out))
  =>
  (time-out-in ?*lobby-lasts*))

(defrule with-too-few-to-deal-to-the-table-waits-for-those-who-sit-out
  (between-hands)
  (sitting-out (until ?until&:(> ?until (now))))
  (not (sitting-out (until ?sooner&:(< ?sooner ?until))))
  (not (and (seat (player ?person&:(is-person ?person))) (not (sitting-out (player ?person)))
            (seat (player ?other&~?person)) (not (sitting-out (player ?other)))))
  =>
  (time-out-in (- ?until (now))))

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
  (bind ?can-deal (and (is-allowed ?computers) (are-enough-for (stake-at ?blind ?computers))))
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
  (test (not (are-enough-for (stake-at ?blind ?computers))))
  =>
  (refuse (if (any-factp ((?out sitting-out)) TRUE) then too-few-in else too-few-players) players-needed 2))

(deffunction end-the-waits-that-were-due "Even if the time-out comes early, as when the machine's clock is set back." ()
  (delayed-do-for-all-facts ((?out sitting-out) (?deadline deadline)) (<= ?out:until ?deadline:at)
    (modify ?out (until 0))))

(defrule a-tap-or-the-clock-calls-for-the-next-hand
  ?action <- (action (verb ?verb&deal|timeout))
  (cash-table)
  (not (betting))
  (hand (number ?number))
  =>
  (retract ?action)
  (sweep-away showing)
  (if (eq ?verb timeout) then (end-the-waits-that-were-due))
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
  (not (sitting-out (until ?until&:(<= ?until (now)))))
  =>
  (retract ?cue)
  (if (has-enough-players) then (assert (deal-a-hand ?blind)) else (assert (too-few-to-deal-to))))

(defrule with-too-few-the-table-waits-on-if-somebody-sits-out-or-did-until-now
  ?cue <- (too-few-to-deal-to)
  (exists (or (sitting-out) (seat-lapsed)))
  =>
  (retract ?cue)
  (assert (between-hands)))

(defrule otherwise-it-has-waited-long-enough
  (too-few-to-deal-to)
  (not (sitting-out))
  (not (seat-lapsed))
  =>
  (assert (closing too-few)))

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
