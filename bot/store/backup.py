"""Backups are SQLite files, whichever database they come from or go to. A folder may hold dated ones."""

import os
import re
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import orjson
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import connect, migrate, schema
from bot.store.connect import file_url, is_sqlite, parse_url
from bot.store.errors import StoreError, translated

ROWS_AT_A_TIME = 2000
NUMBERED = (schema.transfers.name, schema.results.name, schema.histories.name)  # by the database itself

NAME = "tapete-%Y%m%dT%H%M%SZ.db"
DATED = re.compile(r"tapete-[0-9]{8}T[0-9]{6}Z\.db")
SQLITE_HEADER = b"SQLite format 3\0"


async def backup(address: str, file: Path) -> None:
    """The source is only read, and is not migrated: a backup before an upgrade suits the older release."""
    source = parse_url(address)
    with translated():
        if file.exists():
            raise StoreError(f"{file} exists already; name a new file")
        require_writable(file_url(file))
        with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as folder:
            unfinished = Path(folder, file.name)
            await copy(source, file_url(unfinished))
            unfinished.replace(file)


async def restore(file: Path, address: str) -> None:
    target = parse_url(address)
    with translated():
        await _require_sound(file)
        require_writable(target)
        try:
            await copy(file_url(file), target)
        except orjson.JSONDecodeError:
            raise StoreError("a row of it is damaged") from None


def require_writable(url: sa.URL) -> None:
    """SQLite says only "unable to open database file", whatever the cause and wherever the file."""
    if not is_sqlite(url):
        return
    folder = Path(str(url.database)).absolute().parent
    if not os.access(folder, os.F_OK):
        raise StoreError(f"there is no folder {folder} that this user can reach")
    if not os.access(folder, os.W_OK):
        raise StoreError(f"this user cannot write in the folder {folder}")


async def _require_sound(file: Path) -> None:
    """SQLite reads the missing end of a page as zeros, so a cut file can give wrong rows and no error."""
    engine = connect.snapshot(file_url(file))
    try:
        async with engine.connect() as connection:
            page_bytes = await connection.scalar(sa.text("PRAGMA page_size"))
            verdict = await connection.scalar(sa.text("PRAGMA quick_check(1)"))
    except sa.exc.DatabaseError as error:
        if getattr(error.orig, "sqlite_errorname", "") != "SQLITE_CORRUPT":
            raise
        verdict = None
    finally:
        await engine.dispose()
    if verdict != "ok" or file.stat().st_size % page_bytes:
        raise StoreError("the file is cut short or damaged; copy it again, or use another backup")


async def copy(source_url: sa.URL, target_url: sa.URL) -> None:
    source_engine, target_engine = connect.snapshot(source_url), connect.writer(target_url)
    try:
        async with source_engine.begin() as source:
            revision = await source.run_sync(migrate.require_readable)
            async with target_engine.begin() as target:
                await target.run_sync(_clear_if_unused)
                await target.run_sync(migrate.upgrade, revision)
                for table in await target.run_sync(_own_tables):
                    if table.name != schema.addresses.name:  # whose tokens can post as the bot
                        await _copy_table(table, source, target)
    finally:
        await source_engine.dispose()
        await target_engine.dispose()


def _own_tables(connection: sa.Connection) -> list[sa.Table]:
    """As the database has them, which at an older revision is not as bot/store/schema.py does."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in schema.metadata.tables)
    return found.sorted_tables


def _clear_if_unused(connection: sa.Connection) -> None:
    if migrate.revision(connection) is None:
        return
    if any(connection.scalar(sa.select(sa.exists(table))) for table in (schema.servers, schema.erasures)):
        raise StoreError("the database is in use; restore into an empty one, so that nothing is overwritten")
    for table in reversed(_own_tables(connection)):
        table.drop(connection)
    connection.execute(sa.text("DROP TABLE alembic_version"))


async def _copy_table(table: sa.Table, source: AsyncConnection, target: AsyncConnection) -> None:
    async with source.stream(sa.select(table)) as result:
        async for rows in result.mappings().partitions(ROWS_AT_A_TIME):
            await target.execute(table.insert(), list(map(dict, rows)))
    if table.name in NUMBERED and target.dialect.name == "postgresql":
        sequence = sa.func.pg_get_serial_sequence(table.name, "id")
        await target.execute(sa.select(sa.func.setval(sequence, sa.func.max(table.c.id))))


async def backup_into(address: str, folder: Path) -> Path:
    """Returns the new file."""
    with translated():
        if folder.is_file():
            raise StoreError(f"{folder} is a file, and --keep needs a folder")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        now = datetime.now(UTC)
        while (file := folder / now.strftime(NAME)).exists():
            now += timedelta(seconds=1)
    await backup(address, file)
    return file


def delete_older(address: str, newest: Path, keep: int) -> list[Path]:
    """Returns what it deleted. `newest` stays, even if the clock has gone back since the others were made."""
    url = parse_url(address)
    spared = {newest.resolve()}
    if is_sqlite(url):
        spared.add(Path(str(url.database)).resolve())  # a host may serve straight from a backup
    with translated():
        others = [file for file in newest.parent.iterdir() if file.resolve() not in spared]
        surplus = sorted(filter(_is_dated_backup, others), reverse=True)[keep - 1 :]
        for file in surplus:
            file.unlink()
    return surplus


def _is_dated_backup(file: Path) -> bool:
    if not DATED.fullmatch(file.name) or file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as opened:
        return opened.read(len(SQLITE_HEADER)) == SQLITE_HEADER
