(deffacts mouse-and-cats
  (game (format 2) (version 3) (turn-seconds 180) (rated shown) (seats game puzzle challenge)
        (library duels computers)
        (counts-after 5)   ; the soonest loss is that of a mouse trapped after its fifth step
        (keeps board history reason)
        (shows board history reason)
        (thinks-with board match)
        (personal missed))

  (command (verb start))
  (option (verb start) (name level) (type choice) (required no) (choices kitten classic perfect) (default classic))
  (option (verb start) (name side) (type choice) (required no) (choices mouse cats) (default mouse))
  (option (verb start) (name column) (type choice) (required no) (choices 2 4 6 8) (default 4))
  (command (verb move) (seats game puzzle))
  (option (verb move) (name to) (type step))
  (command (verb challenge) (seats challenge game))
  (option (verb challenge) (name opponent) (type player) (required no))
  (option (verb challenge) (name side) (type choice) (required no) (choices mouse cats) (default mouse))
  (option (verb challenge) (name stake) (type amount) (required no) (least 0))
  (command (verb hint) (seats game puzzle) (private yes) (needs-other-seats yes))
  (command (verb puzzle) (seats puzzle) (private yes))
  ;; A waiting challenge goes first, so that withdrawing one never forfeits a game.
  (command (verb leave) (name resign) (seats challenge game puzzle))

  (tournament (seats 2))
  (opening (verb start) (with level kitten) (label play-computer))
  (opening (verb challenge) (label play-friend))
  (opening (verb puzzle) (label button-puzzle)))
