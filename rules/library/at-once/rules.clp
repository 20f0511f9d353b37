;;; Everyone at once: a round of secret or open choices, against one clock.
;;; The game opens a round with all-choose, offers its own verb to whoever may-choose, plays it with take-choice, and
;;; plays `all-have-chosen`. The stage changes only between rounds, so that no choice spoils another player's buttons.

(deftemplate choosing "The round that is open."
  (slot how (allowed-values secretly openly))
  (slot seconds (type INTEGER))
  (multislot players))

(deftemplate chosen (slot player) (slot seen-by) (slot value))

(deftemplate has-just-chosen (slot player))

(deftemplate all-have-chosen "Or their time has run out. The choices stay until the next round.")

(defglobal ?*seconds-among-computers* = 5)

(deffunction stop-choosing ()
  (sweep-away choosing chosen has-just-chosen all-have-chosen)
  (next-stage))

(deffunction all-choose (?how ?seconds $?players)
  (stop-choosing)
  (assert (choosing (how ?how) (seconds ?seconds) (players ?players)))
  (time-out-in ?seconds))

(deffunction has-chosen (?player) (any-factp ((?chosen chosen)) (eq ?chosen:player ?player)))

(deffunction may-choose "A computer that could change its mind would never stop." (?player)
  (or (is-person ?player) (not (has-chosen ?player))))

(deffunction forget-the-choice-of (?player)
  (do-for-fact ((?chosen chosen)) (eq ?chosen:player ?player) (retract ?chosen)))

(deffunction take-choice "In place of any that the player made earlier in the round." (?player ?value)
  (forget-the-choice-of ?player)
  (bind ?audience (if (any-factp ((?round choosing)) (eq ?round:how openly)) then everyone else ?player))
  (reveal ?audience ?value)
  (assert (chosen (player ?player) (seen-by ?audience) (value ?value)) (has-just-chosen (player ?player))))

(deffunction those-who-chose "In the order in which the players are given." (?value $?players)
  (bind ?found (create$))
  (do-for-all-facts ((?chosen chosen)) (eq ?chosen:value ?value) (bind ?found (create$ ?found ?chosen:player)))
  (bind ?in-order (create$))
  (foreach ?player ?players (if (member$ ?player ?found) then (bind ?in-order (create$ ?in-order ?player))))
  ?in-order)

(deffunction most-chosen "By these players. It gives several values for a tie, and none if nobody chose." ($?players)
  (bind ?best (create$))
  (bind ?most 0)
  ;; Over a copy: CLIPS frees a `$?` argument that is read again after a call that has one too.
  (foreach ?player (create$ ?players)
    (do-for-fact ((?chosen chosen)) (and (eq ?chosen:player ?player) (not (member$ ?chosen:value ?best)))
      (bind ?count (length$ (those-who-chose ?chosen:value ?players)))
      (if (> ?count ?most) then (bind ?most ?count) (bind ?best (create$)))
      (if (= ?count ?most) then (bind ?best (create$ ?best ?chosen:value)))))
  ?best)

(defrule a-secret-choice-that-leaves-the-round-open-is-private
  (has-just-chosen (player ?player&:(is-person ?player)))
  (exists (choosing (how secretly) (players $? ?other $?)) (not (chosen (player ?other))))
  =>
  (keep-it-private ?player))

(defrule whoever-loses-their-seat-is-out-of-the-round
  ?round <- (choosing (players $?before ?player $?after))
  (not (seat (player ?player)))
  =>
  (forget-the-choice-of ?player)
  (modify ?round (players ?before ?after)))

(defrule a-round-closes-when-all-have-chosen "After the game's own rules, which may void a choice or end the game."
  (declare (salience -1))
  ?round <- (choosing)
  (exists (choosing (players $? ?person&:(is-person ?person) $?)))
  (forall (choosing (players $? ?player $?)) (chosen (player ?player)))
  =>
  (retract ?round)
  (assert (all-have-chosen)))

(defrule a-round-closes-when-its-time-runs-out
  ?action <- (action (verb timeout))
  ?round <- (choosing)
  =>
  (retract ?action ?round)
  (assert (all-have-chosen)))

(defrule computers-alone-take-a-few-seconds-over-a-round "So people can follow it, and no step has too many moves."
  ?round <- (choosing (seconds ?seconds&:(> ?seconds ?*seconds-among-computers*)))
  (not (choosing (players $? ?person&:(is-person ?person) $?)))
  =>
  (modify ?round (seconds ?*seconds-among-computers*))
  (time-out-in ?*seconds-among-computers*))

(defrule a-game-with-an-open-round-is-in-play
  (report)
  (choosing)
  =>
  (assert (in-play)))

(defrule whoever-is-not-seen-to-have-chosen-is-awaited "So a ping never tells who is slow over a secret choice."
  (report)
  (choosing (players $? ?player&:(is-person ?player) $?))
  (not (chosen (player ?player) (seen-by everyone)))
  =>
  (assert (awaited (player ?player))))
