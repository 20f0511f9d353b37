"""Restoring a backup. Its secrets may have been shown to players since it was made, so none is used again."""

import tempfile
import time
from pathlib import Path

from bot.engine.stream import new_secret
from bot.host.tables.unattended import close_without_rules
from bot.store import backup
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries

TABLES_AT_A_TIME = 500


async def restore_afresh(file: Path, address: str) -> int:
    """Returns how many hands were called off.

    The work is done on a copy, so that the database never holds the old secrets, even after a crash.
    """
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy.db")
        await backup.restore(file, f"sqlite:///{copy}")
        async with Database(f"sqlite:///{copy}") as db:
            called_off = await _call_off_hands(db)
            await table_queries.renew_secrets(db, new_secret)
        await backup.restore(copy, address)
    return called_off


async def _call_off_hands(db: Database) -> int:
    count = 0
    while dealt := await table_queries.tables_with_a_deck(db, TABLES_AT_A_TIME):
        change = Change(int(time.time()))
        await close_without_rules(db, change, dealt, "restore")
        await db.commit(change)
        count += len(dealt)
    return count
