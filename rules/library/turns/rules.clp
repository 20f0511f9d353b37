;;; Taking turns round the table, against a clock.
;;; The game lists the verbs that wait for the turn, as in (on-your-turn play pass), and plays these two facts.

(deftemplate timed-out "The player to move ran out of time: make their default move." (slot player))

(deftemplate left "A player has lost their seat. If it was their turn, it still is." (slot player))

(deftemplate departed "Whoever leaves is placed last of those who were seated." (slot player) (slot place))

(deffunction give-turn "Also to the same player again, for a further choice with a fresh clock." (?player)
  (do-for-fact ((?seat seat)) (eq ?seat:player ?player)
    (if (not (do-for-fact ((?turn turn)) TRUE (modify ?turn (player ?player) (order ?seat:order) (hurried yes))))
      then (assert (turn (player ?player) (order ?seat:order)))))
  (next-stage)
  (time-out-in (turn-seconds)))

(deffunction take-your-time "Nobody is waiting, so the player to move is not called." (?seconds)
  (do-for-fact ((?turn turn)) TRUE (modify ?turn (hurried no)))
  (time-out-in ?seconds))

(deffunction sits-earlier (?a ?b) (sits-later ?b ?a))

(deffunction players-to-come "Everyone seated, starting with the next to play." ()
  (bind ?sooner (create$))
  (bind ?later (create$))
  (do-for-fact ((?turn turn)) TRUE
    (foreach ?seat (sort (if (= ?turn:direction 1) then sits-later else sits-earlier)
                         (find-all-facts ((?each seat)) TRUE))
      (if (> (* ?turn:direction (- (fact-slot-value ?seat order) ?turn:order)) 0)
        then (bind ?sooner (create$ ?sooner (fact-slot-value ?seat player)))
        else (bind ?later (create$ ?later (fact-slot-value ?seat player))))))
  (create$ ?sooner ?later))

(deffunction next-player () (nth$ 1 (players-to-come)))

(deffunction next-turn () (give-turn (next-player)))

(deffunction skip-a-turn "The next player misses theirs." ()
  (give-turn (nth$ 2 (players-to-come))))

(deffunction reverse-turns ()
  (do-for-fact ((?turn turn)) TRUE (modify ?turn (direction (- 0 ?turn:direction)))))

(deftemplate score "At the end of a game. Higher is better." (slot player) (slot points))

(deffunction place-of "A leaver's score beats nobody's." (?player)
  (do-for-fact ((?own score)) (eq ?own:player ?player)
    (+ 1 (length$ (find-all-facts ((?other score))
                    (and (> ?other:points ?own:points)
                         (not (any-factp ((?gone departed)) (eq ?gone:player ?other:player)))))))))

(deffunction winners ()
  (bind ?winners (create$))
  (foreach ?player (seated)
    (if (= (place-of ?player) 1) then (bind ?winners (create$ ?winners ?player))))
  ?winners)

(deffunction end-turns ()
  (sweep-away turn departed score)
  (next-stage))

(deffunction place-by-score "Ends the game. Equal scores share a place." ()
  (do-for-all-facts ((?score score)) (not (any-factp ((?gone departed)) (eq ?gone:player ?score:player)))
    (place ?score:player (place-of ?score:player)))
  (do-for-all-facts ((?departed departed)) TRUE (place ?departed:player ?departed:place))
  (end-turns))

(deffunction show-standing (?player ?place ?net)
  (show-seat ?player ?place standing place ?place chips (abs ?net)
             change (if (> ?net 0) then won else (if (< ?net 0) then lost else none))))

(defrule wait-your-turn
  (request (verb ?verb) (player ?player))
  (on-your-turn $? ?verb $?)
  (turn (player ?whose&~?player))
  (seat (player ?player))
  =>
  (refuse not-your-turn player ?whose))

(defrule only-the-seated-play
  (request (verb ?verb) (player ?player))
  (on-your-turn $? ?verb $?)
  (turn)
  (not (seat (player ?player)))
  =>
  (refuse not-playing))

(defrule a-game-with-a-turn-is-in-play
  (report)
  (turn)
  =>
  (assert (in-play)))

(defrule the-player-to-move-is-awaited
  (report)
  (turn (player ?player) (hurried yes))
  =>
  (assert (awaited (player ?player))))

(deffunction lose-seat (?seat ?why)
  (bind ?player (fact-slot-value ?seat player))
  (announce ?why player ?player)
  (assert (departed (player ?player) (place (seat-count))))
  (retract ?seat)
  (assert (left (player ?player))))

(defrule a-player-may-leave-at-any-time
  ?action <- (action (verb leave) (player ?player))
  (turn)
  ?seat <- (seat (player ?player))
  =>
  (retract ?action)
  (lose-seat ?seat left))

(defrule a-turn-that-runs-out-gets-the-default-move
  ?action <- (action (verb timeout))
  (turn (player ?player))
  ?seat <- (seat (player ?player) (missed 0))
  =>
  (retract ?action)
  (modify ?seat (missed 1))
  (announce timed-out player ?player)
  (assert (timed-out (player ?player))))

(defrule two-in-a-row-lose-the-seat
  ?action <- (action (verb timeout))
  (turn (player ?player))
  ?seat <- (seat (player ?player) (missed 1))
  =>
  (retract ?action)
  (lose-seat ?seat timed-out-twice))

;;; In a module that takes the focus, so that it sees the action before the game's rule retracts it.
(defmodule PRESENCE (import MAIN ?ALL))

(defrule any-move-forgives-a-missed-turn
  (declare (auto-focus TRUE))
  (action (verb ?verb) (player ?player))
  (on-your-turn $? ?verb $?)
  ?seat <- (seat (player ?player) (missed 1))
  =>
  (modify ?seat (missed 0)))
