(deffacts red-dog
  (game (format 2) (version 3) (turn-seconds 60) (sealed yes) (library cards bets house) (without repeat)
        (keeps hand))

  ;; Rules comes where Stand was, so that a double tap stakes nothing.
  (command (verb explain) (name none) (private yes))
  (command (verb stand) (name none))
  (command (verb raise) (name none))

  (opening (verb bet) (with amount 10) (label play-ten))
  (opening (verb bet) (label play-other)))
