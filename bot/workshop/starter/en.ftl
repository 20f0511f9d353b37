title = Pig
summary = Pig: roll as often as you dare
help = Roll a die as often as you dare, and hold before a 1 takes it all away. For 2 to 6.
rule-book =
    Roll the die as often as you like, adding up what it shows. **Hold** to keep those points and pass the die on. Roll a **1**, and you lose them and your turn. The first to hold 30 points wins any antes.

command-roll = Roll the die
command-hold = Keep this turn's points, and pass the die on
button-roll = Roll
button-hold = Hold

at-risk = At risk: **{ $points }** · { $enough } wins
score = { $player } · { $points }
rolled = { $player } rolls { $face }.
rolled-a-one = { $player } rolls 1, and loses the turn.
held = { $player } holds { $points }.

no-roll-first = You have nothing to hold yet. Roll first.
