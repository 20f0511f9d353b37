;;; Showing a secret on purpose. Only format 2 has these names, which a folder of format 1 may use for its own.

(deffunction reveal "Says that these values become known to a player, or to everyone, and returns them." (?to $?values)
  (if (not (or (eq ?to everyone) (member$ ?to (seated)) (any-factp ((?wallet wallet)) (eq ?wallet:player ?to)))) then
    (fail (str-cat "reveal takes a player, or everyone, and then the values, but was given " ?to " first.")))
  (assert (host--revealed (seen-by ?to) (values ?values)))
  ?values)

(deffunction turn-up "Lets everyone see a pile from now on." (?pile)
  (reveal everyone (fact-slot-value ?pile items))
  (modify ?pile (seen-by everyone)))
