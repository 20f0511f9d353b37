;;; The way of a step. A game's rules are all in MAIN, and a marker fact tells them which phase it is.

(defglobal ?*firing-limit* = 20000)

(deftemplate host--breach "The game's rules have left the way of a step." (slot kind) (slot verb (default none)))

(deftemplate host--look "The table is only being looked at, as it is for the buttons under a reply.")

(deftemplate host--unit "A word for some chips, of which an amount may be typed as a multiple."
  (slot verb)
  (slot seen-by)
  (multislot says)
  (slot chips (type INTEGER))
  (slot plus (type INTEGER)))

(defmodule ARRIVE (import MAIN ?ALL))

(defrule a-button-is-stale-once-the-table-has-moved-on "A late Join or Leave is judged further down."
  (request (verb ~join&~leave) (stage ?pressed&~0))
  (stage (number ?number) (own-moves ?own&:(< ?pressed (- ?number ?own))))
  =>
  (refuse stale))

(defrule a-button-is-stale-if-the-table-has-not-come-so-far "As after a restore."
  (request (stage ?pressed))
  (stage (number ?number&:(> ?pressed ?number)))
  =>
  (refuse stale))

(defrule a-button-is-stale-once-its-pressers-hand-has-changed
  (request (player ?player) (stage ?pressed&~0))
  (own-stage (player ?player) (number ?changed&:(< ?pressed ?changed)))
  =>
  (refuse stale))

;;; After the game's own refusals and the house's, which say why better.
(defmodule JUDGE (import MAIN ?ALL))

(deffunction fits "A legal move fixes an argument, gives it a range or a list, or leaves it as `any`." (?request ?legal)
  (if (not (host--is-among ?request ?legal)) then (return FALSE))
  (foreach ?name ?*arguments*
    (bind ?offered (fact-slot-value ?legal ?name))
    (if (and (neq ?offered any) (neq ?offered (fact-slot-value ?request ?name))) then (return FALSE)))
  (bind ?range (fact-slot-value ?legal range))
  (or (= (length$ ?range) 0)
      (<= (nth$ 2 ?range) (fact-slot-value ?request (nth$ 1 ?range)) (nth$ 3 ?range))))

(deffunction is-on-offer (?request)
  (any-factp ((?legal legal))
    (and (eq ?legal:verb (fact-slot-value ?request verb))
         (or (eq ?legal:player everyone) (eq ?legal:player (fact-slot-value ?request player)))
         (fits ?request ?legal))))

(defrule refuse-what-is-not-legal "The clock may always run out, and whoever is seated may always leave."
  ?request <- (request (verb ?verb&~timeout) (player ?player))
  (not (seat (player ?player&:(eq ?verb leave))))
  =>
  (if (not (is-on-offer ?request)) then (refuse not-now)))

;;; A late Join or Leave holds, unless it could cost more than it seemed to. A game that knows better gives the
;;; request (stage 0), as if it had been typed.

(defrule a-late-join-neither-pays-nor-seats-anybody-twice
  (request (verb join) (player ?player) (stage ?pressed&~0))
  (stage (number ?number) (own-moves ?own&:(< ?pressed (- ?number ?own))))
  (or (wager (chips ~0)) (wager (worst-case ~0)) (seat (player ?player)))
  =>
  (refuse stale))

(defrule a-late-leave-does-not-skip-the-question
  (request (verb leave) (player ?player) (stage ?pressed&~0))
  (stage (number ?number) (own-moves ?own&:(< ?pressed (- ?number ?own))))
  (legal (verb leave) (player ?player|everyone) (button ask-first))
  =>
  (refuse stale))

(defrule with-a-game-or-chips-at-stake-a-late-leave-must-be-recent-and-still-on-offer
  "After more than a move for each seat, this may be a later game."
  (request (verb leave) (player ?player) (stage ?pressed&~0))
  (stage (number ?number) (own-moves ?own&:(< ?pressed (- ?number ?own))))
  (seat (player ?player))
  (or (turn) (net (player ?player) (chips ?chips&:(< ?chips 0))))
  (not (and (legal (verb leave) (player ?player|everyone) (button yes))
            (test (<= (- ?number ?own ?pressed) (seat-count)))))
  =>
  (refuse stale))

(defmodule WRAP-UP (import MAIN ?ALL))

(defrule a-time-out-that-no-rule-played-puts-an-idle-table-away
  ?action <- (action (verb timeout))
  =>
  (retract ?action)
  (assert (quiet) (finished)))

(defmodule CLAIMS (import MAIN ?ALL))

(defrule unless-the-game-says-otherwise-a-closed-table-returns-the-stakes
  (report)
  (not (claim))
  (exists (net))
  =>
  (do-for-all-facts ((?net net)) (< ?net:chips 0)
    (assert (claim (player ?net:player) (chips (- 0 ?net:chips))))))

(deffunction MAIN::run-phase "A module that has taken the focus by itself still goes first." ($?modules)
  (bind ?modules (create$ (get-focus-stack) ?modules))
  (clear-focus-stack)
  (focus (expand$ ?modules))
  (run ?*firing-limit*)
  (if (get-focus) then (fail (str-cat "the rules were still firing in " (get-focus))))
  (set-current-module MAIN))

(deffunction MAIN::host--breached (?kind ?verb)
  (assert (host--breach (kind ?kind) (verb ?verb)))
  (written refusal))

(deffunction MAIN::start-at-the-first-stage ()
  (if (not (any-factp ((?stage stage)) TRUE)) then (assert (stage))))

(deffunction MAIN::make-offers ()
  (bind ?marker (assert (offer)))
  (run-phase MAIN)
  (retract ?marker))

(deffunction MAIN::describe-table ()
  (bind ?kept (listed kept))
  (make-offers)
  (assert (report))
  (run-phase MAIN CLAIMS)
  (if (neq ?kept (listed kept)) then (return (host--breached described none)))
  (implode$ (create$ ?kept (listed told))))

;;; The host calls these two, once it has reset the environment and asserted the table's facts.

(deffunction MAIN::look-at-table ()
  (assert (host--look))
  (start-at-the-first-stage)
  (describe-table))

(deffunction MAIN::take-action (?request)
  (start-at-the-first-stage)
  (do-for-all-facts ((?stack host--stack) (?source source)) TRUE (host--bring-the-stack-to-the-top ?source:pile))
  (make-offers)
  (assert-string ?request)
  (run-phase ARRIVE MAIN PERMISSION LIMITS JUDGE)
  (if (any-factp ((?refusal refusal)) TRUE) then (return (written refusal)))
  (if (> ?*transfers* 0) then (return (host--breached early-chips none)))
  (sweep-away legal wager)
  (accept)
  (run-phase MAIN WRAP-UP)
  (if (any-factp ((?refusal refusal)) TRUE) then (return (written refusal)))
  (do-for-fact ((?action action)) TRUE (return (host--breached unplayed ?action:verb)))
  (describe-table))
