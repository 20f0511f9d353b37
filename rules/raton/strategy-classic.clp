;;; The classic cats. The first strategy that has a move plays: trap, wall, pincer, cover, farthest.
;;; Kittens know the same five, but wander half the time.

(deffunction distance (?a ?b) (+ (abs (- (row ?a) (row ?b))) (abs (- (column ?a) (column ?b)))))

(deffunction is-trapped (?mouse ?cats)
  (foreach ?way ?*any-way* (if (is-free (+ ?mouse ?way) ?cats) then (return FALSE)))
  TRUE)

(defrule RATON-STRATEGIES::trap "Leave the mouse no move."
  (thinking (side cats) (level kitten|classic))
  (board (mouse ?mouse) (cats $?cats))
  (step (from ?from) (to ?to&:(is-trapped ?mouse (replace-member$ ?cats ?to ?from))))
  =>
  (propose trap ?from ?to))

(defrule wall "Leave it no path to the rearmost cat's row; rearmost cat first."
  (thinking (level kitten|classic))
  (option (from ?from) (to ?to) (path ?path&:(= ?path ?*no-path*)))
  =>
  (propose wall ?from ?to (row ?from)))

(defrule pincer "With cats two columns to either side of the mouse, land next to it on the row-1 side."
  (thinking (level kitten|classic))
  (board (mouse ?mouse) (cats $? =(- ?mouse 2) =(+ ?mouse 2) $?))
  (option (from ?from) (to ?to&:(member$ (- ?to ?mouse) ?*forward*)))
  =>
  (propose pincer ?from ?to))

(defrule cover "Leave it no such path of two steps or fewer."
  (thinking (level kitten|classic))
  (option (from ?from) (to ?to) (path ?path&:(> ?path 2)) (pairs ?pairs))
  =>
  (propose cover ?from ?to (score (not (is-on-the-edge ?to))) (row ?from) ?path ?pairs))

(defrule farthest "Move the cat farthest from the mouse to its square nearest the mouse."
  (thinking (level kitten|classic))
  (board (mouse ?mouse))
  (option (from ?from) (to ?to))
  =>
  (propose farthest ?from ?to (distance ?from ?mouse) (- 0 (distance ?to ?mouse))))
