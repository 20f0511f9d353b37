"""Forgetting what is old."""

import sqlalchemy as sa

from bot.durations import DAY
from bot.store.database import Database
from bot.store.deletion import delete_rows, delete_tables
from bot.store.schema import activity, erasures, meetings, moves, servers, standings, tables

REMOVED_SERVERS_KEPT = 30 * DAY
LOGS_KEPT = 30 * DAY


async def prune(db: Database, now: int) -> None:
    for table in (erasures, meetings, standings, activity):
        await delete_rows(db, table, table.c.kept_until < now)
    await _prune_servers(db, now)
    await delete_tables(db, tables.c.closed_at < now - LOGS_KEPT)
    await delete_rows(db, moves, moves.c.table_id.is_(None) & (moves.c.at < now - LOGS_KEPT))


async def _prune_servers(db: Database, now: int) -> None:
    """A server that comes back before it is marked keeps everything, and one that comes after, nothing."""
    expired = servers.c.removed_at < now - REMOVED_SERVERS_KEPT
    for (server_id,) in await db.rows(sa.select(servers.c.id).where(expired | servers.c.deleting)):
        mark = servers.update().where(servers.c.id == server_id, expired)
        await db.execute(mark.values(deleting=True, version=servers.c.version + 1))
        await db.finish_deleting(server_id)
