;;; The pot table between turns: its opening, who is next, fresh antes, the reshuffle and the share-out.

(defglobal ?*usual-ante* = 10  ?*reshuffle-below* = 10)

(deffacts the-pot-table
  (seats-between 2 8)
  (on-your-turn bet pass call))

(deftemplate owes-ante (slot player))

;;; The lobby

(defrule usual-ante
  ?request <- (request (verb open) (ante 0))
  =>
  (modify ?request (ante (min (largest-bet) (max (smallest-bet) ?*usual-ante*)))))

(defrule a-pot-table-opens-between-hands
  (request (verb open))
  (hand)
  =>
  (refuse table-busy))

(defrule open-a-lobby
  ?action <- (action (verb open) (player ?player) (ante ?ante) (rounds ?rounds))
  =>
  (retract ?action)
  (sweep-away last-hand answer came-out)
  (open-lobby ?player ?ante 0)
  (assert (rounds (ante ?ante) (agreed ?rounds))))

(defrule a-lobby-that-closes-leaves-the-table-at-rest
  (called-off)
  ?rounds <- (rounds)
  =>
  (retract ?rounds)
  (rest))

(defrule play-starts-before-the-first-seat
  (started)
  ?rounds <- (rounds (phase lobby))
  ?pot <- (pot)
  =>
  (new-deck)
  (assert (turn (player nobody) (order 0)))
  (modify ?pot (if-closed shared))
  (modify ?rounds (phase between)))

;;; Between turns

(defrule a-turn-has-ended
  ?rounds <- (rounds (phase playing))
  (not (two-cards))
  =>
  (modify ?rounds (phase between)))

(defrule one-player-left-ends-the-game
  ?rounds <- (rounds (phase between|playing))
  (not (and (seat (player ?one)) (seat (player ~?one))))
  =>
  (modify ?rounds (phase sharing)))

(defrule someone-has-yet-to-play-this-round
  ?rounds <- (rounds (phase between))
  (turn (order ?last))
  (exists (seat (player ?next) (order ?order&:(> ?order ?last))) (seat (player ~?next)))
  =>
  (modify ?rounds (phase ready)))

(defrule begin-the-next-round
  ?rounds <- (rounds (phase between) (agreed ?agreed) (round ?round&:(< ?round ?agreed)))
  ?turn <- (turn (order ?last))
  (exists (seat (player ?one)) (seat (player ~?one)))
  (not (seat (order ?order&:(> ?order ?last))))
  =>
  (modify ?turn (player nobody) (order 0))
  (modify ?rounds (round (+ ?round 1))))

(defrule the-agreed-rounds-end-the-game
  ?rounds <- (rounds (phase between) (agreed ?agreed) (round ?agreed))
  (turn (order ?last))
  (not (seat (order ?order&:(> ?order ?last))))
  =>
  (modify ?rounds (phase sharing)))

(defrule an-empty-pot-is-anted-again
  ?rounds <- (rounds (phase ready) (ante ?ante))
  (pot (chips 0))
  =>
  (announce anted-again chips ?ante)
  (foreach ?player (seated) (assert (owes-ante (player ?player))))
  (modify ?rounds (phase anteing)))

(defrule ante-again
  ?owes <- (owes-ante (player ?player))
  (rounds (ante ?ante))
  (wallet (player ?player) (chips ?chips&:(>= ?chips ?ante)) (break-until 0))
  =>
  (retract ?owes)
  (pay-in ?player ?ante ante))

(defrule who-cannot-ante-leaves
  ?owes <- (owes-ante (player ?player))
  (rounds (ante ?ante))
  (not (wallet (player ?player) (chips ?chips&:(>= ?chips ?ante)) (break-until 0)))
  ?seat <- (seat (player ?player))
  =>
  (retract ?owes)
  (lose-seat ?seat cannot-ante))

(defrule the-antes-are-in
  ?rounds <- (rounds (phase anteing))
  (not (owes-ante))
  =>
  (modify ?rounds (phase between)))

(defrule reshuffle-a-thin-deck
  (rounds (phase ready))
  (pot (chips ~0))
  (pile (name deck) (items $?cards&:(< (length$ ?cards) ?*reshuffle-below*)))
  =>
  (announce reshuffled)
  (new-deck))

(defrule the-next-seat-gets-a-card
  ?rounds <- (rounds (phase ready))
  (pot (chips ~0))
  (pile (name deck) (items $?cards&:(>= (length$ ?cards) ?*reshuffle-below*)))
  =>
  (bind ?player (next-player))
  (give-turn ?player)
  (assert (two-cards (player ?player) (cards (draw deck))))
  (modify ?rounds (phase playing)))

(defrule those-still-seated-share-the-pot "Whoever has won the most over the game comes first."
  ?rounds <- (rounds (phase sharing))
  (pot (chips ?chips))
  =>
  (announce game-over chips ?chips)
  (split-pot share (seated))
  (foreach ?player (seated) (assert (score (player ?player) (points (net-of ?player)))))
  (place-by-score)
  (sweep-away seat two-cards ran-out)
  (spend-sources)
  (modify ?rounds (phase over))
  (assert (finished)))

(defrule anyone-may-ask-for-a-rematch
  (offer)
  (rounds (phase over) (ante ?ante) (agreed ?agreed))
  =>
  (assert (legal (verb open) (ante ?ante) (rounds ?agreed) (tone go) (label rematch-for chips ?ante))))

;;; The report

(defrule show-the-terms-in-the-lobby
  (report)
  (rounds (phase lobby) (agreed ?agreed))
  =>
  (assert (heading (says pot-title)))
  (say pot-terms rounds ?agreed))

(defrule show-the-round-and-the-clock
  (report)
  (rounds (phase playing) (agreed ?agreed) (round ?round))
  (turn (player ?player) (order ?order))
  =>
  (assert (heading (says pot-round round ?round rounds ?agreed)))
  (show-seat ?player ?order pot-turn seconds (turn-seconds)))

(defrule show-the-other-seats-chips
  (report)
  (turn (player ?to-move))
  (seat (player ?player&~?to-move) (order ?order))
  (wallet (player ?player) (chips ?chips))
  =>
  (show-seat ?player ?order pot-seat chips ?chips))

(defrule show-how-a-pot-table-ended
  (report)
  (rounds (phase over))
  =>
  (assert (heading (says pot-title))))
