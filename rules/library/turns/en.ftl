left = { $player } left the table.
timed-out = { $player } ran out of time.
timed-out-twice = { $player } ran out of time twice and leaves the table.
no-not-your-turn = It is { $player }'s turn.
no-not-playing = You are not playing in this game. You can join the next one, or play in another channel.
