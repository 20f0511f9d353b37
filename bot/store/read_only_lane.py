"""For commands that only read. They may take as long as they need, and may find an older schema."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql.visitors import replacement_traverse

from bot.store import connect, migrate, schema
from bot.store.errors import StoreError
from bot.store.lanes import Lane, Values, Writes

READ_ONLY = "it was opened read-only"


class ReadOnlyLane(Lane):
    def __init__(self, url: sa.URL) -> None:
        super().__init__(url, connect.snapshot(url))
        self._missing: set[sa.Column[Any]] = set()

    async def open(self) -> None:
        async with self._reader.connect() as connection:
            await connection.run_sync(migrate.require_readable)
            self._missing = await connection.run_sync(_missing_columns)
            present = await connection.run_sync(lambda synchronous: sa.inspect(synchronous).get_table_names())
        self.missing_tables = schema.metadata.tables.keys() - present

    async def read(self, query: Any, values: Values) -> Sequence[Any]:
        """A column that the database does not have yet reads as NULL."""
        return await super().read(replacement_traverse(query, {}, self._null_if_missing), values)

    async def write(self, writes: Writes) -> None:
        raise StoreError(READ_ONLY)

    async def write_aside(self, writes: Writes) -> int:
        raise StoreError(READ_ONLY)

    def _null_if_missing(self, element: Any, **_: Any) -> Any:
        if isinstance(element, sa.Column) and element in self._missing:
            return sa.cast(sa.null(), element.type).label(element.name)
        return None


def _missing_columns(connection: sa.Connection) -> set[sa.Column[Any]]:
    missing: set[sa.Column[Any]] = set()
    for (_, name), columns in sa.inspect(connection).get_multi_columns().items():
        if name in schema.metadata.tables:
            present = {column["name"] for column in columns}
            missing.update(each for each in schema.metadata.tables[name].c if each.name not in present)
    return missing
