"""Game nights and titles."""

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.queries import Shards, load, load_first, on_shards, select
from bot.store.rows import ALL_GAMES, NightPlanRow, NightRow, TitleRow
from bot.store.schema import night_plans, nights, standings, titles


async def latest_night(db: Database, server: int) -> NightRow | None:
    query = select(NightRow).filter_by(server_id=server).order_by(nights.c.number.desc())
    return await load_first(db, NightRow, query.limit(1))


async def due_nights(db: Database, now: int, shards: Shards) -> list[NightRow]:
    return await load(db, NightRow, select(NightRow).where(nights.c.due_at <= now, on_shards(nights, shards)))


async def latest_titles(db: Database, server: int, skip: int, most: int) -> list[TitleRow]:
    order = (titles.c.at, titles.c.contest, titles.c.number, titles.c.player_id)
    query = select(TitleRow).filter_by(server_id=server).order_by(*(column.desc() for column in order))
    return await load(db, TitleRow, query.offset(skip).limit(most))


async def note_podium_posted(db: Database, night: int) -> None:
    await db.execute(nights.update().filter_by(id=night).values(due_at=None, version=nights.c.version + 1))


async def note_opening_posted(db: Database, night: int) -> None:
    opened = nights.update().filter_by(id=night, is_over=False)
    await db.execute(opened.values(due_at=nights.c.ends_at, version=nights.c.version + 1))


async def past_nights(db: Database, server: int, skip: int, most: int) -> list[NightRow]:
    query = select(NightRow).filter_by(server_id=server, is_over=True).order_by(nights.c.number.desc())
    return await load(db, NightRow, query.offset(skip).limit(most))


async def attendance(db: Database, server: int, period: str) -> tuple[int, int]:
    """How many played in the latest night, and how many of them had played in another."""
    other = standings.alias()
    came_before = sa.exists().where(
        other.c.player_id == standings.c.player_id,
        other.c.period.startswith("night-"),
        other.c.period != period,
        other.c.played + other.c.games > 0,
    )
    query = sa.select(sa.func.count(), sa.func.count(sa.case((came_before, 1)))).select_from(standings)
    query = query.filter_by(server_id=server, period=period, game=ALL_GAMES)
    [(players, regulars)] = await db.rows(query.where(standings.c.played + standings.c.games > 0))
    return players, regulars


async def plans(db: Database, server: int) -> list[NightPlanRow]:
    """The soonest first."""
    query = select(NightPlanRow).filter_by(server_id=server).where(night_plans.c.due_at.is_not(None))
    return await load(db, NightPlanRow, query.order_by(night_plans.c.starts_at))


async def due_plans(db: Database, now: int, shards: Shards) -> list[NightPlanRow]:
    query = select(NightPlanRow).where(night_plans.c.due_at <= now, on_shards(night_plans, shards))
    return await load(db, NightPlanRow, query)


async def note_announced(db: Database, plan: int, starts_at: int) -> None:
    announced = night_plans.update().filter_by(id=plan, starts_at=starts_at)
    await db.execute(announced.where(night_plans.c.due_at.is_not(None)).values(due_at=starts_at))
