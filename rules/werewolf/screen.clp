;;; What the table and the hands show. Twenty lines of seats would leave no room on a phone, so players come in lists.

(deffunction say-to (?audience $?says) (assert (line (says ?says) (seen-by ?audience))))

;;; For everyone

(defrule show-the-time-and-how-long-it-lasts
  (report)
  (phase (time ?time) (number ?number))
  (choosing (seconds ?seconds))
  =>
  (assert (heading (says time-to-choose time ?time number ?number seconds ?seconds
                         minutes (if (= (mod ?seconds 60) 0) then (div ?seconds 60) else 0)))))

(defrule show-how-the-last-night-or-day-ended
  (report)
  (news (what ?what) (player ?player) (role ?kind))
  =>
  (say news what ?what player ?player role ?kind))

(defrule show-who-has-just-left
  (report)
  (leaver (player ?player) (role ?kind))
  =>
  (say walked-out player ?player role ?kind))

(defrule show-how-many-stayed-away
  (report)
  (exists (absentee))
  =>
  (say absentees count (length$ (find-all-facts ((?absentee absentee)) TRUE))))

(defrule show-how-many-are-alive-and-how-many-of-them-are-wolves "Unless the votes may need the room."
  (report)
  (choosing (how ?how) (players $?living&:(or (eq ?how secretly) (<= (length$ ?living) 16))))
  (cast (wolves ?wolves))
  =>
  (say census count (length$ ?living) wolves (- ?wolves (length$ (out-as wolf)))))

(defrule show-the-living-by-night
  (report)
  (choosing (how secretly) (players $?living))
  =>
  (say the-living all-players ?living))

(defrule show-who-is-out-by-their-roles "Unless the votes may need the room. Many villagers are only counted."
  (report)
  (choosing (how ?how) (players $?living&:(or (eq ?how secretly) (<= (length$ ?living) 9))))
  (side-of ?kind ?)
  (exists (out (role ?kind)))
  =>
  (bind ?players (out-as ?kind))
  (say (sym-cat out- ?kind) count (length$ ?players) players ?players))

(defrule show-the-votes-with-the-most-voted-first
  (report)
  (choosing (how openly) (players $?living))
  (or (seat (player ?whom) (order ?order)) (after-the-seats ?whom ?order))
  (exists (chosen (value ?whom)))
  =>
  (bind ?voters (those-who-chose ?whom ?living))
  (show-seat ?whom (- ?order (* 1000000 (length$ ?voters))) votes-for count (length$ ?voters) all-players ?voters))

(deffacts votes-for-nobody-come-after-as-many-for-a-player
  (after-the-seats nobody 999999))

(defrule show-who-has-yet-to-vote
  (report)
  (choosing (how openly) (players $?waiting))
  (exists (seat (player ?player)) (not (chosen (player ?player))))
  =>
  (do-for-all-facts ((?chosen chosen)) TRUE (bind ?waiting (delete-member$ ?waiting ?chosen:player)))
  (show-seat nobody 0 yet-to-vote all-players ?waiting))

;;; For one player, or for the wolves

(defrule tell-each-person-their-role
  (report)
  (choosing)
  (role (player ?player&:(is-person ?player)) (kind ?kind))
  =>
  (say-to ?player (you-are ?player ?kind)))

(defrule tell-each-person-their-aim-on-the-first-night
  (report)
  (choosing)
  (phase (time night) (number 1))
  (role (player ?player&:(is-person ?player)) (kind ?kind))
  =>
  (say-to ?player your-aim role ?kind))

(defrule tell-the-seer-what-they-know-of-the-living
  (report)
  (choosing)
  (role (player ?seer) (kind seer))
  =>
  (foreach ?outcome (create$ wolf no-wolf)
    (bind ?found (create$))
    (do-for-all-facts ((?deed deed) (?seat seat))
                      (and (eq ?deed:player ?seer) (eq ?deed:outcome ?outcome) (eq ?seat:player ?deed:whom))
      (bind ?found (create$ ?found ?deed:whom)))
    (bind ?found (in-seat-order ?found))
    (if (> (length$ ?found) 0) then
      (say-to ?seer (sym-cat found- ?outcome) count (length$ ?found) all-players ?found))))

(defrule tell-whoever-has-yet-to-choose-what-their-choice-does
  (report)
  (choosing)
  (phase (time night) (number ?night))
  (role (player ?player&:(is-person ?player)) (kind ?kind))
  (not (chosen (player ?player)))
  =>
  (say-to ?player task-by-night role ?kind night ?night))

(defrule tell-whoever-has-yet-to-vote-what-to-do
  (report)
  (choosing (how openly))
  (seat (player ?player&:(is-person ?player)) (missed ?missed))
  (not (chosen (player ?player)))
  (role (player ?player) (kind ?kind))
  =>
  (say-to ?player task-by-day role ?kind missed ?missed))

(defrule tell-each-person-their-own-choice
  (report)
  (phase (time ?time))
  (chosen (player ?player&:(is-person ?player)) (value ?whom))
  =>
  (say-to ?player your-choice time ?time player ?whom))

(defrule tell-a-pack-whom-each-wolf-has-chosen
  (report)
  (seat (player ?prey) (order ?order))
  (exists (packmate (player ?wolf) (prey ?prey)) (packmate (player ~?wolf)))
  =>
  (assert (status (player ?prey) (order ?order) (seen-by wolves)
                  (says wolves-choose player ?prey all-players (those-who-chose ?prey (living-as wolf))))))

(defrule tell-whoever-is-out-to-keep-quiet
  (report)
  (choosing)
  (out (player ?player&:(is-person ?player)))
  =>
  (say-to ?player you-are-out))

;;; The ending

(defglobal ?*nights-in-brief* = 9)

(deffunction has-room-for-the-whole-story "A night takes the room of five players' names." (?players)
  (<= (+ (* 5 (nights-passed)) ?players) 34))

(defrule show-who-won-and-every-role
  (report)
  (ending (how ?how))
  =>
  (assert (heading (says ending how ?how)))
  (foreach ?kind (create$ wolf seer doctor villager)
    (if (> (length$ (all-who-were ?kind)) 0) then (say (all-who-were ?kind)))))

(defrule show-each-nights-story-if-there-is-room
  (report)
  (ending)
  (cast (players $?players))
  (test (has-room-for-the-whole-story (length$ ?players)))
  (deed (night ?night) (role wolf))
  =>
  (say story-caption)
  (show-seat nobody ?night night-story (story-of ?night)))

(defrule otherwise-show-the-prey-of-the-latest-nights "History has the rest."
  (report)
  (ending)
  (cast (players $?players))
  (test (not (has-room-for-the-whole-story (length$ ?players))))
  (deed (night ?night&:(> ?night 1)) (role wolf) (whom ?prey) (outcome ?outcome))
  (test (> ?night (- (nights-passed) ?*nights-in-brief*)))
  =>
  (say brief-caption)
  (say night-in-brief night ?night prey-player ?prey outcome ?outcome))
