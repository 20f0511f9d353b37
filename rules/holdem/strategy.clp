;;; The computer's move. It sets the `worth` of its own cards against its `reading` of the opponents, raises when it is
;;; well ahead, and calls when the pot pays for the risk. Now and then it bluffs, or sets a trap.

(deffacts the-computers-book
  (strategies (best-first trap value bluff check odds fold)))

;;; Its chances, in percent

(deftemplate outlook
  (slot ahead)   ; of holding the best hand now
  (slot luck))   ; a roll from 1 to 100, for what it does only some of the time

(deftemplate chance-to-win (slot percent))

(deffunction share-beaten "Of an opponent's top hands, by one of the computer's." (?own-top ?their-top)
  (max 0 (- 1 (/ ?own-top ?their-top))))

(defrule it-is-ahead-if-it-beats-everyone-who-pays "If nobody has bet, about half of them would."
  (worth (top ?own))
  (reading (top ?theirs) (bluffs ?bluffs))
  (spot (opponents ?opponents) (callers ?callers) (to-call ?call))
  =>
  (bind ?of-one (+ (* (- 1 ?bluffs) (share-beaten ?own ?theirs)) (* ?bluffs (share-beaten ?own 100))))
  (bind ?rivals (if (= ?call 0) then (div (+ ?opponents 1) 2) else (max 1 ?callers)))
  (assert (outlook (ahead (* 100 (** ?of-one ?rivals))) (luck (random 1 100)))))

(defrule before-the-flop-even-the-worst-hand-has-a-fair-chance
  (outlook (ahead ?ahead))
  (hand (board))
  (spot (callers ?callers))
  =>
  (assert (chance-to-win (percent (+ (/ 58 (+ (max 1 ?callers) 1)) (* 0.44 ?ahead))))))

(deffacts the-cards-to-come "By the size of the board: how often a lead holds, and what an out is worth."
  (to-come 3  88 3.5)
  (to-come 4  94 2)
  (to-come 5 100 0))

(defrule after-the-flop-it-wins-by-staying-ahead-or-by-drawing-out "Any hand has about two outs besides its draws."
  (outlook (ahead ?ahead))
  (worth (outs ?outs))
  (hand (board $?board))
  (to-come =(length$ ?board) ?holds ?for-an-out)
  =>
  (bind ?draws-out (* (min 15 (+ ?outs 2)) ?for-an-out))
  (assert (chance-to-win (percent (/ (+ (* ?ahead ?holds) (* (- 100 ?ahead) ?draws-out)) 100)))))

;;; The size of a raise depends on the table alone, so that it tells nothing of the cards.

(defrule before-the-flop-it-raises-by-the-pot-but-a-first-raise-heads-up-is-by-half
  (spot (dealt-in ?players))
  (hand (blind ?blind) (board))
  (betting (level ?level))
  =>
  (assert (would-raise-by (if (and (= ?players 2) (= ?level ?blind)) then 50 else 100))))

(defrule with-two-of-a-suit-on-the-board-it-raises-by-the-pot
  (exists (suit-count (on-the-board ?count&:(>= ?count 2))))
  =>
  (assert (would-raise-by 100)))

(defrule with-no-flush-to-draw-to-half-the-pot-is-enough
  (worth)
  (hand (board ? $?))
  (not (suit-count (on-the-board ?count&:(>= ?count 2))))
  =>
  (assert (would-raise-by 50)))

(deffunction is-nearer (?one ?other ?to) (< (abs (- ?one ?to)) (abs (- ?other ?to))))

(defrule it-takes-the-nearest-raise-that-has-a-button
  (would-raise-by ?percent)
  (thinking (player ?me))
  (stack (player ?me) (bet ?bet))
  (betting (level ?level))
  ?move <- (legal (verb raise) (to ?to&~any))
  (not (legal (verb raise) (to ?other&~any&:(is-nearer ?other ?to (raise-by-the-pot ?percent ?level ?bet)))))
  =>
  (assert (its-raise ?move ?to)))

;;; Before the flop, if nobody has raised

(defrule the-fewer-have-yet-to-act-the-more-hands-it-raises "Each player who has called makes it choosier."
  (worth (top ?top))
  (spot (opponents ?opponents))
  (hand (blind ?blind) (board))
  (betting (level ?blind) (to-act ? $?behind))
  (test (<= ?top (div (opening-hands (+ 1 (length$ ?behind))) (+ 1 (- ?opponents (length$ ?behind))))))
  (its-raise ?move ?)
  =>
  (propose ?move value))

(defrule it-pays-the-blind-to-see-a-flop-with-twice-as-many "But only with cards that can make something."
  (worth (top ?top&:(<= ?top 30)))
  (hand (blind ?blind) (board))
  (betting (level ?blind) (to-act $?players&:(<= ?top (* 2 (opening-hands (length$ ?players))))))
  ?move <- (legal (verb call))
  =>
  (propose ?move odds))

;;; Value

(defrule it-bets-a-hand-that-is-probably-the-best
  (outlook (ahead ?ahead&:(>= ?ahead 62)))
  (betting (level 0))
  (its-raise ?move ?)
  =>
  (propose ?move value))

(defrule it-raises-when-it-is-well-ahead-even-of-what-the-bet-says
  (outlook (ahead ?ahead&:(>= ?ahead 75)))
  (exists (sign (of seat|size)))
  (its-raise ?move ?)
  =>
  (propose ?move value))

;;; Traps, against one opponent and with cards to come

(defrule it-may-check-top-pair-or-better-to-an-opponent-who-could-bet
  (outlook (luck ?luck&:(<= ?luck 40)))
  (worth (top ?top&:(<= ?top 11)))
  (spot (opponents 1) (acts-last no))
  (hand (board $?board&:(<= 3 (length$ ?board) 4)))
  ?move <- (legal (verb check))
  =>
  (propose ?move trap))

(defrule it-may-just-call-with-a-very-strong-hand
  (outlook (luck ?luck&:(<= ?luck 40)))
  (worth (top ?top&:(<= ?top 4)))
  (spot (opponents 1))
  (hand (board $?board&:(<= 3 (length$ ?board) 4)))
  (its-raise $?)
  ?move <- (legal (verb call))
  =>
  (propose ?move trap))

;;; Bluffs

(defrule a-bluff-needs-few-opponents-who-can-all-fold-and-risks-a-third-of-its-chips-at-most
  (its-raise ?move ?to)
  (spot (opponents 1|2))
  (not (stack (state all-in)))
  (thinking (player ?me))
  (stack (player ?me) (bet ?bet) (chips ?chips&:(<= (* 3 (- ?to ?bet)) ?chips)))
  =>
  (assert (could-bluff ?move)))

(defrule it-often-bets-a-good-draw
  (could-bluff ?move)
  (worth (outs ?outs&:(>= ?outs 8)))
  (betting (level 0))
  (outlook (luck ?luck&:(<= ?luck 60)))
  =>
  (propose ?move bluff))

(defrule it-sometimes-raises-a-lone-opponents-bet-with-one
  (could-bluff ?move)
  (worth (outs ?outs&:(>= ?outs 8)))
  (spot (opponents 1))
  (not (sign (of raise)))
  (outlook (luck ?luck&:(<= ?luck 15)))
  =>
  (propose ?move bluff))

(deftemplate steals (slot opponents) (slot acts-last) (multislot boards) (slot percent))

(deffacts how-often-it-bets-with-nothing "A board is given by its number of cards."
  (steals (opponents 1) (acts-last yes) (boards 3 4)   (percent 50))
  (steals (opponents 1) (acts-last no)  (boards 3 4)   (percent 33))
  (steals (opponents 1) (acts-last yes) (boards 5)     (percent 25))
  (steals (opponents 1) (acts-last no)  (boards 5)     (percent 20))
  (steals (opponents 2) (acts-last yes) (boards 3 4 5) (percent 25)))

(defrule it-may-bet-a-hand-that-could-hardly-win-a-showdown
  (could-bluff ?move)
  (worth (top ?top&:(>= ?top 60)))
  (betting (level 0))
  (spot (opponents ?opponents) (acts-last ?last))
  (hand (board $?board))
  (steals (opponents ?opponents) (acts-last ?last) (boards $? =(length$ ?board) $?) (percent ?percent))
  (outlook (luck ?luck&:(<= ?luck ?percent)))
  =>
  (propose ?move bluff))

;;; Checks, calls and folds

(defrule check-when-it-is-free
  (thinking)
  ?move <- (legal (verb check))
  =>
  (propose ?move check))

(deffunction pot-odds "A call's share of the pot that it can win, in percent." (?call ?staked)
  (bind ?reach (+ ?staked ?call))
  (/ (* 100 ?call) (+ ?call (- (all-staked) (staked-above ?reach)))))

(deffunction margin "In percent. Before the flop it is larger for each who may yet raise." (?acts-last ?board ?to-act)
  (+ (if (eq ?acts-last no) then 3 else 0)
     (if (= (length$ ?board) 0) then (+ 2 (length$ ?to-act)) else 0)))

(defrule with-more-betting-to-come-a-call-needs-a-margin
  (spot (to-call ?call) (acts-last ?last))
  (thinking (player ?me))
  (stack (player ?me) (chips ?chips))
  (hand (board $?board))
  (betting (to-act $?to-act))
  =>
  (bind ?is-more (and (< (length$ ?board) 5) (< ?call ?chips) (> (players-in in) 1)))
  (assert (needs-a-margin (if ?is-more then (margin ?last ?board ?to-act) else 0))))

(defrule call-when-the-chance-to-win-beats-the-pot-odds "In a pot that nobody has raised, this is for the blinds only."
  (chance-to-win (percent ?percent))
  (needs-a-margin ?margin)
  (spot (to-call ?call))
  (thinking (player ?me))
  (stack (player ?me) (staked ?staked))
  (hand (blind ?blind))
  (betting (level ?level&:(or (> ?level ?blind) (> ?staked 0))))
  ?move <- (legal (verb call))
  (test (>= ?percent (+ (pot-odds ?call ?staked) ?margin)))
  =>
  (propose ?move odds))

(defrule otherwise-fold
  (thinking)
  ?move <- (legal (verb fold))
  =>
  (propose ?move fold))
