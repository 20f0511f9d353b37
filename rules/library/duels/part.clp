(deffacts duels-part
  (part (needs turns) (keeps match side invitation ending) (shows match side invitation ending)
        (arguments opponent side stake) (seats challenge))

  (command (verb challenge) (seats challenge game))
  (option (verb challenge) (name opponent) (type player) (required no))
  (option (verb challenge) (name stake) (type amount) (required no) (least 0))
  (command (verb accept) (name none))
  ;; A waiting challenge goes first, so that withdrawing one never forfeits a game.
  (command (verb leave) (name resign) (seats challenge game))

  (opening (verb challenge) (label play-friend)))
