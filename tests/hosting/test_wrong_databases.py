"""Commands that only read never write, and no command touches what is not Tapete's."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.hosting.commands import command, first_releases, refusal

ALEMBIC = "CREATE TABLE alembic_version (version_num TEXT); INSERT INTO alembic_version VALUES "


def make_database(script):
    with closing(sqlite3.connect("tapete.db")) as database:
        database.executescript(script)


def files():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


@pytest.mark.parametrize("words", ["audit", "replay", "replay 1", "backup copy.db"])
@pytest.mark.parametrize("script", ["", "CREATE TABLE recipes (name TEXT)"])
async def test_an_empty_or_foreign_file_is_refused_untouched(words, script):
    make_database(script)
    before = files()
    assert "holds no Tapete data" in await refusal(*words.split(), status=78)
    assert files() == before


@pytest.mark.parametrize("name", ["audit", "migrate"])
async def test_a_file_that_is_no_database_is_refused_untouched(name):
    Path("tapete.db").write_text("notes " * 100)
    before = files()
    assert "not a database" in await refusal(name, status=78)
    assert files() == before


async def test_a_missing_file_is_not_made():
    assert "there is no file tapete.db" in await refusal("audit", status=1)
    assert files() == {}


@pytest.mark.parametrize(
    "script",
    [
        f"{ALEMBIC} ('ae1027a6acf')",
        f"{ALEMBIC} ('0001')",
        f"{ALEMBIC} ('a'), ('b')",
        "CREATE TABLE players (a)",
    ],
)
async def test_another_programs_database_is_called_that(script):
    make_database(script)
    before = files()
    assert "another program" in await refusal("migrate", status=78)
    assert files() == before


@pytest.mark.long
async def test_the_first_releases_database_is_audited_and_replayed_as_it_is():
    first_releases("database", "tapete.db")
    before = files()
    assert "Every balance agrees" in (await command("audit")).output
    table = (await command("replay")).output.split()[0]
    report = (await command("replay", table)).output
    assert "have changed since" in report
    assert "The replay matches" in report
    assert files() == before
