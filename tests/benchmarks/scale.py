"""What many tables, many moves and a long ledger do to the bot. Linux only."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from itertools import cycle
from statistics import median

from tests.benchmarks.paired import Contender, flat_out
from tests.benchmarks.players import mixed
from tests.benchmarks.rig import CHANNELS_IN_A_SERVER, tapete
from tests.benchmarks.speed import CHANNELS, ms

OPEN_TABLES = 100_000
# For each game, what leaves a table of it open.
OPENINGS = (
    ("acey deal", {}),
    ("blackjack bet", {"amount": "10"}),
    ("chess start", {}),
    ("eights open", {"computers": 1}),
    ("four start", {}),
    ("generala open", {"computers": 1}),
    ("holdem open", {"computers": 1}),
    ("raton start", {}),
    ("reddog bet", {"amount": "10"}),
    ("werewolf open", {"computers": 6}),
)
COPIES_LOOKED_AT = 700
SOAK_SECONDS = 300


def put_off_deadlines(database):
    """The first tables would time out before the last were open."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        db.execute("UPDATE tables SET deadline = deadline + 604800 WHERE deadline < unixepoch() + 3600")
        db.execute("UPDATE tables SET remind_at = NULL WHERE remind_at IS NOT NULL")


def open_by_game(database):
    with closing(sqlite3.connect(database, timeout=30)) as db:
        return dict(db.execute("SELECT game, count(*) FROM tables WHERE closed_at IS NULL GROUP BY game"))


def copy_tables(database, channels):
    """Each pair has a channel with a table, and another channel of its server that gets one just like it."""
    with closing(sqlite3.connect(database, timeout=30)) as db, db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("CREATE TEMP TABLE pairs (original INTEGER, copy INTEGER)")
        db.executemany("INSERT INTO pairs VALUES (?, ?)", channels)
        for table, its_id in (("tables", "id"), ("seats", "table_id")):
            names = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
            values = ["copy" if name in (its_id, "channel_id") else name for name in names]
            db.execute(
                f"INSERT INTO {table} ({', '.join(names)})"
                f" SELECT {', '.join(values)} FROM {table} JOIN pairs ON channel_id = original"
            )


async def tables():
    """Each server's first channel gets its table by a real command, and its other nine get copies of it."""
    async with tapete(OPEN_TABLES, rich=False) as rig:
        print(f"{OPEN_TABLES:,} channels and no table: {rig.megabytes():.0f} MB", flush=True)
        servers = [
            rig.players[at : at + CHANNELS_IN_A_SERVER] for at in range(0, OPEN_TABLES, CHANNELS_IN_A_SERVER)
        ]
        openings = list(zip(servers, cycle(OPENINGS)))
        waiting = iter(openings)

        async def open_tables():
            for (player, *_), (command, options) in waiting:
                await player.type(command, **options)

        opening = asyncio.gather(*(open_tables() for _ in range(CHANNELS)))
        while not opening.done():
            await asyncio.wait([opening], timeout=2)
            await asyncio.to_thread(put_off_deadlines, rig.database)
        opening.result()
        pairs = [(first.channel.id, other.channel.id) for first, *others in servers for other in others]
        await asyncio.to_thread(copy_tables, rig.database, pairs)
        for (first, *_, last), (command, _) in openings[:COPIES_LOOKED_AT]:
            first.channel = last.channel
            await first.type(f"{command.split()[0]} table")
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
