"""The record of the last command sync and of posted podiums, and a check that the database answers."""

from contextlib import suppress

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.errors import Conflict
from bot.store.schema import nights, servers, synced_commands


async def synced_digest(db: Database) -> str:
    return "".join(digest for (digest,) in await db.rows(sa.select(synced_commands.c.digest)))


async def note_synced(db: Database, digest: str) -> None:
    with suppress(Conflict):  # a process that started at the same moment noted the same
        await db.execute(synced_commands.delete(), synced_commands.insert().values(digest=digest))


async def note_podium_posted(db: Database, night: int) -> None:
    await db.execute(nights.update().filter_by(id=night).values(due_at=None, version=nights.c.version + 1))


async def ping(db: Database) -> None:
    await db.rows(sa.select(servers.c.id).limit(1))
