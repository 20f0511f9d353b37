;;; What History tells besides the events. Only format 2 has these names.

(defglobal ?*notes* = 0)

(deffunction next-note () (bind ?*notes* (+ ?*notes* 1)))

(deffunction note-down-for (?seen-by $?says)
  (assert (host--note (after ?*events*) (id (next-note)) (says ?says) (seen-by ?seen-by))))

(deffunction note-down ($?says) (note-down-for everyone ?says))

(deffunction write-in-the-file ($?says)
  (assert (host--note (after ?*events*) (id (next-note)) (says ?says) (in-file yes))))

(deffunction leave-the-events-to-history "Those so far are not shown on the table." ()
  (delayed-do-for-all-facts ((?event event)) TRUE
    (assert (host--note (after ?event:id) (says ?event:says) (seen-by ?event:seen-by)))
    (retract ?event)))
