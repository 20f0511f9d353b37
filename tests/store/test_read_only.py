import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from bot.host.replay.report import describe_replay
from bot.store import schema
from bot.store.audit import audit
from bot.store.backup import restore
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.queries import tables as table_queries
from tests.support.desk import balance, play

pytestmark = pytest.mark.both_databases

FIRST_RELEASE = Path(__file__).parents[1] / "releases" / "24b2eee"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


async def test_the_first_schema_is_audited_and_replayed_as_it_is(database_url, games, tmp_path):
    if database_url.startswith("sqlite"):
        shutil.copy(FIRST_RELEASE / "database.sqlite", tmp_path / "tapete.db")
    else:
        await restore(Path(shutil.copy(FIRST_RELEASE / "backup.sqlite", tmp_path)), database_url)
    before = contents(tmp_path)
    async with Database(database_url, read_only=True) as db:
        assert (await audit(db)).faults == []
        [table] = await table_queries.latest_tables(db, 1)
        report, same = await describe_replay(db, games, table.id, int(time.time()))
    assert same, report
    assert contents(tmp_path) == before


async def test_a_reader_sees_what_a_serving_bot_wrote_and_cannot_change_it(host, database_url):
    await play(host, 1, "reddog", "bet", amount=10)
    before = await balance(host, 1)
    async with Database(database_url, read_only=True) as db:
        assert await audit(db) == await audit(host.db)
        with pytest.raises(StoreError, match=r"read-?only"):
            await db.execute(schema.players.update().values(balance=0))
    assert await balance(host, 1) == before


@pytest.mark.parametrize("kind", ["missing", "empty", "foreign"])
async def test_a_file_without_tapete_data_is_refused_untouched(tmp_path, kind):
    file = tmp_path / "a #1.db"
    if kind == "empty":
        file.touch()
    if kind == "foreign":
        with closing(sqlite3.connect(file)) as other:
            other.execute("CREATE TABLE recipes (name)")
    before = contents(tmp_path)
    with pytest.raises(StoreError, match="no file" if kind == "missing" else "Tapete"):
        await Database(f"sqlite:///{file}", read_only=True).__aenter__()
    assert contents(tmp_path) == before
