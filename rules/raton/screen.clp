;;; What the table shows.

(defrule show-the-board
  (report)
  (board (mouse ?mouse))
  =>
  (assert (grid (rows 8) (columns 8) (chequered yes)) (piece (square ?mouse) (token mouse))))

(defrule show-each-cat
  (report)
  (cat (square ?square) (look ?look))
  =>
  (assert (piece (square ?square) (token ?look))))

(defrule mark-where-a-piece-can-go
  (report)
  (legal (verb move) (to ?to&~any))
  =>
  (assert (piece (square ?to) (token marked))))

(defrule show-two-friends
  (report)
  (match (kind friends))
  (side (role mouse) (player ?mouse))
  (side (role cats) (player ?cats))
  =>
  (say friends mouse-player ?mouse cats-player ?cats))

(defrule show-the-side-that-an-open-challenge-leaves-free
  (report)
  (invitation (player everyone))
  (side (role ?side) (player ?player))
  =>
  (say side-free side ?side player ?player))

(defrule show-a-person-and-the-computer
  (report)
  (match (kind ~friends) (level ?level))
  (side (role ?side) (player ?player&:(is-person ?player)))
  =>
  (say against-the-computer side ?side player ?player level ?level))

(defrule the-puzzle-is-private
  (report)
  (match (kind puzzle))
  =>
  (assert (private) (heading (says puzzle-title))))

(defrule show-a-first-move
  (report)
  (history (squares ?from ?to))
  (board (to-move ?side))
  =>
  (say last-move side (other-side ?side) cat (look-on ?to) from-square ?from to-square ?to))

(defrule show-each-sides-last-move
  (report)
  (history (squares $? ?earlier-from ?earlier-to ?from ?to))
  (board (to-move ?side))
  =>
  (say last-moves side (other-side ?side) cat (look-on ?to ?earlier-to) from-square ?from to-square ?to
       earlier-from-square ?earlier-from earlier-to-square ?earlier-to))

(defrule show-which-friend-is-to-move "Against the computer it is always the person."
  (report)
  (turn (player ?player))
  (match (kind friends))
  (settings (slow ?is-slow))
  =>
  (say turn player ?player seconds (turn-seconds) slow ?is-slow))

(defrule say-in-how-many-moves-the-puzzle-can-be-won
  (report)
  (turn (player ?player&:(is-person ?player)))
  (match (kind puzzle))
  (board (to-move ?side) (mouse ?mouse) (cats $?cats))
  =>
  (bind ?best (best-move (if (eq ?side mouse) then 1 else 0) ?mouse ?cats))
  (say find-the-way player ?player moves (nth$ 4 ?best)))

(defrule a-solved-puzzle-can-be-shared
  (report)
  (match (kind puzzle))
  (ending (winner ?side))
  (side (role ?side) (player ?player&:(is-person ?player)))
  =>
  (assert (tool (name share))))

(defrule a-board-in-play-can-change-its-style
  (report)
  (turn)
  =>
  (assert (tool (name style))))

(defrule remind-a-player-of-their-goal-at-the-start "A typed move can start a game, and the computer answers at once."
  (report)
  (turn)
  (board (to-move ?side))
  (or (not (both-have-moved))
      (and (match (kind computer)) (history (squares ? ? ? ?))))
  =>
  (say goal side ?side))

(defrule the-computer-can-be-asked-why
  (report)
  (turn)
  (match (kind computer))
  (reason)
  =>
  (assert (tool (name why))))

(defrule show-the-ending
  (report)
  (board)
  (ending (winner ?winner) (how ?how))
  =>
  (say ending side ?winner how ?how))

(defrule a-finished-game-can-be-reviewed
  (report)
  (ending)
  (match (kind ~puzzle))
  (history (squares ? $?))
  =>
  (assert (tool (name review))))
