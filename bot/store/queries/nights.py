"""Game nights and titles."""

from collections.abc import Collection

from bot.store.database import Database
from bot.store.queries import load, load_first, select
from bot.store.rows import NightRow, TitleRow
from bot.store.schema import nights, titles


async def latest_night(db: Database, server: int) -> NightRow | None:
    query = select(NightRow).filter_by(server_id=server).order_by(nights.c.number.desc())
    return await load_first(db, NightRow, query.limit(1))


async def due_nights(db: Database, now: int, shard_count: int, shards: Collection[int]) -> list[NightRow]:
    on_shards = (nights.c.shard_key % shard_count).in_(shards)
    return await load(db, NightRow, select(NightRow).where(nights.c.due_at <= now, on_shards))


async def latest_titles(db: Database, server: int, skip: int, most: int) -> list[TitleRow]:
    order = (titles.c.at, titles.c.contest, titles.c.number, titles.c.player_id)
    query = select(TitleRow).filter_by(server_id=server).order_by(*(column.desc() for column in order))
    return await load(db, TitleRow, query.offset(skip).limit(most))


async def note_podium_posted(db: Database, night: int) -> None:
    await db.execute(nights.update().filter_by(id=night).values(due_at=None, version=nights.c.version + 1))
