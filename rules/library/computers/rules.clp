;;; A computer's choice. It is a run of its own, which starts from what that seat may see and nothing else.
;;; The game ranks its strategies, as in (strategies (best-first attack follow)). Each is a rule that matches
;;; `thinking` and proposes a legal move. The action that follows has the winning strategy as its `reason`.

(deftemplate thinking (slot player))

(deftemplate proposal "The best so far."
  (slot move)
  (slot strategy)
  (multislot standing))

(deftemplate strategies (multislot best-first))

(deffunction precedence (?strategy)
  (bind ?place (do-for-fact ((?ranked strategies)) TRUE (member$ ?strategy ?ranked:best-first)))
  (if ?place then (- 0 ?place) else -1000))

(deffunction outranks (?mine ?theirs)
  (loop-for-count (?i (min (length$ ?mine) (length$ ?theirs)))
    (if (<> (nth$ ?i ?mine) (nth$ ?i ?theirs)) then (return (> (nth$ ?i ?mine) (nth$ ?i ?theirs)))))
  FALSE)

(deffunction propose "Within a strategy, higher merit is better, first number first." (?move ?strategy $?merit)
  (bind ?standing (create$ (precedence ?strategy) ?merit))
  (do-for-fact ((?best proposal)) TRUE
    (if (not (outranks ?standing ?best:standing)) then (return))
    (retract ?best))
  (assert (proposal (move ?move) (strategy ?strategy) (standing ?standing))))

(deffunction any-move "One of its legal moves, at random." ()
  (bind ?moves (find-all-facts ((?legal legal)) TRUE))
  (nth$ (random 1 (length$ ?moves)) ?moves))

(deftemplate choice (slot reason))

(defmodule CHOICE (import MAIN ?ALL))

(defrule with-no-proposal-any-move-will-do
  (thinking)
  (not (proposal))
  =>
  (propose (any-move) chance))

(defrule play-the-best-proposal
  ?thinking <- (thinking)
  (proposal (move ?move) (strategy ?strategy))
  =>
  (retract ?thinking)
  (do-for-all-facts ((?legal legal)) (neq ?legal ?move) (retract ?legal))
  (assert (choice (reason ?strategy))))

(deffunction MAIN::choose-move "The host calls this." ()
  (run-phase MAIN CHOICE)
  (written choice))
