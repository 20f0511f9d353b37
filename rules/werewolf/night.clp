;;; The night. Everyone alive chooses somebody, so that nothing shows whose choice matters.

(defrule a-villager-or-the-seer-may-choose-anybody-else
  (offer)
  (choosing (how secretly) (players $?before ?player $?after))
  (role (player ?player) (kind villager|seer))
  =>
  (offer-a-choice ?player ?before ?after))

(defrule a-wolf-may-choose-anybody-but-a-wolf
  (offer)
  (choosing (how secretly) (players $?living))
  (role (player ?wolf) (kind wolf))
  =>
  (offer-a-choice ?wolf (delete-member$ ?living (expand$ (the-pack ?wolf)))))

(defrule the-doctor-may-choose-anybody-but-last-nights-patient
  (offer)
  (choosing (how secretly) (players $?living))
  (phase (number ?night))
  (role (player ?doctor) (kind doctor))
  =>
  (bind ?patient (do-for-fact ((?deed deed)) (and (eq ?deed:player ?doctor) (= ?deed:night (- ?night 1))) ?deed:whom))
  (offer-a-choice ?doctor (delete-member$ ?living ?patient)))

(defrule wolves-do-not-eat-wolves
  (request (verb choose) (player ?wolf) (whom ?whom&~?wolf))
  (phase (time night))
  (role (player ?wolf) (kind wolf))
  (role (player ?whom) (kind wolf))
  =>
  (refuse fellow-wolf player ?whom))

(defrule the-doctor-never-saves-the-same-person-twice-running
  (request (verb choose) (player ?doctor) (whom ?whom))
  (phase (time night) (number ?night))
  (role (player ?doctor) (kind doctor))
  (deed (player ?doctor) (night =(- ?night 1)) (whom ?whom))
  (seat (player ?whom))
  =>
  (refuse twice-running player ?whom))

;;; What the choices do

(defrule the-wolves-most-chosen-is-their-prey "With ties by lot."
  (all-have-chosen)
  (phase (time night) (number ?night))
  =>
  (bind ?prey (nth$ 1 (create$ (shuffled (most-chosen (living-as wolf))) nobody)))
  (assert (deed (night ?night) (role wolf) (whom ?prey)))
  (note-down-for wolves the-pack-chose player (reveal wolves ?prey)))

(defrule the-seer-learns-whether-theirs-is-a-wolf
  (all-have-chosen)
  (phase (time night) (number ?night))
  (role (player ?seer) (kind seer))
  (chosen (player ?seer) (value ?whom))
  (role (player ?whom) (kind ?kind))
  =>
  (bind ?found (if (eq ?kind wolf) then wolf else no-wolf))
  (reveal ?seer ?whom ?found)
  (assert (deed (player ?seer) (seen-by ?seer) (night ?night) (role seer) (whom ?whom) (outcome ?found))))

(defrule the-doctor-protects-theirs
  (all-have-chosen)
  (phase (time night) (number ?night))
  (role (player ?doctor) (kind doctor))
  (chosen (player ?doctor) (value ?whom))
  =>
  (assert (deed (player ?doctor) (seen-by ?doctor) (night ?night) (role doctor) (whom ?whom))))

(defrule dawn-comes-once-every-deed-is-done
  ?closed <- (all-have-chosen)
  (phase (time night) (number ?night))
  (deed (night ?night) (role wolf))
  (not (and (role (player ?player) (kind seer|doctor))
            (chosen (player ?player))
            (not (deed (player ?player) (night ?night)))))
  =>
  (retract ?closed)
  (assert (dawn ?night)))

(defrule nobody-dies-on-the-first-night-or-if-no-wolf-chose
  ?dawn <- (dawn ?night)
  (deed (night ?night) (role wolf) (whom ?prey&:(or (= ?night 1) (eq ?prey nobody))))
  =>
  (retract ?dawn)
  (break-the-news no-death nobody)
  (end-the-round))

(defrule the-doctor-saves-the-prey "The village hears only that nobody died."
  ?dawn <- (dawn ?night&~1)
  ?hunt <- (deed (night ?night) (role wolf) (whom ?prey))
  (deed (night ?night) (role doctor) (whom ?prey))
  =>
  (retract ?dawn)
  (modify ?hunt (outcome saved))
  (break-the-news no-death nobody)
  (end-the-round))

(defrule prey-that-is-not-protected-dies
  ?dawn <- (dawn ?night&~1)
  ?hunt <- (deed (night ?night) (role wolf) (whom ?prey&~nobody))
  (not (deed (night ?night) (role doctor) (whom ?prey)))
  =>
  (retract ?dawn)
  (modify ?hunt (outcome killed))
  (break-the-news killed ?prey)
  (end-the-round))
