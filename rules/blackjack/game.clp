(deffacts blackjack
  (game (format 1) (table shared) (turn-seconds 60) (sealed yes) (library cards bets)
        (keeps bet hand dealer))

  (command (verb bet))
  (option (verb bet) (name amount) (type amount))
  (command (verb repeat) (name none))
  ;; Double and Split come and go, so they are drawn last, where they move no other button.
  (command (verb hit))
  (command (verb stand))
  (command (verb hint) (private yes))
  (command (verb double))
  (command (verb split))
  (command (verb leave))
  (command (verb look) (name none))

  (opening (verb bet) (with amount 10) (label play-ten))
  (opening (verb bet) (label play-other)))
