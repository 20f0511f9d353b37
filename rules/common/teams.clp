;;; Teams, which only format 2 has. A game names them, as in (teams (names red blue)), and a `seen-by` can name one.

(deftemplate teams (multislot names (type SYMBOL)))

(deffunction put-in-team "In a report rule. With `no`, the player still belongs, but sees nothing of the team's."
  (?player ?team ?hears)
  (assert (host--team (player ?player) (team ?team) (hears ?hears))))
