(deffacts blackjack
  (game (format 2) (version 2) (table shared) (turn-seconds 60) (sealed yes) (library cards open-table bets house)
        (keeps bet hand dealer))

  ;; Between rounds, two buttons that stake nothing come where Hit and Stand were, in case of a double tap.
  (command (verb choose) (name none))
  (option (verb choose) (name amount) (type amount))
  (command (verb explain) (name none) (private yes))
  (command (verb leave))
  (command (verb rebet) (name none))
  (option (verb rebet) (name amount) (type amount))
  (command (verb repeat) (name none))
  (command (verb bet))
  (option (verb bet) (name amount) (type amount) (wager house))
  ;; Double and Split come and go, so they are drawn last, where they move no other button.
  (command (verb hit))
  (command (verb stand))
  (command (verb hint) (private yes))
  (command (verb double))
  (command (verb split))

  (opening (verb bet) (with amount 10) (label play-ten))
  (opening (verb bet) (label play-other)))
