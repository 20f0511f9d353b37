"""How the commands that read results slow down as a server grows. python -m tests.benchmarks.rankings

A server has a player for every 100 results. Whoever asks comes last in every ranking, which costs the most,
and has played a tenth of all the results. The time is the host's, without Discord's round trip: the
processor's on SQLite, where this process does all the work, and the clock's on PostgreSQL.
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from contextlib import AsyncExitStack

import sqlalchemy as sa

from bot.host import nights
from bot.host.core import Host
from bot.host.house import read_stats
from bot.host.scores import periods, rankings
from bot.store import connect
from bot.store.database import Database
from tests.benchmarks.deletion import numbers
from tests.support.desk import SERVER, origin
from tests.support.postgres import Cluster

SIZES = (100_000, 1_000_000)
ROUNDS = 60
NOW = 1_800_000_000
ASKER = 1
COMMANDS = {
    "/top": lambda host: rankings.winnings(host, origin(ASKER), "week", ""),
    "/top game period:all": lambda host: rankings.winnings(host, origin(ASKER), "all", "raton"),
    "/profile": lambda host: rankings.career(host, origin(ASKER), None),
    "/night standings": lambda host: nights.standings(host, origin(ASKER)),
    "/raton top": lambda host: rankings.ratings(host, origin(ASKER), "raton"),
    "/house stats": lambda host: read_stats(host, SERVER),
}


def filling(results):
    """Player i wins i chips each time, and the totals are summed from the results."""
    players = results // 100
    yield (
        "INSERT INTO players (id, server_id, user_id, name, balance, daily_at, break_until, version, records)"
        f" {numbers(players)} SELECT i, {SERVER}, i, 'somebody', 0, 0, 0, 1, '{{}}' FROM n"
    )
    player = f"CASE WHEN i % 10 = 0 THEN {ASKER} ELSE i / 10 % {players} + 1 END"
    net = f"CASE WHEN {player} = {ASKER} THEN -1 ELSE {player} END"
    yield (
        "INSERT INTO results (server_id, player_id, table_id, game, kind, place, net, balance, at)"
        f" {numbers(results)} SELECT {SERVER}, {player}, i, 'raton', 'place', 1, {net}, i, {NOW} - i FROM n"
    )
    for period in (periods.week(NOW), periods.season(1), periods.ALWAYS, periods.night(1)):
        for game in ("", "raton"):
            yield (
                "INSERT INTO standings (server_id, player_id, period, game, listed, score, tiebreak, played,"
                f" games, wins, practice, net, best) SELECT server_id, player_id, '{period.name}', '{game}',"
                " true, sum(net), 0, count(*), 0, 0, 0, sum(net), 0 FROM results GROUP BY 1, 2"
            )
        yield (
            "INSERT INTO activity (server_id, period, game, plays, players)"
            f" VALUES ({SERVER}, '{period.name}', 'raton', {results}, {players})"
        )
    yield (
        "INSERT INTO ratings (server_id, player_id, game, listed, points, mu, sigma, won, lost)"
        f" {numbers(players)} SELECT {SERVER}, i, 'raton', true, i, 0, 0, 0, 0 FROM n"
    )


async def fill(host, results):
    await nights.start(host, origin(-1), 3, 0)
    engine = connect.writer(host.db.url)
    async with engine.begin() as connection:
        for statement in filling(results):
            await connection.exec_driver_sql(statement)
    if engine.dialect.name == "postgresql":  # as autovacuum would
        async with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
            await connection.execute(sa.text("VACUUM ANALYZE"))
    await engine.dispose()
    assert (await COMMANDS["/top"](host)).own.place == results // 100


async def measure(addresses, clock):
    """The sizes take turns, so that a busy moment falls on both."""
    async with AsyncExitStack() as stack:
        hosts = []
        for address, size in zip(addresses, SIZES, strict=True):
            hosts.append(Host(await stack.enter_async_context(Database(address)), None, {}, lambda: NOW))
            await fill(hosts[-1], size)
        for name, command in COMMANDS.items():
            timings = [[], []]
            for _ in range(ROUNDS):
                for host, taken in zip(hosts, timings, strict=True):
                    started = clock()
                    await command(host)
                    taken.append(clock() - started)
            small, large = (1000 * statistics.median(taken) for taken in timings)
            print(f"{name:22} {small:6.2f} ms {large:6.2f} ms  {large / small:.2f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", metavar="BIN", help="use PostgreSQL, whose programs are in this folder")
    postgres = parser.parse_args().postgres
    print(f"Medians of {ROUNDS}, with {SIZES[0]:,} and with {SIZES[1]:,} results")
    if postgres:
        cluster = Cluster(postgres)
        cluster.start()
        try:
            asyncio.run(measure([cluster.new_database() for _ in SIZES], time.perf_counter))
        finally:
            cluster.remove()
    else:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(measure([f"sqlite:///{folder}/{size}.db" for size in SIZES], time.process_time))


if __name__ == "__main__":
    main()
