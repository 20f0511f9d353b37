;;; Algebraic notation. The rules give its parts, and the catalogues have each language's letters.

(deffunction file-letter (?square) (nth$ (div ?square 10) (create$ a b c d e f g h)))

(deffunction name-of (?square) (sym-cat (file-letter ?square) (mod ?square 10)))

(deffunction words-for "The details for the messages that write a move." (?move)
  (bind ?from (fact-slot-value ?move from))
  (create$ form (fact-slot-value ?move form) kind (fact-slot-value ?move kind)
           from (name-of ?from) file (file-letter ?from) rank (rank-of ?from) origin (fact-slot-value ?move origin)
           to (name-of (fact-slot-value ?move to))
           takes (fact-slot-value ?move takes) becomes (fact-slot-value ?move becomes)))

(defrule a-move-is-told-and-written-in-the-file
  (moved (player ?player) (colour ?colour) (number ?number) (sign ?sign) (words $?words))
  =>
  (announce moved player ?player colour ?colour number ?number sign ?sign ?words)
  (write-in-the-file pgn-move colour ?colour number ?number sign ?sign ?words))

(defrule the-file-of-a-game-names-its-players-and-its-result
  (just-ended)
  (position)
  (ending (winner ?winner) (how ?how))
  (side (role white) (player ?white))
  (side (role black) (player ?black))
  =>
  (write-in-the-file pgn-tags white-player ?white black-player ?black winner ?winner how ?how)
  (write-in-the-file pgn-result winner ?winner how ?how))

(defmodule NOTATION (import MAIN ?ALL))

(defrule a-move-to-an-enemys-square-is-a-capture
  ?move <- (move (takes none) (takes-at ?square))
  (man (square ?square) (kind ?kind))
  =>
  (modify ?move (takes ?kind)))

(defrule two-like-pieces-that-can-reach-one-square-are-told-apart-by-their-files
  ?move <- (move (form piece) (origin none) (kind ?kind) (from ?from) (to ?to))
  (move (kind ?kind) (to ?to) (from ~?from))
  =>
  (modify ?move (origin file)))

(defrule on-one-file-they-are-told-apart-by-their-ranks
  ?move <- (move (form piece) (origin file) (kind ?kind) (from ?from) (to ?to))
  (move (kind ?kind) (to ?to) (from ?other&~?from&:(= (file-of ?other) (file-of ?from))))
  =>
  (modify ?move (origin rank)))

(defrule with-a-third-on-its-rank-a-piece-needs-its-whole-square
  ?move <- (move (origin rank) (kind ?kind) (from ?from) (to ?to))
  (move (kind ?kind) (to ?to) (from ?other&~?from&:(= (rank-of ?other) (rank-of ?from))))
  =>
  (modify ?move (origin square)))
