;;; One turn at the pot table: two cards, perhaps a call, then a bet or a pass. Ace is high unless called low.

(defglobal ?*time-to-finish-typing* = 10)

(deftemplate showdown (slot card) (slot stake))

(deffunction is-ace (?card) (= (rank-ace-low ?card) 1))

(deffunction same-rank (?a ?b) (= (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction hits-the-post (?card ?a ?b) (or (same-rank ?card ?a) (same-rank ?card ?b)))

(deffunction wins (?card ?a ?b ?low ?high)
  (and (not (hits-the-post ?card ?a ?b)) (< ?low (rank-ace-high ?card) ?high)))

(deffunction pair-bounds "A call on a pair wins on every rank to that side." (?call ?card)
  (if (eq ?call higher) then (create$ (rank-ace-high ?card) 15) else (create$ 0 (rank-ace-high ?card))))

(deffunction largest-legal-bet (?pot ?balance ?post-pays)
  (min ?pot (largest-bet) (div ?balance ?post-pays)))

(deffunction ask (?player)
  (next-turn)
  (do-for-fact ((?house house)) TRUE (time-out-in ?house:turn-seconds))
  (assert (ping (player ?player))))

(deffunction was-present (?player)
  (do-for-fact ((?seat seat)) (= ?seat:player ?player) (modify ?seat (missed 0))))

;;; The two cards

(defrule a-first-ace-is-called-before-the-second-card-shows
  ?go <- (go (player ?player) (needs first-look) (cards ?first&:(is-ace ?first)))
  =>
  (modify ?go (needs ace-call))
  (ask ?player))

(defrule any-other-first-card-gets-its-second
  ?go <- (go (needs first-look) (cards ?first&:(not (is-ace ?first))))
  =>
  (modify ?go (needs second-card) (cards ?first (draw deck)) (low (rank-ace-high ?first))))

(defrule call-the-ace
  ?command <- (command (name call) (player ?player) (args ?call&high|low))
  ?go <- (go (needs ace-call) (cards ?ace))
  =>
  (retract ?command)
  (was-present ?player)
  (modify ?go (needs second-card) (call ?call) (cards ?ace (draw deck)) (low (if (eq ?call low) then 1 else 14))))

(defrule a-pair-is-called-higher-or-lower
  ?go <- (go (player ?player) (needs second-card) (cards ?a ?b&:(same-rank ?a ?b)))
  =>
  (modify ?go (needs pair-call) (call none) (post-pays 3))
  (ask ?player))

(defrule call-the-pair
  ?command <- (command (name call) (player ?player) (args ?call&higher|lower))
  ?go <- (go (needs pair-call) (cards ?card ?))
  =>
  (retract ?command)
  (was-present ?player)
  (bind ?bounds (pair-bounds ?call ?card))
  (modify ?go (needs bet) (call ?call) (low (nth$ 1 ?bounds)) (high (nth$ 2 ?bounds)))
  (ask ?player))

(defrule neighbours-end-the-turn
  ?go <- (go (player ?player) (needs second-card) (low ?rank) (cards ?a ?b))
  (test (= (ranks-between ?rank (rank-ace-high ?b)) 0))
  =>
  (retract ?go)
  (announce neighbours ?player 0 ?a ?b))

(defrule two-cards-apart-await-a-bet
  ?go <- (go (player ?player) (needs second-card) (low ?rank) (cards ?a ?b&:(not (same-rank ?a ?b))))
  (test (> (ranks-between ?rank (rank-ace-high ?b)) 0))
  =>
  (if (< ?rank (rank-ace-high ?b))
    then (modify ?go (needs bet) (high (rank-ace-high ?b)))
    else (modify ?go (needs bet) (cards ?b ?a) (low (rank-ace-high ?b)) (high ?rank)))
  (ask ?player))

;;; Refusals

(defrule wait-your-turn
  (request (name bet|pass|call) (player ?player))
  (go (player ?whose&~?player))
  =>
  (refuse not-your-turn player ?whose))

(defrule a-bet-typed-as-the-clock-ran-out-is-not-for-the-next-cards "Neighbours can bring the turn straight back."
  (request (name bet) (player ?player) (turn 0))
  (go (player ?player))
  (ran-out (player ?player) (at ?at&:(<= (- (now) ?at) ?*time-to-finish-typing*)))
  =>
  (refuse stale))

(defrule an-ace-is-high-or-low
  (go (player ?player) (needs ace-call))
  (request (name bet|call) (player ?player) (args ~high&~low $?))
  =>
  (refuse call-the-ace))

(defrule a-pair-is-higher-or-lower
  (go (player ?player) (needs pair-call))
  (request (name bet|call) (player ?player) (args ~higher&~lower $?))
  =>
  (refuse call-the-pair))

(defrule nothing-left-to-call
  (go (player ?player) (needs bet))
  (request (name call) (player ?player))
  =>
  (refuse nothing-to-call))

(defrule all-is-the-largest-legal-bet
  (go (player ?player) (needs bet) (post-pays ?times))
  ?request <- (request (name bet) (player ?player) (args ? all))
  (pot (chips ?pot))
  (wallet (player ?player) (chips ?balance))
  =>
  (modify ?request (args (max 1 (largest-legal-bet ?pot ?balance ?times)))))

(defrule bet-up-to-the-pot
  (go (player ?player) (needs bet))
  (request (name bet) (player ?player) (args ?stake))
  (pot (chips ?pot))
  (test (> ?stake (min ?pot (largest-bet))))
  =>
  (refuse above-the-pot chips (min ?pot (largest-bet))))

(defrule a-bet-must-cover-the-post
  (go (player ?player) (needs bet) (post-pays ?times))
  (request (name bet) (player ?player) (args ?stake))
  =>
  (assert (wager (player ?player) (chips ?stake) (worst-case (* ?times ?stake)) (against players) (limits no))))

;;; The bet

(defrule a-bet-turns-the-third-card
  ?command <- (command (name bet) (player ?player) (args ?stake))
  (go (needs bet))
  =>
  (retract ?command)
  (was-present ?player)
  (assert (showdown (card (draw deck)) (stake ?stake))))

(deffunction pay-in (?what ?player ?chips $?cards)
  (collect ?player ?chips ?what)
  (do-for-fact ((?pot pot)) TRUE (modify ?pot (chips (+ ?pot:chips ?chips))))
  (announce ?what ?player ?chips ?cards))

(defrule between-wins-the-bet-from-the-pot
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?go <- (go (player ?player) (cards ?a ?b) (low ?low) (high ?high&:(wins ?card ?a ?b ?low ?high)))
  ?pot <- (pot (chips ?chips))
  =>
  (retract ?showdown ?go)
  (pay ?player ?stake win)
  (modify ?pot (chips (- ?chips ?stake)))
  (announce won ?player ?stake ?a ?card ?b))

(defrule outside-pays-the-bet-in
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?go <- (go (player ?player) (cards ?a ?b) (low ?low) (high ?high))
  (test (not (or (wins ?card ?a ?b ?low ?high) (hits-the-post ?card ?a ?b))))
  =>
  (retract ?showdown ?go)
  (pay-in missed ?player ?stake ?a ?card ?b))

(defrule the-post-pays-double-and-three-of-a-rank-triple
  ?showdown <- (showdown (card ?card) (stake ?stake))
  ?go <- (go (player ?player) (post-pays ?times) (cards ?a ?b&:(hits-the-post ?card ?a ?b)))
  =>
  (retract ?showdown ?go)
  (pay-in (if (same-rank ?a ?b) then trips else post) ?player (* ?times ?stake) ?a ?card ?b))

(defrule pass-the-turn
  ?command <- (command (name pass) (player ?player))
  ?go <- (go (cards $?cards))
  =>
  (retract ?command ?go)
  (was-present ?player)
  (announce passed ?player 0 ?cards))

(defrule a-turn-that-times-out-is-a-pass
  ?command <- (command (name timeout))
  ?go <- (go (player ?player) (cards $?cards))
  ?seat <- (seat (player ?player) (missed 0))
  =>
  (retract ?command ?go)
  (modify ?seat (missed 1))
  (sweep-away ran-out)
  (assert (ran-out (player ?player) (at (now))))
  (announce timed-out ?player 0 ?cards))

(defrule two-in-a-row-give-up-the-seat
  ?command <- (command (name timeout))
  ?go <- (go (player ?player) (cards $?cards))
  ?seat <- (seat (player ?player) (missed 1))
  =>
  (retract ?command ?go ?seat)
  (announce timed-out-twice ?player 0 ?cards))

;;; The report

(deffunction count-chances "Among the cards still unseen." (?call ?a ?b ?low ?high)
  (bind ?unseen (do-for-fact ((?pile pile)) (eq ?pile:name deck) ?pile:items))
  (bind ?wins 0)
  (bind ?posts 0)
  (foreach ?card ?unseen
    (if (wins ?card ?a ?b ?low ?high) then (bind ?wins (+ ?wins 1)))
    (if (hits-the-post ?card ?a ?b) then (bind ?posts (+ ?posts 1))))
  (assert (chances (call ?call) (wins ?wins) (posts ?posts) (unseen (length$ ?unseen)))))

(defrule a-turn-may-always-be-passed
  (report)
  (go (player ?player))
  =>
  (assert (in-play) (legal (name pass) (player ?player))))

(defrule offer-the-ace-calls
  (report)
  (go (player ?player) (needs ace-call))
  =>
  (foreach ?call (create$ high low) (assert (legal (name call) (player ?player) (args ?call)))))

(defrule offer-the-pair-calls
  (report)
  (go (player ?player) (needs pair-call) (cards ?a ?b))
  =>
  (foreach ?call (create$ higher lower)
    (assert (legal (name call) (player ?player) (args ?call)))
    (count-chances ?call ?a ?b (expand$ (pair-bounds ?call ?a)))))

(defrule offer-the-ante-half-and-the-most
  (report)
  (go (player ?player) (needs bet) (cards ?a ?b) (low ?low) (high ?high) (post-pays ?times))
  (pot (chips ?pot) (ante ?ante))
  (wallet (player ?player) (chips ?balance))
  =>
  (count-chances none ?a ?b ?low ?high)
  (bind ?most (largest-legal-bet ?pot ?balance ?times))
  (assert (most (stake ?most) (worst-case (* ?times ?most))))
  (foreach ?stake (create$ 1 ?ante (div ?most 2) ?most)
    (if (<= 1 ?stake ?most) then (assert (legal (name bet) (player ?player) (args ?stake))))))
