"""Pruning and erasure take the database in steps whose size does not depend on how much there is."""

import asyncio
from contextlib import suppress
from dataclasses import replace

import pytest

from bot.host import chips, privacy
from bot.host.core import Origin
from bot.limits import DAY, LOGS_KEPT, REMOVED_SERVERS_KEPT
from bot.store import retention, schema
from bot.store.audit import audit
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.rows import MoveRow, new_id
from tests.support.books import count, finished_table
from tests.support.desk import SERVER, balance, everything, origin, person, play

ELSEWHERE = SERVER + 1


@pytest.fixture(autouse=True)
def small_steps(monkeypatch):
    monkeypatch.setattr(retention, "ROWS_AT_A_TIME", 20)


async def long_history(host, server, rows, direct=False):
    """Player 1 has a finished table with that many moves and decks, and that many receipts and transfers."""
    table = await finished_table(host, Origin(new_id(), person(1), server, server, direct=direct))
    player = (await table_queries.load_by_seat(host.db, server, 1)).player
    now = host.now()
    deck = await table_queries.deck(host.db, server, now, table_id=table)
    change = Change(now)
    for number in range(10, 10 + rows):
        change.transfer(None, player, 1, "grant")
        change.added.append(MoveRow(new_id(), server, player.id, now, "daily"))
        change.added.append(MoveRow(new_id(), server, player.id, now, "bet", table, number))
        change.added.append(replace(deck, number=number))
    change.transfer(None, player, 1, "grant", "for the quiz")
    change.transfer(player, None, 1, "take", "for cheating at it")
    await host.db.commit(change)


async def remove(host, server):
    """The server removed the bot long enough ago."""
    long_ago = host.now() - REMOVED_SERVERS_KEPT - DAY
    await host.db.execute(schema.servers.update().filter_by(id=server).values(removed_at=long_ago))


async def interrupt_pruning(host, table):
    """Stops the pruning, as a kill would, once it has begun on that table."""
    before = await count(host.db, table)
    pruning = asyncio.create_task(retention.prune(host.db, host.now()))
    while await count(host.db, table) == before:
        assert not pruning.done()
    pruning.cancel()
    with suppress(asyncio.CancelledError):
        await pruning


@pytest.mark.both_databases
@pytest.mark.long
async def test_moves_elsewhere_go_on_while_a_removed_server_is_deleted(host):
    await long_history(host, ELSEWHERE, 300)
    await remove(host, ELSEWHERE)
    pruning = asyncio.create_task(retention.prune(host.db, host.now()))
    left_after_a_move, user = set(), 0
    while not pruning.done():
        user += 1
        await chips.claim_daily(host, origin(user))
        left_after_a_move.add(
            len(await host.db.rows(schema.transfers.select().filter_by(server_id=ELSEWHERE)))
        )
    await pruning
    assert any(0 < left < 300 for left in left_after_a_move)
    assert await count(host.db, schema.servers) == 1
    assert await count(host.db, schema.players) == user


@pytest.mark.both_databases
async def test_two_processes_finish_a_deletion_that_was_cut_short_and_touch_nothing_else(host, database_url):
    await play(host, 1, "raton", "move", to=23)
    before = await everything(host.db)
    await long_history(host, ELSEWHERE, 200)
    await remove(host, ELSEWHERE)
    await interrupt_pruning(host, schema.moves)
    assert await count(host.db, schema.servers) == 2
    # An invitation comes too late now.
    await host.db.execute(schema.servers.update().values(removed_at=None))
    async with Database(database_url) as other:
        await asyncio.gather(retention.prune(host.db, host.now()), retention.prune(other, host.now()))
    assert await everything(host.db) == before


@pytest.mark.both_databases
async def test_the_audit_passes_half_way_and_a_server_that_returns_then_starts_afresh(host):
    await long_history(host, SERVER, 200)
    await host.db.execute(schema.servers.update().values(season=7))
    await remove(host, SERVER)
    await interrupt_pruning(host, schema.transfers)
    assert await count(host.db, schema.transfers) > 0
    assert (await audit(host.db)).faults == []

    assert await asyncio.gather(balance(host, 1), balance(host, 2)) == [1000, 1000]
    await retention.prune(host.db, host.now())
    assert (await table_queries.load_by_seat(host.db, SERVER, 1)).server.season == 1
    assert await count(host.db, schema.transfers) == 2


@pytest.mark.both_databases
async def test_erasure_clears_notes_and_takes_a_direct_message_whole(host):
    await long_history(host, SERVER, 1)
    await long_history(host, ELSEWHERE, 50, direct=True)
    await privacy.forget(host, 1)
    assert [each.id for each in await host.db.rows(schema.servers.select())] == [SERVER]
    ledger = await host.db.rows(schema.transfers.select())
    assert {(each.server_id, each.note) for each in ledger} == {(SERVER, "")}


async def longest_transaction(host, work):
    """In steps of SQLite's virtual machine, which unlike seconds are the same on every run."""
    steps, writer = [0], host.db._lane._writer

    def step():
        steps[-1] += 1

    writer.set_progress_handler(step, 10)
    writer.set_trace_callback(lambda sql: sql.startswith("BEGIN") and steps.append(0))
    await work
    writer.set_progress_handler(None, 0)
    return max(steps)


@pytest.mark.long
@pytest.mark.parametrize("job", ["removed server", "old logs", "erasure", "direct message"])
async def test_no_transaction_grows_with_the_history(host, job):
    longest = []
    for server, rows in ((SERVER, 50), (ELSEWHERE, 250)):
        await long_history(host, server, rows, direct=job == "direct message")
        if job == "removed server":
            await remove(host, server)
            work = retention.prune(host.db, host.now())
        elif job == "old logs":
            work = retention.prune(host.db, host.now() + LOGS_KEPT + 1)
        else:
            work = privacy.forget(host, 1)
        longest.append(await longest_transaction(host, work))
    assert longest[1] < 1.5 * longest[0]
