"""Rows that somebody else holds, and connections that drop or go silent."""

import asyncio

import pytest
import sqlalchemy as sa

from bot.limits import DAY
from bot.store import connect, postgres, retention, schema
from bot.store.database import Database
from bot.store.errors import Disconnected, StoreError
from tests.support.books import balances, count, spending, wallets
from tests.support.postgres import Relay

pytestmark = pytest.mark.parametrize("database_url", ["postgres"], indirect=True)

PATIENCE_SECONDS = 60  # only a failing test waits this long


@pytest.fixture
async def relay(database_url):
    async with Relay(database_url) as relay:
        yield relay


@pytest.fixture
async def db(relay):
    async with Database(relay.url) as db:
        yield db


async def open_every_connection(db):
    pause = sa.select(sa.func.pg_sleep(0.1))
    await asyncio.gather(*(db.rows(pause) for _ in range(4)), db.execute(pause), db.execute(pause))


async def test_only_the_wallets_whose_rows_are_held_wait(host):
    players = await wallets(host.db, 12)
    held, free = players[:6], players[6:]
    other = connect.writer(host.db.url)
    async with other.begin() as holder:
        await holder.execute(sa.select(schema.players).where(schema.players.c.user_id < 6).with_for_update())
        waiting = [asyncio.create_task(host.db.commit(spending(player, 10))) for player in held]
        await asyncio.gather(*(host.db.commit(spending(player, 10)) for player in free[:3]))
        for player in free[3:]:
            await host.db.commit(spending(player, 10))
        assert not any(each.done() for each in waiting)
    await other.dispose()
    await asyncio.gather(*waiting)
    assert await balances(host.db, players) == [90] * 12


async def test_every_change_of_a_batch_hears_that_the_reply_to_its_commit_was_lost(db, relay):
    players = await wallets(db, 5)
    relay.lose_next_commits_reply()
    outcomes = await asyncio.gather(
        *(db.commit(spending(each, 10)) for each in players), return_exceptions=True
    )
    assert [type(each) for each in outcomes] == [Disconnected] * 5
    assert await balances(db, players) == [90] * 5


async def test_upkeep_is_done_though_its_idle_connections_were_closed(db, relay):
    await wallets(db, 1)
    await open_every_connection(db)
    relay.hang_up()
    await db.execute(schema.servers.update().values(removed_at=1))
    relay.hang_up()
    await retention.prune(db, 31 * DAY)
    assert await count(db, schema.servers) == 0


async def test_one_silent_connection_has_all_the_others_replaced(db, relay):
    [player] = await wallets(db, 1)
    await open_every_connection(db)
    relay.go_silent()
    async with asyncio.timeout(PATIENCE_SECONDS):
        assert await balances(db, [player]) == [100]
        await db.commit(spending(player, 10))
    assert await balances(db, [player]) == [90]


async def test_a_transaction_that_goes_silent_lets_go_of_its_rows(db, relay):
    [player] = await wallets(db, 1)
    change = spending(player, 10)
    relay.go_silent_at_next_commit()
    async with asyncio.timeout(PATIENCE_SECONDS):
        with pytest.raises(Disconnected):
            await db.commit(change)
        await db.commit(change)
    assert await balances(db, [player]) == [90]


async def test_closing_does_not_wait_for_silent_connections(relay):
    async with asyncio.timeout(PATIENCE_SECONDS), Database(relay.url) as db:
        await wallets(db, 1)
        await open_every_connection(db)
        relay.go_silent()


async def test_the_time_limit_spares_commands_that_only_read(host, database_url, monkeypatch):
    slow = sa.select(sa.func.pg_sleep(0.5))
    with monkeypatch.context() as patch:
        patch.setattr(postgres, "ANSWER_SECONDS", 0.2)
        with pytest.raises(StoreError, match="did not answer") as caught:
            await host.db.rows(slow)
        async with Database(database_url, read_only=True) as reader:
            assert await reader.rows(slow)
    assert type(caught.value) is StoreError  # a `Conflict` would end as "busy", with nothing in the log
