;;; One turn at the pot table: two cards, perhaps a call, then a bet or a pass. Ace is high unless called low.

(defglobal ?*time-to-finish-typing* = 10)

(deftemplate showdown (slot card) (slot stake))

(deffunction is-ace (?card) (= (rank-ace-low ?card) 1))

(deffunction hits-the-post (?card ?a ?b) (or (same-rank ?card ?a) (same-rank ?card ?b)))

(deffunction wins (?card ?a ?b ?low ?high)
  (and (not (hits-the-post ?card ?a ?b)) (< ?low (rank-ace-high ?card) ?high)))

(deffunction pair-bounds "A call on a pair wins on every rank to that side." (?call ?card)
  (if (eq ?call higher) then (create$ (rank-ace-high ?card) 15) else (create$ 0 (rank-ace-high ?card))))

(deffunction largest-legal-bet (?pot ?balance ?post-pays)
  (min ?pot (largest-bet) (div ?balance ?post-pays)))

;;; The two cards

(defrule a-first-ace-is-called-before-the-second-card-shows
  ?two <- (two-cards (needs first-look) (cards ?first&:(is-ace ?first)))
  =>
  (modify ?two (needs ace-call)))

(defrule any-other-first-card-gets-its-second
  ?two <- (two-cards (needs first-look) (cards ?first&:(not (is-ace ?first))))
  =>
  (modify ?two (needs second-card) (cards ?first (draw deck)) (low (rank-ace-high ?first))))

(defrule call-the-ace
  ?action <- (action (verb call) (player ?player) (choice ?call))
  ?two <- (two-cards (needs ace-call) (cards ?ace))
  =>
  (retract ?action)
  (give-turn ?player)
  (modify ?two (needs second-card) (call ?call) (cards ?ace (draw deck)) (low (if (eq ?call low) then 1 else 14))))

(defrule a-pair-is-called-higher-or-lower
  ?two <- (two-cards (needs second-card) (cards ?a ?b&:(same-rank ?a ?b)))
  =>
  (modify ?two (needs pair-call) (call none) (post-pays 3)))

(defrule call-the-pair
  ?action <- (action (verb call) (player ?player) (choice ?call))
  ?two <- (two-cards (needs pair-call) (cards ?card ?))
  =>
  (retract ?action)
  (give-turn ?player)
  (bind ?bounds (pair-bounds ?call ?card))
  (modify ?two (needs bet) (call ?call) (low (nth$ 1 ?bounds)) (high (nth$ 2 ?bounds))))

(defrule neighbours-end-the-turn
  ?two <- (two-cards (player ?player) (needs second-card) (low ?rank) (cards ?a ?b))
  (test (= (ranks-between ?rank (rank-ace-high ?b)) 0))
  =>
  (retract ?two)
  (announce neighbours player ?player cards ?a ?b))

(defrule two-cards-apart-await-a-bet
  ?two <- (two-cards (needs second-card) (low ?rank) (cards ?a ?b&:(not (same-rank ?a ?b))))
  (test (> (ranks-between ?rank (rank-ace-high ?b)) 0))
  =>
  (if (< ?rank (rank-ace-high ?b))
    then (modify ?two (needs bet) (high (rank-ace-high ?b)))
    else (modify ?two (needs bet) (cards ?b ?a) (low (rank-ace-high ?b)) (high ?rank))))

;;; Offers

(deffacts the-calls
  (call-for ace-call high) (call-for ace-call low)
  (call-for pair-call higher) (call-for pair-call lower))

(defrule a-turn-may-always-be-passed
  (offer)
  (two-cards (player ?player))
  =>
  (assert (legal (verb pass) (player ?player))))

(defrule offer-the-calls
  (offer)
  (two-cards (player ?player) (needs ?need))
  (call-for ?need ?call)
  =>
  (assert (legal (verb call) (player ?player) (choice ?call))))

(defrule offer-any-bet-that-the-player-can-cover
  (offer)
  (two-cards (player ?player) (needs bet) (post-pays ?times))
  (pot (chips ?pot))
  (wallet (player ?player) (chips ?balance))
  =>
  (bind ?most (largest-legal-bet ?pot ?balance ?times))
  (assert (legal (verb bet) (player ?player) (range amount 1 ?most) (button (if (> ?most 0) then yes else no)))))

(deffunction follows-start-or-a-call ()
  (any-factp ((?two two-cards) (?rounds rounds))
    (or (neq ?two:call none) (and (= ?rounds:round 1) (eq ?two:player (nth$ 1 (seated)))))))

(defrule the-rules-come-where-start-or-a-call-was-tapped
  (offer)
  (two-cards (needs bet))
  (test (follows-start-or-a-call))
  =>
  (assert (legal (verb explain))))

(defrule offer-the-last-bet-the-most-and-half-if-there-is-room "A first bet is as large as the ante."
  (offer)
  (legal (verb bet) (player ?player) (range amount ? ?most))
  (rounds (ante ?ante))
  =>
  (bind ?usual (nth$ 1 (recall ?player last-bet ?ante)))
  (bind ?half (if (follows-start-or-a-call) then 0 else (div ?most 2)))
  (foreach ?stake (create$ (if (<= ?usual ?most) then ?usual else ?ante) ?half ?most)
    (if (<= 1 ?stake ?most) then (assert (legal (verb bet) (player ?player) (amount ?stake) (tone go))))))

;;; Refusals

(defrule a-bet-typed-as-the-clock-ran-out-is-not-for-the-next-cards "Neighbours can bring the turn straight back."
  (request (verb bet) (player ?player) (stage 0))
  (two-cards (player ?player))
  (ran-out (player ?player) (at ?at&:(<= (- (now) ?at) ?*time-to-finish-typing*)))
  =>
  (refuse stale))

(defrule an-ace-is-high-or-low
  (two-cards (player ?player) (needs ace-call))
  (request (verb bet|call) (player ?player) (choice ~high&~low))
  =>
  (refuse call-the-ace))

(defrule a-pair-is-higher-or-lower
  (two-cards (player ?player) (needs pair-call))
  (request (verb bet|call) (player ?player) (choice ~higher&~lower))
  =>
  (refuse call-the-pair))

(defrule nothing-left-to-call
  (two-cards (player ?player) (needs bet))
  (request (verb call) (player ?player))
  =>
  (refuse nothing-to-call))

(defrule all-is-the-largest-legal-bet
  ?request <- (request (verb bet) (player ?player) (all yes))
  (legal (verb bet) (player ?player) (range amount ? ?most))
  =>
  (modify ?request (all no) (amount (max 1 ?most))))

(defrule bet-up-to-the-pot
  (legal (verb bet) (player ?player) (range amount ? ?most))
  (request (verb bet) (player ?player) (all no) (amount ?stake))
  (pot (chips ?pot&:(> ?stake (min ?pot (largest-bet)))))
  =>
  (refuse above-the-pot chips ?most))

(defrule a-bet-must-cover-the-post
  (two-cards (player ?player) (needs bet) (post-pays ?times))
  (request (verb bet) (player ?player) (all no) (amount ?stake))
  =>
  (assert (wager (player ?player) (chips ?stake) (worst-case (* ?times ?stake)) (against players) (limits no))))

;;; The bet

(defrule a-bet-turns-the-third-card
  ?action <- (action (verb bet) (amount ?stake))
  (two-cards (needs bet))
  =>
  (retract ?action)
  (assert (showdown (card (draw deck)) (stake ?stake))))

(deffunction lose (?how ?player ?chips $?cards)
  (pay-in ?player ?chips ?how)
  (announce ?how player ?player chips ?chips cards ?cards))

(defrule between-wins-the-bet-from-the-pot
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?two <- (two-cards (player ?player) (cards ?a ?b) (low ?low) (high ?high&:(wins ?card ?a ?b ?low ?high)))
  =>
  (retract ?showdown ?two)
  (pay-out ?player ?stake win)
  (announce won player ?player chips ?stake cards ?a ?card ?b))

(defrule outside-pays-the-bet-in
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?two <- (two-cards (player ?player) (cards ?a ?b) (low ?low) (high ?high))
  (test (not (or (wins ?card ?a ?b ?low ?high) (hits-the-post ?card ?a ?b))))
  =>
  (retract ?showdown ?two)
  (lose missed ?player ?stake ?a ?card ?b))

(defrule the-post-pays-double-and-three-of-a-rank-triple
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?two <- (two-cards (player ?player) (post-pays ?times) (cards ?a ?b&:(hits-the-post ?card ?a ?b)))
  =>
  (retract ?showdown ?two)
  (lose (if (same-rank ?a ?b) then trips else post) ?player (* ?times ?stake) ?a ?card ?b))

(defrule pass-the-turn
  ?action <- (action (verb pass) (player ?player))
  ?two <- (two-cards (cards $?cards))
  =>
  (retract ?action ?two)
  (announce passed player ?player cards ?cards))

(defrule a-turn-that-times-out-is-a-pass
  ?timed-out <- (timed-out (player ?player))
  ?two <- (two-cards (player ?player))
  =>
  (retract ?timed-out ?two)
  (sweep-away ran-out)
  (assert (ran-out (player ?player) (at (now)))))

(defrule a-leavers-cards-go-with-them
  (left (player ?player))
  ?two <- (two-cards (player ?player))
  =>
  (retract ?two))

;;; The report

(deffunction percent-to-win "Among the cards still unseen." (?a ?b ?low ?high)
  (bind ?unseen (do-for-fact ((?pile pile)) (eq ?pile:name deck) ?pile:items))
  (bind ?wins 0)
  (foreach ?card ?unseen
    (if (wins ?card ?a ?b ?low ?high) then (bind ?wins (+ ?wins 1))))
  (round (/ (* 100 ?wins) (length$ ?unseen))))

(defrule show-an-ace-alone
  (report)
  (two-cards (needs ace-call) (cards ?ace))
  (pot (chips ?pot))
  =>
  (assert (zone (cards ?ace 0) (says ace-alone card-name ?ace)))
  (say call-ace pot ?pot))

(defrule show-two-cards
  (report)
  (two-cards (cards ?a ?b) (call none))
  =>
  (show-between ?a 0 ?b))

(defrule show-two-cards-and-their-call
  (report)
  (two-cards (cards ?a ?b) (call ?call&~none))
  =>
  (assert (zone (cards ?a 0 ?b) (says called call ?call low-card-name ?a high-card-name ?b))))

(defrule show-the-chance-of-each-call-on-a-pair
  (report)
  (two-cards (needs pair-call) (cards ?a ?b))
  (pot (chips ?pot))
  =>
  (say call-pair pot ?pot higher (percent-to-win ?a ?b (expand$ (pair-bounds higher ?a)))
                          lower (percent-to-win ?a ?b (expand$ (pair-bounds lower ?a)))))

(defrule show-the-pot-the-chance-and-the-worst-case
  (report)
  (two-cards (needs bet) (cards ?a ?b) (low ?low) (high ?high) (post-pays ?times))
  (pot (chips ?pot))
  =>
  (say odds pot ?pot percent (percent-to-win ?a ?b ?low ?high) times ?times))

(defrule say-so-if-the-worst-case-cannot-be-covered
  (report)
  (legal (verb bet) (range amount ? 0))
  =>
  (say cannot-cover))
