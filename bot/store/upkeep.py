"""Writes that no player asks for: noting removals, forgetting what is old, recording a command sync."""

from collections.abc import Collection
from contextlib import suppress

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.rows import DAY
from bot.store.schema import erasures, moves, servers, synced_commands, tables

REMOVED_SERVERS_KEPT = 30 * DAY
LOGS_KEPT = 30 * DAY
# Small enough that moves never wait long for the write lock.
ROWS_AT_A_TIME = 100


async def note_presence(db: Database, server: int, removed_at: int | None) -> None:
    differs = servers.c.removed_at.is_not(None) if removed_at is None else servers.c.removed_at.is_(None)
    update = servers.update().where(servers.c.id == server, differs)
    await db.execute(update.values(removed_at=removed_at, version=servers.c.version + 1))


async def reconcile(db: Database, now: int, shard_count: int, shard: int, present: Collection[int]) -> None:
    """Catches up on the servers that added or removed the bot while this shard was away."""
    on_shard = ~servers.c.direct & (servers.c.id // (1 << 22) % shard_count == shard)
    for server, removed_at in await db.rows(sa.select(servers.c.id, servers.c.removed_at).where(on_shard)):
        if (server in present) != (removed_at is None):
            await note_presence(db, server, None if server in present else now)


async def prune(db: Database, now: int) -> None:
    await db.execute(erasures.delete().where(erasures.c.kept_until < now))
    for table, expired, at_a_time in (
        (servers, servers.c.removed_at < now - REMOVED_SERVERS_KEPT, 1),
        (tables, tables.c.closed_at < now - LOGS_KEPT, ROWS_AT_A_TIME),
        (moves, moves.c.table_id.is_(None) & (moves.c.at < now - LOGS_KEPT), ROWS_AT_A_TIME),
    ):
        while found := await db.rows(sa.select(table.c.id).where(expired).limit(at_a_time)):
            await db.execute(table.delete().where(expired, table.c.id.in_([key for (key,) in found])))


async def synced_digest(db: Database) -> str:
    return "".join(digest for (digest,) in await db.rows(sa.select(synced_commands.c.digest)))


async def note_synced(db: Database, digest: str) -> None:
    with suppress(Conflict):  # a process that started at the same moment noted the same
        await db.execute(synced_commands.delete(), synced_commands.insert().values(digest=digest))


async def ping(db: Database) -> None:
    await db.rows(sa.select(servers.c.id).limit(1))
