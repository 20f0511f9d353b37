(deffacts lobby-part
  (part (needs pots) (keeps lobby) (shows lobby) (arguments ante computers))

  (command (verb open))
  (option (verb open) (name ante) (type amount) (required no) (least 0))
  (command (verb join))
  (command (verb deal))
  (option (verb deal) (name cut) (type word) (required no))
  (command (verb leave))

  (opening (verb open) (label play-friends)))
