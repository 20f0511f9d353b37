(deffacts acey-deucey
  (game (format 2) (version 3) (table shared) (turn-seconds 60) (sealed yes)
        (library cards turns lobby open-table bets house)
        (keeps hand last-hand answer typed-bet rounds two-cards ran-out))

  (command (verb join))
  (command (verb deal))
  (option (verb deal) (name cut) (type word) (required no))
  (command (verb call))
  (option (verb call) (name choice) (type choice) (choices high low higher lower))
  (command (verb pass))
  (command (verb explain) (name none) (private yes))
  ;; Bets are drawn after the rest, so that none comes where Deal, Start or a call has just been tapped.
  (command (verb repeat) (name none))
  (command (verb bet))
  (option (verb bet) (name amount) (type amount))
  (command (verb open) (name pot))
  (option (verb open) (name ante) (type amount) (required no))
  (option (verb open) (name rounds) (type integer) (required no) (default 5) (most 20))

  (opening (verb deal) (label play-open))
  (opening (verb open) (label play-pot)))
