;;; Facts on their way back to the host. Once a game's templates are known, the host writes a function for each
;;; list of them that it wants. bot/engine/codec.py has the form.

(deffunction listed "All the facts of one such list, as a single multifield." (?name)
  (funcall (sym-cat list-the- ?name)))

(deffunction written (?name)
  (implode$ (listed ?name)))
