;;; Generala: roll five dice up to three times, and fill one of ten boxes. This file has the start, and a turn.

(deffacts the-table
  (seats-between 1 6)
  (on-your-turn roll score))

(deftemplate match (slot ante) (slot computers) (slot alone (allowed-values no yes)))

(deftemplate box "One of the first six lines of the sheet counts the dice that show its number."
  (slot name)
  (slot line))

(deffacts the-ten-boxes
  (box (name ones) (line 1))
  (box (name twos) (line 2))
  (box (name threes) (line 3))
  (box (name fours) (line 4))
  (box (name fives) (line 5))
  (box (name sixes) (line 6))
  (box (name straight) (line 7))
  (box (name full-house) (line 8))
  (box (name four-of-a-kind) (line 9))
  (box (name generala) (line 10)))

(deftemplate dice "From the lowest to the highest. There are none before a turn's first roll."
  (slot rolls (default 0))
  (multislot faces))

(deftemplate worth "What the dice would score in a box that is open to the player who rolled them."
  (slot box)
  (slot points (default 0)))

(deftemplate filled (slot player) (slot box) (slot points))

(deffunction is-filled (?player ?box)
  (any-factp ((?filled filled)) (and (eq ?filled:player ?player) (eq ?filled:box ?box))))

(deffunction points-in (?player $?boxes)
  (bind ?points 0)
  (do-for-all-facts ((?filled filled)) (and (eq ?filled:player ?player) (member$ ?filled:box ?boxes))
    (bind ?points (+ ?points ?filled:points)))
  ?points)

(deffunction total-of (?player)
  (bind ?total 0)
  (do-for-all-facts ((?filled filled)) (eq ?filled:player ?player) (bind ?total (+ ?total ?filled:points)))
  ?total)

(deffunction pictures-of ($?faces)
  (bind ?pictures (create$))
  (foreach ?face ?faces (bind ?pictures (create$ ?pictures (sym-cat die- ?face))))
  ?pictures)

;;; The start

(defrule one-sealed-run-of-dice-serves-the-whole-game
  (started (ante ?ante) (computers ?computers))
  =>
  (seal-dice cup 6)
  (assert (match (ante ?ante) (computers ?computers) (alone (if (= (seat-count) 1) then yes else no))) (dice))
  (give-turn (nth$ 1 (seated))))

(defrule whoever-starts-alone-takes-their-ante-back
  ?match <- (match (alone yes) (ante ?ante&~0))
  (seat (player ?player))
  =>
  (pay-out ?player ?ante refund)
  (modify ?match (ante 0))
  (announce ante-back chips ?ante))

;;; Rolling

(defrule a-turn-begins-with-all-five-dice
  (offer)
  (turn (player ?player))
  (dice (rolls 0))
  =>
  (assert (legal (verb roll) (player ?player) (keep 0) (tone go))))

(defrule any-of-them-may-be-kept-for-a-second-roll-and-a-third
  (offer)
  (turn (player ?player))
  (dice (rolls 1|2) (faces $?faces))
  =>
  (assert (legal (verb roll) (player ?player) (among keep ?faces) (label keep-some))
          (legal (verb roll) (player ?player) (keep 0) (tone plain) (label button-roll-all))))

(defrule nothing-is-kept-or-scored-before-the-first-roll
  (or (request (verb roll) (player ?player) (keep ~0))
      (request (verb score) (player ?player)))
  (turn (player ?player))
  (dice (rolls 0))
  =>
  (refuse roll-first))

(defrule there-is-no-fourth-roll
  (request (verb roll) (player ?player))
  (turn (player ?player))
  (dice (rolls 3))
  =>
  (refuse rolls-left))

(deffunction roll-the-rest "History has the new dice after the kept ones, as they were drawn." (?player ?dice $?kept)
  (bind ?faces ?kept)
  (while (< (length$ ?faces) 5) (bind ?faces (create$ ?faces (draw cup))))
  (note-down rolled player ?player kept (length$ ?kept) drawn-faces (pictures-of ?faces))
  (sweep-away worth)
  (modify ?dice (rolls (+ (fact-slot-value ?dice rolls) 1)) (faces (sort > ?faces)))
  (do-for-all-facts ((?box box)) (not (is-filled ?player ?box:name)) (assert (worth (box ?box:name)))))

(defrule roll-the-dice-that-are-not-kept
  ?action <- (action (verb roll) (player ?player) (keep ?keep))
  ?dice <- (dice (faces $?faces))
  =>
  (retract ?action)
  (roll-the-rest ?player ?dice (picked ?keep ?faces))
  (give-turn ?player))

;;; Filling a box

(defrule after-a-roll-any-open-box-may-be-filled
  (offer)
  (turn (player ?player))
  (worth (box ?box) (points ?points))
  =>
  (assert (legal (verb score) (player ?player) (box ?box) (tone (if (> ?points 0) then main else plain))
                 (label button-score box ?box points ?points))))

(defrule a-box-is-filled-only-once
  (request (verb score) (player ?player) (box ?box))
  (turn (player ?player))
  (dice (rolls ~0))
  (filled (player ?player) (box ?box) (points ?points))
  =>
  (refuse box-filled box ?box points ?points))

(deffunction pass-the-dice-on ()
  (sweep-away dice worth)
  (assert (dice))
  (next-turn))

(deffunction fill (?player ?box ?points)
  (assert (filled (player ?player) (box ?box) (points ?points)))
  (announce scored player ?player box ?box points ?points)
  (pass-the-dice-on))

(defrule filling-a-box-ends-the-turn
  ?action <- (action (verb score) (player ?player) (box ?box))
  (worth (box ?box) (points ?points))
  =>
  (retract ?action)
  (fill ?player ?box ?points))

;;; The clock, and leaving

(defrule a-time-out-before-the-first-roll-rolls-once
  (timed-out (player ?player))
  ?dice <- (dice (rolls 0))
  =>
  (roll-the-rest ?player ?dice))

(defrule a-time-out-fills-the-box-that-scores-most "Of equal ones, the first on the sheet."
  (declare (salience -1))   ; once the dice have been valued
  ?cause <- (timed-out (player ?player))
  (turn)
  (worth (box ?box) (points ?points))
  (not (worth (points ?more&:(> ?more ?points))))
  (box (name ?box) (line ?line))
  (not (and (worth (box ?other) (points ?points))
            (box (name ?other) (line ?earlier&:(< ?earlier ?line)))))
  =>
  (retract ?cause)
  (fill ?player ?box ?points))

(defrule a-leavers-column-goes-and-so-does-their-turn
  ?left <- (left (player ?player))
  (turn (player ?whose))
  =>
  (retract ?left)
  (delayed-do-for-all-facts ((?filled filled)) (eq ?filled:player ?player) (retract ?filled))
  (if (and (eq ?whose ?player) (> (seat-count) 0)) then (pass-the-dice-on)))
