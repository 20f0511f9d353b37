"""The open database: reads, and commits that share a transaction when they arrive together."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

import sqlalchemy as sa

from bot.store import connect, migrate
from bot.store.change import Change
from bot.store.errors import Conflict, StoreError, translated
from bot.store.writes import statements

Waiting = tuple[Change, asyncio.Future[None]]


class Database:
    def __init__(self, address: str) -> None:
        self.url = connect.parse_url(address)
        self._reader, self._writer = connect.reader(self.url), connect.writer(self.url)
        self._waiting: list[Waiting] = []
        self._flushing: asyncio.Task[None] | None = None

    async def __aenter__(self) -> Self:
        try:
            with translated():
                async with self._writer.begin() as connection:
                    await connection.run_sync(migrate.upgrade)
            if connect.is_sqlite(self.url):
                await self.rows(sa.text("PRAGMA journal_mode=WAL"))
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._flushing:
            await self._flushing
        await self._reader.dispose()
        await self._writer.dispose()

    async def rows(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        with suppress(Conflict):  # a pooled connection may have died with a restart of the server
            return await self._read(query, values)
        return await self._read(query, values)

    async def execute(self, *upkeep: sa.Executable) -> None:
        """For upkeep that moves no chips. Everything else goes through `commit`."""
        with translated():
            async with self._writer.begin() as connection:
                for statement in upkeep:
                    await connection.execute(statement)

    async def commit(self, change: Change) -> None:
        """Returns once the change is durable. Raises `Conflict` if a row is no longer as it was read."""
        if not (change.saved or change.added):
            return
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        self._flushing = self._flushing or asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _read(self, query: sa.Executable, values: dict[str, object]) -> Sequence[Any]:
        with translated():
            async with self._reader.connect() as connection:
                return (await connection.execute(query, values)).all()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)
        self._flushing = None

    async def _write(self, batch: list[Waiting]) -> None:
        try:
            with translated():
                async with self._writer.begin() as connection:
                    for statement, rows in statements([change for change, _ in batch]):
                        await connection.execute(statement, rows)
        except Exception as error:
            if len(batch) > 1 and type(error) is not StoreError:
                # One change is at fault, not the database: halve the batch until it stands alone.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
            else:
                for _, done in batch:
                    done.set_exception(error)
        else:
            for _, done in batch:
                done.set_result(None)
