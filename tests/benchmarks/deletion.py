"""python -m tests.benchmarks.deletion [BIN]: how long deleting holds up the writes of another server.

Given the folder of PostgreSQL's programs, it measures that too. Linux only.
"""

import asyncio
import resource
import sys
import tempfile
import time
from statistics import median

import sqlalchemy as sa

from bot.store import connect, retention, schema
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from tests.support.books import wallets
from tests.support.desk import SERVER
from tests.support.postgres import Cluster

LARGE = SERVER + 1
WALLETS, LEDGER_ROWS = 20_000, 1_000_000


def numbers(count):
    return (
        f"WITH RECURSIVE n(i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < {count})"
    )


async def fill(db):
    """A tenth of the ledger is the first player's."""
    engine = connect.writer(db.url)
    async with engine.begin() as connection:
        server = {"direct": False, "has_bot": False, "settings": {}, "season": 1, "version": 1}
        await connection.execute(schema.servers.insert().values(id=LARGE, removed_at=1, **server))
        await connection.exec_driver_sql(
            "INSERT INTO players"
            " (id, server_id, user_id, name, balance, daily_at, break_until, version, records)"
            f" {numbers(WALLETS)} SELECT i, {LARGE}, i, 'somebody', 0, 0, 0, 1, '{{}}' FROM n"
        )
        account = f"CASE WHEN i % 10 = 0 THEN 1 ELSE i * 7919 % {WALLETS} + 1 END"
        await connection.exec_driver_sql(
            "INSERT INTO transfers (server_id, source, target, chips, at, reason, game, note)"
            f" {numbers(LEDGER_ROWS)} SELECT {LARGE}, 0, {account}, 1, 0, 'daily', '', '' FROM n"
        )
        if connection.dialect.name == "postgresql":
            await connection.execute(sa.text("ANALYZE"))
    await engine.dispose()


async def erase(db):
    player = (await table_queries.load_by_seat(db, LARGE, 1)).player
    player.user_id, player.name = None, ""
    change = Change(0, erased=[player])
    change.save(player)
    await db.commit(change)
    await asyncio.sleep(1)  # SQLite's files are scrubbed meanwhile


async def measure(db, name, work):
    waits, started, job = [], time.monotonic(), asyncio.create_task(work)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    while not job.done():
        asked = time.monotonic()
        change = Change(0)
        change.transfer(None, (await table_queries.load_by_seat(db, SERVER, 0)).player, 1, "grant")
        await db.commit(change)
        waits.append(time.monotonic() - asked)
        await asyncio.sleep(0.02)
    await job
    grown = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024 - megabytes
    print(f"{db.url.get_backend_name()}, {name}: {time.monotonic() - started:.0f} s, {grown:.0f} MB more")
    print(f"  a write elsewhere: median {median(waits) * 1000:.0f} ms, slowest {max(waits) * 1000:.0f} ms")


async def run(address):
    async with Database(address) as db:
        await wallets(db, 1)
        await fill(db)
        await measure(db, "erasing a player with 100,000 ledger rows", erase(db))
        await measure(db, "pruning 1,000,000 ledger rows", retention.prune(db, int(time.time())))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(run(f"sqlite:///{folder}/tapete.db"))
    for programs in sys.argv[1:]:
        cluster = Cluster(programs)
        cluster.start()
        try:
            asyncio.run(run(cluster.new_database()))
        finally:
            cluster.remove()
