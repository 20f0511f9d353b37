;;; What the open table shows.

(deffunction yet-to-answer ()
  (bind ?players (seated))
  (do-for-all-facts ((?spoken answer typed-bet)) TRUE (bind ?players (delete-member$ ?players ?spoken:player)))
  ?players)

(deffunction rank-among "The largest stakes come first, since a crowded table cannot show all." (?template ?player ?stake)
  (length$ (find-all-facts ((?other ?template))
             (or (> ?other:stake ?stake) (and (= ?other:stake ?stake) (< ?other:player ?player))))))

(defrule show-the-odds-before-the-bet
  (report)
  (hand (cards ?low ?high) (gap ?gap))
  =>
  (assert (in-play))
  (show-between ?low 0 ?high)
  (say chance percent (percent-between ?gap)))

(defrule show-what-each-bet-pays "Until the table is crowded, when the others' bets show it."
  (report)
  (hand (gap ?gap))
  (legal (verb bet) (amount ?stake&~any))
  (test (< (length$ (find-all-facts ((?spoken answer typed-bet)) TRUE)) 5))
  =>
  (say pays stake ?stake winnings (winnings ?stake ?gap)))

(defrule say-so-if-no-bet-can-win
  (report)
  (hand)
  (not (legal (verb bet) (amount ~any)))
  =>
  (say no-only-pass))

(defrule show-how-long-the-rest-have-to-answer
  (report)
  (hand)
  (exists (answer))
  =>
  (assert (heading (says last-call seconds ?*last-call*))))

(defrule show-who-is-awaited
  (report)
  (not (pot))
  (test (> (length$ (yet-to-answer)) 0))
  =>
  (say (if (any-factp ((?hand hand)) TRUE) then waiting else seated) players (yet-to-answer)))

(defrule show-the-third-card
  (report)
  (last-hand (cards ?low ?high) (third ?third&~0))
  =>
  (show-between ?low ?third ?high))

(defrule show-each-pass-and-waiting-bet
  (report)
  (answer (player ?player) (stake ?stake) (result ?result&passed|waiting) (winnings ?winnings))
  =>
  (show-seat ?player (rank-among answer ?player ?stake) (sym-cat answer- ?result) stake ?stake winnings ?winnings))

(defrule show-each-settled-bet-with-the-balance-that-it-left
  (report)
  (answer (player ?player) (stake ?stake) (result ?result&won|lost) (winnings ?winnings))
  (came-out (player ?player) (balance ?balance))
  =>
  (show-seat ?player (rank-among answer ?player ?stake) (sym-cat answer- ?result) stake ?stake winnings ?winnings balance ?balance))

(defrule ask-about-each-typed-bet "Below the answers."
  (report)
  (typed-bet (player ?player) (stake ?stake))
  =>
  (show-seat ?player (+ (seat-count) (rank-among typed-bet ?player ?stake)) bet-or-pass stake ?stake))
