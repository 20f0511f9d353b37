"""SQLite, written through one connection: two in a process can meet its rare bug in resetting the WAL.

Through SQLAlchemy each statement visits the driver's thread four times. So for a move, SQLAlchemy only writes
the SQL and converts the values, and a whole transaction is one visit.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from bot.store import connect, schema
from bot.store.lanes import Lane, StoredLane, Values, Writes

# Twice the size at which SQLite starts the log afresh, so that only a log that a long read held is cut.
WAL_LIMIT_BYTES = 8 * 2**20
WRITER_PRAGMAS = ("journal_mode=WAL", f"journal_size_limit={WAL_LIMIT_BYTES}", "temp_store=MEMORY")
SECONDS_BETWEEN_SCRUBS = 1
# Moves wait while a scrub does, so it gives way to a backup or another writer and tries again later.
SCRUB_PATIENCE_MS = 20
DIALECT = sqlite.dialect(**connect.JSON)

Convert = Callable[[Any], Any]
Converters = list[tuple[int, Convert]]
"""For those of a row's values that need one, with their places."""
Returned = TypeVar("Returned")


@dataclass(frozen=True)
class Prepared:
    """A statement as the driver takes it: the SQL, and how to convert its values and its results."""

    sql: str
    constants: Values
    names: list[str]
    binds: Converters
    results: Converters

    def parameters(self, values: Values) -> list[Any]:
        return _converted(self.binds, map((self.constants | values).get, self.names))


def prepare(statement: Any, given: tuple[str, ...]) -> Prepared:
    """`given` names the values that each row will bring."""
    compiled = statement.compile(dialect=DIALECT, column_keys=list(given))
    # This spells out each list, as in `id IN (?, ?, ?)`.
    expanded = compiled.construct_expanded_state(dict.fromkeys(given))
    binds = {
        name: bind.type.dialect_impl(DIALECT).bind_processor(DIALECT) for name, bind in compiled.binds.items()
    }
    binds.update(expanded.processors)
    columns = getattr(statement, "selected_columns", ())
    return Prepared(
        sql=expanded.statement,
        constants=expanded.parameters,
        names=expanded.positiontup,
        binds=_placed(map(binds.get, expanded.positiontup)),
        results=_placed(each.type.dialect_impl(DIALECT).result_processor(DIALECT, None) for each in columns),
    )


prepare_once = cache(prepare)
"""Only for statements that are built at import, since it keeps every one."""

Preparing = Callable[[Any, tuple[str, ...]], Prepared]
Statements = list[tuple[str, list[list[Any]]]]
"""Each one's SQL, with the parameters of its rows."""


def _placed(converters: Iterable[Convert | None]) -> Converters:
    return [(place, convert) for place, convert in enumerate(converters) if convert]


def _converted(converters: Converters, values: Iterable[Any]) -> list[Any]:
    row = list(values)
    for place, convert in converters:
        row[place] = convert(row[place])
    return row


def _read(driver: sqlite3.Connection, query: sa.Executable, values: Values) -> list[list[Any]]:
    prepared = prepare_once(query, tuple(values))
    rows = driver.execute(prepared.sql, prepared.parameters(values)).fetchall()
    return [_converted(prepared.results, row) for row in rows]


def _statements(writes: Writes, preparing: Preparing) -> Statements:
    prepared = ((preparing(statement, tuple(rows[0])), rows) for statement, rows in writes)
    return [(each.sql, list(map(each.parameters, rows))) for each, rows in prepared]


def _transact(driver: sqlite3.Connection, statements: Statements) -> int:
    with driver:
        driver.execute("BEGIN IMMEDIATE")
        return sum(max(driver.executemany(sql, rows).rowcount, 0) for sql, rows in statements)


class SqliteLane(StoredLane):
    def __init__(self, url: sa.URL) -> None:
        super().__init__(url, connect.reader(url))
        self._writers_thread = ThreadPoolExecutor(1, "sqlite")
        self._writing_aside = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None
        self._closing = ExitStack()

    async def open(self) -> None:
        log_was_left = Path(f"{self._url.database}-wal").exists()
        await super().open()
        self._writer = await self._in_turn(lambda: self._connect(*WRITER_PRAGMAS))
        self._hot_reader = self._connect("query_only=ON")
        if log_was_left:  # perhaps by a process that was killed just after an erasure
            self.scrub_soon()

    async def close(self) -> None:
        """The last connection to close empties the log, so a scrub that is waiting has no more to do."""
        if self._scrubbing:
            self._scrubbing.cancel()
        await super().close()
        await self._in_turn(self._closing.close)
        self._writers_thread.shutdown()

    async def read_hot(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        """On the event loop: it finds a few rows by an index, and with a WAL no writer makes it wait."""
        return _read(self._hot_reader, query, values)

    async def write(self, writes: Writes) -> None:
        await self._transact(writes, prepare_once)

    async def write_aside(self, writes: Writes) -> int:
        # These queue among themselves first, so that a batch never has more than one ahead of it.
        async with self._writing_aside:
            return await self._transact(writes, prepare)

    def scrub_soon(self) -> None:
        """`secure_delete` zeroes a row where it stood, which leaves its older pages in the log."""
        if self._scrubbing:
            self._scrubbing.cancel()
        self._scrubbing = asyncio.create_task(self._scrub())

    async def _scrub(self) -> None:
        while not await self._in_turn(lambda: _empty_the_log(self._writer)):
            await asyncio.sleep(SECONDS_BETWEEN_SCRUBS)

    async def _transact(self, writes: Writes, preparing: Preparing) -> int:
        return await self._in_turn(partial(_transact, self._writer, _statements(writes, preparing)))

    async def _in_turn(self, work: Callable[[], Returned]) -> Returned:
        return await asyncio.get_running_loop().run_in_executor(self._writers_thread, work)

    def _connect(self, *pragmas: str) -> sqlite3.Connection:
        file = str(self._url.database)
        driver = sqlite3.connect(file, connect.WAIT_SECONDS, isolation_level=None, check_same_thread=False)
        self._closing.callback(driver.close)
        for pragma in (*connect.SQLITE_PRAGMAS, *pragmas):
            driver.execute(f"PRAGMA {pragma}").fetchall()
        return driver


def _empty_the_log(driver: sqlite3.Connection) -> bool:
    """False if the database is in use or the disk is full. Moves report the cause."""
    is_busy = True
    driver.execute(f"PRAGMA busy_timeout={SCRUB_PATIENCE_MS}").fetchall()
    with suppress(sqlite3.Error):
        [(is_busy, _, _)] = driver.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
    driver.execute(f"PRAGMA busy_timeout={connect.WAIT_SECONDS * 1000}").fetchall()
    return not is_busy


class MemoryLane(Lane):
    """To a new SQLite database in memory. Nothing there waits, so it is used on the event loop."""

    async def open(self) -> None:
        self._connection = _memory_engine().connect()
        self._driver = _driver(self._connection)
        self._driver.deserialize(_empty_database())
        self._driver.execute("PRAGMA foreign_keys=ON")

    async def close(self) -> None:
        self._connection.close()

    async def read(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        with self._connection.begin():
            return self._connection.execute(query, values).all()

    async def read_hot(self, query: sa.Executable, values: Values) -> Sequence[Any]:
        return _read(self._driver, query, values)

    async def write(self, writes: Writes) -> None:
        _transact(self._driver, _statements(writes, prepare_once))

    async def write_aside(self, writes: Writes) -> int:
        return _transact(self._driver, _statements(writes, prepare))


@cache
def _memory_engine() -> sa.Engine:
    """Each connection is a database of its own, and all share the statements that have been compiled."""
    return sa.create_engine("sqlite://", poolclass=sa.NullPool, **connect.JSON)


@cache
def _empty_database() -> bytes:
    with _memory_engine().begin() as connection:
        schema.metadata.create_all(connection)
        return _driver(connection).serialize()


def _driver(connection: sa.Connection) -> sqlite3.Connection:
    return cast(sqlite3.Connection, connection.connection.driver_connection)
