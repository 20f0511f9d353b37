;;; The day. A seat's `missed` counts the days that have begun since its player last voted.

(defrule day-follows-night
  ?next <- (next-round)
  (phase (time night) (number ?number))
  =>
  (retract ?next)
  (do-for-all-facts ((?deed deed)) (and (= ?deed:night ?number) (neq ?deed:seen-by nobody))
    (note-down-for ?deed:player your-deed outcome ?deed:outcome player ?deed:whom))
  (delayed-do-for-all-facts ((?seat seat)) TRUE (modify ?seat (missed (+ ?seat:missed 1))))
  (begin day ?number))

(defrule a-vote-is-for-anybody-else-or-for-nobody
  (offer)
  (choosing (how openly) (players $?before ?player $?after))
  =>
  (offer-a-choice ?player ?before ?after nobody))

(defrule any-vote-shows-that-its-player-is-there
  (chosen (player ?player) (seen-by everyone))
  (choosing)
  ?seat <- (seat (player ?player) (missed ~0))
  =>
  (modify ?seat (missed 0)))

(defrule the-votes-are-counted
  ?closed <- (all-have-chosen)
  (phase (time day))
  =>
  (retract ?closed)
  (bind ?living (seated))
  (foreach ?whom (create$ ?living nobody)
    (bind ?voters (those-who-chose ?whom ?living))
    (if (> (length$ ?voters) 0) then (note-down votes-for player ?whom count (length$ ?voters) all-players ?voters)))
  (assert (most-voted (most-chosen ?living))))

(defrule the-most-voted-is-out
  ?count <- (most-voted ?player&~nobody)
  =>
  (retract ?count)
  (break-the-news voted-out ?player)
  (assert (dusk)))

(defrule a-tie-spares-everyone
  ?count <- (most-voted ? ? $?)
  =>
  (retract ?count)
  (break-the-news tie nobody)
  (assert (dusk)))

(defrule so-do-most-votes-for-nobody-or-no-votes-at-all
  (or ?count <- (most-voted nobody) ?count <- (most-voted))
  =>
  (retract ?count)
  (break-the-news spared nobody)
  (assert (dusk)))

(defrule whoever-misses-two-days-running-is-out
  (dusk)
  (seat (player ?player) (missed 2))
  =>
  (note-down stayed-away player ?player role (put-out ?player))
  (assert (absentee (player ?player))))

(defrule the-day-is-over-once-the-absent-are-out
  ?dusk <- (dusk)
  (not (seat (missed 2)))
  =>
  (retract ?dusk)
  (end-the-round))

(defrule night-follows-day
  ?next <- (next-round)
  (phase (time day) (number ?number))
  =>
  (retract ?next)
  (begin night (+ ?number 1)))
