"""The way that a move's one read and its writes reach the database."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import aiosqlite
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.store.connect import SQLITE_PRAGMAS, WAIT_SECONDS

Values = dict[str, Any]
Writes = Iterable[tuple[sa.Executable, list[Values]]]
Convert = Callable[[Any], Any] | None


class Lane:
    def __init__(self, reader: AsyncEngine, writer: AsyncEngine) -> None:
        self._reader, self._writer = reader, writer

    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        async with self._reader.connect() as connection:
            return (await connection.execute(query, values)).all()

    async def write(self, writes: Writes) -> None:
        async with self._writer.begin() as connection:
            for statement, rows in writes:
                await connection.execute(statement, rows)


class SqliteLane:
    """The same, for statements that are built once.

    Through SQLAlchemy a statement visits aiosqlite's thread four times, and those visits were half of a
    move's cost. Here SQLAlchemy writes the SQL and converts the values, and aiosqlite is visited once.
    """

    def __init__(self, dialect: sa.Dialect, file: str) -> None:
        self._dialect = dialect
        self._reader = aiosqlite.connect(file, timeout=WAIT_SECONDS, isolation_level=None)
        self._writer = aiosqlite.connect(file, timeout=WAIT_SECONDS, isolation_level="IMMEDIATE")

    async def open(self) -> None:
        for connection in (self._reader, self._writer):
            await connection
            for pragma in ("journal_mode=WAL", *SQLITE_PRAGMAS):
                await connection.execute_fetchall(f"PRAGMA {pragma}")

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()

    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        prepared = _prepare(self._dialect, query, tuple(values))
        rows = await self._reader.execute_fetchall(prepared.sql, prepared.parameters(values))
        return [_converted(prepared.results, row) for row in rows]

    async def write(self, writes: Writes) -> None:
        try:
            for statement, rows in writes:
                prepared = _prepare(self._dialect, statement, tuple(rows[0]))
                # No cursor may stay open: freeing one blocks the loop while its connection awaits a lock.
                if len(rows) == 1:
                    await self._writer.execute_fetchall(prepared.sql, prepared.parameters(rows[0]))
                else:
                    cursor = await self._writer.executemany(
                        prepared.sql, list(map(prepared.parameters, rows))
                    )
                    await cursor.close()
            await self._writer.commit()
        except BaseException:
            await self._writer.rollback()
            raise


@dataclass(frozen=True)
class _Prepared:
    sql: str
    constants: Values
    names: list[str]
    binds: list[Convert]
    results: list[Convert]

    def parameters(self, values: Values) -> list[Any]:
        return _converted(self.binds, map((self.constants | values).get, self.names))


@cache
def _prepare(dialect: sa.Dialect, statement: Any, given: tuple[str, ...]) -> _Prepared:
    compiled = statement.compile(dialect=dialect, column_keys=list(given))
    names, columns = compiled.positiontup, getattr(statement, "selected_columns", ())
    return _Prepared(
        sql=compiled.string,
        constants=compiled.params,
        names=names,
        binds=[compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect) for name in names],
        results=[column.type.dialect_impl(dialect).result_processor(dialect, None) for column in columns],
    )


def _converted(converters: list[Convert], values: Iterable[Any]) -> list[Any]:
    return [convert(value) if convert else value for convert, value in zip(converters, values, strict=True)]
