"""`kill -9`, again and again, while the crowd plays in bad weather. TAPETE_FAULT_KILLS says how often."""

import asyncio
import os
import random
import time

import pytest

from bot.playground.discord.weather import Weather
from tests.faults.checks import all_is_well, answered_moves, no_answered_move_is_lost, the_audit_passes
from tests.faults.crowd import Crowd
from tests.faults.screens import the_messages_catch_up
from tests.faults.tally import tally

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases, pytest.mark.long]

USUAL_KILLS = 10
KILLS_BETWEEN_AUDITS = 20
# The whole history is replayed after these too, so that a long run can fail early.
REPLAY_AFTER_KILLS = (30, 150)
MOST_MOVES_TO_DO_EVERYTHING = 3000


async def test_kill_9_under_load_loses_nothing_and_gives_nothing_away(rig, capsys):
    kills = int(os.environ.get("TAPETE_FAULT_KILLS", USUAL_KILLS))
    crowd, rng, began = Crowd(rig, seed=1), random.Random(1), time.monotonic()
    weather = Weather(1, longest_delay=0.3)
    for kill in range(1, kills + 1):
        first_new = len(rig.sent)
        with rig.bad_weather(weather):
            async with crowd.playing():
                if kill == kills:
                    await play_until_everything_has_happened(rig, crowd, rng, is_long=kills > 1)
                await wait_for_a_bad_moment(rig, crowd, rng)
                await rig.kill()
            await rig.start()  # nothing else opens the database first, so the bot is the one to recover it
        await no_answered_move_is_lost(rig, first_new)
        if kill == kills or kill in REPLAY_AFTER_KILLS:
            await the_messages_catch_up(rig)
            await all_is_well(rig, all_answered=False)
        elif kill % KILLS_BETWEEN_AUDITS == 0:
            await the_audit_passes(rig)

    if "TAPETE_FAULT_KILLS" in os.environ:
        lines = await summary(rig, kills, time.monotonic() - began)
        lines.append(f"the weather struck {weather.struck.total():,} times: {dict(weather.struck)}")
        with capsys.disabled():
            print("", *lines, sep="\n")


async def play_until_everything_has_happened(rig, crowd, rng, is_long):
    most_moves = crowd.moves + MOST_MOVES_TO_DO_EVERYTHING
    while missing := (await tally(rig)).missing(is_long):
        assert crowd.moves < most_moves, f"the crowd never got to these: {missing}"
        await wait_for_a_bad_moment(rig, crowd, rng)


async def wait_for_a_bad_moment(rig, crowd, rng):
    """Among moves, and often also among time-outs, in an upheaval, or as a night ends."""
    await crowd.makes(rng.randint(2, 10))
    chance = rng.random()
    if chance < 0.02:
        await rig.expire()
    elif chance < 0.25:
        # Of a table that finishes meanwhile, PostgreSQL checks only the outer condition again.
        await rig.sql(
            """UPDATE tables SET deadline = 1 WHERE deadline IS NOT NULL
            AND id IN (SELECT id FROM tables WHERE deadline IS NOT NULL ORDER BY random() LIMIT 2)"""
        )
    elif chance < 0.3:
        await rig.sql("UPDATE nights SET due_at = 1 WHERE due_at IS NOT NULL")
    elif chance < 0.6:
        await crowd.sends_an_upheaval()
    await asyncio.sleep(rng.uniform(0, 0.1))


async def summary(rig, kills, seconds):
    answered = len(await answered_moves(rig))
    stored = len(set(await rig.column("SELECT id FROM moves")) & {each.id for each in rig.sent})
    tables = len(await rig.column("SELECT id FROM tables"))
    return [
        f"{kills:,} kills in {seconds:,.0f} s, {len(rig.sent) + len(rig.asked):,} interactions",
        f"{answered:,} answered moves, none lost or doubled; {stored - answered:,} stored but not answered",
        f"{tables:,} tables replayed, none broken; {len(rig.witness.sightings):,} messages gave nothing away",
        *(await tally(rig)).lines(),
    ]
