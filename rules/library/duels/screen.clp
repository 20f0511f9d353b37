;;; What the table shows of the stake and the challenge. `until` is for a folder whose own messages use it.

(defrule show-the-stake
  (report)
  (match (stake ?stake&~0))
  (not (ending))
  =>
  (say stake chips ?stake))

(defrule show-a-waiting-challenge
  (report)
  (invitation (player ?friend&~everyone))
  (not (ending))
  (deadline (at ?at))
  (settings (slow ?is-slow))
  =>
  (say invited player ?friend until ?at slow ?is-slow))

(defrule show-an-open-challenge
  (report)
  (invitation (player everyone))
  (not (ending))
  (seat (player ?challenger))
  (deadline (at ?at))
  (settings (slow ?is-slow))
  =>
  (say open-challenge player ?challenger until ?at slow ?is-slow))

(defrule duels--show-when-a-slow-move-is-due
  (report)
  (settings (slow yes))
  (turn)
  (deadline (at ?at))
  =>
  (say duels--slow host--time ?at))

(defrule show-what-became-of-a-challenge
  (report)
  (invitation (player ?friend&~everyone))
  (ending (how ?how))
  =>
  (say called-off how ?how player ?friend))

(defrule show-what-became-of-an-open-challenge
  (report)
  (invitation (player everyone))
  (ending (how ?how))
  =>
  (say open-called-off how ?how))
