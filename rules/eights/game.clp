(deffacts crazy-eights
  (game (format 2) (version 2) (table shared) (turn-seconds 60) (sealed yes) (hands hidden)
        (library cards turns lobby computers)
        (counts-after 3)
        (keeps match top drew) (shows match top))

  (option (verb open) (name computers) (type integer) (required no) (least 0) (most 5))
  (command (verb play))
  (option (verb play) (name card) (type card))
  (option (verb play) (name suit) (type choice) (required no) (choices clubs diamonds hearts spades))
  (command (verb draw))
  (command (verb pass))

  (tournament (seats 6))
  (opening (verb open) (label play-friends))
  (opening (verb open) (with computers 2) (label play-computers)))
