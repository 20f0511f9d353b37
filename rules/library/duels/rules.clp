;;; A game for two: the challenge, the stakes, giving up, the clock and the rematch.
;;; The game names its sides, as in (sides (first white) (second black)), and declares the verbs challenge, accept
;;; and leave. It plays `accepted` by setting up its board, asserts `both-have-moved`, and calls end-game.
;;; This file has the facts and the functions. The rules are in challenge.clp, ending.clp and screen.clp.

(deftemplate match
  (slot kind (type SYMBOL) (default computer))   ; a challenge makes `friends`, and any other kind has one person
  (slot stake (type INTEGER))
  (slot level (type SYMBOL) (default none))      ; these two are the game's to use, in a match with one person
  (slot day (type INTEGER)))

(deftemplate sides (slot first) (slot second))

(deftemplate side (slot role (type SYMBOL)) (slot player))

(deftemplate invitation "It stays if the challenge comes to nothing." (slot player))   ; a person, or everyone

(deftemplate ending (slot winner (type SYMBOL) (default none)) (slot how))   ; the winner is a side

(deftemplate accepted "The challenge was accepted in this step, and both players are seated.")

(deftemplate both-have-moved "From here on, a game between friends counts.")

(deftemplate gave-up (slot side) (slot how))

(deftemplate just-ended "The ending came about in this step, so its effects are due.")

(defglobal ?*challenge-lasts* = 300  ?*abandoned-after* = 3600)

(deffunction other-side (?side)
  (do-for-fact ((?sides sides)) TRUE (if (eq ?side ?sides:first) then ?sides:second else ?sides:first)))

(deffunction seat-against-the-computer (?player ?kind ?side)
  (assert (seat (player ?player) (kind ?kind) (order 1))
          (seat (player computer-1) (order 2))
          (side (role ?side) (player ?player))
          (side (role (other-side ?side)) (player computer-1))))

(deffunction give-turn-to-side "Only a friend is in a hurry." (?role)
  (do-for-fact ((?side side) (?match match)) (eq ?side:role ?role)
    (give-turn ?side:player)
    (if (neq ?match:kind friends) then (take-your-time ?*abandoned-after*))))

(deffunction end-game "With the winner `none`, the stakes go back." (?winner ?how)
  (end-turns)
  (assert (ending (winner ?winner) (how ?how)) (just-ended) (finished)))
