(deffacts bets-part
  (part (arguments amount)))
