"""SQLite, written through one connection: two in a process can meet its rare bug in resetting the WAL.

Through SQLAlchemy a statement visits aiosqlite's thread four times, and those visits were half of a move's
cost. So for a move, SQLAlchemy writes the SQL and converts the values, and aiosqlite is visited once.
"""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from typing import Any

import aiosqlite
import sqlalchemy as sa

from bot.store import connect
from bot.store.lanes import Lane, Values, Writes
from bot.store.prepared import Prepared, prepare, prepare_once
from bot.store.scrub import Scrubber

# Twice the size at which SQLite starts the log afresh, so that only a log that a long read held is cut.
WAL_LIMIT_BYTES = 8 * 2**20
WRITER_PRAGMAS = ("journal_mode=WAL", f"journal_size_limit={WAL_LIMIT_BYTES}", "temp_store=MEMORY")


class SqliteLane(Lane):
    def __init__(self, url: sa.URL) -> None:
        super().__init__(url, connect.reader(url))
        self._dialect = self._reader.dialect
        file = str(url.database)
        self._hot_reader = aiosqlite.connect(file, timeout=connect.WAIT_SECONDS, isolation_level=None)
        self._writer = aiosqlite.connect(file, timeout=connect.WAIT_SECONDS, isolation_level="IMMEDIATE")
        self._writing = asyncio.Lock()
        self._writing_aside = asyncio.Lock()
        self._closing = AsyncExitStack()
        self._scrubber = Scrubber(self._writer, self._writing)

    async def open(self) -> None:
        log_was_left = Path(f"{self._url.database}-wal").exists()
        await super().open()
        await _open(self._writer, *WRITER_PRAGMAS)
        # One for all writes: closing each is a further visit, and freeing an open one can block the loop.
        self._cursor = await self._closing.enter_async_context(self._writer.cursor())
        await _open(self._hot_reader, "query_only=ON")
        self._scrubber.start()
        if log_was_left:  # perhaps by a process that was killed just after an erasure
            self.scrub_soon()

    async def close(self) -> None:
        await super().close()
        await self._hot_reader.close()
        await self._scrubber.stop()
        await self._closing.aclose()  # or its last statement would keep the file open
        await self._writer.close()

    async def read_hot(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        prepared = prepare_once(self._dialect, query, tuple(values))
        rows = await self._hot_reader.execute_fetchall(prepared.sql, prepared.parameters(values))
        return [prepared.result(row) for row in rows]

    async def write(self, writes: Writes) -> None:
        async with self._transaction():
            for statement, rows in writes:
                await self._execute(prepare_once(self._dialect, statement, tuple(rows[0])), rows)

    async def write_aside(self, writes: Writes) -> int:
        changed = 0
        # These queue among themselves first, so that a batch never has more than one ahead of it.
        async with self._writing_aside, self._transaction():
            await self._cursor.execute("BEGIN IMMEDIATE")
            for statement, rows in writes:
                changed += await self._execute(prepare(self._dialect, statement, tuple(rows[0])), rows)
        return changed

    def scrub_soon(self) -> None:
        self._scrubber.request()

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        """The driver begins it, at the first statement that it knows to be a write."""
        async with self._writing:
            try:
                yield
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def _execute(self, prepared: Prepared, rows: list[Values]) -> int:
        await self._cursor.executemany(prepared.sql, list(map(prepared.parameters, rows)))
        return max(self._cursor.rowcount, 0)


async def _open(connection: aiosqlite.Connection, *pragmas: str) -> None:
    await connection
    for pragma in (*connect.SQLITE_PRAGMAS, *pragmas):
        await connection.execute_fetchall(f"PRAGMA {pragma}")
