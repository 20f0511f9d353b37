(deffacts bets-part
  (part (arguments amount))

  (command (verb repeat) (name none))
  (command (verb bet))
  (option (verb bet) (name amount) (type amount) (wager house))

  (opening (verb bet)))
