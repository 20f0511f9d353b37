;;; A table that people come to and go from as they like, with no lobby.
;;; To limit the seats, the game says how many there are and which verbs ask for one, as in
;;; (seats-between 1 7) and (sit-down-with bet).

(defglobal ?*seats-are-held* = 300)

(deftemplate stood-up "A player has left their seat in this step." (slot player))

(deffunction take-a-seat "After those who are seated, and after any other orders. It returns the seat's order."
  (?player $?orders)
  (do-for-all-facts ((?seat seat)) TRUE
    (if (eq ?seat:player ?player) then (return ?seat:order))
    (bind ?orders (create$ ?orders ?seat:order)))
  (bind ?order (+ (max 0 (expand$ ?orders)) 1))
  (assert (seat (player ?player) (order ?order)))
  ?order)

(defrule nobody-sits-down-at-a-full-table
  (request (verb ?verb) (player ?player))
  (sit-down-with $? ?verb $?)
  (seats-between ? ?most)
  (not (seat (player ?player)))
  (test (>= (seat-count) ?most))
  =>
  (refuse table-full seats ?most))

(defrule only-the-seated-stand-up
  (request (verb leave) (player ?player))
  (not (seat (player ?player)))
  =>
  (refuse not-seated))

;;; These play what the game's own rules have not, and then let those rules see what has changed.

(defrule WRAP-UP::a-leaver-stands-up
  ?action <- (action (verb leave) (player ?player))
  ?seat <- (seat (player ?player))
  =>
  (retract ?action ?seat)
  (assert (stood-up (player ?player)))
  (focus MAIN))

(defrule idle-players-stand-up "Before the idle table is put away, which takes another day."
  (declare (salience 1))
  ?action <- (action (verb timeout))
  (exists (seat))
  =>
  (retract ?action)
  (sweep-away seat)
  (time-out-in ?*table-is-kept*)
  (assert (quiet))
  (focus MAIN))
