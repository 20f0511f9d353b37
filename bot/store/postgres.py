"""PostgreSQL, where a row may be locked by anybody and a connection may go silent at any time."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import DisconnectionError
from sqlalchemy.ext.asyncio import AsyncEngine
from sqlalchemy.pool import ConnectionPoolEntry

from bot.store import connect
from bot.store.errors import Disconnected, Locked, translated
from bot.store.lanes import StoredLane, Values, Writes

# Longer than the wait for a connection or a lock, so that those fail with their own cause.
ANSWER_SECONDS = connect.WAIT_SECONDS + 1
SIDE_WRITERS = 2
WRITER_LIMITS = (
    # Every other change waits for a writer, so it must not wait for a locked row.
    "SET lock_timeout = '20ms';"
    # If the connection goes silent, the server lets go of the rows that were written so far.
    f"SET idle_in_transaction_session_timeout = '{connect.WAIT_SECONDS}s'"
)


class PostgresLane(StoredLane):
    def __init__(self, url: sa.URL) -> None:
        super().__init__(url, connect.reader(url))
        self._writer = connect.writer(url)
        self._side_writer = connect.writer(url, SIDE_WRITERS)
        self._losses = 0
        for engine in (self._writer, self._side_writer):
            sa.event.listen(engine.sync_engine, "connect", _set_writer_limits)
        for engine in (self._reader, self._writer, self._side_writer):
            sa.event.listen(engine.sync_engine, "checkout", self._replace_if_suspect)

    async def close(self) -> None:
        await super().close()
        await self._writer.dispose()
        await self._side_writer.dispose()

    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        async with self._watched():
            return await super().read(query, values)

    async def write(self, writes: Writes) -> None:
        await self._transact(self._writer, writes)

    async def write_aside(self, writes: Writes) -> int:
        """It waits for a lock between tries, so that any number can wait without holding a connection."""
        give_up = time.monotonic() + connect.WAIT_SECONDS
        while True:
            try:
                return await self._transact(self._side_writer, writes)
            except Locked:
                if time.monotonic() > give_up:
                    raise
            await asyncio.sleep(random.uniform(0.05, 0.15))

    async def _transact(self, engine: AsyncEngine, writes: Writes) -> int:
        changed = 0
        async with self._watched(), engine.begin() as connection:
            for statement, rows in writes:
                result = await connection.execute(statement, rows)
                changed += max(result.rowcount, 0)  # asyncpg has no count for many rows at once
        return changed

    @asynccontextmanager
    async def _watched(self) -> AsyncIterator[None]:
        try:
            with translated():
                try:
                    async with asyncio.timeout(ANSWER_SECONDS) as limit:
                        yield
                except TimeoutError:
                    if limit.expired():
                        raise Disconnected(f"PostgreSQL did not answer in {ANSWER_SECONDS} s") from None
                    raise
        except Disconnected:
            self._losses += 1
            raise

    def _replace_if_suspect(self, _: object, entry: ConnectionPoolEntry, __: object) -> None:
        """What cut off one connection has probably cut off all that were open at the time."""
        if entry.info.setdefault("losses", self._losses) != self._losses:
            raise DisconnectionError


def _set_writer_limits(connection: Any, _: object) -> None:
    connection.run_async(lambda driver: driver.execute(WRITER_LIMITS))
