;;; What the table shows.

(defrule head-a-cash-table-with-its-blinds
  (report)
  (cash-table (blind ?blind))
  =>
  (assert (heading (says cash-heading small (div ?blind 2) big ?blind))))

(defrule head-a-tournament-with-its-blinds
  (report)
  (tournament)
  (hand (blind ?blind))
  =>
  (assert (heading (says tournament-heading small (div ?blind 2) big ?blind))))

(defrule head-a-tournaments-lobby
  (report)
  (lobby)
  =>
  (assert (heading (says lobby-heading))))

;;; The cards

(defrule show-the-board-with-the-cards-to-come-face-down
  (report)
  (hand (board $?board))
  (or (betting) (hand (board ? $?)))
  =>
  (assert (zone (cards (subseq$ (create$ ?board 0 0 0 0 0) 1 5)))))

(defrule show-each-player-their-own-two-cards
  (report)
  (pile (name hole) (player ?player) (items $?cards))
  (not (made (player ?player)))
  =>
  (assert (zone (player ?player) (seen-by ?player) (cards ?cards))))

(defrule and-from-the-flop-on-what-they-have-made
  (report)
  (pile (name hole) (player ?player) (items $?cards))
  (made (player ?player) (kind ?kind) (ranks ?first ? ? ?fourth ?))
  =>
  (assert (zone (player ?player) (seen-by ?player) (cards ?cards)
                (says you-have kind ?kind first ?first second ?fourth))))

(defrule remind-whoever-may-show-their-cards-what-they-are
  (report)
  (not (betting))
  (pile (name mucked) (player ?player) (seen-by ?player) (items $?cards))
  =>
  (assert (zone (player ?player) (seen-by ?player) (cards ?cards) (says you-had))))

(defrule show-the-cards-of-a-showdown-and-those-that-are-shown-freely
  (report)
  (or (showing (player ?player) (cards $?cards))
      (pile (name mucked) (player ?player) (seen-by everyone) (items $?cards)))
  =>
  (assert (zone (player ?player) (cards ?cards))))

;;; What is at stake

(deffunction side-pots "What two or more have staked beyond the smallest all-in." ()
  (bind ?cap (all-staked))
  (do-for-all-facts ((?stack stack)) (eq ?stack:state all-in) (bind ?cap (min ?cap ?stack:staked)))
  (if (> (length$ (find-all-facts ((?stack stack)) (> ?stack:staked ?cap))) 1) then (staked-above ?cap) else 0))

(defrule show-the-pot-and-the-length-of-a-turn
  (report)
  (betting)
  =>
  (bind ?side (side-pots))
  (say pot chips (- (all-staked) ?side) side ?side seconds (turn-seconds)))

(defrule a-tournament-shows-its-next-blinds
  (report)
  (tournament)
  (not (finished))
  (hand (number ?number))
  (the-big-blind-rises-every ?hands hands through $?levels)
  =>
  (bind ?played (* ?hands (+ (div (- ?number 1) ?hands) 1)))
  (bind ?blind (big-blind-after ?played ?hands ?levels))
  (say next-level small (div ?blind 2) big ?blind number (+ ?played 1)))

(defrule tell-whoever-sits-out-how-long-their-seat-is-kept
  (report)
  (sitting-out (player ?player))
  (stack (player ?player) (state out) (chips ?chips))
  =>
  (assert (line (says (if (= ?chips 0) then you-are-bust else you-sit-out) minutes (div ?*sitting-out-lasts* 60))
                (seen-by ?player))))

(defrule tell-whoever-owes-a-blind
  (report)
  (owes-a-blind (player ?player))
  (hand (blind ?blind))
  =>
  (assert (line (says you-will-post chips ?blind) (seen-by ?player))))

(defrule tell-whoever-has-topped-up-in-a-hand
  (report)
  (topping-up (player ?player) (chips ?chips))
  =>
  (assert (line (says you-will-add chips ?chips) (seen-by ?player))))

(defrule say-what-may-be-brought-to-a-new-cash-table
  (report)
  (cash-table (computers 0))
  (hand (number 0))
  (not (finished))
  (buy-in (least ?least) (most ?most&:(takes-newcomers 0 ?least ?most)))
  =>
  (say bring least ?least most ?most))

(defrule say-that-a-new-table-with-computers-is-for-practice
  (report)
  (cash-table (computers ~0))
  (hand (number 0))
  (not (finished))
  =>
  (say practice))

(defrule say-how-long-a-lone-player-waits
  (report)
  (cash-table)
  (not (betting))
  (seat (player ?player))
  (not (seat (player ~?player)))
  (not (sitting-out))
  (not (finished))
  =>
  (say waiting minutes (div ?*lobby-lasts* 60)))

(defrule say-that-the-deal-waits-for-those-who-sit-out
  (report)
  (not (betting))
  (exists (sitting-out))
  (test (not (has-enough-players)))
  =>
  (say paused))

(defrule say-how-long-it-is-to-the-next-deal
  (report)
  (hand (number ?number))
  (not (betting))
  (not (finished))
  (test (has-enough-players))
  =>
  (if (= ?number 0)
    then (say first-deal minutes (div ?*lobby-lasts* 60))
    else (say next-hand seconds ?*seconds-between-hands*)))

;;; The last hand, in one line, until the next is over

(defrule the-last-hand-is-recalled-once-its-showdown-is-off-the-table
  (report)
  (not (finished))
  (exists (took-a-pot (player ?player)) (not (showing (player ?player))))
  =>
  (assert (recall-the-last-hand)))

(defrule whoever-gained-most-is-named-first
  ?cue <- (recall-the-last-hand)
  (took-a-pot (player ?player) (net ?net) (kind ?kind&:(or (> ?net 0) (eq ?kind unopposed))))
  (not (took-a-pot (net ?more&:(> ?more ?net))))
  (not (took-a-pot (net ?net) (player ?equal&:(< (str-compare (str-cat ?equal) (str-cat ?player)) 0))))
  =>
  (retract ?cue)
  (say last-winner place 1 player ?player chips ?net kind ?kind)
  (do-for-all-facts ((?other took-a-pot)) (and (neq ?other:player ?player) (> ?other:net 0))
    (say last-winner place 2 player ?other:player chips ?other:net kind ?other:kind)))

(defrule if-nobody-gained-the-pot-was-split
  ?cue <- (recall-the-last-hand)
  (took-a-pot (kind ?kind&~unopposed))
  (not (took-a-pot (net ?net&:(> ?net 0))))
  =>
  (retract ?cue)
  (say last-split kind ?kind))

;;; The seats

(deffunction seat-state (?player ?state ?missed)
  (if (and (= ?missed 2) (neq ?state all-in)) then (return away))
  (if (and (eq ?state out) (any-factp ((?out sitting-out)) (eq ?out:player ?player))) then (return away))
  (if (and (eq ?state out) (any-factp ((?betting betting)) TRUE)) then waiting else ?state))

(defrule show-each-stack-and-bet
  (report)
  (hand (button ?button))
  (stack (player ?player) (order ?order) (state ?state) (chips ?chips) (bet ?bet))
  (seat (player ?player) (missed ?missed))
  (not (showing (player ?player)))
  (not (and (tournament) (finished)))
  =>
  (show-seat ?player ?order seat state (seat-state ?player ?state ?missed) chips ?chips bet ?bet
             dealer (if (= ?order ?button) then yes else no)))

(defrule show-a-leaver-who-is-still-all-in
  (report)
  (stack (player ?player) (order ?order) (state all-in) (bet ?bet))
  (not (seat (player ?player)))
  =>
  (show-seat ?player ?order seat state all-in chips 0 bet ?bet dealer no))

(defrule a-showdown-is-told-seat-by-seat-unless-the-end-of-the-table-has-more-to-say
  (report)
  (or (not (finished)) (cash-table (computers ~0)))
  =>
  (assert (tell-the-showdown)))

(defrule name-each-hand-that-took-a-pot-with-what-it-won-or-lost-in-all
  (tell-the-showdown)
  (showing (player ?player) (order ?order) (kind ?kind) (first ?first) (second ?second))
  (took-a-pot (player ?player) (net ?net))
  =>
  (show-seat ?player ?order shows kind ?kind first ?first second ?second (signed ?net)))

(defrule name-each-hand-that-took-nothing
  (tell-the-showdown)
  (showing (player ?player) (order ?order) (kind ?kind) (first ?first) (second ?second))
  (not (took-a-pot (player ?player)))
  =>
  (show-seat ?player ?order beaten kind ?kind first ?first second ?second))

(defrule until-the-next-deal-show-how-a-leaver-did "Below everyone who is seated."
  (report)
  (hand (number ?number&~0))
  (not (betting))
  (not (finished))
  (got-up (player ?player) (net ?net) (hand ?number))
  (not (seat (player ?player)))
  (not (showing (player ?player)))
  =>
  (show-seat ?player 1000000 got-up (signed ?net)))

(defrule a-closed-cash-table-lists-everyone-who-sat-there "From the largest gain down."
  (report)
  (finished)
  (got-up (player ?player) (net ?net))
  =>
  (show-seat ?player (- 0 ?net) sat-here (signed ?net)))

(defrule and-last-those-who-are-too-many-to-name
  (report)
  (finished)
  (other-leavers (net ?net))
  =>
  (assert (status (player everyone) (order 1000000000000000000) (says other-leavers (signed ?net)))))

(defrule a-tournaments-last-showdown-is-named-beside-the-places
  (report)
  (tournament)
  (result (player ?player) (place ?place) (net ?net))
  (showing (player ?player) (kind ?kind))
  =>
  (show-seat ?player ?place last-hand place ?place kind ?kind chips (abs ?net) change (change-of ?net)))
