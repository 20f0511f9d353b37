;;; Ways to offer a move and to play it, which only format 2 has.

(deffunction offer-a-unit "Only a look at the table has any use for it, so no step pays for it."
  (?player ?verb ?spellings ?chips ?plus)
  (if (any-factp ((?look host--look)) TRUE) then
    (assert (host--unit (verb ?verb) (seen-by ?player) (says ?spellings) (chips ?chips) (plus ?plus)))))

(deffunction keep-it-private (?player) (assert (host--aside (seen-by ?player))))

(deffunction picked "The items that an option of the type `several` stands for. It has a bit for each." (?bits $?items)
  (bind ?picked (create$))
  (foreach ?item ?items
    (if (oddp ?bits) then (bind ?picked (create$ ?picked ?item)))
    (bind ?bits (div ?bits 2)))
  ?picked)
