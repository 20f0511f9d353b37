"""Only a race is worth another try, and a change that the database refuses fails alone."""

import asyncio
import re

import pytest
import sqlalchemy as sa

from bot.store import schema
from bot.store.change import Change
from bot.store.errors import Conflict, Rejected
from bot.store.rows import MoveRow, PlayerRow, new_id
from tests.support.books import balances, spending, wallets
from tests.support.desk import SERVER

FORBID_MOVES = {
    "sqlite": "CREATE TRIGGER no_moves BEFORE INSERT ON moves BEGIN SELECT RAISE(ABORT, 'no_moves'); END",
    "postgresql": "ALTER TABLE moves ADD CONSTRAINT no_moves CHECK (false)",
}


@pytest.mark.both_databases
async def test_a_constraint_that_is_no_race_gives_the_player_a_reference_to_the_log(host, ana, caplog):
    await host.db.execute(sa.text(FORBID_MOVES[host.db.url.get_backend_name()]))
    answer = await ana("reddog bet", amount="10")
    assert answer.refuses("Something went wrong in the bot")
    reference = re.search("`([0-9a-f]+)`", answer.text)[1]
    [record] = [each for each in caplog.records if getattr(each, "reference", None) == reference]
    assert "no_moves" in record.getMessage()
    caplog.clear()


@pytest.mark.both_databases
async def test_a_duplicate_and_a_deleted_parent_are_races(host):
    await wallets(host.db, 1)
    receipt = Change(0, added=[MoveRow(7, SERVER, None, 0, "daily")])
    await host.db.commit(receipt)
    with pytest.raises(Conflict):
        await host.db.commit(receipt)

    second_wallet = Change(0)
    second_wallet.save(PlayerRow(new_id(), SERVER, 0, "somebody"))
    with pytest.raises(Conflict):
        await host.db.commit(second_wallet)

    await host.db.execute(schema.servers.delete())
    with pytest.raises(Conflict):
        await host.db.commit(receipt)


@pytest.mark.both_databases
async def test_a_missing_value_is_not_taken_for_a_stale_version(host):
    [player] = await wallets(host.db, 1)
    player.name = None
    with pytest.raises(Rejected, match="name"):
        await host.db.commit(spending(player, 10))


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize(
    ("column", "value"),
    [("name", "private\0"), ("name", "private\ud800"), ("daily_at", 2**63), ("records", {"private": 2**64})],
    ids=["nul", "surrogate", "too-large", "not-json"],
)
async def test_a_value_that_is_refused_fails_only_its_change_and_is_not_quoted(host, column, value):
    players = await wallets(host.db, 5)
    setattr(players[3], column, value)
    commits = [host.db.commit(spending(player, 10)) for player in players]
    outcomes = await asyncio.gather(*commits, return_exceptions=True)
    assert isinstance(outcomes[3], Rejected)
    assert not re.search(f"private|{2**63}", str(outcomes[3]))
    assert await balances(host.db, players) == [90, 90, 90, 100, 90]
