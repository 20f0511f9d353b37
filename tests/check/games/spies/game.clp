(deffacts spies
  (game (format 2) (table shared) (turn-seconds 60) (hands hidden)
        (library lobby turns) (keeps role) (hides role))

  (command (verb accuse))
  (option (verb accuse) (name whom) (type seat))
  (command (verb wait))
  (option (verb wait) (name mood) (type choice) (choices -1 1)))
