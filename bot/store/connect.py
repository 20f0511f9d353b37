"""Engines for SQLite and PostgreSQL, set up so that both behave alike."""

import os
from pathlib import Path
from typing import Any

import orjson
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from bot.store.address import driver_options, is_sqlite
from bot.store.errors import StoreError, Unusable

SQLITE_PRAGMAS = ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
WAIT_SECONDS = 5
JSON: dict[str, Any] = {
    "json_serializer": lambda value: orjson.dumps(value).decode(),
    "json_deserializer": orjson.loads,
}


def reader(url: sa.URL) -> AsyncEngine:
    """For single statements, which need no transaction."""
    engine = _engine(url, None, isolation_level="AUTOCOMMIT", skip_autocommit_rollback=True, pool_size=4)
    if is_sqlite(url):
        sa.event.listen(engine.sync_engine, "connect", _forbid_writes)
    return engine


def writer(url: sa.URL, connections: int = 1) -> AsyncEngine:
    """SQLite takes its write lock at the start, since a transaction that upgrades later may just fail."""
    return _engine(url, "BEGIN IMMEDIATE", pool_size=connections)


def snapshot(url: sa.URL) -> AsyncEngine:
    """For many reads that must see one instant, while the bot goes on writing. It cannot write."""
    if not is_sqlite(url):
        options = {"postgresql_readonly": True}
        return _engine(url, None, pool_size=1, isolation_level="REPEATABLE READ", execution_options=options)
    engine = _engine(_leaving_no_trace(url), "BEGIN", pool_size=1)
    sa.event.listen(engine.sync_engine, "connect", _forbid_writes)
    return engine


def _leaving_no_trace(url: sa.URL) -> sa.URL:
    """The address under which SQLite reads a file and leaves its folder as it was."""
    file = Path(str(url.database)).resolve()
    if not file.is_file():
        raise StoreError(f"there is no file {url.database}")
    if Path(f"{file}-wal").exists():
        access = {"mode": "ro"}  # otherwise the last to close would move the log into the file
    elif os.access(file, os.W_OK) and os.access(file.parent, os.W_OK):
        access = {"mode": "rw"}  # under "ro", SQLite makes its two side files and cannot remove them
    else:
        access = {"immutable": "1"}  # nobody has it open, and this needs no side files
    return url.set(database=file.as_uri(), query=access | {"uri": "true"})


def _forbid_writes(connection: Any, _: object) -> None:
    cursor = connection.cursor()
    cursor.execute("PRAGMA query_only=ON")
    cursor.close()


def _engine(url: sa.URL, sqlite_begin: str | None, **options: Any) -> AsyncEngine:
    try:
        engine = create_async_engine(
            url,
            connect_args={"timeout": WAIT_SECONDS} | driver_options(url),
            max_overflow=0,
            hide_parameters=True,
            **JSON,
            **options,
        )
    except ImportError:
        raise Unusable('PostgreSQL needs the "postgres" extra: pip install ".[postgres]"') from None
    if is_sqlite(url):
        sa.event.listen(engine.sync_engine, "connect", _prepare_sqlite)
        if sqlite_begin:
            sa.event.listen(engine.sync_engine, "begin", lambda each: each.exec_driver_sql(sqlite_begin))
    else:
        sa.event.listen(engine.sync_engine, "connect", _prepare_postgres)
        sa.event.listen(engine.sync_engine, "close", _hang_up)
    return engine


def _prepare_postgres(connection: Any, _: object) -> None:
    # PgBouncer refuses a connection that names this setting as it opens.
    connection.run_async(lambda driver: driver.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'"))


def _hang_up(connection: Any, _: object) -> None:
    """asyncpg's own way to close waits for the server, which on a silent connection is for ever."""
    connection.driver_connection.terminate()


def _prepare_sqlite(connection: Any, _: object) -> None:
    connection.isolation_level = None
    cursor = connection.cursor()
    for pragma in SQLITE_PRAGMAS:
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()
