"""A lane is the set of connections by which statements reach one kind of database."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store import connect, migrate

Values = dict[str, Any]
Writes = Sequence[tuple[sa.Executable, list[Values]]]
"""The statements of one transaction, each with the values of its rows."""


class Lane(ABC):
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
