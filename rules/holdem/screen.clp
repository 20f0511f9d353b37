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

(defrule show-the-cards-of-a-showdown
  (report)
  (showing (player ?player) (cards $?cards))
  =>
  (assert (zone (player ?player) (cards ?cards))))

;;; What is at stake

(defrule show-the-pot-and-the-clock
  (report)
  (betting)
  (deadline (at ?at))
  =>
  (say pot chips (all-staked) until ?at))

(defrule say-what-a-new-cash-table-asks
  (report)
  (cash-table (blind ?blind) (computers ?computers))
  (hand (number 0))
  (not (finished))
  (big-blinds-to-bring least ?least usual ?usual most ?most)
  (deadline (at ?at))
  =>
  (if (= ?computers 0)
    then (say bring chips (* ?usual ?blind) least (* ?least ?blind) most (* ?most ?blind))
    else (say practice))
  (say first-deal until ?at))

(defrule say-when-the-next-hand-comes
  (report)
  (hand (number ~0))
  (not (betting))
  (not (finished))
  (deadline (at ?at))
  =>
  (say (if (>= (seat-count) 2) then next-hand else waiting) until ?at))

;;; The seats

(deffunction seat-state (?state ?missed)
  (if (and (= ?missed 2) (neq ?state all-in)) then (return away))
  (if (and (eq ?state out) (any-factp ((?betting betting)) TRUE)) then waiting else ?state))

(defrule show-each-stack-and-bet
  (report)
  (hand (button ?button))
  (stack (player ?player) (order ?order) (state ?state) (chips ?chips) (bet ?bet))
  (seat (player ?player) (missed ?missed))
  (not (showing (player ?player)))
  (not (and (tournament) (finished)))
  =>
  (show-seat ?player ?order seat state (seat-state ?state ?missed) chips ?chips bet ?bet
             dealer (if (= ?order ?button) then yes else no)))

(defrule show-a-leaver-who-is-still-all-in
  (report)
  (stack (player ?player) (order ?order) (state all-in) (bet ?bet))
  (not (seat (player ?player)))
  =>
  (show-seat ?player ?order seat state all-in chips 0 bet ?bet dealer no))

(defrule name-each-hand-of-a-showdown
  (report)
  (showing (player ?player) (order ?order) (kind ?kind) (won ?won))
  (not (and (tournament) (finished)))
  =>
  (show-seat ?player ?order shows kind ?kind chips ?won))

(deffunction change-of (?net) (if (> ?net 0) then won else (if (< ?net 0) then lost else none)))

(defrule show-how-a-leaver-did-at-a-cash-table "Below everyone who is seated."
  (report)
  (got-up (player ?player) (net ?net))
  (not (showing (player ?player)))
  (or (not (betting)) (test (not (is-crowded))))
  =>
  (show-seat ?player 1000000 got-up chips (abs ?net) change (change-of ?net)))

(defrule a-tournaments-last-showdown-is-named-beside-the-places "With many hands, only a gain has room for its place."
  (report)
  (tournament)
  (result (player ?player) (place ?place) (net ?net))
  (showing (player ?player) (kind ?kind))
  =>
  (if (and (<= ?net 0) (> ?place 1) (> (length$ (find-all-facts ((?each showing)) TRUE)) 6))
    then (show-seat ?player ?place shows kind ?kind chips 0)
    else (show-seat ?player ?place last-hand place ?place kind ?kind chips (abs ?net) change (change-of ?net))))
