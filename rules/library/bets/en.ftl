command-bet = Place a bet
    .amount = How many chips: a number, half or all
button-bet = Bet { $amount }
button-repeat = My last bet
no-last-bet = You have made no bet in this game yet. Tap one of the amounts, or type your own.
