(deffacts werewolf
  (game (format 2) (table shared) (turn-seconds 60) (sealed once) (hands hidden) (history told)
        (library lobby computers at-once)
        (counts-after 2)
        (keeps cast phase lull news leaver absentee out ending role deed chosen)
        (shows cast phase lull news leaver absentee out ending packmate)
        (hides role deed chosen))

  (command (verb choose))
  (option (verb choose) (name whom) (type seat) (typed-as player))
  (command (verb open))
  (option (verb open) (name computers) (type integer) (required no) (least 0) (most 19))
  (command (verb deal))

  (opening (verb open) (label play-friends))
  (opening (verb open) (with computers 6) (label play-computers)))
