;;; Liar's Dice: bid on the dice under everyone's cups, or call the last bid. Two points win.

(deffacts the-table
  (seats-between 2 4)
  (on-your-turn bid call shake)
  (faces 1 2 3 4 5 6))

(deftemplate match (slot ante) (slot computers))

(deftemplate bid "At least this many of all the dice show this face." (slot player) (slot count) (slot face))

;;; These three last for one step.
(deftemplate called (slot player) (slot it (allowed-values lie exact)))
(deftemplate verdict (slot call (allowed-values right wrong)))
(deftemplate point (slot for) (slot against))

(deffunction dice-in-play () (* 3 (seat-count)))

(deffunction count-of (?face $?dice)
  (bind ?count 0)
  (foreach ?die ?dice (if (= ?die ?face) then (bind ?count (+ ?count 1))))
  ?count)

(deffunction all-the-dice ()
  (bind ?dice (create$))
  (do-for-all-facts ((?cup pile)) (eq ?cup:name cup) (bind ?dice (create$ ?dice ?cup:items)))
  ?dice)

;;; The lobby

(defrule anyone-may-open-a-table
  (offer)
  (not (lobby))
  (not (match))
  =>
  (assert (legal (verb open) (button no))))

(defrule nothing-else-is-done-without-a-table
  (request (verb join|deal|bid|call))
  (not (lobby))
  (not (match))
  =>
  (refuse no-table))

(defrule opening-a-table-opens-its-lobby
  ?action <- (action (verb open) (player ?player) (ante ?ante) (computers ?computers))
  =>
  (retract ?action)
  (open-lobby ?player ?ante ?computers))

(defrule a-lobby-that-is-called-off-ends-the-table
  (called-off)
  =>
  (assert (finished)))

;;; Rolling

(deffunction roll-for (?player)
  (assert (pile (name cup) (player ?player) (seen-by ?player) (items (draw dice) (draw dice) (draw dice)))))

(defrule everyone-rolls-three-dice-under-a-cup-and-the-first-seat-bids
  (started (ante ?ante) (computers ?computers))
  =>
  (assert (match (ante ?ante) (computers ?computers)))
  (seal-dice dice 6)
  (foreach ?player (seated)
    (assert (score (player ?player) (points 0)))
    (roll-for ?player))
  (give-turn (nth$ 1 (seated))))

;;; Bidding

(deffunction offer-bids "The lowest bid on a face is a button, and any higher one can be typed." (?player ?face ?least)
  (if (<= ?least (dice-in-play)) then
    (assert (legal (verb bid) (player ?player) (face ?face) (count ?least))
            (legal (verb bid) (player ?player) (face ?face) (range count ?least (dice-in-play)) (button no)))))

(defrule the-first-bid-may-be-anything
  (offer)
  (turn (player ?player))
  (not (bid))
  (faces $? ?face $?)
  =>
  (offer-bids ?player ?face 1))

(defrule a-later-bid-is-of-more-dice-or-as-many-of-a-higher-face
  (offer)
  (turn (player ?player))
  (bid (count ?count) (face ?last))
  (faces $? ?face $?)
  =>
  (offer-bids ?player ?face (if (> ?face ?last) then ?count else (+ ?count 1))))

(defrule a-lower-bid-is-refused
  (request (verb bid) (player ?player) (count ?count) (face ?face))
  (turn (player ?player))
  (bid (count ?last-count) (face ?last-face))
  (test (or (< ?count ?last-count) (and (= ?count ?last-count) (<= ?face ?last-face))))
  =>
  (refuse too-low count ?last-count face ?last-face))

(defrule nobody-bids-more-dice-than-there-are
  (request (verb bid) (player ?player) (count ?count&:(> ?count (dice-in-play))))
  (turn (player ?player))
  =>
  (refuse too-many count (dice-in-play)))

(defrule a-bid-passes-the-turn-on
  ?action <- (action (verb bid) (player ?player) (count ?count) (face ?face))
  =>
  (retract ?action)
  (sweep-away bid)
  (assert (bid (player ?player) (count ?count) (face ?face)))
  (next-turn))

;;; Calling

(deffunction lift-the-cups "They take the place of those that were lifted a round before." ()
  (do-for-all-facts ((?old pile)) (eq ?old:name lifted) (retract ?old))
  (delayed-do-for-all-facts ((?cup pile)) (eq ?cup:name cup) (modify ?cup (name lifted) (seen-by everyone))))

(deffunction score-a-point (?winner ?loser)
  (sweep-away bid)
  (do-for-fact ((?score score)) (eq ?score:player ?winner) (modify ?score (points (+ ?score:points 1))))
  (assert (point (for ?winner) (against ?loser))))

(defrule a-bid-may-be-called-a-lie-or-exact
  (offer)
  (turn (player ?player))
  (bid)
  =>
  (assert (legal (verb call) (player ?player) (tone danger))
          (legal (verb call) (player ?player) (it exact) (label button-exact))))

(defrule the-first-bid-must-come-before-a-call
  (request (verb call) (player ?player))
  (turn (player ?player))
  (not (bid))
  =>
  (refuse nothing-to-call))

(defrule call-the-bid
  ?action <- (action (verb call) (player ?player) (it ?it))
  =>
  (retract ?action)
  (assert (called (player ?player) (it ?it))))

(defrule a-call-lifts-every-cup "It is a lie if fewer dice show the face, and exact if just that many do."
  (called (player ?player) (it ?it))
  (bid (count ?count) (face ?face))
  =>
  (bind ?found (count-of ?face (all-the-dice)))
  (bind ?is-right (if (eq ?it lie) then (< ?found ?count) else (= ?found ?count)))
  (lift-the-cups)
  (announce called player ?player it ?it count ?count face ?face found ?found)
  (assert (verdict (call (if ?is-right then right else wrong)))))

(defrule a-right-call-scores-for-the-caller
  (verdict (call right))
  (called (player ?caller))
  (bid (player ?bidder))
  =>
  (score-a-point ?caller ?bidder))

(defrule a-wrong-call-scores-for-the-bidder
  (verdict (call wrong))
  (called (player ?caller))
  (bid (player ?bidder))
  =>
  (score-a-point ?bidder ?caller))

(defrule after-a-first-point-everyone-rolls-again-and-the-loser-bids
  (point (for ?winner) (against ?loser))
  (score (player ?winner) (points 1))
  =>
  (announce scored player ?winner)
  (foreach ?player (seated) (roll-for ?player))
  (give-turn ?loser))

(defrule a-second-point-wins
  (point (for ?winner))
  (score (player ?winner) (points 2))
  =>
  (assert (game-over)))

;;; Running out of time, and leaving

(defrule a-player-who-runs-out-of-time-calls-the-bid-a-lie
  ?timed-out <- (timed-out (player ?player))
  (bid)
  =>
  (retract ?timed-out)
  (assert (called (player ?player) (it lie))))

(defrule with-no-bid-to-call-they-miss-their-turn
  ?timed-out <- (timed-out)
  (not (bid))
  =>
  (retract ?timed-out)
  (next-turn))

(defrule anyone-seated-may-leave
  (offer)
  (turn)
  (seat (player ?player))
  =>
  (assert (legal (verb leave) (player ?player) (button no))))

(deffunction can-go-on ()
  (and (> (seat-count) 1) (any-factp ((?seat seat)) (is-person ?seat:player))))

(defrule when-a-player-leaves-the-others-roll-again-and-the-next-bids
  (left)
  (test (can-go-on))
  =>
  (sweep-away bid pile)
  (foreach ?player (seated) (roll-for ?player))
  (next-turn))

(defrule the-game-is-over-when-one-player-or-no-person-is-left
  (left)
  (test (not (can-go-on)))
  =>
  (assert (game-over)))

;;; The end

(defrule the-winner-takes-the-antes
  (game-over)
  =>
  (split-pot win (winners))
  (place-by-score)
  (spend-sources)
  (assert (finished)))

(defrule a-finished-game-offers-a-rematch
  (offer)
  (finished)
  (match (ante ?ante) (computers ?computers))
  =>
  (offer-rematch ?ante ?computers))

(defrule after-a-game-between-people-the-computers-are-on-offer-too
  (offer)
  (finished)
  (match (computers 0))
  =>
  (assert (legal (verb open) (computers 2) (tone plain) (label play-computers))))
