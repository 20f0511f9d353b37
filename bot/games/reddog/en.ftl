reddog-title = Red Dog
reddog-help = Stake first with `/reddog bet`, see two cards, then raise or stand on a third between them. More in `/reddog rules`.
reddog-rule-book =
    Stake first with `/reddog bet`, and get two cards from a fresh deck. Ace is high.
    - Neighbours are a push: your stake comes back.
    - A pair gets a third card. Three of a kind pays 11 to 1; anything else is a push.
    - Otherwise raise, which doubles your stake, or stand. A third card strictly between wins, and any other loses.

    One rank between pays 5 to 1, two pay 4 to 1, three pay 2 to 1, and more pay even money. Raising is best with seven or more between; the house then keeps about 3% of what is bet.
reddog-commands = Red Dog: stake first, then raise or stand
reddog-rules = How to play Red Dog
reddog-bet = Stake chips on a hand of Red Dog
    .amount = How many chips: 10, 1k, half, all
reddog-state =
    .deciding =
        Chance of a card between: **{ $percent }%**, paying **{ $pays } to 1**
        { $name } has staked { $stake }. Raise or stand? The hand stands by itself { $when }.
    .won = ✅ { $name } wins **{ $winnings }** and has { $balance }.
    .lost = ❌ { $name } loses { $stake } and has { $balance }.
    .push = No card can fall between, so it is a push: { $name } keeps the { $stake } and has { $balance }.
reddog-button =
    .raise = Raise { $chips }
    .stand = Stand
    .bet = Bet { $chips } again
