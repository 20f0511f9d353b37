import asyncio
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.host import house, night_plans, nights, season
from bot.host.core import Refused
from bot.limits import DAY, HOUR, WEEK
from bot.store.database import Database
from bot.store.queries import nights as night_queries
from tests.support.desk import SERVER, origin
from tests.support.scores import rows

SHARDS = (1, [0])


def at(text, zone="Europe/Madrid"):
    return int(datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone)).timestamp())


async def tend(host, now):
    """Returns the plans that were announced."""
    host.clock.now = now
    announced = [await night_plans.carry_out(host, plan) for plan in await night_plans.due(host, SHARDS)]
    for plan in filter(None, announced):
        await night_plans.note_announced(host, plan)
    for night in await nights.due(host, SHARDS):
        await nights.take_podium(host, night)
    return list(filter(None, announced))


async def plan(host, starts_at, is_weekly=True, zone="Europe/Madrid"):
    await house.amend(host, origin(1), lambda _: {"timezone": zone})
    return (await night_plans.add(host, origin(1), starts_at, 3, 0, is_weekly))[1]


@pytest.mark.parametrize(
    ("zone", "times"),
    [
        ("Europe/Madrid", ["2027-03-26 20:00", "2027-04-02 20:00", "2027-04-09 20:00"]),
        ("Europe/Madrid", ["2027-10-29 00:30", "2027-11-05 00:30", "2027-11-12 00:30"]),
        (
            "Europe/Madrid",
            ["2027-03-21 02:30", "2027-03-28 03:30", "2027-04-04 02:30"],
        ),  # a time that is skipped
        (
            "America/Nuuk",
            ["2027-03-20 23:30", "2027-03-28 00:30", "2027-04-03 23:30"],
        ),  # and into the next day
    ],
)
async def test_a_weekly_night_keeps_its_time_across_changes_of_the_clocks(host, zone, times):
    await plan(host, at(times[0], zone), zone=zone)
    for number, starts_at in enumerate((at(each, zone) for each in times), 1):
        assert await tend(host, starts_at - HOUR - 1) == []
        assert [each.starts_at for each in await tend(host, starts_at - HOUR)] == [starts_at]
        assert await tend(host, starts_at - 1) == []
        await tend(host, starts_at)
        night = await night_queries.latest_night(host.db, SERVER)
        assert (night.number, night.started_at, night.ends_at) == (number, starts_at, starts_at + 3 * HOUR)


@pytest.mark.both_databases
async def test_two_processes_start_it_once_and_a_single_night_does_not_come_back(host, database_url):
    planned = await plan(host, host.now() + 600, is_weekly=False)
    assert await tend(host, planned.starts_at - 1) == []
    host.clock.now += 1
    async with Database(database_url) as db:
        await asyncio.gather(
            *(night_plans.carry_out(each, planned.id) for each in (host, replace(host, db=db)))
        )
    await tend(host, host.now() + WEEK)
    await tend(host, host.now() + 1)
    assert (await night_queries.latest_night(host.db, SERVER)).number == 1
    assert await night_plans.coming(host, SERVER) == []


async def test_nights_that_the_bot_slept_through_are_missed_and_one_in_progress_begins_late(host):
    first = (await plan(host, host.now() + DAY)).starts_at
    await tend(host, first + 2 * WEEK + HOUR)
    await tend(host, host.now())
    night = await night_queries.latest_night(host.db, SERVER)
    assert (night.number, night.ends_at) == (1, first + 2 * WEEK + 3 * HOUR)


async def test_a_planned_night_waits_for_one_that_is_under_way_and_plans_do_not_overlap(host):
    starts_at = (await plan(host, host.now() + HOUR)).starts_at
    for later in (2 * HOUR, 3 * WEEK - 2 * HOUR):
        with pytest.raises(Refused, match="night-planned"):
            await plan(host, starts_at + later, is_weekly=False)
    await nights.start(host, origin(1), 2, 0)
    await tend(host, starts_at)
    assert (await night_queries.latest_night(host.db, SERVER)).number == 1
    await tend(host, starts_at + HOUR)
    await tend(host, starts_at + HOUR + 10)
    assert (await night_queries.latest_night(host.db, SERVER)).number == 2


@pytest.mark.both_databases
async def test_the_league_adds_up_a_seasons_nights_and_each_night_counts_who_had_come_before(track):
    host = track.host
    for games in ([{1: 1, 2: 2}], [{2: 1, 3: 2, 4: 3}], [{1: 1, 4: 2, 5: 2}]):
        await nights.start(host, origin(9), 1, 0)
        await track.run(*games)
        await nights.end(host, origin(9))
    await track.run({5: 1, 1: 2})
    assert [row[1:3] for row in rows((await nights.league(host, origin(1))).leaders)][:3] == [
        (1, 3),
        (2, 2),
        (3, 1),
    ]
    past = await nights.past(host, origin(1), 0)
    assert [(each.number, each.players, each.regulars) for each in past.items] == [
        (3, 3, 2),
        (2, 3, 1),
        (1, 2, 0),
    ]
    await season.start_season(host, origin(9), 1)
    assert (await nights.league(host, origin(1))).leaders == []


async def test_a_night_that_spans_a_new_season_scores_for_the_league_that_it_began_in(track):
    host = track.host
    await nights.start(host, origin(9), 1, 0)
    await season.start_season(host, origin(9), 1)
    await track.run({1: 1, 2: 2})
    await nights.end(host, origin(9))
    assert (await nights.league(host, origin(1))).leaders == []
    await nights.start(host, origin(9), 1, 0)
    await track.run({2: 1, 3: 2})
    assert rows((await nights.league(host, origin(1))).leaders)[0][1:3] == (2, 1)
