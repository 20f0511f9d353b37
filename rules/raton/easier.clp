;;; Whoever is losing to the computer, or has lost, is offered the easiest level and the other side.

(deftemplate struggling (slot player) (slot button))

(deffunction first-column "Where the mouse started." (?mouse $?history)
  (column (nth$ 1 (create$ ?history ?mouse))))

(defrule in-a-lost-position-the-offers-come-with-the-hint "Asking the solver is too slow for every move."
  (logical (or (host--look) (request (verb start))))
  (match (kind computer))
  (turn (player ?player&:(is-person ?player)))
  (board (to-move ?side) (mouse ?mouse) (cats $?cats))
  (test (= (nth$ 1 (can-force-a-win (if (eq ?side mouse) then 1 else 0) ?mouse ?cats)) 0))
  =>
  (assert (struggling (player ?player) (button under-reply))))

(defrule after-a-loss-they-are-on-the-table
  (offer)
  (match (kind computer))
  (ending (winner ?side))
  (side (role ?side) (player computer-1))
  (side (role ~?side) (player ?player))
  =>
  (assert (struggling (player ?player) (button yes))))

(defrule offer-the-kitten-level
  (struggling (player ?player) (button ?button))
  (match (level ~kitten))
  (side (role ?side) (player ?player))
  (board (mouse ?mouse))
  (history (squares $?history))
  =>
  (assert (legal (verb start) (player ?player) (level kitten) (side ?side) (column (first-column ?mouse ?history))
                 (button ?button) (tone plain) (label button-easier))))

(defrule offer-the-other-side
  (struggling (player ?player) (button ?button))
  (match (level ?level))
  (side (role ?side) (player computer-1))
  (board (mouse ?mouse))
  (history (squares $?history))
  =>
  (assert (legal (verb start) (player ?player) (level ?level) (side ?side) (column (first-column ?mouse ?history))
                 (button ?button) (tone plain) (label button-other-side side ?side))))
