;;; Drawing and passing. The stock is the pile `deck`.

(defrule a-player-may-draw-one-card
  (offer)
  (turn (player ?player))
  (not (drew))
  (exists (pile (name deck|discards) (items ? $?)))
  =>
  (assert (legal (verb draw) (player ?player) (tone plain))))

(defrule a-player-may-pass-after-a-draw-or-with-nothing-to-draw
  (offer)
  (turn (player ?player))
  (or (drew)
      (not (pile (name deck|discards) (items ? $?))))
  =>
  (assert (legal (verb pass) (player ?player) (tone plain))))

(defrule say-whether-to-draw-or-pass
  (request (verb ?verb&draw|pass) (player ?player))
  (turn (player ?player))
  (not (legal (verb ?verb)))
  =>
  (refuse (sym-cat cannot- ?verb)))

(defrule draw-a-card
  ?action <- (action (verb draw) (player ?player))
  =>
  (retract ?action)
  (assert (owed (player ?player) (cards 1) (then choose))))

(defrule then-play-it-or-pass
  (must (player ?player) (do choose))
  =>
  (give-turn ?player))

(defrule pass "A time-out passes too, if the player has drawn."
  (or ?cause <- (action (verb pass) (player ?player))
      (and ?cause <- (timed-out (player ?player)) (drew)))
  =>
  (retract ?cause)
  (assert (must (player ?player) (do pass))))

(defrule a-time-out-draws-and-passes
  ?cause <- (timed-out (player ?player))
  (not (drew))
  =>
  (retract ?cause)
  (assert (owed (player ?player) (cards 1) (then pass))))

(defrule a-pass-after-a-draw-ends-the-turn
  ?must <- (must (player ?player) (do pass))
  ?drew <- (drew)
  =>
  (retract ?must ?drew)
  (announce passed player ?player)
  (next-turn))

;;; Cards that are owed

(defrule take-an-owed-card "There was something to draw, so the count of passes starts again."
  ?owed <- (owed (player ?player) (cards ?count) (taken ?taken&~?count))
  (pile (name deck) (items ?card $?))
  ?hand <- (pile (player ?player) (items $?cards))
  ?match <- (match)
  =>
  (modify ?match (passes 0))
  (modify ?owed (taken (+ ?taken 1)))
  (modify ?hand (items ?cards (draw deck)))
  (assert (drew (card ?card) (seen-by ?player))))

(defrule the-discards-are-reshuffled-when-the-stock-runs-out "Sorted first, so that anyone can list them to check."
  (owed (cards ?count) (taken ~?count))
  (pile (name deck) (items))
  ?discards <- (pile (name discards) (items ?first $?others))
  ?match <- (match (reshuffles ?done&~3))
  =>
  (modify ?discards (items))
  (modify ?match (reshuffles (+ ?done 1)))
  (seal-pile deck (sort > ?first ?others))
  (announce reshuffled))

(defrule play-goes-on-once-the-cards-are-drawn-or-what-there-is
  ?owed <- (owed (player ?player) (cards ?count) (taken ?taken) (then ?then))
  (or (test (= ?taken ?count))
      (not (pile (name deck|discards) (items ? $?))))
  =>
  (retract ?owed)
  (announce drew player ?player count ?taken)
  (assert (must (player ?player) (do ?then))))
