"""Tournaments. No write here changes a version."""

from collections.abc import Collection

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.queries import Shards, find, load, load_first, on_shards, select
from bot.store.rows import TableRow, TournamentRow
from bot.store.schema import tables, tournaments


async def by_id(db: Database, tournament: int) -> TournamentRow | None:
    return await load_first(db, TournamentRow, select(TournamentRow).filter_by(id=tournament))


async def latest(db: Database, **equal_to: int) -> TournamentRow | None:
    """Of a server or of a channel."""
    query = select(TournamentRow).filter_by(**equal_to).order_by(tournaments.c.number.desc())
    return await load_first(db, TournamentRow, query.limit(1))


async def unfinished(db: Database, server: int) -> list[TournamentRow]:
    return await find(db, TournamentRow, server_id=server, ending="")


async def tables_by_id(db: Database, ids: Collection[int]) -> dict[int, TableRow]:
    return {each.id: each for each in await load(db, TableRow, select(TableRow).where(tables.c.id.in_(ids)))}


async def playing_in(db: Database, thread: int) -> list[int]:
    """The ids of those that have a table open there."""
    query = sa.select(tables.c.tournament_id).filter_by(channel_id=thread, closed_at=None)
    # Spelled as in the index, which a bound value would not match.
    return [key for (key,) in await db.rows(query.where(tables.c.tournament_id != sa.literal_column("0")))]


async def due(db: Database, now: int, shards: Shards, most: int, skip: Collection[int]) -> list[int]:
    c = tournaments.c
    query = sa.select(c.id).order_by(c.due_at).limit(most)
    query = query.where(c.due_at <= now, on_shards(tournaments, shards), c.id.not_in(skip))
    return [key for (key,) in await db.rows(query)]


async def note_message(db: Database, tournament: int, message: int) -> None:
    await db.execute(tournaments.update().filter_by(id=tournament).values(message_id=message))


async def rest(db: Database, tournament: int, version: int, until: int | None) -> None:
    """It has no effect if the tournament has changed since that version."""
    await db.execute(tournaments.update().filter_by(id=tournament, version=version).values(due_at=until))
