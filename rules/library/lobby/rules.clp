;;; Gathering players for a game. Sitting down pays the ante into the pot.
;;; The game says how many may sit, as in (seats-between 2 6). It declares the verbs open, join, leave and deal,
;;; plays `open` with open-lobby, and plays whichever of these two facts ends the lobby.

(deftemplate started (slot ante) (slot computers))

(deftemplate called-off)

(deftemplate lobby (slot ante (type INTEGER)) (slot computers (type INTEGER)))

(defglobal ?*lobby-lasts* = 120)

(deffunction sit-down (?player ?ante)
  (bind ?last 0)
  (do-for-all-facts ((?seat seat)) TRUE (bind ?last (max ?last ?seat:order)))
  (assert (seat (player ?player) (order (+ ?last 1))))
  (pay-in ?player ?ante ante)
  (time-out-in ?*lobby-lasts*))

(deffunction get-up (?seat ?ante)
  (pay-out (fact-slot-value ?seat player) ?ante refund)
  (retract ?seat))

(deffunction open-lobby (?player ?ante ?computers)
  (sweep-away seat)
  (assert (lobby (ante ?ante) (computers ?computers)) (pot))
  (sit-down ?player ?ante)
  (loop-for-count (?number ?computers) (sit-down (sym-cat computer- ?number) 0))
  (next-stage))

(deffunction offer-rematch (?ante ?computers)
  (assert (legal (verb open) (ante ?ante) (computers ?computers)
                 (label (if (= ?ante 0) then button-rematch else (create$ lobby-rematch-for chips ?ante))))))

;;; Opening

(defrule the-first-ante-is-a-wager
  (request (verb open) (player ?player) (ante ?ante&~0) (computers 0))
  (not (pot))
  =>
  (assert (wager (player ?player) (chips ?ante) (against players))))

(defrule computers-play-for-no-chips
  (request (verb open) (ante ~0) (computers ~0))
  =>
  (refuse ante-with-computers))

(defrule computers-need-seats-too
  (request (verb open) (computers ?computers))
  (seats-between ? ?most&:(>= ?computers ?most))
  =>
  (refuse too-many-computers most (- ?most 1)))

(defrule a-later-tap-on-rematch-joins
  ?request <- (request (verb open) (again yes) (ante ?ante) (computers ?computers))
  (lobby (ante ?ante) (computers ?computers))
  =>
  (modify ?request (verb join)))

(defrule a-table-holds-one-game-at-a-time
  (request (verb open) (again ?again) (ante ?ante) (computers ?computers))
  (pot)
  (not (lobby (ante ?ante&:(eq ?again yes)) (computers ?computers)))
  =>
  (refuse table-busy))

;;; Joining and leaving

(defrule nobody-sits-twice
  (request (verb join) (player ?player))
  (seat (player ?player))
  =>
  (refuse already-seated))

(defrule only-the-seated-can-leave
  (request (verb leave) (player ?player))
  (not (seat (player ?player)))
  =>
  (refuse not-seated))

(defrule nobody-joins-once-it-has-started
  (request (verb join) (player ?player))
  (pot)
  (not (lobby))
  (not (seat (player ?player)))
  =>
  (refuse already-started))

(defrule nobody-joins-a-full-table
  (request (verb join) (player ?player))
  (lobby)
  (seats-between ? ?most)
  (test (>= (seat-count) ?most))
  (not (seat (player ?player)))
  =>
  (refuse table-full seats ?most))

(defrule a-later-ante-is-a-wager
  (request (verb join) (player ?player))
  (lobby (ante ?ante&~0))
  =>
  (assert (wager (player ?player) (chips ?ante) (against players))))

(defrule join-the-lobby
  ?action <- (action (verb join) (player ?player))
  (lobby (ante ?ante))
  =>
  (retract ?action)
  (sit-down ?player ?ante))

(defrule leaving-the-lobby-returns-the-ante
  ?action <- (action (verb leave) (player ?player))
  (lobby (ante ?ante))
  ?seat <- (seat (player ?player))
  =>
  (retract ?action)
  (get-up ?seat ?ante))

(defrule a-lobby-that-never-starts-refunds-everyone
  ?action <- (action (verb timeout))
  (lobby (ante ?ante))
  =>
  (retract ?action)
  (do-for-all-facts ((?seat seat)) TRUE (get-up ?seat ?ante)))

(defrule a-lobby-with-no-person-closes
  ?lobby <- (lobby)
  (not (seat (player ?player&:(is-person ?player))))
  =>
  (retract ?lobby)
  (sweep-away pot seat)
  (announce lobby-closed)
  (assert (called-off)))

;;; Starting

(deffunction cannot-stake "Whoever has taken a break since joining." (?player ?ante)
  (and (> ?ante 0) (any-factp ((?wallet wallet)) (and (eq ?wallet:player ?player) (> ?wallet:break-until 0)))))

(deffunction able-to-start (?ante)
  (length$ (find-all-facts ((?seat seat)) (not (cannot-stake ?seat:player ?ante)))))

(defrule nothing-is-played-in-the-lobby
  (request (verb ?verb))
  (on-your-turn $? ?verb $?)
  (lobby)
  =>
  (refuse not-started))

(defrule only-the-seated-start-the-game
  (request (verb deal) (player ?player))
  (lobby)
  (not (seat (player ?player)))
  =>
  (refuse join-first))

(defrule a-button-from-elsewhere-does-not-start-this-game
  (request (verb deal) (again yes) (player ?player))
  (lobby)
  (seat (player ?player))
  =>
  (refuse table-busy))

(defrule it-takes-enough-players
  (request (verb deal) (player ?player))
  (lobby (ante ?ante))
  (seat (player ?player))
  (seats-between ?fewest ?)
  (test (and (< (able-to-start ?ante) ?fewest) (not (cannot-stake ?player ?ante))))
  =>
  (refuse too-few-players players-needed ?fewest))

(defrule starting-puts-the-antes-at-risk
  (request (verb deal) (player ?player))
  (lobby (ante ~0))
  =>
  (assert (wager (player ?player) (against players) (limits no))))

(defrule whoever-cannot-stake-is-refunded-at-the-start
  (action (verb deal))
  (lobby (ante ?ante))
  ?seat <- (seat (player ?player&:(cannot-stake ?player ?ante)))
  =>
  (get-up ?seat ?ante)
  (announce on-a-break player ?player))

(defrule start-the-game
  ?action <- (action (verb deal))
  ?lobby <- (lobby (ante ?ante) (computers ?computers))
  (not (seat (player ?player&:(cannot-stake ?player ?ante))))
  =>
  (retract ?action ?lobby)
  (assert (started (ante ?ante) (computers ?computers))))

;;; Offers and the report

(defrule the-lobby-offers "A move that could only be refused has no button."
  (offer)
  (lobby (ante ?ante))
  (seats-between ?fewest ?most)
  (settings (betting ?betting) (gifts ?gifts) (smallest-bet ?smallest) (largest-bet ?largest))
  =>
  (bind ?may-stake (or (= ?ante 0) (eq yes ?betting ?gifts)))
  (bind ?may-join (and ?may-stake (< (seat-count) ?most) (or (= ?ante 0) (<= ?smallest ?ante ?largest))))
  (bind ?may-start (and ?may-stake (>= (able-to-start ?ante) ?fewest)))
  (assert (legal (verb join) (button (if ?may-join then yes else no))
                 (label (if (= ?ante 0) then (create$) else (create$ lobby-join-for chips ?ante))))
          (legal (verb deal) (button (if ?may-start then yes else no)) (tone go) (label button-start))
          (legal (verb leave) (tone plain))))

(defrule show-the-lobby "A game's own wording may count down with `until`."
  (report)
  (lobby (ante ?ante))
  (seats-between ?fewest ?most)
  (deadline (at ?at))
  (settings (betting ?betting) (gifts ?gifts&:(or (= ?ante 0) (eq yes ?betting ?gifts))))
  =>
  (if (> ?ante 0) then (say lobby-ante chips ?ante))
  (say lobby fewest ?fewest most ?most minutes (div ?*lobby-lasts* 60) until ?at))

(defrule lobby--say-why-a-game-for-chips-cannot-start
  (report)
  (lobby (ante ~0))
  (not (settings (betting yes) (gifts yes)))
  =>
  (say lobby--no-stakes))

(defrule show-who-has-joined
  (report)
  (lobby)
  (seat (player ?player) (order ?order))
  =>
  (show-seat ?player ?order joined))

;;; With the rules for stale buttons, in their module, where its name cannot meet a game's.

(defrule ARRIVE::a-late-leave-forfeits-no-game-that-has-started "Unless it is for no chips, and one tap leaves it."
  (request (verb leave) (player ?player) (stage ?pressed&~0))
  (stage (number ?number) (own-moves ?own&:(< ?pressed (- ?number ?own))))
  (seat (player ?player))
  (pot (chips ?chips))
  (not (lobby))
  (not (legal (verb leave) (player ?player|everyone) (button yes&:(= ?chips 0))))
  =>
  (refuse leaving-the-lobby-now))
