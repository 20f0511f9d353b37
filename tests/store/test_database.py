import asyncio
from unittest.mock import ANY

import aiosqlite
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.host import house, messages
from bot.host.tables import unattended
from bot.limits import LOGS_KEPT
from bot.store import connect, retention, schema
from bot.store.audit import audit
from bot.store.backup import backup, restore
from bot.store.change import Change
from bot.store.database import Database
from bot.store.errors import Conflict, Rejected, StoreError
from bot.store.queries import house as house_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import MoveRow, new_id
from tests.support.books import balances, finished_table, spending, wallets
from tests.support.desk import SERVER, balance, everything, origin, play

pytestmark = pytest.mark.both_databases


async def test_the_migrations_build_the_schema(host):
    engine = connect.snapshot(host.db.url)
    async with engine.connect() as connection:
        differences = await connection.run_sync(
            lambda each: compare_metadata(MigrationContext.configure(each), schema.metadata)
        )
    await engine.dispose()
    assert differences == []


async def test_sqlite_commits_are_durable(tmp_path):
    async with Database(f"sqlite:///{tmp_path}/new.db") as db:
        pragmas = [
            db._lane._writer.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert pragmas == ["wal", 2, 1]


async def test_commits_share_one_sqlite_cursor_which_is_closed_at_the_end(tmp_path, monkeypatch):
    cursors, make = [], aiosqlite.Cursor.__init__

    def note(cursor, *arguments):
        cursors.append(cursor)
        make(cursor, *arguments)

    async with Database(f"sqlite:///{tmp_path}/new.db") as db:
        monkeypatch.setattr(aiosqlite.Cursor, "__init__", note)
        await wallets(db, 3)
    assert cursors == []
    assert [file.name for file in tmp_path.iterdir()] == ["new.db"]  # the log went with the last statement


async def test_a_change_that_fails_takes_none_of_its_batch_with_it(host):
    players = await wallets(host.db, 9)
    changes = [spending(player, 101 if number == 4 else 10) for number, player in enumerate(players)]
    outcomes = await asyncio.gather(*map(host.db.commit, changes), return_exceptions=True)
    assert [type(each) for each in outcomes] == [type(None)] * 4 + [Rejected] + [type(None)] * 4
    assert await balances(host.db, players) == [90] * 4 + [100] + [90] * 4


async def test_messages_that_are_noted_together_share_a_transaction(host, monkeypatch):
    written, write = [], host.db._lane.write

    async def counted(writes):
        written.append([len(rows) for _, rows in writes])
        return await write(writes)

    monkeypatch.setattr(host.db._lane, "write", counted)
    await asyncio.gather(*(messages.save(host, (), (), {table: 7}) for table in range(50)))
    assert written == [[50]]


async def test_a_row_that_changed_since_it_was_read_is_not_written(host):
    [first] = await wallets(host.db, 1)
    [second] = await wallet_queries.players_by_id(host.db, [first.id])
    await host.db.commit(spending(first, 10))
    with pytest.raises(Conflict) as caught:
        await host.db.commit(spending(second, 10))
    assert "somebody" not in str(caught.value)


async def test_the_audit_finds_a_balance_that_the_ledger_does_not_explain(host):
    [player] = await wallets(host.db, 1)
    await host.db.execute(schema.players.update().values(balance=101))
    assert (await audit(host.db)).faults == [
        f"server {SERVER}, account {player.id}: the balance is 101, the ledger gives 100"
    ]
    await host.db.execute(schema.players.update().values(balance=100))


async def test_a_database_from_a_newer_release_is_refused_untouched(host, database_url):
    await wallets(host.db, 1)
    await host.db.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    before = await everything(host.db)
    with pytest.raises(StoreError, match="newer release"):
        await Database(database_url).__aenter__()
    assert await everything(host.db) == before


async def test_a_backup_restores_whole_and_never_over_data(host, database_url, tmp_path):
    await play(host, 1, "acey", "open")
    await play(host, 2, "reddog", "bet", amount=10)
    before, file = await everything(host.db), tmp_path / "backup.db"
    await backup(database_url, file)
    with pytest.raises(StoreError, match="exists already"):
        await backup(database_url, file)
    with pytest.raises(StoreError, match="in use"):
        await restore(file, database_url)
    await host.db.execute(schema.servers.delete())
    await restore(file, database_url)
    assert await everything(host.db) == before
    assert await balance(host, 3) == 1000


async def test_finished_tables_are_pruned_and_the_ledger_stays(host):
    await finished_table(host, origin(1))
    await play(host, 1, "raton", "move", to=23)
    receipt = Change(host.now(), added=[MoveRow(new_id(), SERVER, None, host.now(), "daily")])
    await host.db.commit(receipt)
    before = await everything(host.db)
    await retention.prune(host.db, host.now() + LOGS_KEPT)
    a_weeks_totals = {"standings": ANY, "activity": ANY}
    assert await everything(host.db) == before | a_weeks_totals
    await retention.prune(host.db, host.now() + LOGS_KEPT + 1)
    after = await everything(host.db)
    assert [len(after[name]) for name in ("tables", "moves", "decks")] == [1, 1, 0]
    assert after["transfers"] == before["transfers"]


async def test_a_closed_table_is_pruned_only_once_its_channel_has_been_told(host):
    await play(host, 1, "raton", "move", to=23)
    await house.close_tables(host, origin(1), "raton")
    [place] = await unattended.due(host, (1, [0]), 1)
    await retention.prune(host.db, host.now() + LOGS_KEPT + 1)
    assert (await unattended.time_out(host, place)).why == "admin"
    await retention.prune(host.db, host.now() + LOGS_KEPT + 1)
    assert (await everything(host.db))["tables"] == []


async def test_a_removal_while_the_bot_was_away_is_noticed_by_the_right_shard_and_undone_by_a_return(host):
    await wallets(host.db, 1)

    async def removed_at(shard, present):
        await retention.reconcile(host.db, 77, 3, shard, present)
        return (await table_queries.load_by_seat(host.db, SERVER, 0)).server.removed_at

    own = (SERVER >> 22) % 3
    assert [
        await removed_at((own + 1) % 3, []),
        await removed_at(own, []),
        await removed_at(own, [SERVER]),
    ] == [None, 77, None]


async def test_two_processes_may_note_the_same_command_sync_at_once(host, database_url):
    async with Database(database_url) as other:
        for digest in "abcde":
            await asyncio.gather(*(house_queries.note_synced(db, digest) for db in (host.db, other)))
            assert await house_queries.synced_digest(other) == digest
