command-join = Sit down at this channel's table
command-leave = Get up from the table
lobby-ante = Joining pays **{ chips }**.
lobby =
    For { $fewest } to { $most }. Anyone seated can start.
    Closes if nobody joins for { $minutes } min.
joined = 🪑 { $player }
lobby-closed = The lobby closed, and any antes went back.
on-a-break = { $player } is on a break, and takes their ante back.
button-join = Join
button-start = Start
button-leave = Leave
button-rematch = Rematch
lobby-join-for = { button-join } · { $chips }
lobby-rematch-for = { button-rematch } · { $chips }
no-ante-with-computers = A table with computers plays for no chips. Leave out the ante, or the computers.
no-too-many-computers = This table has room for { $most } computers at most.
no-table-busy = This channel's table is in use. `/{ -game } table` shows it. Wait for it to finish, or play in another channel.
no-already-seated = You already have a seat. `/{ -game } table` shows the table.
no-not-seated = You are not at this table. `/{ -game } join` gives you a seat.
no-already-started = This game has started, so nobody else can join. You can play in another channel.
no-leaving-the-lobby-now = The game is under way, and leaving now gives it up, so you are still seated. `/{ -game } leave` leaves all the same.
no-table-full = All { $seats } seats are taken. You can play in another channel.
no-not-started = The game has not started. `/{ -game } join` gives you a seat and `/{ -game } deal` starts it.
no-join-first = Only seated players can start the game. `/{ -game } join` gives you a seat.
no-too-few-players = It takes at least { $players-needed } players. Wait for someone to join.
