;;; What the table shows.

(defrule show-the-round
  (report)
  (turn (player ?player))
  =>
  (assert (heading (says round number (+ 1 (length$ (find-all-facts ((?each filled)) (eq ?each:player ?player))))))))

(defrule show-who-is-to-roll-the-clock-and-the-pot
  (report)
  (turn (player ?player))
  (dice (rolls 0))
  (pot (chips ?chips))
  =>
  (say to-roll player ?player)
  (say clock seconds (turn-seconds) chips ?chips))

(defrule show-the-dice
  (report)
  (turn (player ?player))
  (dice (rolls ?rolls&~0) (faces $?faces))
  =>
  (assert (zone (faces (pictures-of ?faces)) (says roll-of-three player ?player number ?rolls))))

(defrule show-the-generala-that-won
  (report)
  (finished)
  (dice (rolls 1) (faces ?face ?face ?face ?face ?face))
  =>
  (assert (zone (faces (pictures-of ?face ?face ?face ?face ?face)))))

;;; The score sheet

(deffunction is-short-of-room "A phone cannot hold all its lines with the dice's buttons, or with four places." ()
  (or (any-factp ((?dice dice)) (> ?dice:rolls 0)) (> (length$ (find-all-facts ((?result result)) TRUE)) 3)))

(deffunction for-each-column "Calls a function with each player, and with these arguments." (?function $?arguments)
  (bind ?cells (create$))
  (foreach ?player (seated) (bind ?cells (create$ ?cells (funcall ?function ?player (expand$ ?arguments)))))
  ?cells)

(deffunction cell-of (?player ?box)
  (bind ?points (do-for-fact ((?filled filled)) (and (eq ?filled:player ?player) (eq ?filled:box ?box)) ?filled:points))
  (if ?points then ?points else none))

(defrule the-sheet-has-a-column-for-each-player-and-their-totals
  (report)
  (match)
  (exists (seat))
  =>
  (sheet-columns (seated))
  (sheet-row row-total (for-each-column total-of)))

(defrule the-sheet-has-a-line-for-each-box
  (report)
  (exists (seat))
  (match)
  (box (name ?box) (line ?line))
  (test (or (> ?line 6) (not (is-short-of-room))))
  =>
  (sheet-row (sym-cat row- ?box) (for-each-column cell-of ?box)))

(defrule when-room-is-short-ones-to-sixes-share-a-line
  (report)
  (exists (seat))
  (test (is-short-of-room))
  =>
  (sheet-row row-numbers (for-each-column points-in ones twos threes fours fives sixes)))
