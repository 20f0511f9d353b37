"""Each check of what players see notices a fault in the sending code."""

import pytest
import pytest_asyncio

from tests.faults import planted
from tests.faults.checks import all_is_well
from tests.faults.rig import answer, buttons
from tests.faults.screens import the_messages_catch_up
from tests.faults.waiting import no_answer_waits

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


@pytest_asyncio.fixture(loop_scope="session")
async def faulty(rig, monkeypatch):
    """Gives a function that starts a bot with a fault. That bot serves no other test."""
    monkeypatch.setattr("tests.faults.screens.CATCH_UP_SECONDS", 0)
    await rig.kill()
    yield lambda fault: rig.start(fault=fault)
    await rig.kill()


async def deal_holdem(rig):
    """Returns Ana's hand. It is her turn."""
    for person, command in ((rig.ana, "open"), (rig.ben, "join"), (rig.ana, "deal")):
        hand = await rig.play(person, rig.channel("games"), f"holdem {command}")
        await rig.idle()
    return hand


async def test_a_hand_that_is_posted_in_public_is_noticed(rig, faulty):
    await faulty(planted.hands_are_public)
    await deal_holdem(rig)
    with pytest.raises(AssertionError, match="a hidden card was shown"):
        await all_is_well(rig, all_answered=False)


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        (planted.old_tables_stay, "has 2 live messages"),
        (planted.tables_are_not_edited, "is not as a fresh drawing"),
        (planted.hands_are_not_edited, "shows old cards"),
    ],
)
async def test_a_message_that_is_left_behind_is_noticed(rig, faulty, fault, complaint):
    await faulty(fault)
    hand = await deal_holdem(rig)
    await rig.look(rig.ben, rig.channel("games"), "holdem hand")
    await rig.look(rig.ben, rig.channel("games"), "holdem table")
    await rig.press(rig.ana, rig.channel("games"), hand, "call")
    with pytest.raises(AssertionError, match=complaint):
        await the_messages_catch_up(rig)


async def test_a_table_with_no_message_is_noticed(rig, monkeypatch):
    table = await rig.play(rig.ana, rig.channel("games"), "raton start")
    await the_messages_catch_up(rig)

    rig.stand_in.delete(rig.channel("games"), table)
    monkeypatch.setattr("tests.faults.screens.CATCH_UP_SECONDS", 0)
    with pytest.raises(AssertionError, match="has 0 live messages"):
        await the_messages_catch_up(rig)


async def test_an_answer_that_waits_for_another_message_is_noticed(rig, faulty, monkeypatch):
    await faulty(planted.answers_wait_for_the_outbox)
    channel, hand = rig.channel("games"), await deal_holdem(rig)
    board = await rig.play(rig.ben, channel, "raton start")

    async def tap_while_hands_are_being_edited():
        async with no_answer_waits(rig):
            await answer(await rig.click(rig.ana, channel, hand, buttons(hand, "call")[0]))
            await rig.click(rig.ben, channel, board, buttons(board, "move")[0])
            monkeypatch.setattr("tests.faults.rig.PATIENCE_SECONDS", 2)  # which leaves time for a defer

    with pytest.raises(AssertionError, match="while other messages were held up"):
        await tap_while_hands_are_being_edited()
