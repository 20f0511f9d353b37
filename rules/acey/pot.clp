;;; The pot table between turns: who is next, fresh antes, the reshuffle and the share-out.

(defglobal ?*reshuffle-below* = 10)

(deftemplate owes-ante (slot player))

(deffunction share "Odd chips go by seat order." (?chips ?order)
  (bind ?seated-earlier (length$ (find-all-facts ((?s seat)) (< ?s:order ?order))))
  (+ (div ?chips (seats)) (if (< ?seated-earlier (mod ?chips (seats))) then 1 else 0)))

(defrule during-the-game-a-deal-only-shows-the-table
  ?command <- (command (name deal))
  (pot (phase playing))
  =>
  (retract ?command))

(defrule a-leaver-forfeits-their-share
  ?command <- (command (name leave) (player ?player))
  (pot (phase playing))
  ?seat <- (seat (player ?player))
  =>
  (retract ?command ?seat)
  (do-for-fact ((?go go)) (= ?go:player ?player) (retract ?go))
  (announce left ?player 0))

(defrule a-turn-has-ended
  ?pot <- (pot (phase playing))
  (not (go))
  =>
  (modify ?pot (phase between)))

(defrule one-player-left-ends-the-game
  ?pot <- (pot (phase between|playing))
  (not (and (seat (player ?one)) (seat (player ~?one))))
  =>
  (modify ?pot (phase sharing)))

(defrule someone-has-yet-to-play-this-round
  ?pot <- (pot (phase between) (last-order ?last))
  (exists (seat (player ?next) (order ?order&:(> ?order ?last))) (seat (player ~?next)))
  =>
  (modify ?pot (phase ready)))

(defrule begin-the-next-round
  ?pot <- (pot (phase between) (last-order ?last) (rounds ?rounds) (round ?round&:(< ?round ?rounds)))
  (exists (seat (player ?one)) (seat (player ~?one)))
  (not (seat (order ?order&:(> ?order ?last))))
  =>
  (modify ?pot (round (+ ?round 1)) (last-order 0)))

(defrule the-agreed-rounds-end-the-game
  ?pot <- (pot (phase between) (last-order ?last) (rounds ?rounds) (round ?rounds))
  (not (seat (order ?order&:(> ?order ?last))))
  =>
  (modify ?pot (phase sharing)))

(defrule an-empty-pot-is-anted-again
  ?pot <- (pot (phase ready) (chips 0) (ante ?ante))
  =>
  (announce anted-again 0 ?ante)
  (do-for-all-facts ((?seat seat)) TRUE (assert (owes-ante (player ?seat:player))))
  (modify ?pot (phase anteing)))

(defrule ante-again
  ?owes <- (owes-ante (player ?player))
  ?pot <- (pot (ante ?ante))
  (wallet (player ?player) (chips ?chips&:(>= ?chips ?ante)) (break-until 0))
  =>
  (retract ?owes)
  (ante-up ?pot ?player))

(defrule who-cannot-ante-leaves
  ?owes <- (owes-ante (player ?player))
  (pot (ante ?ante))
  (not (wallet (player ?player) (chips ?chips&:(>= ?chips ?ante)) (break-until 0)))
  ?seat <- (seat (player ?player))
  =>
  (retract ?owes ?seat)
  (announce cannot-ante ?player 0))

(defrule the-antes-are-in
  ?pot <- (pot (phase anteing))
  (not (owes-ante))
  =>
  (modify ?pot (phase between)))

(defrule reshuffle-a-thin-deck
  (pot (phase ready) (chips ~0))
  (pile (name deck) (items $?cards&:(< (length$ ?cards) ?*reshuffle-below*)))
  =>
  (announce reshuffled 0 0)
  (new-deck))

(defrule the-next-seat-gets-a-card
  ?pot <- (pot (phase ready) (chips ~0) (last-order ?last))
  (pile (name deck) (items $?cards&:(>= (length$ ?cards) ?*reshuffle-below*)))
  (seat (player ?player) (order ?order&:(> ?order ?last)))
  (not (seat (order ?sooner&:(< ?last ?sooner ?order))))
  =>
  (assert (go (player ?player) (cards (draw deck))))
  (modify ?pot (phase playing) (last-order ?order)))

(defrule those-still-seated-share-the-pot
  ?pot <- (pot (phase sharing) (chips ?chips))
  =>
  (announce game-over 0 ?chips)
  (do-for-all-facts ((?seat seat)) TRUE
    (pay ?seat:player (share ?chips ?seat:order) share)
    (announce shared ?seat:player (share ?chips ?seat:order)))
  (sweep-away pot seat go ran-out ping)
  (rest))

(defrule a-closed-table-shares-the-pot-too
  (report)
  (pot (chips ?chips))
  (seat (player ?player) (order ?order))
  =>
  (assert (claim (player ?player) (chips (share ?chips ?order)))))
