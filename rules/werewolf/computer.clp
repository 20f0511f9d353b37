;;; A computer knows its own role, what that role has learnt, and the open votes. Lots settle whatever those do not.

(deffacts the-order-of-the-strategies
  (strategies (best-first accuse follow hunt investigate guess)))

(deffunction lot () (random 1 1000000))

(defrule the-seer-votes-for-a-wolf-that-it-has-found
  (thinking)
  (phase (time day))
  (deed (role seer) (whom ?whom) (outcome wolf))
  ?move <- (legal (whom ?whom))
  =>
  (propose ?move accuse (lot)))

(defrule a-wolf-follows-the-pack-by-night
  (thinking)
  (packmate (prey ?whom&~nobody))
  ?move <- (legal (whom ?whom))
  =>
  (propose ?move follow (lot)))

(defrule a-wolf-joins-the-most-votes-against-anybody-but-a-wolf
  (thinking (player ?me))
  (role (player ?me) (kind wolf))
  (choosing (how openly) (players $?living))
  ?move <- (legal (whom ?whom&~nobody))
  (not (packmate (player ?whom)))
  =>
  (propose ?move hunt (length$ (those-who-chose ?whom ?living)) (lot)))

(defrule the-seer-looks-at-and-suspects-those-whom-it-has-not-seen
  (thinking (player ?me))
  (role (player ?me) (kind seer))
  ?move <- (legal (whom ?whom&~nobody))
  (not (deed (role seer) (whom ?whom)))
  =>
  (propose ?move investigate (lot)))

(defrule with-nothing-to-go-on-it-chooses-somebody-by-lot
  (thinking)
  ?move <- (legal (whom ~nobody))
  =>
  (propose ?move guess (lot)))
