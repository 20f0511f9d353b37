;;; Who plays, and their moves: two friends, by the library's rules for duels, or a person and the computer.

(defglobal ?*increment* = 5)

(deffunction set-up-the-men ()
  (do-for-all-facts ((?army army) (?row home-rank)) TRUE
    (foreach ?kind ?row:implied
      (assert (man (colour ?army:colour) (kind ?kind) (square (square-at ?kind-index ?army:home-rank)))
              (man (colour ?army:colour) (kind pawn) (square (square-at ?kind-index ?army:pawn-rank))))))
  (do-for-all-facts ((?castling castling)) TRUE (assert (may-castle (rook-from ?castling:rook-from))))
  (assert (position))
  (note-the-position))

;;; Between friends

(defrule friends-play-against-the-clock-and-white-moves-first
  (accepted)
  =>
  (set-up-the-men)
  (start-the-clocks ?*increment*)
  (give-turn-to-side white))

(defrule a-game-counts-once-both-have-moved
  (position (half-moves ~0&~1))
  =>
  (assert (both-have-moved)))

;;; Against the computer

(defrule anyone-may-play-the-computer
  (offer)
  (not (match))
  =>
  (assert (legal (verb start) (button no))))

(defrule one-game-at-a-time
  (request (verb start))
  (turn)
  =>
  (refuse in-play))

(defrule the-person-picks-a-side-and-is-in-no-hurry
  ?action <- (action (verb start) (player ?player) (side ?colour))
  =>
  (retract ?action)
  (assert (match (kind computer)))
  (seat-against-the-computer ?player game ?colour)
  (set-up-the-men)
  (give-turn-to-side white))

(defrule offer-the-same-side-again-or-the-other
  (offer)
  (ending)
  (match (kind computer))
  (side (role ?colour) (player ?player&:(is-person ?player)))
  =>
  (assert (legal (verb start) (player ?player) (side ?colour))
          (legal (verb start) (player ?player) (side (other-side ?colour)) (tone plain)
                 (label button-other-side colour (other-side ?colour)))))

;;; Moving

(defrule a-positions-moves-are-listed-before-any-is-offered
  (offer)
  (position)
  (not (survey))
  =>
  (list-the-moves))

(defrule the-player-to-move-may-make-any-of-them
  (offer)
  (turn (player ?player))
  ?move <- (move (from ?from) (to ?to) (extra ?extra))
  =>
  (bind ?words (words-for ?move))
  (assert (legal (verb move) (player ?player) (from ?from) (to ?to) (extra ?extra)
                 (label button-move ?words) (spelled spellings ?words))))

(defrule there-is-no-move-and-no-draw-without-a-game
  (request (verb move|draw))
  (not (match))
  =>
  (refuse no-table))

(defrule a-player-moves
  ?action <- (action (verb move) (player ?player) (from ?from) (to ?to) (extra ?extra))
  (position (to-move ?colour) (half-moves ?played))
  ?move <- (move (from ?from) (to ?to) (extra ?extra))
  =>
  (retract ?action)
  (assert (moved (player ?player) (colour ?colour) (number (+ (div ?played 2) 1)) (words (words-for ?move))))
  (make-the-move ?colour ?move NOTATION VERDICT))
