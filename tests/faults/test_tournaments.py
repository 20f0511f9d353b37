"""`kill -9` as tournaments start, play and pay. TAPETE_FAULT_KILLS says how often."""

import asyncio
import itertools
import os
import random
from collections import Counter

import pytest

from tests.faults import tournaments
from tests.faults.checks import all_is_well
from tests.faults.crowd import Crowd
from tests.faults.cups import boards_in
from tests.faults.rig import PATIENCE_SECONDS, until
from tests.faults.screens import the_messages_catch_up

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]

USUAL_KILLS = 30
MILESTONES = ("start", "round", "final")
LONGEST_DELAY_SECONDS = 0.12  # a command, the next sweep, and the commit that it makes
STARTING_CHIPS = 1000


async def reach(crowd, milestone):
    reached = asyncio.Event()
    for cup in crowd.cups:
        cup.on_milestone = lambda passed: passed == milestone and reached.set()
    await asyncio.wait_for(reached.wait(), PATIENCE_SECONDS)


@pytest.mark.both_databases
async def test_whenever_the_bot_is_killed_every_tournament_is_won_and_paid_once(rig):
    kills = int(os.environ.get("TAPETE_FAULT_KILLS", USUAL_KILLS))
    crowd, rng = Crowd(rig, seed=13), random.Random(13)
    for cup in crowd.cups:
        cup.may_cancel = False
    for milestone in itertools.islice(itertools.cycle(MILESTONES), kills):
        async with crowd.playing(only_tournaments=True):
            await reach(crowd, milestone)
            await asyncio.sleep(rng.uniform(0, LONGEST_DELAY_SECONDS))
            await rig.kill()
        await rig.start()
    await the_messages_catch_up(rig)

    async def all_over():
        return not await rig.sql("SELECT id FROM tournaments WHERE ending = ''")

    for cup in crowd.cups:
        cup.may_open = False
    async with crowd.playing(only_tournaments=True):
        await until(all_over, "the last tournaments to be played out")
    await the_messages_catch_up(rig)
    await all_is_well(rig, all_answered=False)

    held = await tournaments.stored(rig)
    assert {each.ending for each in held} == {"won"}
    assert len({each.channel_id for each in held}) == len(crowd.cups)
    await the_wallets_are_right(rig, held)


async def the_wallets_are_right(rig, held):
    """The checks have held each prize to its place. Nothing else may have come of the tournaments."""
    gains = Counter()
    for tournament in held:
        gains.subtract(dict.fromkeys(tournament.entrants, tournament.entry))
    keys = ", ".join(str(each.id) for each in held)
    # A player may also have begun a game of their own in a thread, for a stake.
    for source, target, chips in await rig.sql(
        f"""SELECT source, target, chips FROM transfers
        WHERE game != '' OR (source IN ({keys}) AND reason = 'tournament-prize')"""
    ):
        gains[source] -= chips
        gains[target] += chips
    wallets = dict(await rig.sql("SELECT id, balance FROM players"))
    assert wallets == {key: STARTING_CHIPS + gains[key] for key in wallets}


async def test_an_edit_that_outlives_its_bot_does_not_leave_the_message_old(rig):
    channel, thread = rig.channel("cup"), await tournaments.begin(rig, "four")
    [board] = boards_in(channel)
    with rig.api.delaying(f"PATCH .*/messages/{board['id']}", times=1) as edit:
        await rig.stand_in.delete_thread(thread)
        await until(lambda: edit.seen, "an edit of the message")
        await rig.kill()
        await rig.start()
        await tournaments.they_come_to_rest(rig)
    await the_messages_catch_up(rig)
