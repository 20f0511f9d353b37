title = Red Dog
summary = Red Dog: stake first, then raise or stand
help =
    Stake first, and get two cards. You win if the third falls between them.
    Before it turns, double your stake or stand. It is you against the house.
play-ten = Play for 10 chips
play-other = Choose a stake…
rule-book =
    Stake first with `/{ -game } bet`, and get two cards from a fresh deck. Ace is high.
    - Neighbours are a push: your stake comes back.
    - A pair gets a third card. Three of a kind pays 11 to 1; anything else is a push.
    - Otherwise raise, which doubles your stake, or stand. A third card strictly between wins, and any other loses.

    One rank between pays 5 to 1, two pay 4 to 1, three pay 2 to 1, and more pay even money. Raising is best with seven or more between; the house then keeps about 3% of what is bet.

command-bet = Stake chips on a hand of Red Dog
    .amount = How many chips: a number, half or all

chance = To win: **{ $percent }%**, paying **{ $pays } to 1**
deciding = { $player } has staked { $stake }. The hand stands by itself after { $seconds } s.
won = ✅ { $player } wins **{ $winnings }** and has { $balance }.
lost = ❌ { $player } loses { $stake } and has { $balance }.
push = No card can fall between, so it is a push: { $player } keeps the { $stake } and has { $balance }.
button-raise = Raise { chips }
button-stand = Stand
button-again = Bet { $amount } again

no-no-table = You have no hand in this channel. `/{ -game } bet` deals one.
