"""What the release stored opens, whole, with today's code."""

import json
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from bot.cli import app
from bot.host.core import Host
from bot.host.replay import describe_replay
from bot.host.unattended import place_of, time_out
from bot.store import backup, reads, schema
from bot.store.audit import audit
from bot.store.database import Database
from tests.support.stage import staged, text

pytestmark = pytest.mark.both_databases

CONVERTED = {"facts", "terms", "seal", "rules_version", "version"}
"""The columns of a table that the upgrade rewrites."""


def stored_by(release, table):
    """The release's rows, read with none of today's code."""
    with closing(sqlite3.connect(release.folder / "database.sqlite")) as connection:
        kinds = {name: kind for _, name, kind, *_ in connection.execute(f"PRAGMA table_info({table})")}
        rows = [dict(zip(kinds, row, strict=True)) for row in connection.execute(f"SELECT * FROM {table}")]
    return [
        {name: json.loads(row[name]) if kinds[name] == "JSON" else row[name] for name in row} for row in rows
    ]


async def test_every_row_is_there_after_the_upgrade_and_the_audit_passes(release, old_database):
    """Each open table also gains the move that its replay starts from."""
    open_tables = [table for table in stored_by(release, "tables") if table["closed_at"] is None]
    async with Database(old_database) as db:
        for name in ("servers", "players", "tables", "seats", "moves", "transfers", "decks", "erasures"):
            before = stored_by(release, name)
            kept = [column for column in before[0] if name != "tables" or column not in CONVERTED]
            columns = [schema.metadata.tables[name].c[column] for column in kept]
            after = [tuple(row) for row in await db.rows(sa.select(*columns))]
            assert len(after) == len(before) + (len(open_tables) if name == "moves" else 0)
            assert [row for row in before if tuple(row[column] for column in kept) not in after] == []
        assert (await audit(db)).faults == []


async def test_players_and_admins_find_what_they_left(release, old_database):
    async with staged(old_database, release.now) as stage:

        async def says(who, command, where="lounge", **options):
            return (
                text(await stage.slash(who, where, command, **options)).replace("**", "").replace("\\.", ".")
            )

        assert "1. Cy · 2,230\n2. Ben · 2,207\n3. Zoë · 2,055\n4. Ana · 1,769" in await says(
            "Ana", "chips top"
        )
        assert "1,020 chips" in await says("Ben", "chips balance", where="dm")
        settings = await says("Ana", "house show")
        assert all(each in settings for each in ("2 to 5,000", "2,000 to start, 250 a day", "Cats 600 s"))
        assert "on a break" in await says("Zoë", "reddog bet", amount="10")
        assert "1. Ben · 1,087 (1 won, 0 lost)\n2. Ana · 929" in await says("Cy", "raton top")
        assert "```" in await says("Ben", "raton board", where="computer")
        assert "✅" in await says("Cy", "acey verify", where="past", hand=1)
        assert "0 chips" in await says("Gone", "chips balance")
        assert "had today's chips" in await says("Gone", "chips daily")
        stage.now += 86_400
        assert "Your streak: 3 days" in text(await stage.solve_the_puzzle("Ana", "lounge"))


def replays(release):
    tables = stored_by(release, "tables")
    assert len(tables) == 17
    return [CliRunner().invoke(app, ["replay", str(table["id"])]) for table in tables]


@pytest.fixture
def command_line(database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAPETE_DATABASE_URL", database_url)


@pytest.mark.long
@pytest.mark.usefixtures("old_database", "command_line")
def test_every_table_replays_before_and_after_the_upgrade(release):
    before = replays(release)
    assert CliRunner().invoke(app, ["migrate"]).exit_code == 0
    for replay in (*before, *replays(release)):
        assert (replay.exit_code, "have changed since" in replay.output) == (0, True), replay.output
        assert "(pile" not in replay.output


@pytest.mark.long
@pytest.mark.usefixtures("command_line")
def test_its_backup_restores_and_every_table_replays(release):
    restored = CliRunner().invoke(app, ["restore", str(release.folder / "backup.sqlite")])
    assert (restored.exit_code, "Every balance agrees" in restored.output) == (0, True)
    assert {replay.exit_code for replay in replays(release)} == {0}


async def restore_changed(release, database_url, statement):
    """The release's database, not yet upgraded, after this statement."""
    with closing(sqlite3.connect(release.folder / "backup.sqlite")) as connection, connection:
        connection.execute(statement)
    await backup.restore(release.folder / "backup.sqlite", database_url)


def open_red_dog(release):
    tables = stored_by(release, "tables")
    [table_id] = [each["id"] for each in tables if each["game"] == "reddog" and each["closed_at"] is None]
    return table_id


async def test_a_changed_ledger_is_noticed_before_and_after_the_upgrade(release, database_url, games):
    table_id = open_red_dog(release)
    await restore_changed(release, database_url, f"UPDATE transfers SET chips = 1 WHERE target = {table_id}")
    for read_only in (True, False):
        async with Database(database_url, read_only=read_only) as db:
            report, same = await describe_replay(db, games, table_id, release.now)
        assert (same, "does not add up to the escrow" in report) == (False, True)


async def test_a_table_of_a_game_that_no_release_had_is_paid_out(release, database_url, engine, games):
    table_id = open_red_dog(release)
    await restore_changed(release, database_url, f"UPDATE tables SET game = 'eights' WHERE id = {table_id}")
    async with Database(database_url) as db:
        table = await reads.table_by_id(db, table_id)
        await time_out(Host(db, engine, games, lambda: table.deadline), place_of(table))
        [paid] = await reads.ledger(db, table_id, 1)
        assert (paid.chips, paid.reason) == (30, "closed")
        assert (await describe_replay(db, games, table_id, table.deadline))[1]
