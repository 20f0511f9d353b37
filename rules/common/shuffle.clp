;;; Shuffling and dealing any pile, and the 52-card deck whose shuffle players can check.

(deftemplate pile (slot name (type SYMBOL)) (multislot items))

(deftemplate shuffle "Asks for a pile to be shuffled." (slot pile))

(deftemplate swap "The shuffle's own count, from the pile's size down."
  (slot pile) (slot at) (multislot items))

(deftemplate shuffle-done (slot pile))

(deftemplate deal "Asks for cards for the players named, or for all who are seated."
  (slot pile (default deck))
  (slot each (type INTEGER) (default 1))
  (multislot to))

(deftemplate dealt (slot player (type INTEGER)) (multislot cards))

(deftemplate deck "The account of the pile named `deck` that is published once it is spent."
  (slot number (type INTEGER))
  (slot shuffles (type INTEGER))
  (slot spent (allowed-values no yes))
  (multislot drawn))

;;; Cards are 1 to 52: ace to king of clubs, then of diamonds, hearts and spades.
(deffunction rank-ace-low (?card) (+ (mod (- ?card 1) 13) 1))

(deffunction rank-ace-high (?card) (if (= (rank-ace-low ?card) 1) then 14 else (rank-ace-low ?card)))

(deffunction ranks-between (?a ?b) (- (abs (- ?a ?b)) 1))

(deffunction strictly-between (?rank ?a ?b) (< (min ?a ?b) ?rank (max ?a ?b)))

(deffunction percent-between "Two cards are up, so each rank between is 4 cards of 50." (?ranks) (* 8 ?ranks))

(deffunction low-first (?rank-function ?a ?b)
  (if (< (funcall ?rank-function ?a) (funcall ?rank-function ?b)) then (create$ ?a ?b) else (create$ ?b ?a)))

(deffunction draw "Takes the top item." (?name)
  (bind ?pile (nth$ 1 (find-fact ((?p pile)) (eq ?p:name ?name))))
  (bind ?items (fact-slot-value ?pile items))
  (if (= (length$ ?items) 0) then (return (fail (str-cat "the pile " ?name " is empty"))))
  (modify ?pile (items (rest$ ?items)))
  (do-for-fact ((?deck deck)) (and (eq ?name deck) (eq ?deck:spent no))
    (modify ?deck (drawn ?deck:drawn (first$ ?items))))
  (nth$ 1 ?items))

(deffunction shuffle-all-52 "Puts the deck back in order and shuffles it, further along the same stream." ()
  (bind ?cards (create$))
  (loop-for-count (?card 52) (bind ?cards (create$ ?cards ?card)))
  (do-for-fact ((?pile pile)) (eq ?pile:name deck) (retract ?pile))
  (do-for-fact ((?deck deck)) (eq ?deck:spent no) (modify ?deck (shuffles (+ ?deck:shuffles 1)) (drawn)))
  (assert (pile (name deck) (items ?cards)) (shuffle (pile deck))))

(deffunction spend-deck "Nothing more will be drawn, so the host may reveal the secret." ()
  (do-for-fact ((?pile pile)) (eq ?pile:name deck) (retract ?pile))
  (do-for-fact ((?done shuffle-done)) (eq ?done:pile deck) (retract ?done))
  (do-for-fact ((?deck deck)) (eq ?deck:spent no) (modify ?deck (spent yes))))

(deffunction new-deck "At most once in a step: a step has one secret." ()
  (spend-deck)
  (do-for-fact ((?table table)) TRUE (assert (deck (number ?table:next-deck))))
  (shuffle-all-52))

(deftemplate recompute "Asks for a revealed deck again." (slot shuffles (type INTEGER)))

(defmodule DEALER (import MAIN ?ALL))

(defrule begin-shuffle
  (declare (auto-focus TRUE))
  ?request <- (shuffle (pile ?name))
  ?pile <- (pile (name ?name) (items $?items))
  =>
  (retract ?request ?pile)
  (do-for-fact ((?done shuffle-done)) (eq ?done:pile ?name) (retract ?done))
  (assert (swap (pile ?name) (at (length$ ?items)) (items ?items))))

(defrule swap-with-a-random-item-up-to-here "Fisher-Yates."
  ?swap <- (swap (at ?i&:(> ?i 1)))
  =>
  (bind ?items (fact-slot-value ?swap items))
  (bind ?j (random 1 ?i))
  (modify ?swap (at (- ?i 1))
                (items (replace$ (replace$ ?items ?i ?i (nth$ ?j ?items)) ?j ?j (nth$ ?i ?items)))))

(defrule end-shuffle
  ?swap <- (swap (pile ?name) (at 0|1) (items $?items))
  =>
  (retract ?swap)
  (assert (pile (name ?name) (items ?items)) (shuffle-done (pile ?name))))

(deffunction sits-after (?a ?b) (> (fact-slot-value ?a order) (fact-slot-value ?b order)))

(defrule deal-to-all-who-sit-down
  (declare (auto-focus TRUE))
  ?deal <- (deal (to))
  (exists (seat))
  =>
  (bind ?players (create$))
  (foreach ?seat (sort sits-after (find-all-facts ((?s seat)) TRUE))
    (bind ?players (create$ ?players (fact-slot-value ?seat player))))
  (modify ?deal (to ?players)))

(defrule deal-to-the-next-player
  (declare (auto-focus TRUE))
  ?deal <- (deal (pile ?name) (each ?count) (to ?player $?others))
  (shuffle-done (pile ?name))
  (not (shuffle (pile ?name)))
  =>
  (bind ?cards (create$))
  (loop-for-count ?count (bind ?cards (create$ ?cards (draw ?name))))
  (assert (dealt (player ?player) (cards ?cards)))
  (if (> (length$ ?others) 0) then (modify ?deal (to ?others)) else (retract ?deal)))

(defrule recompute-a-revealed-deck
  (declare (auto-focus TRUE))
  ?request <- (recompute (shuffles ?count&:(> ?count 0)))
  (not (shuffle))
  (not (swap))
  =>
  (modify ?request (shuffles (- ?count 1)))
  (shuffle-all-52))
