(deffacts go-fish
  (game (format 2) (table shared) (turn-seconds 60) (sealed yes) (hands hidden)
        (library cards lobby turns computers) (keeps score) (shows score))

  (command (verb ask))
  (option (verb ask) (name whom) (type seat))
  (option (verb ask) (name rank) (type integer) (least 1) (most 13)))
