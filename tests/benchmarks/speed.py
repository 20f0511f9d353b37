"""python -m tests.benchmarks.speed [NAME...]: the figures of docs/performance.md. Linux only."""

import asyncio
import random
import sqlite3
import sys
import time
from contextlib import closing
from statistics import median, quantiles

from tests.benchmarks.rig import flat_out, mixed, rig

ROUNDS = 5


def ms(seconds):
    return f"{seconds * 1000:.2f} ms"


async def load():
    """The two bots take turns, so that a noisy moment weighs on both."""
    async with rig(50, echo=True) as baseline, rig(50) as tapete:
        echoes, moves = [player.echo for player in baseline.players], mixed(tapete.players)
        rates = [(await flat_out(echoes, 4000), await flat_out(moves, 2000)) for _ in range(ROUNDS + 1)][1:]
        ratios, top = sorted(ours / theirs for theirs, ours in rates), median(ours for _, ours in rates)
        print(f"50 channels: {top:.0f} commands/s against {median(theirs for theirs, _ in rates):.0f}")
        print(f"  ratio {median(ratios):.2f} (rounds from {ratios[0]:.2f} to {ratios[-1]:.2f})")

        waits, source, started = [], random.Random(0), time.monotonic()

        async def paced(player, action):
            due = started
            while (due := due + source.expovariate(top / 2 / len(moves))) < started + 15:
                await asyncio.sleep(due - time.monotonic())
                late = max(0, time.monotonic() - due)  # time spent behind schedule counts as waiting
                await action()
                waits.append(late + player.acknowledged_after)

        await asyncio.gather(*map(paced, tapete.players, moves))
        print(f"half of that: p99 {ms(quantiles(waits, n=100)[-1])}, slowest {ms(max(waits))}")


async def alone():
    async with rig(1, echo=True) as baseline, rig(2) as tapete:
        actions = {
            "echo": baseline.players[0].echo,
            "acey": tapete.players[0].acey,
            "raton": tapete.players[1].raton,
        }
        times = {name: [] for name in actions}
        for _ in range(ROUNDS):
            for name, action in actions.items():
                # The pause lets the bot finish with one answer before the next command, as a person would.
                times[name] += [await asyncio.sleep(0.005, await action()) for _ in range(200)]
    for name, each in times.items():
        print(f"alone, {name}: median {ms(median(each))}, ratio {median(each) / median(times['echo']):.1f}")


async def tables():
    async with rig(10_000) as tapete:
        first = [await player.raton() for player in tapete.players[1:50]]
        for start in range(0, 10_000, 50):
            await asyncio.gather(*(action() for action in mixed(tapete.players[start : start + 50])))
        pairs = [(await player.raton(), await player.raton()) for player in tapete.players[100:2100:2]]
        cold, warm = (median(each) for each in zip(*pairs, strict=True))
        print(f"10,000 open tables: {tapete.megabytes():.0f} MB")
        print(f"  cold {ms(cold)}, warm {ms(warm)}, ratio {cold / warm:.2f}")
        print(f"  building an environment: {ms(median(first))}, ratio {median(first) / warm:.1f}")


async def soak():
    async with rig(50) as tapete:
        moves = mixed(tapete.players)
        for done in range(10_000, 100_001, 10_000):
            rate = await flat_out(moves, 10_000)
            print(f"{done:7,} moves: {1000 / rate:.2f} ms each, {tapete.megabytes():.0f} MB")
        print(f"  the database grew by {tapete.database.stat().st_size / 100_000:.0f} bytes a move")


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
    async with rig(1) as small, rig(1) as large:
        for each, rows in ((small, 100_000), (large, 1_000_000)):
            await bet(each.players[0])
            await asyncio.to_thread(fill_ledger, each.database, rows)
        for name, action in work.items():
            pairs = [(await action(small.players[0]), await action(large.players[0])) for _ in range(300)]
            few, many = (median(each) for each in zip(*pairs, strict=True))
            print(f"{name}: {ms(few)} at 100,000, {ms(many)} at 1,000,000, ratio {many / few:.2f}")


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (load, alone, tables, soak, ledger)}
    for chosen in sys.argv[1:] or benchmarks:
        asyncio.run(benchmarks[chosen]())
