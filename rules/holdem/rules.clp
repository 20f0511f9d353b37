;;; No-limit Texas Hold'em. This file has the way of a hand, from the deal to the showdown.
;;; A cash table or a tournament starts one with (deal-a-hand BIG-BLIND), and takes over again at (between-hands).
;;; blinds.clp begins it.

(deffacts the-table
  (seats-between 2 10)
  (sit-down-with join)
  (on-your-turn fold check call raise)
  (only-from-a-seat show topup sitout back))

(defglobal ?*seconds-between-hands* = 10  ?*sitting-out-lasts* = 600)

(deftemplate cash-table
  (slot blind (type INTEGER))
  (slot computers (type INTEGER))
  (slot rematch (type INTEGER SYMBOL) (default 0)))   ; once closed, that button's chips, or `none` for no button

(deftemplate buy-in "What may be brought to a cash table. Where the house allows nothing, `least` is above `most`."
  (slot least)
  (slot usual)
  (slot most))

(deftemplate reported "What a player's results at a cash table add up to." (slot player) (slot chips (type INTEGER)))

(deftemplate cashed-out "What a leaver has taken so far, while their last hand goes on." (slot player) (slot chips))

(deftemplate got-up "What a player had won when they last left a cash table, over all the times that they sat there."
  (slot player)
  (slot net (type INTEGER))
  (slot hand (type INTEGER))   ; the number of the hand in which they left, or after which
  (slot took (type INTEGER))
  (slot at (type INTEGER)))

(deftemplate other-leavers "What those who are too many to name have won between them." (slot net (type INTEGER)))

(deftemplate sitting-out "A player at a cash table who is dealt no new hand." (slot player) (slot until (type INTEGER)))

(deftemplate owes-a-blind "A newcomer, or somebody who has missed their blind." (slot player))

(deftemplate topping-up "Chips that are paid, and join the stack once its hand is over." (slot player) (slot chips))

(deftemplate topped-up "The practice chips that a player has added, which win no place." (slot player) (slot chips))

(deftemplate tournament (slot entry (type INTEGER)) (slot entrants (type INTEGER)))

(deftemplate hand "The one in play, or else the last. Its number is 0 before the first deal."
  (slot number (type INTEGER))
  (slot button (type INTEGER))   ; these three are the orders of seats, and the first two may be empty
  (slot small (type INTEGER))
  (slot big (type INTEGER))
  (slot big-player (default nobody))
  (slot blind (type INTEGER))    ; the big one
  (multislot board (type INTEGER)))

(deftemplate betting "The round that is open. There is one for as long as a hand is in play."
  (slot level (type INTEGER))        ; the bet to match
  (slot full-raise (type INTEGER))   ; the last full bet or raise
  (multislot to-act)                 ; in turn
  (multislot acted))

(deftemplate made "The best five cards that a player has so far."
  (slot player)
  (slot seen-by)
  (slot kind (type SYMBOL))
  (multislot ranks (type INTEGER))   ; in the order that they count
  (slot strength (type INTEGER)))

(deftemplate showing "A hand that was turned up at the last showdown."
  (slot player)
  (slot order (type INTEGER))
  (multislot cards (type INTEGER))
  (slot kind (type SYMBOL))
  (slot first (type INTEGER))     ; the ranks by which it is named
  (slot second (type INTEGER)))

(deftemplate took-a-pot "Or a share of one, in the last hand that was finished."
  (slot player)
  (slot net (type INTEGER))    ; less what they put in, so a small side pot may leave a loss
  (slot kind (type SYMBOL)))   ; of their hand, or `unopposed`

(deftemplate put-in "What a player has in the pots of a hand that is being paid." (slot player) (slot chips))

;;; Some templates keep a sum of chips for each player.

(deffunction chips-in (?template ?player)
  (do-for-fact ((?sum ?template)) (eq ?sum:player ?player) (return ?sum:chips))
  0)

(deffunction take-from (?template ?player)
  (bind ?chips (chips-in ?template ?player))
  (do-for-fact ((?sum ?template)) (eq ?sum:player ?player) (retract ?sum))
  ?chips)

;;; Round the table

(deffunction clockwise-after "The stacks, starting left of the seat with this order." (?order)
  (create$ (sort sits-later (find-all-facts ((?stack stack)) (> ?stack:order ?order)))
           (sort sits-later (find-all-facts ((?stack stack)) (<= ?stack:order ?order)))))

(deffunction able-to-bet-after "The players who have neither folded nor gone all in." (?order)
  (bind ?players (create$))
  (foreach ?stack (clockwise-after ?order)
    (if (eq (fact-slot-value ?stack state) in) then
      (bind ?players (create$ ?players (fact-slot-value ?stack player)))))
  ?players)

(deffunction dealt-in-after "The stacks of those who are not sitting out." (?order)
  (bind ?stacks (clockwise-after ?order))
  (do-for-all-facts ((?stack stack) (?out sitting-out)) (eq ?stack:player ?out:player)
    (bind ?stacks (delete-member$ ?stacks ?stack)))
  ?stacks)

(deffunction without (?player $?players) (delete-member$ ?players ?player))

(deffunction change-of (?net) (if (> ?net 0) then won else (if (< ?net 0) then lost else none)))

(deffunction signed "The details of a figure that is shown even if it is 0." (?net)
  (create$ chips (abs ?net) change (if (= ?net 0) then even else (change-of ?net))))

(deffunction big-blind-after "That many hands of a tournament. It doubles past the levels." (?played ?hands $?levels)
  (bind ?level (+ (div ?played ?hands) 1))
  (bind ?doublings (max 0 (- ?level (length$ ?levels))))
  (* (nth$ (- ?level ?doublings) ?levels) (integer (** 2 ?doublings))))

;;; The deal

(defrule some-things-take-a-seat
  (request (verb ?verb) (player ?player))
  (only-from-a-seat $? ?verb $?)
  (not (seat (player ?player)))
  =>
  (refuse not-playing))

(defrule only-the-seated-deal
  (request (verb deal) (player ?player))
  (hand)
  (not (betting))
  (not (seat (player ?player)))
  =>
  (refuse join-first))

(defrule one-hand-at-a-time
  (request (verb deal))
  (betting)
  =>
  (refuse hand-in-play))

(defrule nobody-bets-between-hands
  (request (verb ?verb))
  (on-your-turn $? ?verb $?)
  (hand)
  (not (betting))
  =>
  (refuse between-hands))

(deffunction called-part-of "The rest of the stake goes back." (?player ?staked)
  (bind ?called 0)
  (do-for-all-facts ((?other stack)) (neq ?other:player ?player) (bind ?called (max ?called ?other:staked)))
  (min ?staked ?called))

(deffunction end-the-hand "Once its contenders are known." ()
  (sweep-away took-a-pot)
  (do-for-all-facts ((?stack stack)) (neq ?stack:state out)
    (assert (put-in (player ?stack:player) (chips (called-part-of ?stack:player ?stack:staked)))))
  (assert (award-the-pots)))

;;; After each move, just one of these five rules says how play goes on.

(defrule the-last-player-in-wins-without-showing "They reach every pot, even with nothing staked as yet."
  ?cue <- (play-goes-on)
  (stack (player ?player) (state in|all-in))
  (not (stack (player ~?player) (state in|all-in)))
  =>
  (retract ?cue)
  (assert (contender (player ?player) (staked (all-staked))))
  (end-the-hand))

(deffunction can-be-played-against "An opponent can still bet, or has bet more." (?own-bet ?state ?bet)
  (or (eq ?state in) (and (eq ?state all-in) (> ?bet ?own-bet))))

(defrule the-next-to-act-gets-the-turn "If it is theirs already, as when another player leaves, their clock runs on."
  ?cue <- (play-goes-on)
  (betting (to-act ?player $?))
  (stack (player ?player) (bet ?own))
  (exists (stack (player ~?player) (state ?state) (bet ?bet&:(can-be-played-against ?own ?state ?bet))))
  =>
  (retract ?cue)
  (if (not (any-factp ((?turn turn)) (eq ?turn:player ?player))) then (give-turn ?player)))

(defrule whoever-has-covered-every-all-in-has-nothing-to-decide
  (play-goes-on)
  ?betting <- (betting (to-act ?player))
  (stack (player ?player) (bet ?own))
  (exists (stack (state all-in)))
  (not (stack (player ~?player) (state ?state) (bet ?bet&:(can-be-played-against ?own ?state ?bet))))
  =>
  (modify ?betting (to-act)))

(deffunction deal-the-board-up-to (?cards ?hand)
  (bind ?board (fact-slot-value ?hand board))
  (if (< (length$ ?board) ?cards) then
    (bind ?dealt (draw-cards (- ?cards (length$ ?board))))
    (modify ?hand (board ?board ?dealt))
    (announce board-dealt after (length$ ?board) up-to ?cards cards ?dealt)
    (assert (rank-the-hands))))

(deffunction players-in ($?states)
  (length$ (find-all-facts ((?stack stack)) (member$ ?stack:state ?states))))

(defrule the-flop-the-turn-and-the-river-are-each-bet-on-from-the-left-of-the-button
  (play-goes-on)
  ?betting <- (betting (to-act))
  ?hand <- (hand (button ?button) (blind ?blind) (board $?board&:(< (length$ ?board) 5)))
  (test (>= (players-in in) 2))
  =>
  (gather-the-bets)
  (sweep-away turn)
  (deal-the-board-up-to (max 3 (+ (length$ ?board) 1)) ?hand)
  (drop-the-plans)
  (modify ?betting (level 0) (full-raise ?blind) (to-act (able-to-bet-after ?button)) (acted)))

(defrule with-no-more-betting-possible-the-board-is-run-out-for-a-showdown
  ?cue <- (play-goes-on)
  (betting (to-act))
  ?hand <- (hand (board $?board))
  (test (>= (players-in in all-in) 2))
  (test (or (= (length$ ?board) 5) (< (players-in in) 2)))
  =>
  (retract ?cue)
  (deal-the-board-up-to 5 ?hand)
  (assert (showdown)))
