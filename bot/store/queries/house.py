"""The admins' log, a server's figures, and the bot's own bookkeeping."""

from collections.abc import Collection
from contextlib import suppress

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.queries import load, select
from bot.store.rows import AdminActionRow
from bot.store.schema import (
    activity,
    admin_actions,
    night_plans,
    nights,
    servers,
    synced_commands,
    tables,
    tournaments,
)


async def games_played(db: Database, server: int, period: str) -> dict[str, tuple[int, int]]:
    """By game, how many hands or games were played, and by how many people."""
    query = sa.select(activity.c.game, activity.c.plays, activity.c.players)
    found = await db.rows(query.filter_by(server_id=server, period=period))
    return {game: (plays, players) for game, plays, players in found}


async def latest_actions(db: Database, server: int, skip: int, most: int) -> list[AdminActionRow]:
    query = select(AdminActionRow).filter_by(server_id=server).order_by(admin_actions.c.id.desc())
    return await load(db, AdminActionRow, query.offset(skip).limit(most))


async def actions_by_id(db: Database, ids: Collection[int]) -> list[AdminActionRow]:
    if not ids:
        return []
    return await load(db, AdminActionRow, select(AdminActionRow).where(admin_actions.c.id.in_(ids)))


async def synced_digest(db: Database) -> str:
    return "".join(digest for (digest,) in await db.rows(sa.select(synced_commands.c.digest)))


async def note_synced(db: Database, digest: str) -> None:
    with suppress(Conflict):  # a process that started at the same moment noted the same
        await db.execute(synced_commands.delete(), synced_commands.insert().values(digest=digest))


async def next_alarm(db: Database, after: int) -> int | None:
    """Of any table, night or tournament."""
    alarms = (tables.c.deadline, nights.c.due_at, night_plans.c.due_at, tournaments.c.due_at)
    soonest = (sa.select(sa.func.min(alarm)).where(alarm > after).scalar_subquery() for alarm in alarms)
    [times] = await db.rows(sa.select(*soonest))
    return min(filter(None, times), default=None)


async def ping(db: Database) -> None:
    await db.rows(sa.select(servers.c.id).limit(1))
