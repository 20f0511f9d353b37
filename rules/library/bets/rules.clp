;;; The buttons for a `bet` and its `amount`: sizes that fit the table, a typed amount, and one's last bet again.
;;; The game declares the verb `repeat`, with no name. Its rules never see it, since it arrives as a `bet`.

(defglobal ?*rungs* = (create$ 1 5 10))

(deffunction bankroll "A stake on the table counts, so that the buttons stay put while people bet." (?player)
  (do-for-fact ((?wallet wallet)) (eq ?wallet:player ?player) (- ?wallet:chips (net-of ?player))))

(deffunction bankrolls ()
  (bind ?all (create$))
  (do-for-all-facts ((?seat seat)) (is-person ?seat:player) (bind ?all (create$ ?all (bankroll ?seat:player))))
  (sort > ?all))

(deffunction small-bet "The largest power of ten that these chips could pay twenty times." (?chips)
  (bind ?bet 1)
  (while (<= (* 200 ?bet) ?chips) (bind ?bet (* 10 ?bet)))
  ?bet)

(deffunction bet-sizes "They suit the middling player, and somebody can afford each but the first." (?least)
  (bind ?bankrolls (bankrolls))
  (if (= (length$ ?bankrolls) 0) then (bind ?bankrolls (create$ 1000)))
  (bind ?middling (nth$ (div (+ (length$ ?bankrolls) 1) 2) ?bankrolls))
  (bind ?first (max ?least (smallest-bet) (small-bet ?middling)))
  (bind ?sizes (create$))
  (foreach ?times ?*rungs*
    (bind ?size (min (largest-bet) (* ?times ?first)))
    (if (<= ?least ?size (max ?first (expand$ ?bankrolls))) then (bind ?sizes (create$ ?sizes ?size))))
  ?sizes)

(deffunction offer-the-last-bet "Once anybody at the table has one." (?to-whom)
  (if (any-factp ((?seat seat) (?last record)) (and (eq ?last:key last-bet) (eq ?last:player ?seat:player)))
    then (assert (legal (verb repeat) (player ?to-whom)))))

(deffunction offer-bets (?to-whom ?least)
  (foreach ?size (bet-sizes ?least) (assert (legal (verb bet) (player ?to-whom) (amount ?size))))
  (assert (legal (verb bet) (player ?to-whom)))
  (offer-the-last-bet ?to-whom))

(defrule my-last-bet-is-a-bet-of-that-amount
  ?request <- (request (verb repeat) (player ?player))
  (record (player ?player) (key last-bet) (values ?chips))
  =>
  (modify ?request (verb bet) (amount ?chips)))

(defrule a-newcomer-has-no-last-bet
  (request (verb repeat) (player ?player))
  (not (record (player ?player) (key last-bet)))
  =>
  (refuse last-bet))

;;; In a module that takes the focus, so that it sees the action before the game's rule retracts it.
(defmodule LAST-BET (import MAIN ?ALL))

(defrule every-bet-is-remembered
  (declare (auto-focus TRUE))
  (action (verb bet) (player ?player&:(is-person ?player)) (amount ?chips))
  =>
  (remember ?player last-bet ?chips))
