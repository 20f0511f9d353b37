(deffacts the-game
  (game (format 2) (table shared) (turn-seconds 60) (sealed yes)
        (library lobby turns computers)
        (keeps score at-risk) (shows score at-risk))

  (command (verb roll))
  (command (verb hold)))
