"""What the crowd sees comes true, through bad weather and `kill -9`. TAPETE_FAULT_SEEDS says how often."""

import os
import random

import pytest

from bot.playground.discord.weather import Weather
from tests.faults.checks import all_is_well
from tests.faults.crowd import Crowd
from tests.faults.rig import USUAL_TIMERS
from tests.faults.screens import the_messages_catch_up
from tests.faults.waiting import no_answer_waits

pytestmark = pytest.mark.asyncio(loop_scope="session")

SEEDS = range(1, 1 + int(os.environ.get("TAPETE_FAULT_SEEDS", 2)))


async def weather_a_kill(rig, crowd, weather, moves, constants=()):
    """The fewer moves there are after the restart, the more messages the bot has to find by itself."""
    before, after = moves
    with rig.bad_weather(weather):
        async with crowd.playing(only_tournaments=True):
            await crowd.has_won_a_tournament()
        async with crowd.playing():
            await crowd.makes(before)
            await rig.kill()
        await rig.start(constants)
        async with crowd.playing():
            await crowd.makes(after)
    await the_messages_catch_up(rig)


async def hold_up_a_restart(rig, crowd, constants=()):
    async with crowd.playing():
        await crowd.makes(10)
        await rig.kill()
    async with no_answer_waits(rig):
        await rig.start(constants)
        async with crowd.playing():
            await crowd.makes(20)
    await the_messages_catch_up(rig)


@pytest.mark.long
@pytest.mark.both_databases
async def test_the_screens_come_true_after_a_squall_and_a_kill(rig):
    crowd, weather = Crowd(rig, seed=12), Weather(12, longest_delay=0.5)
    await weather_a_kill(rig, crowd, weather, moves=(30, 3))
    await hold_up_a_restart(rig, crowd)
    await crowd.calls_off_the_long_games()
    await all_is_well(rig, all_answered=False)


@pytest.mark.long
@pytest.mark.parametrize("seed", SEEDS)
async def test_the_screens_come_true_after_each_of_several_storms_and_kills(rig, seed):
    """The bot has its usual timers, which must outlast the delays of a dead bot's requests."""
    crowd, weather, rng = Crowd(rig, seed), Weather(seed), random.Random(seed)
    for _ in range(3):
        moves = rng.randint(30, 60), rng.choice([0, 5, 30])
        await weather_a_kill(rig, crowd, weather, moves, USUAL_TIMERS)
    await hold_up_a_restart(rig, crowd)
    await all_is_well(rig, all_answered=False)
