(deffacts house-part
  (part (needs bets) (keeps came-out)))
