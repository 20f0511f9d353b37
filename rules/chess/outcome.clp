;;; How a game ends: by mate, by a draw that comes about by itself, or by one that is agreed.

(deffunction letter-for "White's men are a to f, and Black's g to l." (?colour ?kind)
  (nth$ (member$ ?kind (create$ pawn knight bishop rook queen king))
        (if (eq ?colour white) then (create$ a b c d e f) else (create$ g h i j k l))))

(deffunction note-the-position "As one word: the side to move, and then a letter or a hyphen for each square." ()
  (bind ?squares (create$ - - - - - - - -))
  (bind ?squares (create$ ?squares ?squares ?squares ?squares ?squares ?squares ?squares ?squares))
  (do-for-all-facts ((?man man)) TRUE
    (bind ?place (+ (* 8 (- (file-of ?man:square) 1)) (rank-of ?man:square)))
    (bind ?squares (replace$ ?squares ?place ?place (letter-for ?man:colour ?man:kind))))
  (do-for-fact ((?now position)) TRUE
    (assert (seen (half-moves ?now:half-moves) (as (sym-cat ?now:to-move (expand$ ?squares)))))))

(deffunction end-in-a-draw (?by)
  (assert (drawn (by ?by)))
  (end-game none drawn))

;;; After a move, once VERDICT has had its say

(defrule mate-wins
  (moved (colour ?colour) (sign mate))
  =>
  (end-game ?colour mate))

(defrule with-no-ending-the-other-side-has-the-turn
  (moved (colour ?colour) (sign ~mate))
  (not (ending))
  =>
  (give-turn-to-side (other-side ?colour)))

(defrule running-out-of-time-against-a-lone-king-draws "Before the library makes it a loss."
  (declare (salience 1))
  ?timed-out <- (timed-out (player ?player))
  (match (kind friends))
  (side (role ?colour) (player ?player))
  (not (man (colour ~?colour) (kind ~king)))
  =>
  (retract ?timed-out)
  (end-in-a-draw lone-king))

;;; A draw by agreement

(defrule once-both-have-moved-a-friend-may-offer-a-draw
  (offer)
  (turn)
  (match (kind friends))
  (both-have-moved)
  (not (draw-offer))
  (seat (player ?player))
  =>
  (assert (legal (verb draw) (player ?player) (tone plain) (button ask-first))))

(defrule the-other-may-accept-it
  (offer)
  (turn)
  (draw-offer (player ?offerer))
  (seat (player ?player&~?offerer))
  =>
  (assert (legal (verb draw) (player ?player) (tone plain) (button ask-first) (label button-accept-draw))))

(defrule the-computer-would-take-a-draw-when-it-is-behind
  (offer)
  (turn (player ?player&:(is-person ?player)))
  (match (kind computer))
  (side (role ?colour) (player ?player))
  (test (> (lead-of ?colour) 0))
  =>
  (assert (legal (verb draw) (player ?player) (tone plain) (button ask-first))))

(defrule otherwise-it-plays-on
  (request (verb draw) (player ?player))
  (turn (player ?player))
  (match (kind computer))
  (not (legal (verb draw)))
  =>
  (refuse plays-on))

(defrule no-draw-before-both-have-moved
  (request (verb draw))
  (turn)
  (match (kind friends))
  (not (both-have-moved))
  =>
  (refuse draw-yet))

(defrule an-offer-is-made-once
  (request (verb draw) (player ?player))
  (draw-offer (player ?player))
  =>
  (refuse draw-offered))

(defrule offer-a-draw
  ?action <- (action (verb draw) (player ?player))
  (match (kind friends))
  (not (draw-offer))
  =>
  (retract ?action)
  (assert (draw-offer (player ?player))))

(defrule accept-a-draw
  ?action <- (action (verb draw))
  (or (draw-offer) (match (kind computer)))
  =>
  (retract ?action)
  (end-in-a-draw agreement))

(defrule a-move-declines-the-other-players-offer
  (moved (player ?player))
  ?offer <- (draw-offer (player ~?player))
  =>
  (retract ?offer))

;;; What a move has led to. Its replies have been listed by now, so (not (move)) says that there is none.
(defmodule VERDICT (import MAIN ?ALL))

(defrule a-move-that-attacks-the-king-gives-check
  ?moved <- (moved (sign none))
  (check)
  =>
  (modify ?moved (sign check)))

(defrule a-check-with-no-reply-is-mate
  ?moved <- (moved (sign check))
  (not (move))
  =>
  (modify ?moved (sign mate)))

(defrule no-move-and-no-check-is-stalemate
  (moved)
  (not (ending))
  (not (check))
  (not (move))
  =>
  (end-in-a-draw stalemate))

(defrule each-position-is-noted "One that allows en passant cannot come again, since that chance passes."
  (last-move)
  (exists (moved))
  (not (move (to ?to) (takes-at ~?to&~0)))
  =>
  (note-the-position))

(defrule the-same-position-for-the-third-time-draws
  (moved)
  (not (ending))
  (position (half-moves ?third))
  (seen (half-moves ?third) (as ?word))
  (seen (half-moves ?second&~?third) (as ?word))
  (seen (half-moves ~?second&~?third) (as ?word))
  =>
  (end-in-a-draw repetition))

(defrule fifty-quiet-moves-each-draw-unless-the-last-one-mates
  (moved)
  (not (ending))
  (position (quiet-half-moves 100))
  (exists (move))
  =>
  (end-in-a-draw fifty-moves))

(defrule too-little-to-mate-with-draws "The kings have one knight at most, or only bishops on squares of one colour."
  (moved)
  (not (ending))
  (not (man (kind pawn|rook|queen)))
  (not (and (man (kind knight) (square ?knight)) (man (kind ~king) (square ~?knight))))
  (not (and (man (kind bishop) (square ?one))
            (man (kind bishop) (square ?other&:(oddp (+ (file-of ?one) ?one (file-of ?other) ?other))))))
  =>
  (end-in-a-draw material))
