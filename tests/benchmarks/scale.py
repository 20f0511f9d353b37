"""What many tables, many moves and a long ledger do to the bot. Linux only."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from itertools import cycle
from statistics import median

from tests.benchmarks.paired import Contender, flat_out
from tests.benchmarks.players import mixed
from tests.benchmarks.rig import tapete
from tests.benchmarks.speed import CHANNELS, ms

OPEN_TABLES = 100_000
# For each game, what leaves a table of it open.
OPENINGS = (
    ("acey deal", {}),
    ("blackjack bet", {"amount": "10"}),
    ("eights open", {"computers": 1}),
    ("four start", {}),
    ("holdem open", {"computers": 1}),
    ("raton start", {}),
    ("reddog bet", {"amount": "10"}),
)
SOAK_SECONDS = 300


def put_off_deadlines(database):
    """The first tables would time out before the last were open."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        db.execute("UPDATE tables SET deadline = deadline + 604800 WHERE deadline < unixepoch() + 3600")
        db.execute("UPDATE tables SET remind_at = NULL WHERE remind_at IS NOT NULL")


def open_by_game(database):
    with closing(sqlite3.connect(database, timeout=30)) as db:
        return dict(db.execute("SELECT game, count(*) FROM tables WHERE closed_at IS NULL GROUP BY game"))


async def tables():
    """Each table has a channel and a player of its own, and is opened by a real command."""
    async with tapete(OPEN_TABLES, rich=False) as rig:
        waiting = zip(rig.players, cycle(OPENINGS))

        async def open_tables():
            for player, (command, options) in waiting:
                await player.type(command, **options)

        opening = asyncio.gather(*(open_tables() for _ in range(CHANNELS)))
        while not opening.done():
            await asyncio.wait([opening], timeout=2)
            await asyncio.to_thread(put_off_deadlines, rig.database)
        opening.result()
        counts = open_by_game(rig.database)
        print(f"{sum(counts.values()):,} open tables: at most {rig.megabytes():.0f} MB\n  {counts}")


async def soak():
    """Shows whether time or memory grows with the moves that a process has played."""
    async with tapete(CHANNELS) as rig:
        contender = Contender("this checkout", rig, mixed(rig.players))
        for tenth in range(1, 11):
            turn = await flat_out(contender, SOAK_SECONDS / 10)
            print(
                f"after {tenth * SOAK_SECONDS // 10} s: {turn.rate:.0f} commands/s, {rig.megabytes():.0f} MB"
            )


def fill_ledger(database, rows):
    """A tenth of the rows are the measured player's, and the rest belong to 1,000 others."""
    with closing(sqlite3.connect(database)) as db, db:
        [(mine, server)] = db.execute("SELECT id, server_id FROM players")
        others = [(number, server, number, f"other {number}") for number in range(1, 1001)]
        db.executemany(
            "INSERT INTO players"
            " (id, server_id, user_id, name, balance, daily_at, break_until, version, records)"
            " VALUES (?, ?, ?, ?, 0, 0, 0, 1, '{}')",
            others,
        )
        accounts = (mine if number % 10 == 0 else number % 1000 for number in range(rows // 2))
        db.executemany(
            "INSERT INTO transfers (server_id, source, target, chips, at, reason, game, note)"
            " VALUES (?, ?, ?, 1, 0, ?, '', '')",
            (row for each in accounts for row in ((server, 0, each, "grant"), (server, each, 0, "take"))),
        )


async def ledger():
    async def bet(player):
        await player.acey()
        return await player.acey()

    work = {
        "bet": bet,
        "balance": lambda player: player.type("chips balance", private=True),
        "history": lambda player: player.type("chips history", private=True),
        "top": lambda player: player.type("chips top"),
    }
    async with tapete(1) as small, tapete(1) as large:
        for each, rows in ((small, 100_000), (large, 1_000_000)):
            await bet(each.players[0])
            await asyncio.to_thread(fill_ledger, each.database, rows)
        for name, action in work.items():
            pairs = [(await action(small.players[0]), await action(large.players[0])) for _ in range(300)]
            few, many = (median(each) for each in zip(*pairs, strict=True))
            print(f"{name}: {ms(few)} at 100,000, {ms(many)} at 1,000,000, ratio {many / few:.2f}")


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (tables, soak, ledger)}
    for chosen in sys.argv[1:] or benchmarks:
        asyncio.run(benchmarks[chosen]())
