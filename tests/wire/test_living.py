"""Whatever becomes of a table's message, no move is lost and one table is left looking live."""

import asyncio
from datetime import timedelta

import pytest
import sqlalchemy as sa

from bot.chat.send import reply
from bot.playground.messages import PRIVATE
from bot.store import schema
from bot.store.errors import StoreError
from tests.faults.api import CALLBACK, POST
from tests.faults.rig import answer, buttons, text, until

EDITS = "PATCH .*"


def live(wire):
    return [each for each in wire.messages if each["components"] and not each["flags"] & PRIVATE]


async def one_live_table(wire):
    await until(lambda: len(live(wire)) == 1, "one live table")
    return live(wire)[0]


async def run_out_the_clock(wire, seconds=20):
    wire.host.clock.now += seconds
    await until(lambda: any("Third card" in text(each) for each in wire.messages), "the time-out")


@pytest.fixture
async def hand(wire):
    """Ana has bet, and the card waits for Ben."""
    await wire.slash(wire.ben, "acey join")
    table = await wire.slash(wire.ana, "acey deal")
    table = await wire.click(wire.ana, table, buttons(table, "bet")[0])
    await one_live_table(wire)
    return table


async def test_a_time_out_posts_the_table_anew_if_its_message_was_deleted(wire, hand):
    wire.stand_in.delete(wire.channel, hand)
    await run_out_the_clock(wire)
    table = await one_live_table(wire)
    await wire.click(wire.ana, table, buttons(table, "deal")[0])
    assert (await one_live_table(wire))["id"] == table["id"]


async def test_a_typed_join_posts_the_table_anew_if_its_message_was_deleted(wire, hand):
    wire.stand_in.delete(wire.channel, hand)
    confirmed = await wire.slash(wire.stand_in.person("Cy"), "acey join")
    assert confirmed["flags"] & PRIVATE
    assert "Cy" in text(await one_live_table(wire))


async def test_after_a_refused_edit_the_table_is_posted_anew_and_the_old_one_retired(wire, hand):
    with wire.api.failing(EDITS, 403, 50083, times=1):
        await run_out_the_clock(wire)
    assert "Third card" in text(await one_live_table(wire))


async def test_a_message_that_can_no_longer_be_edited_is_deleted(wire, hand):
    with wire.api.failing(EDITS, 400, 30046):
        await run_out_the_clock(wire)
        await one_live_table(wire)
    assert hand["id"] not in wire.channel.messages


async def test_a_tap_mends_a_table_whose_time_out_could_not_be_shown(wire, hand):
    with wire.api.failing(f"{EDITS}|{POST}", 403, 50001):
        wire.host.clock.now += 20
        await until(lambda: wire.api.count(POST), "the bot to try")
        mended = await wire.click(wire.ben, hand, buttons(hand, "bet")[0])
    assert (mended["id"], "Third card" in text(mended)) == (hand["id"], True)
    assert "turn is over" in text(wire.messages[-1])


async def test_a_message_whose_id_was_lost_costs_one_more_post_and_shrinks_at_its_next_tap(offline):
    async with offline.serving() as wire:
        old = await wire.slash(wire.ana, "acey deal")
    await offline.host.db.execute(sa.update(schema.tables).values(message_id=0))
    async with offline.serving() as wire:
        new = await wire.slash(wire.ben, "acey join")
        assert len(live(wire)) == 2
        await wire.click(wire.ana, old, buttons(old, "bet")[0])
    [table] = live(wire)
    assert (table["id"], "Ana** bets" in text(table)) == (new["id"], True)


async def test_a_message_whose_id_cannot_be_stored_still_lives(wire, monkeypatch):
    async def fail(*_):
        raise StoreError("planted")

    monkeypatch.setattr("bot.store.table_upkeep.note_message", fail)
    await wire.slash(wire.ana, "acey deal")
    await wire.slash(wire.ben, "acey table")
    assert (await one_live_table(wire)) == wire.messages[-1]


async def test_taps_at_once_leave_the_last_state_on_the_table(wire, hand):
    crowd = [wire.stand_in.person(f"guest{number}") for number in range(6)]
    taps = [await wire.stand_in.click(each, wire.channel, hand, buttons(hand, "bet")[0]) for each in crowd]
    typed = await wire.stand_in.slash(wire.ana, wire.channel, "acey table")
    await asyncio.gather(*map(answer, [*taps, typed]))
    await wire.settled()
    assert text(await one_live_table(wire)).count(" bets ") == 7


async def test_a_double_tap_moves_once_and_leaves_the_table_alone(wire, hand):
    result = await wire.click(wire.ben, hand, buttons(hand, "pass")[0])
    late = await wire.click(wire.ben, hand, buttons(hand, "pass")[0])
    assert (bool(late["flags"] & PRIVATE), "turn is over" in text(late)) == (True, True)
    assert live(wire) == [result]


async def test_a_slow_answer_that_another_has_overtaken_does_not_take_the_table_up_the_chat(
    wire, hand, monkeypatch
):
    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0)
    count = len(wire.messages)
    async with wire.host.channel_locks[wire.channel.id]:
        slow = await wire.stand_in.slash(wire.ben, wire.channel, "acey pass")
        await until(lambda: len(wire.messages) > count, "the placeholder")
        quick = await wire.stand_in.slash(wire.ana, wire.channel, "acey table")
        await answer(quick)
    await answer(slow)
    await wire.settled()
    table = await one_live_table(wire)
    assert (table, "Third card" in text(table)) == (wire.messages[-1], True)


async def test_only_the_latest_of_a_private_tables_messages_has_buttons(wire):
    for _ in range(2):
        await wire.slash(wire.ana, "raton puzzle")
    await until(lambda: not wire.messages[0]["components"], "the first to shrink")
    assert wire.messages[1]["components"]


async def test_a_late_tap_on_the_open_tables_join_pays_no_ante(wire):
    at_rest = await wire.slash(wire.ana, "acey table")
    await wire.slash(wire.ana, "acey pot", ante="500")
    await wire.click(wire.ben, at_rest, buttons(at_rest, "join")[0])
    assert "Ben" not in text(await one_live_table(wire))


async def test_an_answer_whose_id_never_came_back_is_still_the_one_that_is_edited(wire, hand):
    with (
        wire.api.cutting(CALLBACK, times=1, takes_effect=True),
        wire.api.failing("GET .*/@original", 404, 10008),
    ):
        await wire.slash(wire.ana, "acey table")
    await run_out_the_clock(wire)
    assert await one_live_table(wire) == wire.messages[-1]
    assert "Third card" in text(wire.messages[-1])


async def test_an_edit_that_hangs_delays_no_answer(wire, hand):
    edits = wire.api.count(EDITS)
    with wire.api.silent(EDITS):
        first = await wire.slash(wire.ana, "acey table")
        await until(lambda: wire.api.count(EDITS) > edits, "the bot to shrink the old message")
        assert "Third card" in text(await wire.click(wire.ben, first, buttons(first, "pass")[0]))


async def test_old_messages_shrink_one_at_a_time_in_a_channel_and_a_backlog_is_dropped(wire, monkeypatch):
    monkeypatch.setattr(housekeeping, "SECONDS_APART_IN_A_CHANNEL", 3600)
    monkeypatch.setattr(housekeeping, "MOST_WAITING_IN_A_CHANNEL", 2)
    monkeypatch.setattr(housekeeping, "LONGEST_SHUTDOWN_SECONDS", 0)
    dropped = housekeeping.metrics.NOT_RETIRED._value.get()
    for _ in range(7):
        await wire.slash(wire.ana, "acey table")
    assert wire.api.count(EDITS) == 1
    assert housekeeping.metrics.NOT_RETIRED._value.get() - dropped == 3


async def test_nothing_is_shrunk_under_load(wire, monkeypatch):
    monkeypatch.setattr(gate, "MOST_IN_FLIGHT", 2)
    for _ in range(2):
        await wire.slash(wire.ana, "acey table")
    assert (wire.api.count(EDITS), wire.api.count(CALLBACK)) == (0, 2)


async def test_a_token_that_is_too_old_gives_way_to_the_bots_own_permissions(wire, hand, monkeypatch):
    monkeypatch.setattr("bot.chat.sent.TOKEN_LASTS", timedelta(0))
    await run_out_the_clock(wire)
    assert (wire.api.count("PATCH .*/channels/.*"), wire.api.count(POST)) == (1, 0)
