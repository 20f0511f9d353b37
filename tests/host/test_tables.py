import asyncio
from dataclasses import replace

import pytest

from bot.host import chips, privacy
from bot.host.amount import Amount
from bot.host.core import Locks, Refused, Repeated
from bot.host.tables import play as tables
from bot.host.tables import unattended
from bot.host.tables.request import Request
from bot.store import schema
from bot.store.errors import Disconnected
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from tests.support.desk import SERVER, balance, everything, origin, person, play

pytestmark = pytest.mark.both_databases


def second_process(host):
    return replace(host, channel_locks=Locks(), retry_locks=Locks())


async def outcomes(*attempts):
    return await asyncio.gather(*attempts, return_exceptions=True)


async def test_the_same_chips_are_spent_once(host, stack):
    await balance(host, 1)
    stack("2c 9d Kh")
    results = await outcomes(
        play(host, 1, "reddog", "bet", amount=1000, channel=1),
        play(host, 1, "acey", "open", ante=1000, channel=2),
        chips.give(host, origin(1), person(2), Amount(1000)),
    )
    assert [each.reason for each in results if isinstance(each, Refused)] == ["too-few-chips"] * 2
    assert await balance(host, 1) == 0


async def test_thirty_gifts_to_one_player_at_once_all_arrive(host):
    await asyncio.gather(*(chips.give(host, origin(user), person(99), Amount(1)) for user in range(30)))
    assert await balance(host, 99) == 1030


@pytest.mark.parametrize(
    "command", [Request("reddog", "bet", {"amount": 10}), Request("raton", "move", {"to": 23})]
)
async def test_an_interaction_counts_once_however_it_is_repeated(host, command):
    same = origin(1)
    results = await outcomes(*(tables.play(each, same, command) for each in (host, second_process(host))))
    results += await outcomes(tables.play(host, same, command))
    assert [isinstance(each, Repeated) for each in results].count(True) == 2
    assert len((await everything(host.db))["moves"]) == 1


async def test_a_deadline_that_two_processes_find_fires_once(host, stack):
    stack("2c Kd 5h")
    await play(host, 1, "reddog", "bet", amount=10)
    host.clock.now += 60
    assert await unattended.due(host, (2, [1 - (SERVER >> 22) % 2]), 10) == []
    [due] = await unattended.due(host, (2, [(SERVER >> 22) % 2]), 10)
    views = await asyncio.gather(*(unattended.time_out(each, due) for each in (host, second_process(host))))
    assert views.count(None) == 1
    assert await balance(host, 1) == 1010


async def test_a_table_of_another_rules_version_is_closed_and_paid_out(host):
    await play(host, 1, "acey", "open", ante=100)
    await host.db.execute(schema.tables.update().values(rules_version=0))
    with pytest.raises(Refused, match="table-retired"):
        await play(host, 2, "acey", "join")
    assert await balance(host, 1) == 1000
    assert (await play(host, 2, "acey", "deal")).public.zones


@pytest.mark.parametrize("second", ["erasure", "leave"])
async def test_leaving_twice_at_once_leaves_the_others_playing(host, second, stack):
    await play(host, 1, "acey", "open", ante=100)
    for user in (2, 3):
        await play(host, user, "acey", "join")
    stack("3c 9d")
    await play(host, 1, "acey", "deal")
    again = privacy.forget(host, 3) if second == "erasure" else play(host, 3, "acey", "leave")
    assert not any(isinstance(each, Exception) for each in await outcomes(again, privacy.forget(host, 3)))
    table = await tables.look(host, origin(1), Request("acey", "look"))
    assert [table.people[player].user_id for player, _ in table.public.statuses] == [1, 2]
    assert await wallet_queries.players_of_user(host.db, 3) == []


async def test_a_look_that_finds_a_table_in_play_changes_nothing(host):
    await play(host, 1, "acey", "open", ante=100)
    before = await everything(host.db)
    assert (await play(host, 1, "acey", "look")).public.facts.one("pot")["chips"] == 100
    assert await everything(host.db) == before


@pytest.mark.parametrize("lands", ["before the drop", "late", "never"])
async def test_a_move_whose_commit_is_not_answered_counts_once_and_shows_its_cards(host, lands, monkeypatch):
    sent, commit = [], host.db.commit

    async def loses_the_first_reply(change):
        sent.append(change)
        if len(sent) == {"before the drop": 1, "late": 2, "never": 0}[lands]:
            await commit(sent[0])
        if len(sent) == 1:
            raise Disconnected("the connection was closed")
        await commit(change)

    monkeypatch.setattr(host.db, "commit", loses_the_first_reply)
    view = await play(host, 1, "acey", "deal")
    [table] = await table_queries.open_tables(host.db, SERVER)
    assert (table.id, table.version) == (view.table_id, 1)
    low, _, high = view.public.zones[0].cards
    assert [each["cards"] for each in table.facts if each["is"] == "hand"] == [[low, high]]
