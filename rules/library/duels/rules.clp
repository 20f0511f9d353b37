;;; A game for two: the challenge, the stakes, giving up, the clock and the rematch.
;;; The game names its sides, as in (sides (first white) (second black)), and declares the verbs challenge, accept
;;; and leave. It plays `accepted` by setting up its board, asserts `both-have-moved`, and calls end-game.

(deftemplate match
  (slot kind (type SYMBOL) (default computer))   ; a challenge makes `friends`, and any other kind has one person
  (slot stake (type INTEGER))
  (slot level (type SYMBOL) (default none))      ; these two are the game's to use, in a match with one person
  (slot day (type INTEGER)))

(deftemplate sides (slot first) (slot second))

(deftemplate side (slot role (type SYMBOL)) (slot player))

(deftemplate invitation "It stays if the challenge comes to nothing." (slot player))   ; a person, or everyone

(deftemplate ending (slot winner (type SYMBOL) (default none)) (slot how))   ; the winner is a side

(deftemplate accepted "The challenge was accepted in this step, and both players are seated.")

(deftemplate both-have-moved "From here on, a game between friends counts.")

(deftemplate gave-up (slot side) (slot how))

(deftemplate just-ended "The ending came about in this step, so its effects are due.")

(defglobal ?*challenge-lasts* = 300  ?*abandoned-after* = 3600)

(deffunction other-side (?side)
  (do-for-fact ((?sides sides)) TRUE (if (eq ?side ?sides:first) then ?sides:second else ?sides:first)))

(deffunction seat-against-the-computer (?player ?kind ?side)
  (assert (seat (player ?player) (kind ?kind) (order 1))
          (seat (player computer-1) (order 2))
          (side (role ?side) (player ?player))
          (side (role (other-side ?side)) (player computer-1))))

(deffunction give-turn-to-side "Only a friend is in a hurry." (?role)
  (do-for-fact ((?side side) (?match match)) (eq ?side:role ?role)
    (give-turn ?side:player)
    (if (neq ?match:kind friends) then (take-your-time ?*abandoned-after*))))

(deffunction end-game "With the winner `none`, the stakes go back." (?winner ?how)
  (end-turns)
  (assert (ending (winner ?winner) (how ?how)) (just-ended) (finished)))

;;; The challenge. Until it is accepted nobody has a game's seat, so it keeps nobody from playing.

(defrule anyone-may-challenge
  (offer)
  (not (match))
  =>
  (assert (legal (verb challenge) (button no))))

(defrule nobody-challenges-themselves
  (request (verb challenge) (player ?player) (opponent ?player))
  (not (match))
  =>
  (refuse own-opponent))

(defrule one-challenge-at-a-time
  (request (verb challenge) (player ?player))
  (invitation (player ~?player))
  =>
  (refuse challenge-pending))

(defrule no-challenge-in-the-middle-of-a-game
  (request (verb challenge))
  (turn)
  =>
  (refuse in-play))

(defrule the-challengers-stake-is-a-wager
  (request (verb challenge) (player ?player) (stake ?stake&~0))
  (not (match))
  =>
  (assert (wager (player ?player) (chips ?stake) (against players))))

(defrule a-challenger-who-names-no-side-moves-first
  ?action <- (action (verb challenge) (side 0))
  (sides (first ?first))
  =>
  (modify ?action (side ?first)))

(defrule the-challenger-stakes-first
  (action (verb challenge) (player ?player) (side ?side&~0) (stake ?stake))
  =>
  (collect ?player ?stake stake)
  (assert (match (kind friends) (stake ?stake))
          (seat (player ?player) (kind challenge) (order 1))
          (side (role ?side) (player ?player)))
  (time-out-in ?*challenge-lasts*))

(defrule challenge-a-friend
  ?action <- (action (verb challenge) (opponent ?friend&~0) (side ?side))
  (match)
  =>
  (retract ?action)
  (assert (invitation (player ?friend))
          (side (role (other-side ?side)) (player ?friend))
          (ping (player ?friend) (text challenged))))

(defrule with-no-opponent-named-the-challenge-is-open
  ?action <- (action (verb challenge) (opponent 0))
  (match)
  =>
  (retract ?action)
  (assert (invitation (player everyone))))

;;; The answer

(defrule a-friend-may-accept-or-decline
  (offer)
  (invitation (player ?friend&~everyone))
  (not (ending))
  =>
  (assert (legal (verb accept) (player ?friend) (tone go))
          (legal (verb leave) (player ?friend) (tone plain) (label button-decline))))

(defrule anyone-may-accept-an-open-challenge
  (offer)
  (invitation (player everyone))
  (seat (player ?challenger))
  (not (ending))
  =>
  (assert (legal (verb accept) (tone go))
          (legal (verb leave) (player ?challenger) (tone plain) (label button-withdraw))))

(defrule challenging-back-for-the-same-stake-accepts "So does the second tap on Rematch."
  ?request <- (request (verb challenge) (player ?player) (stake ?stake))
  (invitation (player ?player))
  (match (stake ?stake))
  =>
  (modify ?request (verb accept)))

(defrule challenging-back-for-another-stake-does-not
  (request (verb challenge) (player ?player) (stake ?typed))
  (invitation (player ?player))
  (match (stake ?stake&~?typed))
  (seat (player ?challenger))
  =>
  (refuse other-stake player ?challenger chips ?stake))

(defrule only-the-invited-accept
  (request (verb accept) (player ?player))
  (invitation (player ?friend&~?player&~everyone))
  =>
  (refuse not-invited player ?friend))

(defrule nobody-accepts-their-own-open-challenge
  (request (verb accept) (player ?player))
  (invitation (player everyone))
  (seat (player ?player))
  =>
  (refuse own-challenge))

(defrule matching-the-stake-is-a-wager
  (request (verb accept) (player ?player))
  (invitation)
  (match (stake ?stake&~0))
  =>
  (assert (wager (player ?player) (chips ?stake) (against players))))

(defrule a-break-taken-since-the-challenge-holds
  (request (verb accept) (player ?player))
  (invitation (player ?player|everyone))
  (match (stake ~0))
  (seat (player ?challenger&~?player))
  (wallet (player ?challenger) (break-until ~0))
  =>
  (refuse cannot-stake player ?challenger))

(defrule accept-the-challenge
  ?action <- (action (verb accept) (player ?friend))
  ?invitation <- (invitation)
  ?seat <- (seat (kind challenge) (player ?challenger))
  (side (role ?side) (player ?challenger))
  (match (stake ?stake))
  =>
  (retract ?action ?invitation)
  (collect ?friend ?stake stake)
  (modify ?seat (kind game))
  (assert (seat (player ?friend) (order 2))
          (side (role (other-side ?side)) (player ?friend))
          (accepted)))

(defrule either-player-may-call-it-off
  ?action <- (action (verb leave) (player ?player))
  (invitation (player ?friend))
  =>
  (retract ?action)
  (end-game none (if (eq ?player ?friend) then declined else withdrawn)))

(defrule an-ignored-challenge-expires
  ?action <- (action (verb timeout))
  (invitation)
  =>
  (retract ?action)
  (end-game none unanswered))

;;; Giving up

(defrule either-player-may-resign
  (offer)
  (turn)
  (seat (player ?player&:(is-person ?player)))
  =>
  (assert (legal (verb leave) (player ?player) (tone plain) (button ask-first))))

(defrule nothing-to-resign
  (request (verb leave))
  (not (match))
  =>
  (refuse no-table))

(defrule only-its-players-end-a-game
  (request (verb leave) (player ?player))
  (match)
  (not (side (player ?player)))
  =>
  (refuse not-playing))

(defrule leaving-resigns
  (left (player ?player))
  (side (role ?side) (player ?player))
  =>
  (assert (gave-up (side ?side) (how resigned))))

(defrule running-out-of-time-forfeits
  (timed-out (player ?player))
  (match (kind friends))
  (side (role ?side) (player ?player))
  =>
  (assert (gave-up (side ?side) (how out-of-time))))

(defrule giving-up-loses
  (gave-up (side ?side) (how ?how))
  (exists (or (both-have-moved) (match (kind ~friends))))
  =>
  (end-game (other-side ?side) ?how))

(defrule a-game-that-a-friend-gives-up-before-both-have-moved-is-void
  (gave-up)
  (match (kind friends))
  (not (both-have-moved))
  =>
  (end-game none void))

(defrule an-abandoned-game-against-the-computer-expires-quietly
  (timed-out)
  (match (kind ~friends))
  =>
  (end-game none expired)
  (assert (quiet)))

;;; The end

(defrule the-winner-takes-both-stakes
  (just-ended)
  (ending (winner ?side))
  (match (stake ?stake))
  (side (role ?side) (player ?winner))
  (side (role ~?side) (player ?loser))
  =>
  (pay ?winner (* 2 ?stake) win)
  (place ?winner 1)
  (place ?loser 2))

(defrule with-no-winner-the-stakes-go-back "Only a draw was played out, so only a draw has results."
  (just-ended)
  (ending (winner none) (how ?how))
  (side (player ?player))
  =>
  (pay ?player (- 0 (net-of ?player)) refund)
  (if (eq ?how drawn) then (place ?player 0)))

(defrule offer-a-rematch-with-sides-swapped
  (offer)
  (ending)
  (not (invitation))
  (match (kind friends) (stake ?stake))
  (side (role ?side) (player ?player))
  (side (role ?their-side&~?side) (player ?friend))
  =>
  (assert (legal (verb challenge) (player ?player) (opponent ?friend) (side ?their-side) (stake ?stake))))

;;; The report

(defrule show-the-stake
  (report)
  (match (stake ?stake&~0))
  (not (ending))
  =>
  (say stake chips ?stake))

(defrule show-a-waiting-challenge
  (report)
  (invitation (player ?friend&~everyone))
  (not (ending))
  (deadline (at ?at))
  =>
  (say invited player ?friend until ?at))

(defrule show-an-open-challenge
  (report)
  (invitation (player everyone))
  (not (ending))
  (seat (player ?challenger))
  (deadline (at ?at))
  =>
  (say open-challenge player ?challenger until ?at))

(defrule show-what-became-of-a-challenge
  (report)
  (invitation (player ?friend&~everyone))
  (ending (how ?how))
  =>
  (say called-off how ?how player ?friend))

(defrule show-what-became-of-an-open-challenge
  (report)
  (invitation (player everyone))
  (ending (how ?how))
  =>
  (say open-called-off how ?how))
