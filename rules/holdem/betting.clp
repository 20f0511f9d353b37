;;; A round of betting: fold, check, call or raise. A raise is always to an amount, and so is a first bet.

;;; What may be done

(deffacts the-sizes-on-the-buttons (raises-in-percent 50 100))

(defrule with-nothing-to-call-a-player-may-check "They may fold too, but no button invites it."
  (offer)
  (turn (player ?player))
  (betting (level ?level))
  (stack (player ?player) (bet ?level))
  =>
  (assert (legal (verb check) (player ?player))
          (legal (verb fold) (player ?player) (button no))))

(defrule facing-a-bet-a-player-may-call-or-fold "A call for all their chips needs no more than those."
  (offer)
  (turn (player ?player))
  (betting (level ?level))
  (stack (player ?player) (bet ?bet&~?level) (chips ?chips))
  =>
  (assert (legal (verb call) (player ?player) (label button-call chips (min ?chips (- ?level ?bet))))
          (legal (verb fold) (player ?player) (tone plain))))

(deffunction is-reopened "For whoever has acted, it takes a full raise since." (?player ?to-call ?full-raise $?acted)
  (or (not (member$ ?player ?acted)) (>= ?to-call ?full-raise)))

(defrule a-raise-is-by-at-least-the-last-full-one-or-all-in "Somebody must be able to answer it."
  (offer)
  (turn (player ?player))
  (betting (level ?level) (full-raise ?full-raise) (acted $?acted))
  (stack (player ?player) (bet ?bet) (chips ?chips&:(> (+ ?bet ?chips) ?level)))
  (test (is-reopened ?player (- ?level ?bet) ?full-raise ?acted))
  (exists (stack (player ~?player) (state in) (bet ?their-bet) (chips ?theirs&:(> (+ ?their-bet ?theirs) ?level))))
  =>
  (bind ?most (+ ?bet ?chips))
  (bind ?least (min ?most (+ ?level ?full-raise)))
  (assert (legal (verb raise) (player ?player) (range to ?least ?most)
                 (button (if (< ?least ?most) then yes else no)))))

(deffunction raise-by-the-pot "A call, and then this percentage of the pot after it." (?percent ?level ?bet)
  (+ ?level (div (* ?percent (+ (all-staked) (- ?level ?bet))) 100)))

(defrule one-tap-raises-by-half-the-pot-or-by-the-pot
  (offer)
  (legal (verb raise) (player ?player) (range to ?least ?most))
  (betting (level ?level))
  (stack (player ?player) (bet ?bet))
  (raises-in-percent $? ?percent $?)
  (test (< (- ?least 1) (raise-by-the-pot ?percent ?level ?bet) ?most))
  =>
  (bind ?to (raise-by-the-pot ?percent ?level ?bet))
  (assert (legal (verb raise) (player ?player) (to ?to) (label button-share percent ?percent chips ?to))))

(defrule one-tap-goes-all-in
  (offer)
  (legal (verb raise) (player ?player) (range to ? ?most))
  (stack (player ?player) (bet ?bet))
  =>
  (assert (legal (verb raise) (player ?player) (to ?most) (tone danger) (label button-all-in chips (- ?most ?bet)))))

(defrule a-raise-may-be-typed-in-pots-in-big-blinds-or-in-times-the-bet
  (offer)
  (legal (verb raise) (player ?player) (range to ? ?))
  (betting (level ?level))
  (stack (player ?player) (bet ?bet))
  (hand (blind ?blind))
  =>
  (offer-a-unit ?player raise unit-pot (- (raise-by-the-pot 100 ?level ?bet) ?level) ?level)
  (offer-a-unit ?player raise unit-big-blind ?blind 0)
  (offer-a-unit ?player raise unit-times ?level 0))

;;; What was typed

(defrule a-share-such-as-half-is-of-the-chips-in-front-of-the-player
  ?request <- (request (verb raise) (player ?player) (typed-percent ?percent&~0))
  (turn (player ?player))
  (stack (player ?player) (bet ?bet) (chips ?chips))
  =>
  (modify ?request (typed-percent 0) (to (div (* (+ ?bet ?chips) ?percent) 100))))

(defrule where-no-raise-is-open-all-calls
  ?request <- (request (verb raise) (player ?player) (all yes))
  (turn (player ?player))
  (not (legal (verb raise)))
  =>
  (modify ?request (verb call)))

(defrule a-call-of-nothing-is-a-check
  ?request <- (request (verb call) (player ?player))
  (legal (verb check) (player ?player))
  =>
  (modify ?request (verb check)))

(defrule nobody-checks-a-bet
  (request (verb check) (player ?player))
  (legal (verb call) (player ?player) (label ? chips ?chips))
  =>
  (refuse cannot-check chips ?chips))

(defrule say-what-a-raise-may-be
  (request (verb raise) (player ?player) (typed-percent 0) (to ?to))
  (legal (verb raise) (player ?player) (range to ?least ?most))
  (test (not (<= ?least ?to ?most)))
  =>
  (refuse (if (< ?least ?most) then raise-between else only-all-in) least ?least most ?most))

(defrule say-why-no-raise-is-open
  (request (verb raise) (player ?player) (all no))
  (turn (player ?player))
  (not (legal (verb raise)))
  (betting (level ?level) (full-raise ?full-raise) (acted $?acted))
  (stack (player ?player) (bet ?bet) (chips ?chips))
  =>
  (if (<= (+ ?bet ?chips) ?level) then (return (refuse too-short-to-raise)))
  (refuse (if (is-reopened ?player (- ?level ?bet) ?full-raise ?acted) then nobody-to-raise else not-reopened)))

;;; The moves

(deffunction has-acted (?player)
  (do-for-fact ((?betting betting)) TRUE
    (modify ?betting (to-act (without ?player ?betting:to-act)) (acted ?player (without ?player ?betting:acted))))
  (assert (play-goes-on)))

(deffunction fold "The chips stay in the pot." (?stack)
  (bind ?player (fact-slot-value ?stack player))
  (do-for-fact ((?pile pile)) (eq ?pile:player ?player) (modify ?pile (name mucked)))
  (do-for-fact ((?made made)) (eq ?made:player ?player) (retract ?made))
  (modify ?stack (state folded))
  (announce folded player ?player)
  (has-acted ?player))

(defrule fold
  ?action <- (action (verb fold) (player ?player))
  ?stack <- (stack (player ?player))
  =>
  (retract ?action)
  (fold ?stack))

(defrule check
  ?action <- (action (verb check) (player ?player))
  =>
  (retract ?action)
  (announce checked player ?player)
  (has-acted ?player))

(defrule call
  ?action <- (action (verb call) (player ?player))
  (betting (level ?level))
  ?stack <- (stack (player ?player) (bet ?bet) (chips ?chips))
  =>
  (retract ?action)
  (bet-up-to ?stack ?level)
  (announce (if (<= ?chips (- ?level ?bet)) then called-all-in else called)
            player ?player chips (min ?chips (- ?level ?bet)))
  (has-acted ?player))

(defrule a-raise-must-be-answered-by-everyone-else "An all-in for less than a full raise does not become the measure."
  ?action <- (action (verb raise) (player ?player) (to ?to))
  ?betting <- (betting (level ?level) (full-raise ?full-raise))
  ?stack <- (stack (player ?player) (order ?order) (bet ?bet) (chips ?chips))
  =>
  (retract ?action)
  (bet-up-to ?stack ?to)
  (modify ?betting (level ?to) (full-raise (max ?full-raise (- ?to ?level))) (to-act (able-to-bet-after ?order)))
  (announce (if (= ?to (+ ?bet ?chips)) then went-all-in else (if (= ?level 0) then bet else raised))
            player ?player chips ?to)
  (has-acted ?player))

;;; Moves in advance. They last for one round of betting.

(defrule whoever-can-still-bet-may-choose-in-advance
  (offer)
  (betting)
  (stack (player ?player&:(is-person ?player)) (state in))
  (seat (player ?player) (missed ~2))
  =>
  (offer-in-advance ?player call-any check-fold))

(defrule with-nothing-to-call-either-plan-checks
  ?cue <- (intended (player ?player))
  (betting (level ?level))
  (stack (player ?player) (bet ?level))
  =>
  (retract ?cue)
  (assert (action (verb check) (player ?player))))

(defrule facing-a-bet-one-plan-calls-and-the-other-folds
  ?cue <- (intended (player ?player) (plan ?plan))
  (betting (level ?level))
  (stack (player ?player) (bet ~?level))
  =>
  (retract ?cue)
  (assert (action (verb (if (eq ?plan call-any) then call else fold)) (player ?player))))

;;; Moves that are made for a player

(defrule a-time-out-checks-if-that-is-free
  ?cue <- (timed-out (player ?player))
  (betting (level ?level))
  (stack (player ?player) (bet ?level))
  =>
  (retract ?cue)
  (announce checked player ?player)
  (has-acted ?player))

(defrule a-time-out-folds-to-a-bet
  ?cue <- (timed-out (player ?player))
  (betting (level ?level))
  ?stack <- (stack (player ?player) (bet ~?level))
  =>
  (retract ?cue)
  (fold ?stack))

(defrule leaving-in-a-hand-folds-it
  (left (player ?player))
  ?stack <- (stack (player ?player) (state in))
  =>
  (fold ?stack))

(defrule a-player-may-leave-between-hands-too "How they did then takes the place of their last showdown."
  ?action <- (action (verb leave) (player ?player))
  (hand)
  (not (betting))
  ?seat <- (seat (player ?player))
  =>
  (retract ?action)
  (do-for-fact ((?showing showing)) (eq ?showing:player ?player) (retract ?showing))
  (lose-seat ?seat left)
  (assert (between-hands)))
