"""A lane is the set of connections by which statements reach one kind of database."""

import tempfile
from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import backup, connect, migrate
from bot.store.connect import file_url
from bot.store.errors import StoreError

Values = dict[str, Any]
Writes = Sequence[tuple[sa.Executable, list[Values]]]
"""The statements of one transaction, each with the values of its rows."""

READ_ONLY = "it was opened read-only"


class Lane(ABC):
    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]: ...

    async def read_hot(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        return await self.read(query, values)

    @abstractmethod
    async def write(self, writes: Writes) -> None:
        """For a batch of changes, which the next batch waits for. Its statements are built once."""

    @abstractmethod
    async def write_aside(self, writes: Writes) -> int:
        """For any statements, without keeping the batches waiting. Returns how many rows changed."""

    def scrub_soon(self) -> None:  # noqa: B027
        """Has erased data removed from the database's files, where those are the bot's own."""


class StoredLane(Lane):
    """To a database at an address."""

    def __init__(self, url: sa.URL, reader: AsyncEngine) -> None:
        self._url = url
        self._reader = reader

    async def open(self) -> None:
        """Migrates on a connection of its own, which has no time limit and is closed before play starts."""
        engine = connect.writer(self._url)
        try:
            async with engine.begin() as connection:
                await connection.run_sync(migrate.upgrade)
        finally:
            await engine.dispose()

    async def close(self) -> None:
        await self._reader.dispose()

    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        async with self._reader.connect() as connection:
            return (await connection.execute(query, values)).all()


class ReadOnlyLane(StoredLane):
    """For commands that only read, and may take as long as they need."""

    def __init__(self, url: sa.URL) -> None:
        super().__init__(url, connect.snapshot(url))
        self._temporary = ExitStack()

    async def open(self) -> None:
        """An older release's database is left as it is, and a migrated copy is read."""
        async with self._reader.connect() as connection:
            if await connection.run_sync(migrate.is_up_to_date):
                return
        folder = self._temporary.enter_context(tempfile.TemporaryDirectory())
        original, self._url = self._url, file_url(Path(folder, "copy.db"))
        await self._reader.dispose()
        await backup.copy(original, self._url)
        await super().open()
        self._reader = connect.snapshot(self._url)

    async def close(self) -> None:
        await super().close()
        self._temporary.close()

    async def write(self, writes: Writes) -> None:
        raise StoreError(READ_ONLY)

    async def write_aside(self, writes: Writes) -> int:
        raise StoreError(READ_ONLY)
