"""Removes from SQLite's files what was erased from its tables.

`secure_delete` zeroes a row where it stood. That leaves the older pages in the write-ahead log, and now and
then a copy in the unused part of a page that the row once moved out of.
"""

import asyncio
import sqlite3
from contextlib import suppress

import aiosqlite

from bot.store.connect import WAIT_SECONDS

PAUSE_SECONDS = 1
# Moves wait while the scrub does, so it gives way to a backup or another writer and tries again later.
PATIENCE_MS = 20
# Writing this many again holds up moves for about a tenth of a second. A larger table is left as it is.
MOST_WALLETS_REWRITTEN = 20_000
TABLES_WITH_NAMES = ("players", "admin_actions")
# With foreign keys off, SQLite empties a table by zeroing its whole pages. No table refers to these.
REWRITE = """
    PRAGMA foreign_keys=OFF;
    BEGIN IMMEDIATE;
    CREATE TEMP TABLE kept AS SELECT * FROM {table};
    DELETE FROM {table};
    INSERT INTO {table} SELECT * FROM kept;
    DROP TABLE kept;
    COMMIT;
"""


class Scrubber:
    def __init__(self, writer: aiosqlite.Connection, writing: asyncio.Lock) -> None:
        self._writer = writer
        self._writing = writing
        self._requested = asyncio.Event()
        self._rewritten = False
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._task = asyncio.create_task(self._run())

    def request(self) -> None:
        self._rewritten = False
        self._requested.set()

    async def stop(self) -> None:
        if self._task:
            async with self._writing:
                self._task.cancel()
            await asyncio.wait([self._task])
        if self._requested.is_set():
            await self._try()

    async def _run(self) -> None:
        while True:
            await self._requested.wait()
            await self._try()
            await asyncio.sleep(PAUSE_SECONDS)

    async def _try(self) -> None:
        """If the database is locked or the disk is full, the request stands, and moves report the cause."""
        async with self._writing:
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout={PATIENCE_MS}")
            with suppress(sqlite3.Error):
                if not self._rewritten:
                    for table in TABLES_WITH_NAMES:
                        await self._rewrite(table)
                    self._rewritten = True
                [(busy, _, _)] = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                if self._rewritten and not busy:  # unless another request has just come
                    self._requested.clear()
            await self._writer.execute_fetchall(f"PRAGMA busy_timeout={WAIT_SECONDS * 1000}")

    async def _rewrite(self, table: str) -> None:
        one_too_many = f"SELECT 1 FROM {table} LIMIT 1 OFFSET {MOST_WALLETS_REWRITTEN}"
        if await self._writer.execute_fetchall(one_too_many):
            return
        try:
            cursor = await self._writer.executescript(REWRITE.format(table=table))
            await cursor.close()
        finally:
            await self._writer.rollback()
            await self._writer.execute_fetchall("PRAGMA foreign_keys=ON")
