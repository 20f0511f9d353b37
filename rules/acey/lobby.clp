;;; The pot table's lobby. Sitting down pays the ante.

(defglobal ?*lobby-lasts* = 120  ?*most-seats* = 8  ?*usual-ante* = 10  ?*usual-rounds* = 5)

(deffunction seats () (length$ (find-all-facts ((?s seat)) TRUE)))

(deffunction ante-up (?pot ?player)
  (collect ?player (fact-slot-value ?pot ante) ante)
  (modify ?pot (chips (+ (fact-slot-value ?pot chips) (fact-slot-value ?pot ante)))))

(deffunction return-ante (?pot ?player)
  (pay ?player (fact-slot-value ?pot ante) refund)
  (modify ?pot (chips (- (fact-slot-value ?pot chips) (fact-slot-value ?pot ante)))))

;;; The arguments of `pot` are the rounds and the ante, 0 where the player named none.

(defrule usual-rounds
  ?request <- (request (name pot) (args 0 $?ante))
  =>
  (modify ?request (args ?*usual-rounds* ?ante)))

(defrule usual-ante
  ?request <- (request (name pot) (args ?rounds 0))
  =>
  (modify ?request (args ?rounds (min (largest-bet) (max (smallest-bet) ?*usual-ante*)))))

(defrule a-pot-table-opens-between-hands
  (request (name pot))
  (or (hand) (pot))
  =>
  (refuse table-busy))

(defrule the-first-ante-is-a-wager
  (request (name pot) (player ?player) (args ? ?ante&~0 $?))
  =>
  (assert (wager (player ?player) (chips ?ante) (against players))))

(defrule open-a-lobby
  ?command <- (command (name pot) (player ?player) (args ?rounds ?ante $?))
  =>
  (retract ?command)
  (sweep-away seat last-hand answer)
  (assert (seat (player ?player) (order 1)))
  (ante-up (assert (pot (ante ?ante) (rounds ?rounds))) ?player)
  (next-turn)
  (time-out-in ?*lobby-lasts*))

(defrule nobody-joins-once-it-has-started
  (request (name join) (player ?player))
  (pot (phase ~lobby))
  (not (seat (player ?player)))
  =>
  (refuse pot-started))

(defrule eight-seats-at-most
  (request (name join) (player ?player))
  (pot (phase lobby))
  (not (seat (player ?player)))
  (test (>= (seats) ?*most-seats*))
  =>
  (refuse table-full seats ?*most-seats*))

(defrule a-later-ante-is-a-wager
  (request (name join) (player ?player))
  (pot (phase lobby) (ante ?ante))
  =>
  (assert (wager (player ?player) (chips ?ante) (against players))))

(defrule join-the-lobby
  ?command <- (command (name join) (player ?player))
  ?pot <- (pot (phase lobby))
  (seat (order ?last))
  (not (seat (order ?later&:(> ?later ?last))))
  =>
  (retract ?command)
  (assert (seat (player ?player) (order (+ ?last 1))))
  (ante-up ?pot ?player))

(defrule leaving-the-lobby-returns-the-ante
  ?command <- (command (name leave) (player ?player))
  ?pot <- (pot (phase lobby))
  ?seat <- (seat (player ?player))
  =>
  (retract ?command ?seat)
  (return-ante ?pot ?player))

(defrule a-lobby-that-never-starts-refunds-everyone
  ?command <- (command (name timeout))
  (pot (phase lobby) (ante ?ante))
  =>
  (retract ?command)
  (do-for-all-facts ((?seat seat)) TRUE (pay ?seat:player ?ante refund))
  (sweep-away seat))

(defrule an-empty-lobby-closes
  ?pot <- (pot (phase lobby))
  (not (seat))
  =>
  (retract ?pot)
  (announce lobby-closed 0 0)
  (rest))

(defrule no-play-in-the-lobby
  (request (name bet|pass|call))
  (pot (phase lobby))
  =>
  (refuse not-started))

(defrule only-the-seated-start-the-game
  (request (name deal) (player ?player))
  (pot (phase lobby))
  (not (seat (player ?player)))
  =>
  (refuse join-first))

(defrule it-takes-two
  (request (name deal) (player ?player))
  (pot (phase lobby))
  (seat (player ?player))
  (not (seat (player ~?player)))
  =>
  (refuse needs-two))

(defrule starting-puts-the-antes-at-risk
  (request (name deal) (player ?player))
  (pot (phase lobby))
  =>
  (assert (wager (player ?player) (against players) (limits no))))

(defrule who-has-taken-a-break-since-joining-is-refunded-at-the-start
  (request (name deal) (player ?starter))
  ?pot <- (pot (phase lobby))
  ?seat <- (seat (player ?player&~?starter))
  (wallet (player ?player) (break-until ~0))
  =>
  (retract ?seat)
  (return-ante ?pot ?player)
  (announce left ?player 0))

(defrule start-the-game
  ?command <- (command (name deal))
  ?pot <- (pot (phase lobby))
  =>
  (retract ?command)
  (new-deck)
  (modify ?pot (phase between)))

(defrule the-lobby-offers
  (report)
  (pot (phase lobby))
  =>
  (assert (legal (name join)) (legal (name deal)) (legal (name leave))))
