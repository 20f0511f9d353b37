;;; Werewolf: the roles, and what holds by night and by day alike. Only the living have a seat.

(deftemplate cast "Everybody who was dealt a role, in the order of their seats."
  (multislot players)
  (slot wolves (type INTEGER))
  (slot computers (type INTEGER)))

(deftemplate role "A living player's." (slot player) (slot seen-by) (slot kind))

(deftemplate out (slot player) (slot role))

(deftemplate phase "Night 1 comes before day 1." (slot time (allowed-values night day)) (slot number (type INTEGER)))

(deftemplate lull "How many days and nights have begun since anybody was put out." (slot rounds (type INTEGER)))

(deftemplate news "How the last night or day ended." (slot what) (slot player) (slot role))

(deftemplate leaver "The latest since then." (slot player) (slot role))

(deftemplate absentee "Put out at the end of the last day." (slot player))

(deftemplate deed "What the wolves, the seer or the doctor did in one night."
  (slot player (default nobody))
  (slot seen-by (default nobody))
  (slot night (type INTEGER))
  (slot role)
  (slot whom)
  (slot outcome (default none)))   ; for the wolves `killed` or `saved`, and for the seer `wolf` or `no-wolf`

(deftemplate packmate "A report tells the wolves of each other, and of whom each has chosen tonight."
  (slot player)
  (slot seen-by (default wolves))
  (slot prey))

(deftemplate ending (slot how (allowed-values village wolves stalemate deserted)))

(deffacts the-village
  (seats-between 5 20)
  (teams (names wolves village))
  (side-of wolf wolves) (side-of seer village) (side-of doctor village) (side-of villager village)
  (bag-for 5 6 wolf seer)
  (bag-for 7 11 wolf wolf seer doctor)
  (bag-for 12 15 wolf wolf wolf seer doctor)
  (bag-for 16 20 wolf wolf wolf wolf seer doctor))

(deffunction in-seat-order ($?players)
  (bind ?in-order (create$))
  (foreach ?player (do-for-fact ((?cast cast)) TRUE ?cast:players)
    (if (member$ ?player ?players) then (bind ?in-order (create$ ?in-order ?player))))
  ?in-order)

(deffunction living-as (?kind)
  (bind ?found (create$))
  (do-for-all-facts ((?role role)) (eq ?role:kind ?kind) (bind ?found (create$ ?found ?role:player)))
  (in-seat-order ?found))

(deffunction out-as (?kind)
  (bind ?found (create$))
  (do-for-all-facts ((?out out)) (eq ?out:role ?kind) (bind ?found (create$ ?found ?out:player)))
  (in-seat-order ?found))

(deffunction the-pack "As a wolf knows it." (?wolf)
  (rest$ (reveal ?wolf wolf (living-as wolf))))

(deffunction you-are "The message that tells a player their role." (?player ?kind)
  (bind ?partners (if (eq ?kind wolf) then (delete-member$ (the-pack ?player) ?player) else (create$)))
  (create$ you-are role ?kind partners (length$ ?partners) all-players ?partners))

(deffunction begin (?time ?number)
  (sweep-away phase)
  (assert (phase (time ?time) (number ?number)))
  (do-for-fact ((?lull lull)) TRUE (modify ?lull (rounds (+ ?lull:rounds 1))))
  (note-down it-is time ?time number ?number)
  (if (eq ?time night)
    then (all-choose secretly (turn-seconds) (seated))
    else (all-choose openly (* 3 (turn-seconds)) (seated))))

(deffunction offer-a-choice "Only its player sees it, since it differs from role to role." (?player $?targets)
  (if (may-choose ?player) then
    (assert (legal (verb choose) (player ?player) (seen-by ?player) (among whom ?targets)
                   (tone (if (has-chosen ?player) then plain else main))))))

(deffunction put-out "Shows their role, and returns it. They are left with no secret." (?player)
  (bind ?kind (do-for-fact ((?role role)) (eq ?role:player ?player) ?role:kind))
  (reveal everyone ?player ?kind)
  (do-for-fact ((?role role)) (eq ?role:player ?player) (retract ?role))
  (do-for-fact ((?seat seat)) (eq ?seat:player ?player) (retract ?seat))
  (delayed-do-for-all-facts ((?deed deed)) (eq ?deed:player ?player) (modify ?deed (seen-by nobody)))
  (do-for-fact ((?lull lull)) TRUE (modify ?lull (rounds 0)))
  (assert (out (player ?player) (role ?kind)))
  ?kind)

(deffunction break-the-news "The player, unless it is nobody, is put out." (?what ?player)
  (reveal everyone ?what ?player)
  (bind ?kind (if (eq ?player nobody) then none else (put-out ?player)))
  (sweep-away news leaver absentee)
  (assert (news (what ?what) (player ?player) (role ?kind)))
  (note-down news what ?what player ?player role ?kind))

(deftemplate headcount "Taken whenever the game may have been decided." (slot wolves) (slot others))

(deffunction count-heads ()
  (bind ?wolves (length$ (living-as wolf)))
  (sweep-away headcount)
  (assert (headcount (wolves ?wolves) (others (- (seat-count) ?wolves)))))

(deffunction end-the-round ()
  (count-heads)
  (assert (round-over)))

;;; The lobby. Its own `open` would bring an ante, and its own `deal` a cut.

(defrule anyone-may-open-a-table
  (offer)
  (not (deadline))
  =>
  (assert (legal (verb open) (button no))))

(defrule a-table-opens-for-no-chips
  ?action <- (action (verb open) (player ?player) (computers ?computers))
  =>
  (retract ?action)
  (open-lobby ?player 0 ?computers))

(defrule a-lobby-that-closes-ends-the-table
  (called-off)
  =>
  (assert (finished)))

(defrule each-seat-draws-a-role-from-the-sealed-bag "Villagers make up the number."
  ?started <- (started (computers ?computers))
  (bag-for ?fewest ?most $?roles)
  (test (<= ?fewest (seat-count) ?most))
  =>
  (retract ?started)
  (while (< (length$ ?roles) (seat-count)) (bind ?roles (create$ ?roles villager)))
  (seal-pile bag ?roles)
  (foreach ?player (seated) (assert (role (player ?player) (seen-by ?player) (kind (draw bag)))))
  (assert (cast (players (seated)) (computers ?computers)
                (wolves (- (length$ ?roles) (length$ (delete-member$ ?roles wolf))))))
  (do-for-all-facts ((?role role)) TRUE (note-down-for ?role:player (you-are ?role:player ?role:kind)))
  (assert (lull))
  (begin night 1))

;;; Teams

(defrule the-living-hear-their-team
  (report)
  (role (player ?player) (kind ?kind))
  (side-of ?kind ?team)
  =>
  (put-in-team ?player ?team yes))

(defrule whoever-is-out-stays-in-their-team-but-hears-nothing
  (report)
  (out (player ?player) (role ?kind))
  (side-of ?kind ?team)
  =>
  (put-in-team ?player ?team no))

(defrule the-wolves-know-each-other-and-see-each-others-choices
  (report)
  (choosing)
  (role (player ?wolf) (kind wolf))
  =>
  (bind ?prey (do-for-fact ((?secret chosen)) (eq ?wolf ?secret:player ?secret:seen-by) ?secret:value))
  (bind ?prey (if ?prey then ?prey else nobody))
  (reveal wolves ?wolf wolf ?prey)
  (assert (packmate (player ?wolf) (prey ?prey))))

;;; Choosing

(defrule nobody-chooses-in-the-lobby
  (request (verb choose))
  (lobby)
  =>
  (refuse not-started))

(defrule a-spectator-chooses-nobody
  (request (verb choose) (player ?player))
  (cast (players $?players&:(not (member$ ?player ?players))))
  =>
  (refuse only-watching))

(defrule whoever-is-out-can-only-watch
  (request (verb choose) (player ?player))
  (out (player ?player))
  =>
  (refuse you-are-out))

(defrule whoever-is-out-cannot-be-chosen
  (request (verb choose) (player ?player) (whom ?whom))
  (seat (player ?player))
  (out (player ?whom))
  =>
  (refuse already-out player ?whom))

(defrule only-the-doctor-may-choose-themselves-and-only-by-night
  (request (verb choose) (player ?player) (whom ?player))
  (role (player ?player) (kind ?kind))
  (phase (time ?time&:(or (eq ?time day) (neq ?kind doctor))))
  =>
  (refuse yourself))

(defrule a-choice-stands-until-it-is-changed
  ?action <- (action (verb choose) (player ?player) (whom ?whom))
  =>
  (retract ?action)
  (take-choice ?player ?whom))

;;; Leaving

(defrule whoever-leaves-is-out
  ?action <- (action (verb leave) (player ?player))
  (choosing)
  =>
  (retract ?action)
  (bind ?kind (put-out ?player))
  (sweep-away leaver)
  (assert (leaver (player ?player) (role ?kind)))
  (note-down walked-out player ?player role ?kind)
  (count-heads))

(defrule whoever-chose-a-leaver-chooses-again
  (out (player ?gone))
  ?chosen <- (chosen (value ?gone))
  =>
  (retract ?chosen))
