;;; A cash table. Players bring chips, come and go as they like, and take their stack with them.
;;; With computers at the table the chips are for practice, and no wallet is touched.

(deffacts what-a-player-brings (big-blinds-to-bring least 20 usual 50 most 200))

(deftemplate bringing "What a request to sit down asks for."
  (slot blind)
  (slot computers)
  (slot at-least (type INTEGER)))   ; for somebody who has lately left

(defglobal ?*a-stack-is-remembered* = 3600)

(deffunction left-with "What a player must bring back, as far as their wallet and the largest bet allow." (?player)
  (do-for-fact ((?got-up got-up) (?wallet wallet))
      (and (eq ?player ?got-up:player ?wallet:player) (< (now) (+ ?got-up:at ?*a-stack-is-remembered*)))
    (return (min ?got-up:took ?wallet:chips (largest-bet))))
  0)

;;; What may be brought

(defrule practice-chips-go-by-the-blind-alone
  (or (cash-table (blind ?blind) (computers ~0)) (bringing (blind ?blind) (computers ~0)))
  (big-blinds-to-bring least ?least usual ?usual most ?most)
  =>
  (assert (buy-in (least (* ?least ?blind)) (usual (* ?usual ?blind)) (most (* ?most ?blind)))))

(defrule real-chips-must-also-be-within-the-smallest-and-the-largest-bet
  (or (cash-table (blind ?blind) (computers 0)) (bringing (blind ?blind) (computers 0)))
  (big-blinds-to-bring least ?least usual ?usual most ?most)
  (settings (smallest-bet ?smallest) (largest-bet ?largest))
  =>
  (assert (buy-in (least (max ?smallest (* ?least ?blind)))
                  (usual (max ?smallest (min ?largest (* ?usual ?blind))))
                  (most (min ?largest (* ?most ?blind))))))

;;; Sitting down

(defrule anyone-may-open-a-table-where-there-is-none
  (offer)
  (not (hand))
  (not (lobby))
  =>
  (assert (legal (verb open) (button no))
          (legal (verb tournament) (button no))))

(defrule anyone-may-join-at-any-time "A button brings the usual chips, if there is a seat to be had."
  (offer)
  (cash-table (computers ?computers))
  (not (finished))
  (buy-in (least ?least) (usual ?usual) (most ?most))
  (seats-between ? ?seats)
  =>
  (assert (legal (verb join) (button no)))
  (if (and (< (seat-count) ?seats) (takes-newcomers ?computers ?least ?most)) then
    (assert (legal (verb join) (chips ?usual) (label button-bring chips (stake-at ?usual ?computers))))))

(defrule chips-may-be-typed-in-big-blinds
  (offer)
  (cash-table (blind ?blind))
  =>
  (offer-a-unit everyone join unit-big-blind ?blind 0)
  (offer-a-unit everyone topup unit-big-blind ?blind 0))

(defrule a-join-that-names-its-chips-is-never-too-late
  ?request <- (request (verb join) (stage ~0) (chips ~0))
  (cash-table)
  (not (named-no-amount))
  =>
  (modify ?request (stage 0)))

(defrule a-channel-has-one-table
  (request (verb ?verb&open|tournament) (again ?again) (blind ?blind) (computers ?computers))
  (cash-table)
  (not (cash-table (blind ?blind&:(eq ?again yes)) (computers ?computers)))
  =>
  (refuse table-busy))

(defrule a-later-tap-on-a-new-table-joins-it
  ?request <- (request (verb open) (again yes) (blind ?blind) (computers ?computers))
  (cash-table (blind ?blind) (computers ?computers))
  =>
  (modify ?request (verb join)))

(defrule the-big-blind-has-a-half
  (request (verb open) (blind 1))
  (legal (verb open))
  =>
  (refuse blind-too-small))

(defrule the-opener-brings-chips
  (request (verb open) (blind ?blind&~1) (computers ?computers))
  (legal (verb open))
  =>
  (assert (bringing (blind ?blind) (computers ?computers))))

(defrule whoever-joins-brings-chips
  (request (verb join) (player ?player))
  (cash-table (blind ?blind) (computers ?computers))
  (not (stack (player ?player)))
  (seats-between ? ?seats)
  (test (< (seat-count) ?seats))
  =>
  (assert (bringing (blind ?blind) (computers ?computers) (at-least (left-with ?player)))))

(defrule whoever-returns-within-an-hour-brings-back-what-they-left-with
  (request (verb join) (player ?player) (chips ?chips&~0))
  (bringing (at-least ?owed&:(< ?chips ?owed)))
  (buy-in (least ?least&:(< ?least ?owed)))
  (wallet (player ?player) (break-until 0))
  (settings (betting yes) (gifts yes))
  =>
  (reply bring-back chips ?owed))

(defrule that-answer-has-a-button-for-it
  (offer)
  (host--look)
  (not (finished))
  (got-up (player ?player))
  (not (stack (player ?player)))
  (test (> (left-with ?player) 0))
  =>
  (assert (legal (verb join) (player ?player) (seen-by ?player) (chips (left-with ?player)) (button under-reply)
                 (label button-bring chips (left-with ?player)))))

(defrule whoever-cannot-afford-the-usual-chips-has-a-button-for-what-they-have
  (offer)
  (host--look)
  (not (finished))
  (cash-table (computers 0))
  (buy-in (least ?least) (usual ?usual))
  (wallet (player ?player) (chips ?balance&:(<= ?least ?balance (- ?usual 1))) (break-until 0))
  (settings (betting yes) (gifts yes))
  (not (stack (player ?player)))
  (seats-between ? ?seats)
  (test (< (seat-count) ?seats))
  =>
  (assert (legal (verb join) (player ?player) (seen-by ?player) (chips ?balance) (button under-reply)
                 (label button-bring chips ?balance))))

(defrule a-leaver-comes-back-only-when-their-hand-is-over
  (request (verb join) (player ?player))
  (cash-table)
  (stack (player ?player))
  (not (seat (player ?player)))
  =>
  (refuse hand-not-over))

(defrule a-player-who-names-no-amount-brings-the-usual-one-or-what-they-can
  ?request <- (request (player ?player) (chips 0))
  (bringing (computers ?computers) (at-least ?owed))
  (buy-in (least ?least) (usual ?usual))
  (wallet (player ?player) (chips ?balance))
  =>
  (assert (named-no-amount))
  (modify ?request (chips (if (> ?computers 0) then ?usual else (max ?least ?owed (min ?usual ?balance))))))

(defrule all-is-the-most-that-may-be-brought
  ?request <- (request (all yes) (chips ?chips))
  (bringing (at-least ?owed))
  (buy-in (most ?most&:(> ?chips (max ?most ?owed))))
  =>
  (modify ?request (chips (max ?most ?owed))))

(defrule bring-neither-less-nor-more-than-may-be-brought
  (request (verb ?verb) (all ?all) (chips ?chips&~0))
  (bringing (at-least ?owed))
  (buy-in (least ?least) (most ?most&:(<= ?least ?most)))
  (test (or (and (< ?chips ?least) (<= ?owed ?least)) (and (eq ?all no) (> ?chips (max ?most ?owed)))))
  =>
  (refuse bring-between least (max ?least ?owed) most (max ?most ?owed) command ?verb))

(defrule whoever-cannot-afford-that-much-is-told-what-they-can-bring
  (request (player ?player) (all no) (chips ?chips))
  (bringing (computers 0) (at-least ?owed))
  (buy-in (least ?least) (most ?most&:(<= ?chips ?most)))
  (wallet (player ?player) (chips ?balance&:(<= ?least ?balance (- ?chips 1))) (break-until 0))
  (settings (betting yes) (gifts yes))
  =>
  (refuse bring-less chips ?chips least (max ?least ?owed) balance ?balance
          command (if (any-factp ((?table cash-table)) TRUE) then join else open)))

(defrule the-largest-bet-must-allow-the-least-that-may-be-brought
  (request)
  (bringing (computers 0))
  (buy-in (least ?least))
  (settings (betting yes) (largest-bet ?largest&:(< ?largest ?least)))
  =>
  (refuse blind-too-big chips ?largest least ?least))

(defrule the-smallest-bet-must-allow-the-most-that-may-be-brought
  (request)
  (bringing (computers 0))
  (buy-in (most ?most))
  (settings (betting yes) (smallest-bet ?smallest&:(> ?smallest ?most)))
  =>
  (refuse blind-too-low chips ?smallest most ?most))

(defrule the-chips-that-are-brought-are-a-wager "In place of any for an amount that has been cut down since."
  (request (player ?player) (chips ?chips&~0))
  (bringing (computers 0))
  =>
  (sweep-away wager)
  (assert (wager (player ?player) (chips ?chips) (against players))))

(deffunction sit-with "Never in the place of a leaver's stack, the button or a blind." (?player ?chips)
  (bind ?last (do-for-fact ((?hand hand)) TRUE (max ?hand:button ?hand:small ?hand:big)))
  (do-for-all-facts ((?stack stack)) TRUE (bind ?last (max ?last ?stack:order)))
  (assert (stack (player ?player) (order (take-a-seat ?player ?last)) (chips ?chips))))

(defrule open-a-cash-table "Each computer brings as much as the opener."
  ?action <- (action (verb open) (player ?player) (chips ?chips) (blind ?blind) (computers ?computers))
  =>
  (retract ?action)
  (assert (cash-table (blind ?blind) (computers ?computers))
          (hand (blind ?blind))
          (between-hands))
  (if (= ?computers 0) then (collect ?player ?chips buy-in))
  (sit-with ?player ?chips)
  (loop-for-count (?number ?computers) (sit-with (sym-cat computer- ?number) ?chips)))

(defrule join-a-cash-table "After the first deal, for the price of a big blind."
  ?action <- (action (verb join) (player ?player) (chips ?chips))
  (cash-table (computers ?computers))
  (hand (number ?number))
  =>
  (retract ?action)
  (if (= ?computers 0) then (collect ?player ?chips buy-in))
  (sit-with ?player ?chips)
  (if (> ?number 0) then (assert (owes-a-blind (player ?player))))
  (if (= (players-in in all-in) 0) then (assert (between-hands))))

;;; Getting up

(defrule whoever-is-seated-may-leave "They are asked first if that would fold their hand."
  (offer)
  (cash-table)
  (seat (player ?player&:(is-person ?player)))
  (stack (player ?player) (state ?state))
  =>
  (assert (legal (verb leave) (player ?player) (tone plain) (button (if (eq ?state in) then ask-first else yes)))))

(defrule a-late-leave-holds-if-it-costs-a-blind-at-most
  ?request <- (request (verb leave) (player ?player) (stage ~0))
  (cash-table (blind ?blind))
  (stack (player ?player) (state ?state) (staked ?staked&:(or (neq ?state in) (<= ?staked ?blind))))
  =>
  (modify ?request (stage 0)))

(defrule a-late-leave-does-not-fold-a-hand-that-its-player-has-bet-on
  (request (verb leave) (player ?player) (stage ?pressed&~0))
  (stage (number ~?pressed))
  (cash-table (blind ?blind))
  (stack (player ?player) (state in) (staked ?staked&:(> ?staked ?blind)))
  =>
  (refuse leaving-folds chips ?staked))

(defrule a-computer-with-no-chips-left-loses-its-seat
  (between-hands)
  (cash-table)
  (stack (player ?player&:(not (is-person ?player))) (chips 0))
  ?seat <- (seat (player ?player))
  =>
  (retract ?seat)
  (announce out-of-chips player ?player))

(defrule whoever-has-left-takes-their-stack "And later, whatever their last hand brings them."
  (cash-table (computers 0))
  ?stack <- (stack (player ?player) (chips ?chips&~0))
  (not (seat (player ?player)))
  =>
  (pay ?player ?chips cash-out)
  (assert (cashed-out (player ?player) (chips (+ (take-from cashed-out ?player) ?chips))))
  (modify ?stack (chips 0)))

(defrule practice-chips-are-left-behind "A person is placed by how many stacks are larger, less any top-ups."
  (cash-table (computers ~0))
  (hand (number ?number))
  ?stack <- (stack (player ?player) (state out|folded) (chips ?chips) (staked 0))
  (not (seat (player ?player)))
  (not (pots-awarded))
  (not (topping-up (player ?player)))
  =>
  (retract ?stack)
  (bind ?own (- ?chips (take-from topped-up ?player)))
  (bind ?larger (find-all-facts ((?other stack)) (> (- ?other:chips (chips-in topped-up ?other:player)) ?own)))
  (if (and (is-person ?player) (> ?number 0)) then (place ?player (+ 1 (length$ ?larger)))))

(defrule a-cash-table-has-no-last-place
  (cash-table)
  ?departed <- (departed)
  =>
  (retract ?departed))

(defrule a-closed-table-gives-everyone-their-stack-and-what-they-put-into-the-hand
  (report)
  (cash-table (computers 0))
  (stack (player ?player) (chips ?chips) (staked ?staked))
  =>
  (assert (claim (player ?player) (chips (+ ?chips ?staked (chips-in topping-up ?player))))))
