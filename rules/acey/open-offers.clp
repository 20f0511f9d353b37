;;; The open table: everyone bets against the house on the same third card, at true odds. Ace is low.
;;; This file has the odds, and what may be asked for. open-play.clp plays a hand, and open-screen.clp shows it.

(deffunction winnings "Of the 50 unseen cards, 4 for each rank between win." (?stake ?gap)
  (div (* ?stake (- 50 (* 4 ?gap))) (* 4 ?gap)))

(deffunction least-that-wins-a-chip (?gap)
  (+ (div (- (* 4 ?gap) 1) (- 50 (* 4 ?gap))) 1))

(deffunction gap (?a ?b) (ranks-between (rank-ace-low ?a) (rank-ace-low ?b)))

(deffunction falls-between (?card ?a ?b)
  (strictly-between (rank-ace-low ?card) (rank-ace-low ?a) (rank-ace-low ?b)))

;;; Offers

(defrule anyone-may-type-a-bet
  (offer)
  (not (pot))
  =>
  (assert (legal (verb bet) (button no))))

(defrule anyone-may-join-between-hands
  (offer)
  (not (pot))
  (not (hand))
  (not (finished))
  (settings (betting ?is-on))
  =>
  (assert (legal (verb join) (button ?is-on) (tone plain))))

(defrule anyone-may-join-or-pass-on-two-cards "Neither is plain, so that both come before the bets."
  (offer)
  (hand)
  =>
  (assert (legal (verb join) (label button-wait)) (legal (verb pass))))

(deffunction typed-bets-that-can-win "The latest two." (?gap)
  (bind ?stakes (create$))
  (do-for-all-facts ((?typed typed-bet)) (> (winnings ?typed:stake ?gap) 0)
    (bind ?stakes (create$ ?typed:stake (delete-member$ ?stakes ?typed:stake))))
  (subseq$ ?stakes 1 2))

(deffunction usual-bets "Three that can win. A lone player's last bet is one of them." (?least)
  (bind ?player (nth$ 1 (seated)))
  (bind ?last (nth$ 1 (recall ?player last-bet 0)))
  (if (and (= (seat-count) 1) (>= ?last ?least) (can-bet ?player ?last))
    then (subseq$ (create$ ?last (delete-member$ (bet-sizes ?least) ?last)) 1 3)
    else (bet-sizes ?least)))

(defrule offer-typed-bets-and-others-that-can-win "Four at most: with more, they would be drawn above the rest."
  (offer)
  (hand (gap ?gap&:(<= (least-that-wins-a-chip ?gap) (largest-bet))))
  =>
  (bind ?typed (typed-bets-that-can-win ?gap))
  (bind ?usual (usual-bets (least-that-wins-a-chip ?gap)))
  (foreach ?stake ?typed
    (assert (legal (verb bet) (amount ?stake) (tone go)))
    (bind ?usual (delete-member$ ?usual ?stake)))
  (foreach ?stake (subseq$ ?usual 1 (- 4 (length$ ?typed)))
    (assert (legal (verb bet) (amount ?stake) (tone (if (= (length$ ?typed) 0) then go else plain)))))
  (assert (legal (verb bet))))

(defrule several-players-share-a-button-for-their-own-last-bets "It goes by the hand before, so as not to come and go."
  (offer)
  (legal (verb bet) (amount ~any))
  (hand)
  (exists (came-out))
  (exists (seat (player ?player)) (seat (player ~?player)))
  =>
  (assert (legal (verb repeat) (tone go))))

;;; Refusals

(defrule only-those-who-may-bet-deal-or-join
  (request (verb deal|join) (player ?player))
  (not (pot))
  =>
  (assert (wager (player ?player) (limits no))))

(defrule a-bet-is-a-wager
  (request (verb bet) (player ?player) (amount ?stake))
  (not (pot))
  =>
  (assert (wager (player ?player) (chips ?stake))))

(defrule one-answer-each
  (request (verb bet|pass) (player ?player))
  (hand)
  (answer (player ?player))
  =>
  (refuse already-answered))

(defrule a-stake-must-be-able-to-win-a-chip
  (request (verb bet) (player ?player) (amount ?stake))
  (hand (gap ?gap&:(= (winnings ?stake ?gap) 0)))
  (not (answer (player ?player)))
  =>
  (if (<= (least-that-wins-a-chip ?gap) (largest-bet))
    then (refuse wins-nothing chips (max (smallest-bet) (least-that-wins-a-chip ?gap)))
    else (refuse only-pass)))

(defrule no-pass-without-cards
  (request (verb pass))
  (not (hand))
  (not (pot))
  =>
  (refuse no-cards))

(defrule calls-belong-to-the-pot-table
  (request (verb call))
  (not (pot))
  =>
  (refuse nothing-to-call))
