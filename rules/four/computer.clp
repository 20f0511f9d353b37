;;; The computer. It surveys the board, each strategy that its level knows proposes a drop, and the library plays
;;; the best proposal. With none, it drops anywhere. What only the hard level knows is in looking-ahead.clp.

(deffacts how-the-computer-plays
  (strategies (best-first win block overlook two-threats stop-two-threats centre look-ahead)))

(deftemplate plan (slot colour) (slot level))

(deftemplate landing "Where a legal move's disc would come to rest." (slot square))

(deftemplate line-of-four (multislot squares))

(deftemplate lacks "The empty squares of a line that only this colour is on." (slot colour) (multislot squares))

(deftemplate threat "After a disc of this colour at `after`, the next could win at `at`."
  (slot colour)
  (slot after)
  (slot at))

(deftemplate fork "A disc of this colour here would make two threats, and one reply stops only one."
  (slot colour)
  (slot square))

(deftemplate safe "A landing square that is not under one of the opponent's winning squares." (slot square))

(deftemplate distracted "This time, the easy level misses any block.")

(deffunction above (?square) (- ?square 10))

(deffunction is-on-the-board (?square) (and (<= 11 ?square 67) (<= 1 (column-of ?square) 7)))

(deffunction empty-among ($?squares)
  (do-for-all-facts ((?disc disc)) (member$ ?disc:square ?squares)
    (bind ?squares (delete-member$ ?squares ?disc:square)))
  ?squares)

(deffunction propose-square "Chance decides between equal merits." (?square ?strategy $?merit)
  (do-for-fact ((?move legal)) (= ?move:column (column-of ?square))
    (propose ?move ?strategy ?merit (random))))

(defrule the-computer-looks-at-the-board
  (thinking (player ?computer))
  (side (role ?colour) (player ?computer))
  (match (level ?level))
  =>
  (assert (plan (colour ?colour) (level ?level)))
  (focus SURVEY STRATEGIES))

(defmodule SURVEY (import MAIN ?ALL))

(defrule each-drop-lands-somewhere
  (plan)
  (legal (column ?column))
  =>
  (assert (landing (square (lowest-empty-square ?column)))))

(defrule the-board-has-sixty-nine-lines
  (plan)
  (rows $? ?row $?)
  (columns $? ?column $?)
  (directions $? ?step&:(is-on-the-board (+ (square-at ?row ?column) (* 3 ?step))) $?)
  =>
  (bind ?a (square-at ?row ?column))
  (assert (line-of-four (squares ?a (+ ?a ?step) (+ ?a (* 2 ?step)) (+ ?a (* 3 ?step))))))

(defrule a-line-with-two-or-more-discs-of-one-colour-lacks-the-rest
  (line-of-four (squares $?before ?a $?between ?b $?after))
  (disc (square ?a) (colour ?colour))
  (disc (square ?b) (colour ?colour))
  (not (disc (colour ~?colour) (square ?theirs&:(member$ ?theirs (create$ ?before ?between ?after)))))
  =>
  (assert (lacks (colour ?colour) (squares (empty-among ?before ?between ?after)))))

(defrule a-third-disc-threatens-the-fourth-square-if-a-disc-could-land-there
  (landing (square ?third))
  (or (lacks (colour ?colour) (squares ?third ?fourth)) (lacks (colour ?colour) (squares ?fourth ?third)))
  (or (landing (square ?fourth)) (test (= ?fourth (above ?third))))
  =>
  (assert (threat (colour ?colour) (after ?third) (at ?fourth))))

(defrule a-disc-under-its-own-winning-square-threatens-it
  (landing (square ?square))
  (lacks (colour ?colour) (squares =(above ?square)))
  =>
  (assert (threat (colour ?colour) (after ?square) (at (above ?square)))))

(defrule threats-in-two-columns-are-a-fork
  (threat (colour ?colour) (after ?square) (at ?one))
  (threat (colour ?colour) (after ?square) (at ~?one))
  =>
  (assert (fork (colour ?colour) (square ?square))))

(defrule so-is-a-threat-with-a-winning-square-above-it "Blocking the first lets a disc land on the second."
  (threat (colour ?colour) (after ?square) (at ?first))
  (or (lacks (colour ?colour) (squares =(above ?first)))
      (lacks (colour ?colour) (squares =(above ?first) ?square))
      (lacks (colour ?colour) (squares ?square =(above ?first))))
  =>
  (assert (fork (colour ?colour) (square ?square))))

(defrule the-easy-level-is-distracted-half-the-time
  (plan (level easy))
  =>
  (if (= (random 1 2) 1) then (assert (distracted))))

(defmodule STRATEGIES (import MAIN ?ALL))

(defrule win
  (plan (colour ?mine))
  (landing (square ?square))
  (lacks (colour ?mine) (squares ?square))
  =>
  (propose-square ?square win))

(defrule block
  (plan (colour ?mine))
  (not (distracted))
  (landing (square ?square))
  (lacks (colour ~?mine) (squares ?square))
  =>
  (propose-square ?square block))

(defrule when-distracted-drop-anywhere-but-the-block
  (plan (colour ?mine))
  (distracted)
  (landing (square ?square))
  (not (lacks (colour ~?mine) (squares ?square)))
  =>
  (propose-square ?square overlook))

(defrule never-play-under-the-opponents-winning-square "The three strategies below choose among safe squares."
  (plan (colour ?mine) (level normal))
  (landing (square ?square))
  (not (lacks (colour ~?mine) (squares =(above ?square))))
  =>
  (assert (safe (square ?square))))

(defrule make-two-threats-at-once
  (plan (colour ?mine))
  (safe (square ?square))
  (fork (colour ?mine) (square ?square))
  =>
  (propose-square ?square two-threats))

(defrule stop-two-threats-by-taking-their-square
  (plan (colour ?mine))
  (safe (square ?square))
  (fork (colour ~?mine) (square ?square))
  =>
  (propose-square ?square stop-two-threats))

(defrule prefer-the-centre
  (safe (square ?square))
  =>
  (propose-square ?square centre (- 0 (abs (- (column-of ?square) 4)))))
