import json
import shutil
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import pytest

from bot import serve
from bot.games import load_games
from bot.store import backup
from bot.store.connect import is_sqlite, parse_url

HERE = Path(__file__).parent
RELEASES = ("24b2eee", "8856506")


class Release:
    """What one release stored and sent in an evening. tests/releases/record.py made the files."""

    def __init__(self, folder):
        self.folder, self.name = folder, folder.name
        self.commands = json.loads((folder / "commands.json").read_text(encoding="utf-8"))
        sent = json.loads((folder / "messages.json").read_text(encoding="utf-8"))
        self.now, self.open_tables, self.buttons = sent["now"], sent["open_tables"], sent["buttons"]
        self.outside_games = tuple((HERE / self.name).glob("games"))
        """The folders that its host named in TAPETE_GAMES."""

    def _read(self, query):
        with closing(sqlite3.connect(self.folder / "database.sqlite")) as connection:
            return connection.execute(query).fetchall()

    @property
    def table_names(self):
        """Of those that hold users' data."""
        names = self._read("SELECT name FROM sqlite_master WHERE type = 'table'")
        return [name for (name,) in names if name not in ("alembic_version", "synced_commands")]

    def stored(self, table):
        """The release's rows, read with none of today's code."""
        kinds = {name: kind for _, name, kind, *_ in self._read(f"PRAGMA table_info({table})")}
        rows = [dict(zip(kinds, row, strict=True)) for row in self._read(f"SELECT * FROM {table}")]
        return [
            {name: json.loads(row[name]) if kinds[name] == "JSON" else row[name] for name in row}
            for row in rows
        ]


@pytest.fixture(params=RELEASES)
def release(request, tmp_path):
    """A copy, since even reading a SQLite file can leave others beside it."""
    return Release(shutil.copytree(HERE / request.param, tmp_path / request.param))


_load_once = cache(load_games)


@pytest.fixture
def installed(release, monkeypatch):
    """Today's games and the release's outside ones, which a staged bot then serves."""
    games = _load_once(release.outside_games)
    monkeypatch.setattr(serve, "load_games", lambda _: games)
    return games


@pytest.fixture
async def old_database(release, installed, database_url):
    """The address of the release's database, not yet upgraded."""
    url = parse_url(database_url)
    if is_sqlite(url):
        shutil.copy(release.folder / "database.sqlite", url.database)
    else:
        await backup.restore(release.folder / "database.sqlite", database_url)
    return database_url


@pytest.fixture
def no_error_is_logged(caplog):
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
