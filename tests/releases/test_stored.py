"""What the release stored opens, whole, with today's code."""

import os
import re
import sqlite3
from contextlib import closing

import pytest
import sqlalchemy as sa
from typer.testing import CliRunner

from bot.cli import app
from bot.host.core import Host
from bot.host.replay.report import describe_replay
from bot.host.tables.unattended import key_of, time_out
from bot.limits import DAY
from bot.store import backup, schema
from bot.store.audit import audit
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import PRACTICE_PLACE, SHARED_PLACE
from tests.releases.using import assert_mentions, only, press
from tests.support.stage import staged, text

pytestmark = pytest.mark.both_databases

CONVERTED = {"facts", "terms", "seal", "rules_version", "version"}
"""The columns of a table that the upgrade rewrites."""


async def test_every_row_is_there_after_the_upgrade_and_the_audit_passes(release, old_database):
    """An open table may also gain moves that its replay starts from."""
    open_tables = {table["id"] for table in release.stored("tables") if table["closed_at"] is None}
    async with Database(old_database) as db:
        for name in release.table_names:
            before, table = release.stored(name), schema.metadata.tables[name]
            kept = [column for column in before[0] if name != "tables" or column not in CONVERTED]
            columns = {column.name: column for column in table.c}
            rows = await db.rows(sa.select(*(columns[column] for column in kept)))
            after = [dict(zip(kept, row, strict=True)) for row in rows]
            before = [{column: row[column] for column in kept} for row in before]
            if name == "seats":  # a practice table's place is no longer the channel's
                is_moved = {"player_id": SHARED_PLACE, "kind": "game"}
                after = [row | is_moved if row["player_id"] == PRACTICE_PLACE else row for row in after]
            assert [row for row in before if row not in after] == []
            added = [row for row in after if row not in before]
            upgrades = [row for row in added if name == "moves" and row["name"] == "upgrade"]
            leagues = [row for row in added if name == "standings" and row["period"].startswith("league-")]
            assert len(after) == len(before) + len(upgrades) + len(leagues), name
            assert {row["table_id"] for row in upgrades} <= open_tables
        assert (await audit(db)).faults == []


LEFT = {
    "24b2eee": [
        ("Ana", "lounge", "chips top", {}, "Cy 2,425 Ben 2,382 Zoë 2,055 Ana 1,879"),
        ("Ben", "dm", "chips balance", {}, "1,020"),
        ("Cy", "lounge", "raton top", {}, "Ben 1,087 1 0 Ana 929"),
    ],
    "8856506": [
        ("Ana", "lounge", "chips top", {}, "Cy 2,525 Ben 2,350 Zoë 2,055 Eli 1,990 Ana 1,960 Dee 1,870"),
        ("Ben", "dm", "chips balance", {}, "980"),
        ("Cy", "lounge", "raton top", {}, "Ben 1,087 1 0 Ana 929 0 1"),
        ("Cy", "lounge", "top", {"game": "four"}, "Ben 10 5 Cy 30 5 Ana 35 3"),
        ("Cy", "lounge", "top", {"period": "all"}, "Ben 40 7 Eli 10 3 Cy 85 5 Dee 130 4 Ana 170 3"),
        ("Cy", "lounge", "top", {"game": "holdem"}, "Ben 30 Dee 20 Ana 15 Cy 90"),
        ("Cy", "lounge", "profile", {}, "Cy 1,760 3 25 5 8 1,166 901"),
        ("Cy", "lounge", "night standings", {}, "Cy 2 10 Ben 1 10 Dee 0 20 Ana 0 140"),
        ("Cy", "lounge", "night winners", {}, "1 Ben 10 Ben 9 Ana 8 Cy"),
        ("Ana", "lounge", "house stats", {}, "14,000 500 500 300 2,250 180 100 20 12,750"),
    ],
}
"""Who asks where, with which command and options, and the names and figures of the answer."""
CHECKED_DECK = {"24b2eee": "past", "8856506": "checked"}


async def test_players_and_admins_find_what_they_left(release, old_database):
    async with staged(old_database, release.now) as stage, Database(old_database, read_only=True) as db:
        for who, where, command, options, figures in LEFT[release.name]:
            assert_mentions(await stage.slash(who, where, command, **options), figures)
        settings = await stage.slash("Ana", "lounge", "house show")
        for figures in ("2 5,000", "2,000 250", "600"):
            assert_mentions(settings, figures)
        assert "```" in text(await stage.slash("Ben", "computer", "raton board"))
        assert "✅" in text(await stage.slash("Cy", CHECKED_DECK[release.name], "acey verify", hand=1))

        transfers = (await audit(db)).transfers
        await stage.slash("Zoë", "lounge", "reddog bet", amount="10")  # she is on a break
        assert_mentions(await stage.slash("Gone", "lounge", "chips balance"), "0")
        await stage.slash("Gone", "lounge", "chips daily")  # which was taken before the erasure
        assert (await audit(db)).transfers == transfers

        stage.now += DAY
        assert re.search(r"(?i)streak\D*3\b", text(await stage.solve_the_puzzle("Ana", "lounge")))


@only("8856506")
async def test_a_practice_table_no_longer_holds_its_channel_and_its_wins_are_counted(release, old_database):
    results = [each for each in release.stored("results") if each["kind"] == "practice" and each["player_id"]]
    async with staged(old_database, release.now) as stage, Database(old_database, read_only=True) as db:
        assert "Computer" not in text(await stage.slash("Ana", "practice", "holdem open"))
        assert "Computer" in text(await stage.slash("Eli", "practice", "holdem hand"))
        [[wins]] = await db.rows(sa.select(sa.func.sum(schema.standings.c.practice_wins)))
    assert 0 < wins == sum(each["place"] == 1 for each in results) < len(results)


@only("8856506")
async def test_admins_find_their_log(release, old_database):
    async with staged(old_database, release.now) as stage:
        carrier = await stage.slash("Ana", "lounge", "house show")
        oldest = await press(stage, "Ana", "lounge", carrier, "house-log:2")
        assert_mentions(oldest, "Ana 1 Ana 1 30 Ana Cy 500 Ana 2 Ana 600 Ana 2,000 250 Ana 2 5,000")


TABLES = {"24b2eee": 17, "8856506": 50}


def replays(release):
    tables = release.stored("tables")
    assert len(tables) == TABLES[release.name]
    return [CliRunner().invoke(app, ["replay", str(table["id"])]) for table in tables]


@pytest.fixture
def command_line(release, database_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAPETE_DATABASE_URL", database_url)
    monkeypatch.setenv("TAPETE_GAMES", os.pathsep.join(map(str, release.outside_games)))


@pytest.mark.long
@pytest.mark.usefixtures("old_database", "command_line")
def test_every_table_replays_before_and_after_the_upgrade(release):
    before = replays(release)
    assert CliRunner().invoke(app, ["migrate"]).exit_code == 0
    for replay in (*before, *replays(release)):
        assert replay.exit_code == 0, replay.output
        assert "no longer installed" not in replay.output
        if release.name == "24b2eee":
            assert ("have changed since" in replay.output, "(pile" in replay.output) == (True, False)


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
    tables = release.stored("tables")
    [table_id] = [each["id"] for each in tables if each["game"] == "reddog" and each["closed_at"] is None]
    return table_id


@only("24b2eee")
async def test_a_changed_ledger_is_noticed_before_and_after_the_upgrade(release, database_url, games):
    table_id = open_red_dog(release)
    await restore_changed(release, database_url, f"UPDATE transfers SET chips = 1 WHERE target = {table_id}")
    for read_only in (True, False):
        async with Database(database_url, read_only=read_only) as db:
            report, same = await describe_replay(db, games, table_id, release.now)
        assert (same, "does not add up to the escrow" in report) == (False, True)


@only("24b2eee")
async def test_a_table_of_a_game_that_no_release_had_is_paid_out(release, database_url, engine, games):
    table_id = open_red_dog(release)
    await restore_changed(release, database_url, f"UPDATE tables SET game = 'eights' WHERE id = {table_id}")
    async with Database(database_url) as db:
        table = await table_queries.table_by_id(db, table_id)
        await time_out(Host(db, engine, games, lambda: table.deadline), key_of(table))
        [paid] = await wallet_queries.ledger(db, table_id, 1)
        assert (paid.chips, paid.reason) == (30, "closed")
        assert (await describe_replay(db, games, table_id, table.deadline))[1]
