;;; The hard level. With no win to take and none to block, it imagines each of its drops and each reply, and looks
;;; further where a block is forced. It weighs those futures, expects the best reply, and lets chance pick among its
;;; good drops.

(deftemplate line-worth "Of a line that is open to a colour, by how many squares it lacks." (slot empty) (slot points))

(deftemplate row-worth "Of a winning square in these rows." (slot colour) (multislot rows) (slot points))

;;; As the last columns fill up, turn by turn, blue gets the first, third and fifth rows from the foot, and yellow the
;;; others. So a winning square in those rows is likely to fall to its owner.
(deffacts what-the-hard-level-values
  (line-worth (empty 4) (points 1))
  (line-worth (empty 3) (points 2))
  (line-worth (empty 2) (points 4))
  (line-worth (empty 1) (points 0))   ; it counts as a winning square instead
  (row-worth (colour blue) (rows 6 4 2) (points 20))
  (row-worth (colour blue) (rows 5 3 1) (points 5))
  (row-worth (colour yellow) (rows 5 3 1) (points 20))
  (row-worth (colour yellow) (rows 6 4 2) (points 5)))

(deftemplate future "The board after one more disc than in the future `before`. The real board is named `now`."
  (slot name)
  (slot before)
  (slot depth (default 0))
  (slot colour)
  (slot square)
  (multislot own)      ; the imagined discs of that colour
  (multislot others)   ; and those of the other
  (multislot landings))

(deftemplate open-line "The other colour has no disc on it."
  (slot colour)
  (multislot squares)
  (multislot empty)
  (slot points))

(deftemplate square-worth "To either colour, since a disc there extends its lines and spoils the other's."
  (slot square)
  (slot points))

(deftemplate winning-square (slot future) (slot colour) (slot square))

(deftemplate could-win "A winning square that a disc could land on." (slot future) (slot colour) (slot square))

(deftemplate credit "Points for the colour that dropped last." (slot future) (slot points) (multislot for))

(deftemplate gain "The sum of a future's credits." (slot future) (slot points (default 0)))

(deftemplate value "A future's gain, less the value of the best reply." (slot future) (slot before) (slot points))

(deftemplate good "A landing square that chance may pick." (slot square))

(deffunction below (?square) (+ ?square 10))

(deffunction row-of (?square) (div ?square 10))

(deffunction imagine "The other colour drops next. Its winning squares are found at once." (?before ?square)
  (bind ?landings (delete-member$ (fact-slot-value ?before landings) ?square))
  (assert (future (name (sym-cat (fact-slot-value ?before name) (column-of ?square)))
                  (before (fact-slot-value ?before name))
                  (depth (+ (fact-slot-value ?before depth) 1))
                  (colour (other-side (fact-slot-value ?before colour)))
                  (square ?square)
                  (own (fact-slot-value ?before others) ?square)
                  (others (fact-slot-value ?before own))
                  (landings (if (is-on-the-board (above ?square)) then (create$ ?landings (above ?square))
                             else ?landings))))
  (focus WINNING-SQUARES))

(defrule with-nothing-urgent-the-hard-level-looks-ahead "MAIN has the focus again once STRATEGIES are done."
  (plan (colour ?mine) (level hard))
  (not (proposal))
  =>
  (bind ?landings (create$))
  (do-for-all-facts ((?landing landing)) TRUE (bind ?landings (create$ ?landings ?landing:square)))
  (assert (future (name now) (colour (other-side ?mine)) (landings ?landings)))
  (focus WINNING-SQUARES FUTURES WEIGHING BEST-REPLIES GOOD-DROPS))

(defmodule WINNING-SQUARES (import MAIN ?ALL))

(defrule a-line-is-open-to-a-colour-until-the-other-is-on-it
  (future (name now))
  (side (role ?colour))
  (line-of-four (squares ?a ?b ?c ?d))
  (not (disc (colour ~?colour) (square ?a|?b|?c|?d)))
  =>
  (bind ?empty (empty-among ?a ?b ?c ?d))
  (do-for-fact ((?worth line-worth)) (= ?worth:empty (length$ ?empty))
    (assert (open-line (colour ?colour) (squares ?a ?b ?c ?d) (empty ?empty) (points ?worth:points)))))

(defrule the-last-empty-square-of-an-open-line-wins
  (open-line (colour ?colour) (empty ?square))
  =>
  (assert (winning-square (future now) (colour ?colour) (square ?square))))

(defrule so-does-the-last-that-the-imagined-discs-leave-empty
  (future (name ?future) (colour ?colour) (square ?square) (own $?own) (others $?others))
  (open-line (colour ?colour) (squares $? ?square $?) (empty $?empty))
  (test (= (length$ (delete-member$ ?empty (expand$ ?own))) 1))
  (test (not (subsetp (delete-member$ ?empty (expand$ ?own)) ?others)))
  =>
  (assert (winning-square (future ?future) (colour ?colour) (square (nth$ 1 (delete-member$ ?empty (expand$ ?own)))))))

(defrule a-winning-square-lasts-until-it-is-filled
  (future (name ?future) (before ?before) (square ?filled))
  (winning-square (future ?before) (colour ?colour) (square ?square&~?filled))
  =>
  (assert (winning-square (future ?future) (colour ?colour) (square ?square))))

(defrule a-colour-could-win-where-a-disc-could-land
  (future (name ?future) (landings $?landings))
  (winning-square (future ?future) (colour ?colour) (square ?square&:(member$ ?square ?landings)))
  =>
  (assert (could-win (future ?future) (colour ?colour) (square ?square))))

(defmodule FUTURES (import MAIN ?ALL))

(defrule imagine-each-drop-and-each-reply
  ?before <- (future (name ?future) (depth 0|1) (landings $? ?square $?))
  (not (could-win (future ?future)))
  =>
  (imagine ?before ?square))

(defrule a-reply-that-forces-a-block-may-be-followed-up "Only a forced block is imagined as the third disc."
  ?before <- (future (name ?future) (depth 3) (landings $? ?square $?))
  (not (could-win (future ?future)))
  =>
  (imagine ?before ?square))

(defrule imagine-a-forced-block-however-far-ahead "Nobody blocks who could win instead."
  ?before <- (future (name ?future) (colour ?colour))
  (could-win (future ?future) (colour ?colour) (square ?square))
  (not (could-win (future ?future) (colour ~?colour)))
  =>
  (imagine ?before ?square))

(defmodule WEIGHING (import MAIN ?ALL))

(defrule a-square-within-reach-is-worth-the-open-lines-through-it
  (future (name now) (landings $? ?landing $?))
  =>
  (foreach ?square (create$ ?landing (above ?landing))
    (bind ?points 0)
    (do-for-all-facts ((?line open-line)) (member$ ?square ?line:empty) (bind ?points (+ ?points ?line:points)))
    (assert (square-worth (square ?square) (points ?points)))))

(defrule a-drop-and-its-reply-each-gain-the-worth-of-their-square
  (future (name ?future) (depth 1|2) (square ?square))
  (square-worth (square ?square) (points ?points))
  =>
  (assert (credit (future ?future) (points ?points) (for ?square))))

(defrule letting-the-other-colour-win-costs-most "A later loss is the lesser one."
  (future (name ?future) (colour ?colour) (depth ?depth))
  (exists (could-win (future ?future) (colour ~?colour)))
  =>
  (assert (credit (future ?future) (points (- (* 100 ?depth) 10000)) (for losing))))

(defrule where-the-looking-ends-a-winning-square-counts-by-its-row "Above one of the other colour's, it is no use."
  (future (name ?future) (colour ?colour))
  (not (future (before ?future)))
  (not (could-win (future ?future)))
  (winning-square (future ?future) (colour ?owner) (square ?square))
  (not (winning-square (future ?future) (colour ~?owner) (square =(below ?square))))
  (row-worth (colour ?owner) (rows $? =(row-of ?square) $?) (points ?points))
  =>
  (assert (credit (future ?future) (points (if (eq ?owner ?colour) then ?points else (- 0 ?points)))
                  (for ?owner ?square))))

(defrule a-future-starts-with-no-gain
  (future (name ?future&~now))
  =>
  (assert (gain (future ?future))))

(defrule credits-add-up
  ?credit <- (credit (future ?future) (points ?more))
  ?gain <- (gain (future ?future) (points ?points))
  =>
  (retract ?credit)
  (modify ?gain (points (+ ?points ?more))))

(defmodule BEST-REPLIES (import MAIN ?ALL))

(defrule a-future-with-no-reply-is-worth-its-gain
  (future (name ?future) (before ?before))
  (not (future (before ?future)))
  (gain (future ?future) (points ?points))
  =>
  (assert (value (future ?future) (before ?before) (points ?points))))

(defrule any-other-is-worth-its-gain-less-the-best-reply
  (future (name ?future) (before ?before))
  (value (before ?future) (points ?best))
  (not (value (before ?future) (points ?better&:(> ?better ?best))))
  (forall (future (before ?future) (name ?reply)) (value (future ?reply)))
  (gain (future ?future) (points ?points))
  =>
  (assert (value (future ?future) (before ?before) (points (- ?points ?best)))))

(defmodule GOOD-DROPS (import MAIN ?ALL))

(defrule a-drop-within-a-point-of-the-best-is-good
  (value (before now) (future ?future) (points ?points))
  (not (value (before now) (points ?better&:(> ?better (+ ?points 1)))))
  (future (name ?future) (square ?square))
  =>
  (assert (good (square ?square))))

(defrule in-its-first-three-moves-so-is-the-second-best "So nobody can count on one opening."
  (value (before now) (future ?future) (points ?points))
  (not (and (value (before now) (future ?best) (points ?most&:(> ?most ?points)))
            (value (before now) (future ~?best) (points ?more&:(> ?more ?points)))))
  (test (< (length$ (find-all-facts ((?disc disc)) TRUE)) 6))
  (future (name ?future) (square ?square))
  =>
  (assert (good (square ?square))))

(defrule chance-picks-among-the-good-drops
  (good (square ?square))
  =>
  (propose-square ?square look-ahead))
