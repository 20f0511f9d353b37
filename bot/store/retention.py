"""What is kept and what goes: old data, and servers that removed the bot.

Any amount is deleted in transactions so small that moves never wait long for one.
"""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from typing import Any, Protocol

import sqlalchemy as sa

from bot.limits import LOGS_KEPT, REMOVED_SERVERS_KEPT
from bot.store import schema
from bot.store.schema import (
    activity,
    decks,
    erasures,
    histories,
    meetings,
    moves,
    night_plans,
    players,
    servers,
    standings,
    tables,
)

Condition = sa.ColumnElement[bool]

ROWS_AT_A_TIME = 500
TABLES_AT_A_TIME = 100
# Another process has no place in this one's queue for SQLite, and gets in only while nobody writes.
PAUSE_SECONDS = 0.005
# What is left of a server once its players and its tables have gone.
OUTLIVING_TABLES = [
    table
    for table in schema.metadata.sorted_tables
    if "server_id" in table.c and table not in (players, tables, decks)
]

SERVERS_AT_A_TIME = 100


class Connected(Protocol):
    """The database, which itself finishes deletions with these functions."""

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]: ...

    async def execute(self, *upkeep: sa.Executable) -> int: ...

    async def finish_deleting(self, server_id: int) -> None: ...


async def delete_rows(db: Connected, table: sa.Table, which: Condition) -> None:
    """For a table that no other refers to, so that nothing more goes with a row."""
    key = table.primary_key.columns
    # Two processes that delete the same rows share them out, and neither takes a short batch for the last.
    some = sa.select(*key).where(which).limit(ROWS_AT_A_TIME).with_for_update(skip_locked=True)
    delete_some = table.delete().where(sa.tuple_(*key).in_(some.correlate(None)))
    while await db.execute(delete_some) == ROWS_AT_A_TIME:
        await asyncio.sleep(PAUSE_SECONDS)


async def delete_tables(db: Connected, which: Condition) -> None:
    while found := await db.rows(sa.select(tables.c.id).where(which).limit(TABLES_AT_A_TIME)):
        ids = [key for (key,) in found]
        await delete_rows(db, histories, histories.c.table_id.in_(ids))
        await delete_rows(db, moves, moves.c.table_id.in_(ids))
        await delete_rows(db, decks, decks.c.table_id.in_(ids))
        await db.execute(tables.delete().where(tables.c.id.in_(ids)))


async def delete_marked_server(db: Connected, server_id: int) -> None:
    """The server's own row goes last, so that the mark on it outlives a process that dies half way."""
    is_marked = (servers.c.id == server_id) & servers.c.deleting
    if not await db.rows(sa.select(servers.c.id).where(is_marked)):
        return
    # Each step checks again, since somebody else may finish first and the server may then start afresh.
    still_marked = sa.exists().where(is_marked)
    await delete_rows(db, players, still_marked & (players.c.server_id == server_id))
    await delete_tables(db, still_marked & (tables.c.server_id == server_id))
    for table in OUTLIVING_TABLES:
        await delete_rows(db, table, still_marked & (table.c.server_id == server_id))
    await db.execute(servers.delete().where(is_marked))


async def prune(db: Connected, now: int) -> None:
    for table in (erasures, meetings, standings, activity):
        await delete_rows(db, table, table.c.kept_until < now)
    await delete_rows(db, night_plans, night_plans.c.due_at.is_(None))
    await _prune_servers(db, now)
    # One that still has a deadline owes its channel a notice, which is read from its last move.
    await delete_tables(db, (tables.c.closed_at < now - LOGS_KEPT) & tables.c.deadline.is_(None))
    await delete_rows(db, moves, moves.c.table_id.is_(None) & (moves.c.at < now - LOGS_KEPT))


async def _prune_servers(db: Connected, now: int) -> None:
    """A server that comes back before it is marked keeps everything, and one that comes after, nothing."""
    expired = servers.c.removed_at < now - REMOVED_SERVERS_KEPT
    for (server_id,) in await db.rows(sa.select(servers.c.id).where(expired | servers.c.deleting)):
        mark = servers.update().where(servers.c.id == server_id, expired)
        await db.execute(mark.values(deleting=True, version=servers.c.version + 1))
        await db.finish_deleting(server_id)


async def note_present(db: Connected, server_ids: Sequence[int]) -> None:
    not_yet_noted = ~servers.c.has_bot | servers.c.removed_at.is_not(None)
    update = servers.update().where(not_yet_noted).values(has_bot=True, removed_at=None)
    await _update_in_batches(db, update, server_ids)
    # People may have begun games there by their own installs.
    guests = tables.update().filter_by(closed_at=None, is_guest=True).values(is_guest=False)
    for batch in _batches(server_ids):
        await db.execute(guests.where(tables.c.server_id.in_(batch)))


async def note_removed(db: Connected, server_ids: Sequence[int], now: int) -> None:
    update = servers.update().where(servers.c.removed_at.is_(None)).values(has_bot=False, removed_at=now)
    await _update_in_batches(db, update, server_ids)


async def reconcile(db: Connected, now: int, shard_count: int, shard: int, present: Collection[int]) -> None:
    """Catches up on the servers that added or removed the bot while this shard was away.

    A server can have the commands without the bot. It is never present, and yet has removed nothing.
    """
    on_shard = ~servers.c.direct & (servers.c.id // (1 << 22) % shard_count == shard)
    had_bot = servers.c.has_bot & servers.c.removed_at.is_(None)
    known = await db.rows(sa.select(servers.c.id, had_bot).where(on_shard))
    await note_present(db, [server for server, had in known if server in present and not had])
    await note_removed(db, [server for server, had in known if had and server not in present], now)


async def _update_in_batches(db: Connected, update: sa.Update, server_ids: Sequence[int]) -> None:
    update = update.values(version=servers.c.version + 1)
    for batch in _batches(server_ids):
        await db.execute(update.where(servers.c.id.in_(batch)))


def _batches(server_ids: Sequence[int]) -> Iterator[Sequence[int]]:
    for start in range(0, len(server_ids), SERVERS_AT_A_TIME):
        yield server_ids[start : start + SERVERS_AT_A_TIME]
