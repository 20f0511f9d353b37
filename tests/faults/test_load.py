"""Slow rules, floods, and several things at once."""

import asyncio

import pytest

from bot.chat.gate import MOST_IN_FLIGHT, MOST_IN_ONE_CHANNEL
from bot.playground.discord.messages import PRIVATE
from tests.faults.checks import all_is_well, answered_moves, t
from tests.faults.rig import answer, buttons, text, until

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def moves_among(rig, exchanges):
    for exchange in exchanges:
        await answer(exchange)
    return len({each.id for each in exchanges} & set(await rig.column("SELECT id FROM moves")))


async def test_rules_that_take_four_seconds_are_acknowledged_within_three(rig):
    """A move fills its placeholder, a button edits its board, and a refusal leaves nothing in public."""
    typed, pressed, refused = map(rig.channel, ("typed", "pressed", "refused"))
    board = await rig.play(rig.ana, pressed, "raton start")
    with rig.rules_held():
        slow = [
            await rig.slash(rig.ana, typed, "reddog bet", amount="10"),
            await rig.click(rig.ana, pressed, board, buttons(board, "move")[0]),
            await rig.slash(rig.ana, refused, "reddog bet", amount="5000"),
        ]
        await asyncio.sleep(4)
        assert all(each.acknowledged_after for each in slow)  # the stand-in takes none after three
        assert [message["flags"] & PRIVATE for message in refused.messages.values()] == [0]

    assert await moves_among(rig, slow) == 2
    assert list(typed.messages.values()) == [await answer(slow[0])]
    assert buttons(pressed.messages[board["id"]]) != buttons(board)
    assert [message["flags"] & PRIVATE for message in refused.messages.values()] == [PRIVATE]
    assert "5,000" in text(await answer(slow[2]))
    await all_is_well(rig)


@pytest.mark.parametrize(
    ("channels", "room"), [(1, MOST_IN_ONE_CHANNEL), pytest.param(8, MOST_IN_FLIGHT, marks=pytest.mark.long)]
)
async def test_a_flood_is_told_privately_that_the_bot_is_busy_and_nobody_is_left_waiting(rig, channels, room):
    await rig.look(rig.ana, rig.channel("0"), "chips balance")
    with rig.rules_held():
        for number in range(room + 20):
            person = rig.stand_in.person(f"guest {number}")
            await rig.slash(person, rig.channel(str(number % channels)), "acey pass")
        for exchange in rig.sent[room:]:
            assert text(await answer(exchange)) == t("no-busy")
            assert exchange.private
        await until(lambda: all(each.acknowledged_after for each in rig.sent), "every acknowledgement")
    for exchange in rig.sent[:room]:
        assert text(await answer(exchange)) != t("no-busy")
    await rig.play(rig.ana, rig.channel("0"), "acey deal")
    await all_is_well(rig)


@pytest.mark.both_databases
async def test_simultaneous_bets_on_one_hand_both_count(rig):
    channel = rig.channel("games")
    await rig.play(rig.ben, channel, "acey join")
    cards = await rig.play(rig.ana, channel, "acey deal")
    bets = [await rig.click(each, channel, cards, buttons(cards, "bet")[0]) for each in (rig.ana, rig.ben)]

    assert await moves_among(rig, bets) == 2
    assert len(await rig.sql("SELECT DISTINCT source FROM transfers WHERE reason = 'bet'")) == 2
    await all_is_well(rig)


@pytest.mark.both_databases
@pytest.mark.parametrize(("opening", "move"), [("acey deal", "bet"), ("raton start", "move")])
async def test_a_double_click_is_one_move(rig, opening, move):
    channel = rig.channel("games")
    table = await rig.play(rig.ana, channel, opening)
    clicks = [await rig.click(rig.ana, channel, table, buttons(table, move)[0]) for _ in range(2)]

    assert await moves_among(rig, clicks) == 1
    await all_is_well(rig)


@pytest.mark.both_databases
async def test_the_same_chips_spent_in_two_channels_at_once_are_spent_once(rig):
    await rig.look(rig.ana, rig.channel("a"), "chips balance")
    with rig.rules_held():
        antes = [await rig.slash(rig.ana, rig.channel(name), "acey pot", ante="600") for name in "ab"]
        await rig.look(rig.ana, rig.channel("a"), "chips balance")  # time for both to read the wallet

    assert await moves_among(rig, antes) == len(await answered_moves(rig)) == 1
    assert await rig.column("SELECT balance FROM players") == [400]
    await all_is_well(rig)
