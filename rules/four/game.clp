(deffacts four-in-a-row
  (game (format 2) (turn-seconds 180) (library duels computers)
        (counts-after 3)   ; yellow has dropped three discs when blue can first have four
        (keeps disc last-disc winning-line) (shows disc last-disc winning-line))

  (command (verb start))
  (option (verb start) (name level) (type choice) (required no) (choices easy normal hard) (default normal))
  (command (verb drop))
  (option (verb drop) (name column) (type integer) (least 1) (most 7))

  (tournament (seats 2))
  (opening (verb start) (label play-computer))
  (opening (verb challenge) (label play-friend)))
