;;; What the shipped games against the house share. It is no part of format 1.
;;; The game declares the verb `explain`, with no name.

(deftemplate came-out "How the last hand ended for a player, with the balance that it left them."
  (slot player)
  (slot net (type INTEGER))
  (slot balance (type INTEGER)))

(deffunction note-result "Pay them first." (?player ?net)
  (do-for-fact ((?wallet wallet)) (eq ?wallet:player ?player)
    (assert (came-out (player ?player) (net ?net) (balance ?wallet:chips)))))

(deffunction can-stake "Whether the house would let them add this to a stake." (?player ?chips)
  (any-factp ((?wallet wallet) (?settings settings))
    (and (eq ?wallet:player ?player)
         (eq ?settings:betting yes)
         (= ?wallet:break-until 0)
         (<= ?chips ?wallet:chips (- ?settings:ceiling 1)))))

(deffunction can-bet (?player ?chips)
  (and (<= (smallest-bet) ?chips (largest-bet)) (can-stake ?player ?chips)))

(defrule the-rules-are-told-in-private "Their button goes where a second tap would otherwise land on a bet."
  (request (verb explain))
  =>
  (reply rule-book))

;;; The last hand's result stays through the next, in one line

(deffunction count-results "With 1 those who won, and with -1 those who lost." (?sign)
  (length$ (find-all-facts ((?each came-out)) (> (* ?sign ?each:net) 0))))

(deffunction results-fit-by-name () (<= (length$ (find-all-facts ((?each came-out)) TRUE)) 2))

(defrule name-one-or-two-players-last-results
  (report)
  (in-play)
  (came-out (player ?player) (net ?net))
  (test (results-fit-by-name))
  =>
  (bind ?is-second (any-factp ((?other came-out))
                     (or (> ?other:net ?net) (and (= ?other:net ?net) (< ?other:player ?player)))))
  (say last-result position (if ?is-second then 2 else 1) player ?player chips (abs ?net)
       change (if (> ?net 0) then won else (if (< ?net 0) then lost else even))))

(defrule count-a-crowds-last-results
  (report)
  (in-play)
  (test (not (results-fit-by-name)))
  =>
  (say last-results won (count-results 1) lost (count-results -1)))
