"""For commands that only read. They may take as long as they need, and may find an older schema."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

import sqlalchemy as sa

from bot.store import backup, connect, migrate
from bot.store.address import file_url
from bot.store.errors import StoreError
from bot.store.lanes import Lane, Writes

READ_ONLY = "it was opened read-only"


class ReadOnlyLane(Lane):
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
