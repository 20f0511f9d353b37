command-leave = Get up from the table
button-leave = Leave
no-not-seated = You are not at this table.
no-table-full = All { $seats } seats are taken. You can play in another channel.
