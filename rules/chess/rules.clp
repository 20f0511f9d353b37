;;; Chess: the board, the men, and the way of a move.
;;; A square is ten times its file plus its rank, as in postal chess, so a1 is 11 and e4 is 54. A step is what a
;;; move adds to that: 1 goes up the board, and 10 towards the h-file.
;;;
;;; Only the position is kept. Its moves are worked out once, by these modules in turn, and all else reads them.
;;;   MOVEMENT (movement.clp) lists where the men of the side to move can go.
;;;   SAFETY (safety.clp) strikes out each move that would leave their king under attack.
;;;   NOTATION (notation.clp) adds what it takes to write the rest down.

(deftemplate army (slot colour) (slot home-rank) (slot pawn-rank) (slot forward))

(deftemplate gait "How a kind of man attacks. All but the pawn also move that way."
  (slot kind)
  (slot colour (default either))
  (slot slides (allowed-values no yes))
  (multislot steps))

(deftemplate castling (slot colour) (slot wing) (slot king-from) (slot king-to) (slot rook-from) (slot rook-to))

(deftemplate worth (slot kind) (slot pawns))

(deffacts the-men
  (sides (first white) (second black))
  (on-your-turn move)
  (army (colour white) (home-rank 1) (pawn-rank 2) (forward 1))
  (army (colour black) (home-rank 8) (pawn-rank 7) (forward -1))
  (home-rank rook knight bishop queen king bishop knight rook)
  (promotions queen rook bishop knight)

  (gait (kind king) (steps -11 -10 -9 -1 1 9 10 11))
  (gait (kind queen) (slides yes) (steps -11 -10 -9 -1 1 9 10 11))
  (gait (kind rook) (slides yes) (steps -10 -1 1 10))
  (gait (kind bishop) (slides yes) (steps -11 -9 9 11))
  (gait (kind knight) (steps -21 -19 -12 -8 8 12 19 21))
  (gait (kind pawn) (colour white) (steps -9 11))
  (gait (kind pawn) (colour black) (steps -11 9))

  (castling (colour white) (wing short) (king-from 51) (king-to 71) (rook-from 81) (rook-to 61))
  (castling (colour white) (wing long) (king-from 51) (king-to 31) (rook-from 11) (rook-to 41))
  (castling (colour black) (wing short) (king-from 58) (king-to 78) (rook-from 88) (rook-to 68))
  (castling (colour black) (wing long) (king-from 58) (king-to 38) (rook-from 18) (rook-to 48))

  (worth (kind none) (pawns 0))
  (worth (kind pawn) (pawns 1))
  (worth (kind knight) (pawns 3))
  (worth (kind bishop) (pawns 3))
  (worth (kind rook) (pawns 5))
  (worth (kind queen) (pawns 9))
  (worth (kind king) (pawns 100)))

;;; What a table keeps

(deftemplate man "A piece or a pawn." (slot colour) (slot kind) (slot square (type INTEGER)))

(deftemplate position
  (slot to-move (default white))
  (slot half-moves (type INTEGER))
  (slot quiet-half-moves (type INTEGER)))   ; since the last capture or pawn move

(deftemplate last-move (slot colour) (slot kind) (slot from) (slot to) (slot takes) (slot takes-at) (slot becomes))

(deftemplate may-castle "Neither this rook nor its king has moved." (slot rook-from))

(deftemplate seen "A position that could come again." (slot half-moves) (slot as))

(deftemplate draw-offer (slot player))

(deftemplate drawn (slot by))

;;; What is worked out from that

(deftemplate survey "The moves of this colour have been listed." (slot colour))

(deftemplate move
  (slot kind)
  (slot from)
  (slot to)
  (slot takes-at (default 0))     ; `to`, but for en passant, and 0 for a move that never takes
  (slot step (default 0))
  (slot form (allowed-values piece pawn promotion short long))
  (slot becomes (default none))
  (slot extra (default 0))        ; a promotion's place among the `promotions`, by which a button names it
  (slot takes (default none))
  (slot origin (allowed-values none file rank square)))   ; how much of `from` is written

(deftemplate target "It matters which men of this colour aim at this square." (slot square) (slot of))

(deftemplate aim "A man would attack a target, were it not for any shields: the men on the squares between."
  (slot colour)
  (slot kind)
  (slot from)
  (slot at)
  (multislot between)
  (multislot shields))

(deftemplate check "The king of the side to move is under attack." (slot square))

(deftemplate moved "A player has moved in this step."
  (slot player)
  (slot colour)
  (slot number)
  (slot sign (allowed-values none check mate))
  (multislot words))

;;; Squares

(deffunction square-at (?file ?rank) (+ (* 10 ?file) ?rank))

(deffunction file-of (?square) (div ?square 10))

(deffunction rank-of (?square) (mod ?square 10))

(deffunction is-on-the-board (?square) (and (<= 11 ?square 88) (<= 1 (mod ?square 10) 8)))

(deffunction direction "The step along the line through two squares. With no line, the whole leap." (?from ?to)
  (bind ?files (abs (- (div ?to 10) (div ?from 10))))
  (bind ?ranks (abs (- (mod ?to 10) (mod ?from 10))))
  (if (or (= ?files ?ranks) (= ?files 0) (= ?ranks 0))
    then (div (- ?to ?from) (max 1 ?files ?ranks))
    else (- ?to ?from)))

(deffunction squares-between (?from ?to)
  (bind ?step (direction ?from ?to))
  (bind ?between (create$))
  (while (<> (bind ?from (+ ?from ?step)) ?to) (bind ?between (create$ ?between ?from)))
  ?between)

(deffunction occupied "Those of these squares that have a man." (?squares)
  (bind ?occupied (create$))
  (do-for-all-facts ((?man man)) (member$ ?man:square ?squares) (bind ?occupied (create$ ?occupied ?man:square)))
  ?occupied)

(deffunction are-only (?squares $?allowed) (subsetp ?squares ?allowed))

;;; Material

(deffunction worth-of (?kind)
  (do-for-fact ((?worth worth)) (eq ?worth:kind ?kind) ?worth:pawns))

(deffunction lead-of "In pawns." (?colour)
  (bind ?lead 0)
  (do-for-all-facts ((?man man)) TRUE
    (bind ?lead (+ ?lead (* (if (eq ?man:colour ?colour) then 1 else -1) (worth-of ?man:kind)))))
  ?lead)

;;; The way of a move

(deffunction list-the-moves () (focus MOVEMENT SAFETY NOTATION))

(deffunction make-the-move "And lists the replies. The modules that are named then have their turn."
  (?colour ?move $?modules)
  (sweep-away last-move)
  (assert (last-move (colour ?colour) (kind (fact-slot-value ?move kind))
                     (from (fact-slot-value ?move from)) (to (fact-slot-value ?move to))
                     (takes (fact-slot-value ?move takes)) (takes-at (fact-slot-value ?move takes-at))
                     (becomes (fact-slot-value ?move becomes))))
  (sweep-away survey check aim target move)
  (focus MAKING MOVEMENT SAFETY (expand$ ?modules)))
