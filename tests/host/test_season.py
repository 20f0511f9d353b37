import asyncio

import pytest

from bot.host import chips, season
from bot.host.amount import Amount
from bot.host.core import Refused
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.store.errors import StoreError
from bot.store.queries import tables as table_queries
from tests.support.desk import SERVER, balance, origin, person, play

pytestmark = pytest.mark.both_databases

USERS = range(1, 9)


@pytest.fixture(autouse=True)
async def uneven_wallets(host, monkeypatch):
    monkeypatch.setattr(season, "TABLES_AT_A_TIME", 2)
    monkeypatch.setattr(season, "WALLETS_AT_A_TIME", 3)
    for user in USERS[::2]:
        await chips.give(host, origin(user), person(user + 1), Amount(100))
        await play(host, user, "acey", "open", ante=50, channel=user)


async def is_fresh(host):
    balances = {await balance(host, user) for user in USERS}
    return balances == {1000} and not await table_queries.open_tables(host.db, SERVER)


async def test_a_season_is_written_in_small_changes(host, monkeypatch):
    rows_saved, commit = [], host.db.commit

    async def measured(change):
        rows_saved.append(len(change.saved))
        await commit(change)

    monkeypatch.setattr(host.db, "commit", measured)
    await season.start_season(host, origin(1), 1)
    assert max(rows_saved) == 4  # two tables, and a player at each
    assert await is_fresh(host)


@pytest.mark.parametrize("commits_that_work", [1, 2, 4, 7])
async def test_an_interrupted_season_holds_back_its_server_alone_and_is_finished_later(
    host, monkeypatch, commits_that_work
):
    left, commit = iter(range(commits_that_work)), host.db.commit

    async def breaks_down(change):
        if next(left, None) is None:
            raise StoreError("out of order")
        await commit(change)

    with monkeypatch.context() as patch, pytest.raises(StoreError):  # noqa: PT012
        patch.setattr(host.db, "commit", breaks_down)
        await season.start_season(host, origin(1), 1)
    with pytest.raises(Refused, match="season-starting"):
        await chips.claim_daily(host, origin(8))
    assert await chips.claim_daily(host, origin(8, server=SERVER + 1))
    assert await season.resume_season(host, SERVER)
    assert not await season.resume_season(host, SERVER)
    assert await is_fresh(host)


async def test_a_bet_decided_just_before_a_season_and_written_during_it_is_undone_too(host, monkeypatch):
    await balance(host, 9)
    bet, commit, decided, marked = origin(9), host.db.commit, asyncio.Event(), asyncio.Event()

    async def holds_the_bet_back(change):
        if any(getattr(row, "id", None) == bet.id for row in change.added):
            decided.set()
            await marked.wait()
        await commit(change)
        if SERVER in change.saved:
            marked.set()

    monkeypatch.setattr(host.db, "commit", holds_the_bet_back)
    betting = asyncio.create_task(tables.play(host, bet, Request("reddog", "bet", {"amount": 10})))
    await decided.wait()
    await season.start_season(host, origin(1), 1)
    assert (await betting).public.zones
    assert await balance(host, 9) == 1000
    assert await is_fresh(host)
