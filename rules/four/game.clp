(deffacts four-in-a-row
  (game (format 1) (turn-seconds 180) (seats game challenge) (library duels computers)
        (counts-after 3)   ; yellow has dropped three discs when blue can first have four
        (keeps disc last-disc winning-line) (shows disc last-disc winning-line))

  (command (verb start))
  (option (verb start) (name level) (type choice) (required no) (choices easy normal) (default normal))
  (command (verb challenge) (seats challenge game))
  (option (verb challenge) (name opponent) (type player) (required no))
  (option (verb challenge) (name stake) (type amount) (required no) (least 0))
  (command (verb accept) (name none))
  (command (verb drop))
  (option (verb drop) (name column) (type integer) (least 1) (most 7))
  ;; A waiting challenge goes first, so that withdrawing one never forfeits a game.
  (command (verb leave) (name resign) (seats challenge game))

  (opening (verb start) (label play-computer))
  (opening (verb challenge) (label play-friend)))
