;;; Showing a secret on purpose. Only format 2 has these names, which a folder of format 1 may use for its own.

(deffunction is-an-audience (?name)
  (or (eq ?name everyone)
      (member$ ?name (seated))
      (any-factp ((?wallet wallet)) (eq ?wallet:player ?name))
      (any-factp ((?teams teams)) (member$ ?name ?teams:names))))

(deffunction reveal "Says that these values become known to a player, a team or everyone, and returns them."
  (?to $?values)
  (if (not (is-an-audience ?to)) then
    (fail (str-cat "reveal takes a player, or everyone, and then the values, but was given " ?to " first.")))
  (assert (host--revealed (seen-by ?to) (values ?values)))
  ?values)

(deffunction turn-up "Lets everyone see a pile from now on." (?pile)
  (reveal everyone (fact-slot-value ?pile items))
  (modify ?pile (seen-by everyone)))
