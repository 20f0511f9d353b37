"""Changes to tables that are no move, and so leave their versions and their logs alone."""

from collections.abc import Callable

import sqlalchemy as sa

from bot.store.change import Change
from bot.store.database import Database
from bot.store.schema import tables

ROWS_AT_A_TIME = 500


async def drop_deadline(db: Database, closed_table: int) -> None:
    await db.execute(tables.update().where(tables.c.id == closed_table).values(deadline=None))


async def drop_reminder(db: Database, table: int, due_at: int) -> None:
    await db.execute(
        tables.update().where(tables.c.id == table, tables.c.remind_at == due_at).values(remind_at=None)
    )


async def note_message(db: Database, table: int, message: int) -> None:
    """Every typed move needs this, so it shares the moves' transactions. One each would fall behind them."""
    await db.commit(Change(now=0, messages={table: message}))


async def renew_secrets(db: Database, new_secret: Callable[[], str]) -> None:
    """Replaces every open table's next secret. No bot may be serving from the database."""
    open_ids = [key for (key,) in await db.rows(sa.select(tables.c.id).where(tables.c.closed_at.is_(None)))]
    for start in range(0, len(open_ids), ROWS_AT_A_TIME):
        renewals = [
            tables.update().where(tables.c.id == key).values(next_secret=new_secret(), promised=False)
            for key in open_ids[start : start + ROWS_AT_A_TIME]
        ]
        await db.execute(*renewals)
