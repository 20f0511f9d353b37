;;; The computer is a beginner. It weighs what each move takes against what it puts at risk, and looks no further,
;;; except that it tries out the moves that could end the game. Each strategy then proposes moves.

(deffacts how-the-computer-plays
  (strategies (best-first mate take save develop push corner wait)))

(deftemplate plan (slot colour) (slot lead))

(deftemplate idea "One of its moves. With no `legal`, it is a man that stays where it is."
  (slot legal (default none))
  (slot kind)
  (slot from)
  (slot to)
  (slot takes (default none))
  (slot takes-at (default 0))
  (slot becomes (default none))
  (slot ends-as)
  (slot gain (default 0))             ; in pawns, as is the risk
  (slot risk (default 0))
  (slot replies (default unknown)))   ; how many the opponent would have

(deftemplate worth-trying (slot legal))

(deftemplate trying (slot legal))

(deftemplate stood "A man of the real position." (slot colour) (slot kind) (slot square))

(deffunction suggest "Chance decides between equal merits." (?legal ?strategy $?merit)
  (propose ?legal ?strategy ?merit (random)))

(deffunction from-the-centre (?square)
  (+ (abs (- (* 2 (file-of ?square)) 9)) (abs (- (* 2 (rank-of ?square)) 9))))

(defrule the-computer-looks-at-the-board
  (thinking (player ?computer))
  (side (role ?colour) (player ?computer))
  =>
  (assert (plan (colour ?colour) (lead (lead-of ?colour))))
  (focus IDEAS SAFETY WEIGHING TRIALS STRATEGIES)
  (list-the-moves))

(defmodule IDEAS (import MAIN ?ALL))

(defrule each-move-is-an-idea
  (plan)
  (move (kind ?kind) (from ?from) (to ?to) (takes ?taken) (takes-at ?at) (becomes ?promoted) (extra ?extra))
  ?legal <- (legal (from ?from) (to ?to) (extra ?extra))
  =>
  (bind ?ends-as (if (eq ?promoted none) then ?kind else ?promoted))
  (assert (idea (legal ?legal) (kind ?kind) (from ?from) (to ?to) (takes ?taken) (takes-at ?at) (becomes ?promoted)
                (ends-as ?ends-as) (gain (- (+ (worth-of ?taken) (worth-of ?ends-as)) (worth-of ?kind))))))

(defrule so-is-leaving-a-man-where-it-is
  (plan (colour ?mine))
  (man (colour ?mine) (kind ?kind&~king) (square ?square))
  =>
  (assert (idea (kind ?kind) (from ?square) (to ?square) (ends-as ?kind))))

(defrule it-asks-who-attacks-each-ideas-square
  (plan (colour ?mine))
  (idea (kind ~king) (to ?square))
  =>
  (assert (target (square ?square) (of (other-side ?mine)))))

(defrule it-asks-who-guards-it-and-who-aims-at-the-other-king
  (plan (colour ?mine))
  (or (idea (kind ~king) (to ?square)) (man (colour ~?mine) (kind king) (square ?square)))
  =>
  (assert (target (square ?square) (of ?mine))))

(defrule it-remembers-where-the-men-stand
  (plan)
  (man (colour ?colour) (kind ?kind) (square ?square))
  =>
  (assert (stood (colour ?colour) (kind ?kind) (square ?square))))

(defmodule WEIGHING (import MAIN ?ALL))

(defrule an-attacked-man-with-no-guard-is-lost
  (plan (colour ?mine))
  ?idea <- (idea (ends-as ?kind&~king) (from ?from) (to ?to) (risk ?risk))
  (aim (colour ~?mine) (at ?to) (shields $?theirs&:(are-only ?theirs ?from)))
  (not (aim (colour ?mine) (at ?to) (from ~?from) (shields $?ours&:(are-only ?ours ?from))))
  (worth (kind ?kind) (pawns ?loss&:(> ?loss ?risk)))
  =>
  (modify ?idea (risk ?loss)))

(defrule a-guarded-man-is-lost-for-a-lesser-attacker
  (plan (colour ?mine))
  ?idea <- (idea (ends-as ?kind&~king) (from ?from) (to ?to) (risk ?risk))
  (aim (colour ~?mine) (kind ?attacker) (at ?to) (shields $?shields&:(are-only ?shields ?from)))
  (worth (kind ?kind) (pawns ?lost))
  (worth (kind ?attacker) (pawns ?won&:(> (- ?lost ?won) ?risk)))
  =>
  (modify ?idea (risk (- ?lost ?won))))

(defrule a-check-is-worth-trying
  (plan (colour ?mine))
  (stood (colour ~?mine) (kind king) (square ?king))
  (idea (legal ?legal&~none) (ends-as ?kind&~king) (from ?from) (to ?to) (takes-at ?taken))
  (gait (kind ?kind) (colour ?mine|either) (steps $?steps&:(member$ (direction ?to ?king) ?steps)))
  (test (are-only (occupied (squares-between ?to ?king)) ?from ?taken))
  =>
  (assert (worth-trying (legal ?legal))))

(defrule so-is-a-move-that-could-uncover-one
  (plan (colour ?mine))
  (stood (colour ~?mine) (kind king) (square ?king))
  (aim (colour ?mine) (at ?king) (shields $?shields))
  (idea (legal ?legal&~none) (from ?from) (takes-at ?taken&:(are-only ?shields ?from ?taken)))
  =>
  (assert (worth-trying (legal ?legal))))

(defrule so-is-castling-since-the-rook-may-give-check
  (idea (legal ?legal) (kind king) (from ?from) (to ?to))
  (castling (king-from ?from) (king-to ?to))
  =>
  (assert (worth-trying (legal ?legal))))

(defrule so-is-every-move-that-leaves-the-other-king-no-piece "It might be stalemate."
  (plan (colour ?mine))
  (idea (legal ?legal&~none) (takes-at ?taken))
  (not (stood (colour ~?mine) (kind ~king&~pawn) (square ~?taken)))
  =>
  (assert (worth-trying (legal ?legal))))

;;; A trial makes the move by the game's own rules, counts the replies, and puts the men back.
(defmodule TRIALS (import MAIN ?ALL))

(defrule try-each-such-move-until-one-mates
  (plan (colour ?mine))
  (not (proposal))
  ?wanted <- (worth-trying (legal ?legal))
  ?idea <- (idea (legal ?legal))
  =>
  (retract ?wanted)
  (assert (trying (legal ?legal)))
  (make-the-move ?mine ?idea REPLIES TAKING-BACK))

(defmodule REPLIES (import MAIN ?ALL))

(defrule mate-in-one
  (trying (legal ?legal))
  (check)
  (not (move))
  =>
  (propose ?legal mate))

(defrule never-give-stalemate
  (trying (legal ?legal))
  (not (check))
  (not (move))
  ?idea <- (idea (legal ?legal))
  =>
  (retract ?idea))

(defrule otherwise-count-the-replies
  (trying (legal ?legal))
  (exists (move))
  ?idea <- (idea (legal ?legal) (replies unknown))
  =>
  (modify ?idea (replies (length$ (find-all-facts ((?reply move)) TRUE)))))

(defmodule TAKING-BACK (import MAIN ?ALL))

(defrule the-trial-is-over
  ?trying <- (trying)
  =>
  (retract ?trying)
  (sweep-away survey))

(defrule a-man-that-did-not-stand-there-goes
  (plan)
  ?man <- (man (colour ?colour) (kind ?kind) (square ?square))
  (not (stood (colour ?colour) (kind ?kind) (square ?square)))
  =>
  (retract ?man))

(defrule a-man-that-stood-there-comes-back
  (stood (colour ?colour) (kind ?kind) (square ?square))
  (not (man (colour ?colour) (kind ?kind) (square ?square)))
  =>
  (assert (man (colour ?colour) (kind ?kind) (square ?square))))

(defmodule STRATEGIES (import MAIN ?ALL))

(defrule take-what-is-free-unless-more-is-at-risk-elsewhere "A promotion gains too."
  (idea (legal ?legal) (from ?from) (gain ?gain) (risk ?risk&:(< ?risk ?gain)))
  (not (idea (legal none) (from ~?from) (risk ?elsewhere&:(> ?elsewhere (- ?gain ?risk)))))
  =>
  (suggest ?legal take (- ?gain ?risk)))

(defrule save-what-is-attacked
  (idea (legal none) (from ?from) (risk ?saved&~0))
  (idea (legal ?legal&~none) (from ?from) (gain ?gain) (risk ?risk&:(< ?risk (+ ?saved ?gain))))
  =>
  (suggest ?legal save (- (+ ?saved ?gain) ?risk)))

(defrule castle
  (idea (legal ?legal) (kind king) (from ?from) (to ?to))
  (castling (king-from ?from) (king-to ?to))
  =>
  (suggest ?legal develop 0))

(defrule bring-the-knights-and-bishops-out-towards-the-centre
  (plan (colour ?mine))
  (army (colour ?mine) (home-rank ?home))
  (idea (legal ?legal&~none) (kind knight|bishop) (from ?from&:(= (rank-of ?from) ?home)) (to ?to) (risk 0))
  =>
  (suggest ?legal develop (- (random 0 2) (from-the-centre ?to))))

(defrule open-with-the-centre-pawns
  (plan (colour ?mine))
  (army (colour ?mine) (pawn-rank ?rank))
  (idea (legal ?legal&~none) (kind pawn) (from =(square-at 4 ?rank)|=(square-at 5 ?rank)) (to ?to) (risk 0))
  =>
  (suggest ?legal develop (- (random 0 2) (from-the-centre ?to))))

(defrule when-ahead-push-the-foremost-pawn
  (plan (colour ?mine) (lead ?lead&:(> ?lead 0)))
  (army (colour ?mine) (forward ?forward))
  (idea (legal ?legal&~none) (kind pawn) (to ?to) (risk 0))
  =>
  (suggest ?legal push (* ?forward (rank-of ?to))))

(defrule leave-a-king-with-no-pieces-few-moves "Not always the fewest, or the position would repeat."
  (plan (colour ?mine) (lead ?lead&:(> ?lead 0)))
  (not (stood (colour ~?mine) (kind ~king&~pawn)))
  (idea (legal ?legal) (replies ?replies&~unknown) (risk 0))
  =>
  (suggest ?legal corner (- (random 0 1) ?replies)))

(defrule otherwise-lose-the-least-and-leave-the-king-alone
  (idea (legal ?legal&~none) (kind ?kind) (gain ?gain) (risk ?risk))
  =>
  (suggest ?legal wait (- ?gain ?risk) (if (eq ?kind king) then 0 else 1)))
