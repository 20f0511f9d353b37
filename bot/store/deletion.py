"""Deleting any amount of data, in transactions so small that moves never wait long for one."""

import asyncio
from collections.abc import Sequence
from typing import Any, Protocol

import sqlalchemy as sa

from bot.store import schema
from bot.store.schema import decks, moves, players, servers, tables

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


class Connected(Protocol):
    """The database, which itself finishes deletions with these functions."""

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]: ...

    async def execute(self, *upkeep: sa.Executable) -> int: ...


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
