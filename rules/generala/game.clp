(deffacts generala
  (game (format 2) (table shared) (turn-seconds 60) (sealed once) (history told)
        (library turns lobby computers)
        (counts-after 6)
        (keeps match dice worth filled) (shows match dice worth filled) (thinks-with dice worth))

  (option (verb open) (name computers) (type integer) (required no) (least 0) (most 5))
  (command (verb roll))
  (option (verb roll) (name keep) (type several) (required no) (least 0) (most 4))
  (command (verb score))
  (option (verb score) (name box) (type choice)
          (choices ones twos threes fours fives sixes straight full-house four-of-a-kind generala))

  (tournament (seats 6))
  (opening (verb open) (label play-friends))
  (opening (verb open) (with computers 1) (label play-computer)))
