(deffacts chess
  (game (format 2) (turn-seconds 600) (library duels clocks computers) (history-file pgn)
        (counts-after 2)   ; White has moved twice in the fool's mate
        (keeps man position last-move may-castle seen draw-offer drawn) (shows man position last-move may-castle))

  (command (verb start))
  (option (verb start) (name side) (type choice) (required no) (choices white black) (default white))
  (command (verb challenge) (seats challenge game))
  (option (verb challenge) (name opponent) (type player) (required no))
  (option (verb challenge) (name side) (type choice) (required no) (choices white black) (default white))
  (option (verb challenge) (name stake) (type amount) (required no) (least 0))
  (command (verb move) (taps 2))
  (option (verb move) (name to) (type move))
  (command (verb draw))

  (tournament (seats 2))
  (opening (verb start) (label play-computer))
  (opening (verb challenge) (label play-friend)))
