(deffacts red-dog
  (game (format 1) (version 2) (turn-seconds 60) (sealed yes) (library cards bets) (keeps hand))

  (command (verb bet))
  (option (verb bet) (name amount) (type amount))
  (command (verb raise) (name none))
  (command (verb stand) (name none))

  (opening (verb bet) (with amount 10) (label play-ten))
  (opening (verb bet) (label play-other)))
