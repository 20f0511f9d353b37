import asyncio
from dataclasses import replace

import pytest

from bot.host import chips, house, nights, privacy
from bot.host.amount import parse_amount
from bot.host.core import Refused
from bot.host.scores import rankings
from bot.limits import HOUR
from bot.match.context import CEILING
from bot.store.database import Database
from tests.support.desk import balance, origin, person
from tests.support.scores import rows

SHARDS = (1, [0])


async def standings(track):
    return rows((await nights.standings(track.host, origin(1)))[1].leaders)


@pytest.mark.both_databases
async def test_a_point_for_each_person_beaten_up_to_three_and_chips_break_ties(track):
    await track.run({3: 1, 1: 2})
    await nights.start(track.host, origin(1), 3, 0)
    for _ in range(4):
        await track.run({1: 1, 2: 2})
    await track.run({1: 1, 2: 2, 3: 2, 4: 4})
    await track.run({2: 1, 1: 2})
    await track.run({3: 0, 4: 0})
    await track.hand(5, 500)
    await track.hand(4, -5)
    await chips.give(track.host, origin(5), person(4), parse_amount("100"))
    track.host.clock.now += 3 * HOUR
    await track.run({4: 1, 1: 2})
    assert await standings(track) == [(1, 1, 5, 0), (2, 2, 2, 0), (3, 3, 1, 0), (4, 5, 0, 400), (5, 4, 0, -5)]


async def test_erasure_makes_no_new_person_to_beat(track):
    await nights.start(track.host, origin(1), 3, 0)
    await track.run({1: 1, 2: 2})
    await privacy.forget(track.host, 2)
    await track.run({1: 1, 2: 2})
    assert (await standings(track))[0] == (1, 1, 1, 0)


@pytest.mark.both_databases
async def test_two_processes_and_an_admin_pay_a_shared_prize_once(track, database_url):
    host = track.host
    await nights.start(host, origin(1), 1, 101)
    await track.run({1: 1, 2: 1, 3: 3})
    assert await nights.due(host, SHARDS) == []
    host.clock.now += HOUR
    [night] = await nights.due(host, SHARDS)
    async with Database(database_url) as db:
        other = replace(host, db=db)
        ends = [
            nights.take_podium(host, night),
            nights.take_podium(other, night),
            nights.end(other, origin(1)),
        ]
        outcomes = await asyncio.gather(*ends, return_exceptions=True)
    [podium] = [each for each in outcomes if each is not None and not isinstance(each, Refused)]
    assert (rows(podium.places), podium.winners, podium.share) == (
        [(1, 1, 1, 0), (1, 2, 1, 0)],
        2,
        50,
    )
    assert [await balance(host, user) for user in (1, 2, 3)] == [1050, 1050, 1000]
    assert await track.top() == [(1, 1, 0, 1), (1, 2, 0, 1), (3, 3, 0, 0)]


async def test_a_podium_whose_poster_died_is_handed_out_again_but_its_prize_is_not(track):
    host = track.host
    await nights.start(host, origin(1), 1, 100)
    await track.run({1: 1, 2: 2})
    host.clock.now += HOUR
    [night] = await nights.due(host, SHARDS)
    first = await nights.take_podium(host, night)
    assert await nights.take_podium(host, night) is None
    host.clock.now += nights.SECONDS_TO_POST
    assert await nights.take_podium(host, night) == first
    await nights.note_posted(host, night)
    host.clock.now += HOUR
    assert await nights.due(host, SHARDS) == []
    assert await balance(host, 1) == 1100
    assert (await rankings.career(host, origin(1), None)).titles == [("night", 1)]


@pytest.mark.both_databases
@pytest.mark.parametrize("first", ["the end", "the game"])
async def test_the_winner_is_the_leader_of_the_final_standings_whichever_commits_first(
    track, monkeypatch, first
):
    host = track.host
    await nights.start(host, origin(9), 1, 100)
    await track.hand(1, 10)
    await balance(host, 2)
    acts = [lambda: nights.end(host, origin(9)), lambda: track.hand(2, 50)]
    overtaking, overtaken = acts if first == "the end" else reversed(acts)
    commit = host.db.commit

    async def commit_late(change):
        monkeypatch.setattr(host.db, "commit", commit)
        await overtaking()
        await commit(change)

    monkeypatch.setattr(host.db, "commit", commit_late)
    await overtaken()
    _, winners = await rankings.winners(host, origin(1), 0)
    leader = 1 if first == "the end" else 2
    assert [each.person.user_id for each in winners.items] == [(await standings(track))[0][1]] == [leader]


async def test_losing_the_least_wins_no_prize(track):
    await nights.start(track.host, origin(1), 1, 100)
    await track.hand(1, -10)
    podium = await nights.end(track.host, origin(1))
    assert (podium.places, podium.share, await balance(track.host, 1)) == ([], 0, 990)


async def test_a_prize_fills_a_wallet_only_to_the_ceiling_and_takes_nothing_from_one_above_it(track):
    host = track.host
    for user in (1, 2):
        await house.adjust(host, origin(9), person(user), True, parse_amount(str(CEILING - 1030)), False, "x")
    await track.hand(2, 500)
    await nights.start(host, origin(9), 1, 300)
    await track.run({1: 1, 2: 1, 3: 1, 4: 4})
    podium = await nights.end(host, origin(9))
    assert (podium.winners, podium.share) == (3, 100)
    assert [await balance(host, user) for user in (1, 2, 3)] == [CEILING, CEILING + 470, 1100]


async def test_somebody_found_gone_wins_no_night_by_a_game_that_ends_afterwards(track):
    host = track.host
    await nights.start(host, origin(1), 1, 100)
    await track.say(2, "place", 1)
    await track.say(3, "place", 3)
    await house.adjust(host, origin(1), person(2), False, parse_amount("1"), True, "banned")
    await track.say(1, "finish", 2)
    podium = await nights.end(host, origin(1))
    assert rows(podium.places) == [(1, 1, 1, 0)]
    assert [await balance(host, user) for user in (1, 2)] == [1100, 999]
