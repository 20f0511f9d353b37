;;; Two spies know each other. The first accusation ends the game.

(deffacts the-table (seats-between 5 10) (on-your-turn accuse wait))

(deftemplate role (slot player) (slot seen-by) (slot kind))

(defrule two-are-spies
  (started)
  =>
  (foreach ?player (shuffled (seated))
    (assert (role (player ?player) (seen-by ?player) (kind (if (<= ?player-index 2) then spy else citizen)))))
  (give-turn (nth$ 1 (seated))))

(defrule accuse-another-or-wait
  (offer)
  (turn (player ?player))
  (seat (player ?whom&~?player))
  =>
  (assert (legal (verb accuse) (player ?player) (whom ?whom) (tone plain))
          (legal (verb wait) (player ?player) (mood -1))
          (legal (verb wait) (player ?player) (mood 1))))

(defrule wait
  (or ?cause <- (action (verb wait)) ?cause <- (timed-out))
  =>
  (retract ?cause)
  (next-turn))

(defrule a-moves-mood-is-remembered-as-a-style
  (watched (verb wait) (player ?player) (mood ?mood))
  =>
  (remember ?player style bold ?mood))

(defrule whoever-accuses-a-spy-wins
  ?action <- (action (verb accuse) (player ?player) (whom ?whom))
  (role (player ?whom) (kind ?kind))
  =>
  (retract ?action)
  (announce unmasked player ?whom kind (reveal everyone ?kind))
  (assert (over (if (eq ?kind spy) then ?player else ?whom))))

(defrule a-leaver-ends-the-game
  (left)
  =>
  (assert (over (nth$ 1 (seated)))))

(defrule the-winner-takes-the-antes
  (over ?winner)
  =>
  (foreach ?player (seated) (assert (score (player ?player) (points (if (eq ?player ?winner) then 1 else 0)))))
  (split-pot win ?winner)
  (place-by-score)
  (sweep-away role)
  (assert (finished)))

(defrule each-knows-their-own-role
  (report)
  (role (player ?player) (kind ?kind))
  =>
  (assert (line (says you-are kind ?kind) (seen-by ?player))))

(defrule spies-know-each-other
  (report)
  (role (player ?one) (kind spy))
  (role (player ?other&~?one) (kind spy))
  =>
  (assert (line (says other-spy player (reveal ?one ?other)) (seen-by ?one))))
