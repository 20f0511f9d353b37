"""What SQLite's files hold, how large they stay, and who writes to them."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from bot.host import privacy
from bot.store import retention, schema
from bot.store.change import Change
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.queries import house as house_queries
from bot.store.rows import MoveRow, new_id
from bot.store.sqlite import WAL_LIMIT_BYTES
from tests.support.books import spending, wallets
from tests.support.desk import SERVER, play

PATIENCE_SECONDS = 30  # only a failing test waits this long
USER = 0x1234_5678_9ABC_DEF0
NAME = f"player {USER}".encode()
ID = USER.to_bytes(8, "big")  # as SQLite writes it


def still_there(folder, traces):
    files = b"".join(file.read_bytes() for file in folder.glob("tapete.db*"))
    return [trace for trace in traces if trace in files]


async def wait_until_gone(folder, traces):
    give_up = time.monotonic() + PATIENCE_SECONDS
    while traces and time.monotonic() < give_up:
        await asyncio.sleep(0.1)
        traces = still_there(folder, traces)
    assert traces == []


@contextmanager
def long_read(folder):
    with closing(sqlite3.connect(folder / "tapete.db", isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM players").fetchall()
        yield


async def test_an_erased_name_and_id_leave_the_files_while_the_bot_runs(host, tmp_path):
    await play(host, USER, "reddog", "bet", amount=10)
    assert still_there(tmp_path, [NAME, ID]) == [NAME, ID]
    await privacy.forget(host, USER)
    await wait_until_gone(tmp_path, [NAME, ID])


@pytest.mark.long
async def test_a_backup_delays_that_but_not_play(host, tmp_path):
    await play(host, USER, "reddog", "bet", amount=10)
    with long_read(tmp_path):
        await privacy.forget(host, USER)
        await play(host, 2, "reddog", "bet", amount=10)
    await wait_until_gone(tmp_path, [NAME, ID])


async def test_they_leave_after_a_kill_too(host, tmp_path):
    await play(host, USER, "reddog", "bet", amount=10)
    killed = tmp_path / "killed"
    killed.mkdir()
    with long_read(tmp_path):
        await privacy.forget(host, USER)
        for name in ("tapete.db", "tapete.db-wal"):
            shutil.copy(tmp_path / name, killed)
    assert still_there(killed, [NAME]) == [NAME]
    async with Database(f"sqlite:///{killed}/tapete.db"):
        await wait_until_gone(killed, [NAME, ID])


async def test_the_log_shrinks_again_after_a_long_backup(host, tmp_path):
    players, log = await wallets(host.db, 3), tmp_path / "tapete.db-wal"
    with long_read(tmp_path):
        await host.db.commit(Change(0, added=[MoveRow(new_id(), SERVER, None, 0, "x" * 2 * WAL_LIMIT_BYTES)]))
    assert log.stat().st_size > WAL_LIMIT_BYTES
    for player in players:
        await host.db.commit(spending(player, 10))
    assert log.stat().st_size <= WAL_LIMIT_BYTES


async def test_one_connection_does_all_the_writing(database_url, monkeypatch):
    writers, connect = set(), sqlite3.connect

    def connect_and_listen(*arguments, **options):
        connection, token = connect(*arguments, **options), object()
        connection.set_trace_callback(lambda sql: sql.startswith("BEGIN") and writers.add(token))
        return connection

    monkeypatch.setattr(sqlite3, "connect", connect_and_listen)
    async with Database(database_url) as db:
        writers.clear()  # the migration's connection is closed by now
        await asyncio.gather(wallets(db, 3), house_queries.note_synced(db, "a"), retention.prune(db, 0))
        with pytest.raises(StoreError, match="readonly"):
            await db.rows(schema.players.delete().returning(schema.players.c.id))
    assert len(writers) == 1


async def test_a_new_database_is_for_its_owner_alone_and_an_old_one_keeps_its_mode(tmp_path):
    file = tmp_path / "new.db"
    async with Database(f"sqlite:///{file}"):
        assert {each.stat().st_mode & 0o777 for each in tmp_path.glob("new.db*")} == {0o600}
    file.chmod(0o640)
    async with Database(f"sqlite:///{file}"):
        assert file.stat().st_mode & 0o777 == 0o640
