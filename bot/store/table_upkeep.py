"""Changes to tables that are no move, and so leave their versions and their logs alone."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from bot.store.deletion import delete_rows
from bot.store.schema import tables

ROWS_AT_A_TIME = 500


async def drop_deadline(db: Database, closed_table: int, address: Mapping[str, Any]) -> None:
    """The address takes its place as the mark that the table's messages have yet to show it closed."""
    await db.execute(
        tables.update().where(tables.c.id == closed_table).values(deadline=None),
        schema.addresses.delete().where(schema.addresses.c.id == address["id"]),
        schema.addresses.insert().values(address),
    )


async def drop_reminder(db: Database, table: int, due_at: int) -> None:
    await db.execute(
        tables.update().where(tables.c.id == table, tables.c.remind_at == due_at).values(remind_at=None)
    )


async def addresses(
    db: Database, shard_count: int, shards: Collection[int], since: int, until: int
) -> Sequence[Any]:
    stored = schema.addresses
    on_shards = (tables.c.shard_key % shard_count).in_(shards)
    query = sa.select(stored).join(tables, tables.c.id == stored.c.table_id)
    query = query.where(stored.c.at.between(since, until), on_shards)
    return await db.rows(query.order_by(stored.c.at.desc(), stored.c.id.desc()))


async def drop_addresses(db: Database, before: int) -> None:
    await delete_rows(db, schema.addresses, schema.addresses.c.at < before)


async def renew_secrets(db: Database, new_secret: Callable[[], str]) -> None:
    """Replaces every open table's next secret. No bot may be serving from the database."""
    open_ids = [key for (key,) in await db.rows(sa.select(tables.c.id).where(tables.c.closed_at.is_(None)))]
    for start in range(0, len(open_ids), ROWS_AT_A_TIME):
        renewals = [
            tables.update().where(tables.c.id == key).values(next_secret=new_secret(), promised=False)
            for key in open_ids[start : start + ROWS_AT_A_TIME]
        ]
        await db.execute(*renewals)
