;;; The ways in which a game ends, the places, and the story that is then told.

(defrule the-village-wins-when-no-wolf-is-left
  (headcount (wolves 0) (others ~0))
  =>
  (assert (over village)))

(defrule the-wolves-win-when-they-are-as-many-as-the-rest
  (headcount (wolves ?wolves&~0) (others ?others&:(>= ?wolves ?others)))
  =>
  (assert (over wolves)))

(defrule a-village-with-nobody-left-is-a-draw
  (headcount (wolves 0) (others 0))
  =>
  (assert (over deserted)))

(defrule three-days-and-nights-running-with-nobody-out-are-a-draw
  (round-over)
  (lull (rounds 6))
  =>
  (assert (over stalemate)))

(defrule otherwise-the-game-goes-on
  ?round <- (round-over)
  (headcount (wolves ?wolves&~0) (others ?others&:(< ?wolves ?others)))
  (lull (rounds ~6))
  =>
  (retract ?round)
  (assert (next-round)))

(defrule the-whole-team-wins-the-dead-too
  (over ?winners&village|wolves)
  (or (role (player ?player) (kind ?kind)) (out (player ?player) (role ?kind)))
  (side-of ?kind ?team)
  =>
  (place ?player (if (eq ?team ?winners) then 1 else 2)))

(defrule in-a-draw-nobody-wins
  (over stalemate|deserted)
  (cast (players $? ?player $?))
  =>
  (place ?player 0))

(deffunction all-who-were "The message that lists a role's players, or nothing if it had none." (?kind)
  (bind ?players (in-seat-order (living-as ?kind) (out-as ?kind)))
  (if (= (length$ ?players) 0) then (return (create$)))
  (create$ (sym-cat were- ?kind) count (length$ ?players) all-players ?players))

(deffunction chosen-as "Nobody, if that role did nothing." (?role ?night)
  (bind ?whom (do-for-fact ((?deed deed)) (and (eq ?deed:role ?role) (= ?deed:night ?night)) ?deed:whom))
  (if ?whom then ?whom else nobody))

(deffunction story-of "A message's details." (?night)
  (bind ?seen (chosen-as seer ?night))
  (bind ?patient (chosen-as doctor ?night))
  (create$ night ?night prey-player (chosen-as wolf ?night)
           outcome (do-for-fact ((?deed deed)) (and (eq ?deed:role wolf) (= ?deed:night ?night)) ?deed:outcome)
           looked (if (eq ?seen nobody) then no else yes) seen-player ?seen
           protected (if (eq ?patient nobody) then no else yes) patient-player ?patient))

(deffunction nights-passed () (length$ (find-all-facts ((?deed deed)) (eq ?deed:role wolf))))

(defrule the-ending-tells-every-role-and-each-nights-story
  ?over <- (over ?how)
  (cast (players $?players))
  (forall (cast (players $? ?player $?)) (result (player ?player)))
  =>
  (retract ?over)
  (stop-choosing)
  (delayed-do-for-all-facts ((?role role)) TRUE
    (reveal everyone ?role:player ?role:kind)
    (modify ?role (seen-by everyone)))
  (delayed-do-for-all-facts ((?deed deed)) TRUE
    (reveal everyone ?deed:night ?deed:role ?deed:whom ?deed:outcome)
    (modify ?deed (seen-by everyone)))
  (note-down it-is-over how ?how)
  (foreach ?kind (create$ wolf seer doctor villager)
    (if (> (length$ (all-who-were ?kind)) 0) then (note-down (all-who-were ?kind))))
  (loop-for-count (?night (nights-passed)) (note-down night-told (story-of ?night)))
  (spend-sources)
  (assert (ending (how ?how)) (finished)))

(defrule anyone-may-ask-for-a-rematch
  (offer)
  (finished)
  (cast (computers ?computers))
  =>
  (offer-rematch 0 ?computers))
