"""Whatever becomes of a table's message, no move is lost and one table is left looking live."""

import asyncio
import re
from dataclasses import replace

import pytest
import sqlalchemy as sa

from bot.chat.send import keeper, reply
from bot.host import messages
from bot.host.core import ONE_SHARD
from bot.host.messages import TOKEN_SECONDS
from bot.playground.discord.messages import PRIVATE, is_private
from bot.store import schema
from bot.store.errors import StoreError
from tests.faults.api import CALLBACK, CHANNEL_EDIT, EDIT, POST
from tests.faults.rig import answer, buttons, text, until
from tests.wire.conftest import HASTE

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


@pytest.mark.parametrize(("room", "edits_by_the_bot"), [(1, 0), (0, 1)])
async def test_a_table_that_there_is_no_room_to_remember_is_edited_through_its_channel(
    wire, hand, monkeypatch, room, edits_by_the_bot
):
    monkeypatch.setattr(keeper, "TABLES_WITH_TOKENS", room)
    await wire.client.keeper.save()
    wire.skip(keeper.SETTLED_SECONDS + 1)
    await wire.client.keeper.tend((1, [0]))
    before = wire.api.count(CHANNEL_EDIT)
    await run_out_the_clock(wire)
    assert (await one_live_table(wire))["id"] == hand["id"]
    assert wire.api.count(CHANNEL_EDIT) - before == edits_by_the_bot


async def test_messages_that_wait_to_be_stored_share_a_commit(wire, monkeypatch):
    commits, commit = [], wire.host.db.commit

    async def counted(change):
        commits.append(change)
        await asyncio.sleep(0.01)
        await commit(change)

    monkeypatch.setattr(wire.host.db, "commit", counted)
    await asyncio.gather(*(wire.client.keeper.save() for _ in range(50)))
    assert 1 <= len(commits) < 10  # the timer asks for some too


async def test_a_typed_join_posts_the_table_anew_if_its_message_was_deleted(wire, hand):
    wire.stand_in.delete(wire.channel, hand)
    confirmed = await wire.slash(wire.stand_in.person("Cy"), "acey join")
    assert confirmed["flags"] & PRIVATE
    assert "Cy" in text(await one_live_table(wire))


async def test_after_a_refused_edit_the_table_is_posted_anew_and_the_old_one_retired(wire, hand):
    with wire.api.failing(EDITS, 403, 50083, times=1):
        await run_out_the_clock(wire)
    assert "Third card" in text(await one_live_table(wire))


@pytest.mark.long
async def test_too_many_edits_of_an_old_message_is_a_limit_that_passes(wire, hand):
    with wire.api.failing(EDITS, 429, 30046, times=6):
        await run_out_the_clock(wire)
        await wire.settled()
    assert ([each["id"] for each in live(wire)], wire.api.count(POST)) == ([hand["id"]], 0)


async def test_a_message_whose_id_was_lost_costs_one_more_post_and_shrinks_at_its_next_tap(offline):
    async with offline.serving() as wire:
        old = await wire.slash(wire.ana, "acey deal")
    await offline.host.db.execute(sa.update(schema.tables).values(message_id=0))
    await offline.host.db.execute(sa.delete(schema.addresses))
    async with offline.serving() as wire:
        new = await wire.slash(wire.ben, "acey join")
        assert len(live(wire)) == 2
        await wire.click(wire.ana, old, buttons(old, "bet")[0])
    [table] = live(wire)
    assert (table["id"], "Ana** bets" in text(table)) == (new["id"], True)


async def test_a_message_whose_id_cannot_be_stored_still_lives(wire, monkeypatch):
    async def fail(*_):
        raise StoreError("planted")

    monkeypatch.setattr("bot.host.messages.save", fail)
    await wire.slash(wire.ana, "acey deal")
    await wire.slash(wire.ben, "acey table")
    assert (await one_live_table(wire)) == wire.messages[-1]


@pytest.mark.long
async def test_a_message_that_could_not_be_stored_at_first_is_known_after_a_restart(offline, monkeypatch):
    async def fail(*_):
        raise StoreError("the database is away")

    async with offline.serving() as wire:
        with monkeypatch.context() as outage:
            outage.setattr("bot.host.messages.save", fail)
            await wire.slash(wire.ana, "acey deal")
            await wire.client.keeper.save()
    wire.skip(TOKEN_SECONDS + 1)
    async with offline.serving() as wire:
        await wire.slash(wire.ben, "acey table")
    assert live(wire) == wire.messages[-1:]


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


async def test_only_the_latest_of_a_private_tables_messages_stays(wire):
    await wire.slash(wire.ana, "raton puzzle")
    latest = await wire.slash(wire.ana, "raton puzzle")
    assert [each["id"] for each in wire.messages] == [latest["id"]]


async def test_a_late_tap_on_the_open_tables_join_pays_no_ante(wire):
    at_rest = await wire.slash(wire.ana, "acey table")
    await wire.slash(wire.ana, "acey pot", ante="500")
    await wire.click(wire.ben, at_rest, buttons(at_rest, "join")[0])
    assert "Ben" not in text(await one_live_table(wire))


async def test_an_answer_whose_id_never_came_back_is_found_later_by_its_token(wire, hand):
    with wire.api.cutting(CALLBACK, times=1, takes_effect=True), wire.api.cutting("GET .*/@original"):
        await wire.slash(wire.ana, "acey table")
    await run_out_the_clock(wire)
    assert await one_live_table(wire) == wire.messages[-1]
    await wire.settled()
    assert "Third card" in text(wire.messages[-1])


async def test_an_edit_that_hangs_delays_no_answer(wire, hand):
    with wire.api.silent(EDITS) as hanging:
        first = await answer(await wire.stand_in.slash(wire.ana, wire.channel, "acey table"))
        await until(lambda: hanging.seen, "the bot to shrink the old message")
        assert "Third card" in text(await answer(await wire.tap(wire.ben, first, "Pass")))


async def test_a_token_that_is_too_old_gives_way_to_the_bots_own_permissions(wire):
    await wire.slash(wire.ana, "acey table")
    wire.skip(TOKEN_SECONDS)
    await wire.slash(wire.ben, "acey table")
    assert live(wire) == wire.messages[1:]
    assert (wire.api.count(CHANNEL_EDIT), wire.api.count(EDIT), wire.api.count(POST)) == (1, 0, 0)


@pytest.mark.long
async def test_quick_joins_at_discords_own_limits_leave_one_table_with_them_all(wire):
    await wire.slash(wire.ana, "house clock", game="holdem", seconds=3600)
    await wire.slash(wire.ana, "holdem open")
    first = wire.live_tables[0]
    wire.stand_in.token_seconds, token_seconds = 0, wire.stand_in.token_seconds
    await wire.slash(wire.ben, "holdem join")
    wire.stand_in.token_seconds = token_seconds
    wire.stand_in.rate_limits.hasten(1 / HASTE)
    for number in range(6):
        await answer(
            await wire.stand_in.slash(wire.stand_in.person(f"guest{number}"), wire.channel, "holdem join")
        )
        await wire.handled()
    await wire.settled()
    [table] = wire.live_tables
    assert (table["id"], text(table).count("guest"), wire.api.count(POST)) == (first["id"], 6, 0)


@pytest.mark.long
async def test_a_season_that_closes_forty_tables_posts_one_notice_and_leaves_no_button(wire):
    for number in range(40):
        await wire.slash(wire.stand_in.person(f"guest{number}"), "raton start")
    wire.skip(TOKEN_SECONDS)
    asked = await wire.slash(wire.ana, "house season")
    await wire.press(wire.ana, asked, "Start")
    await until(lambda: not live(wire), "every table to lose its buttons")
    await wire.settled()
    titles = [each["embeds"][0]["title"] for each in wire.messages if each["embeds"] and not is_private(each)]
    assert [title for title in titles if "closed" in title] == ["40 tables closed"]


async def test_a_live_table_goes_before_old_messages_that_wait_to_shrink(wire, hand):
    guests = [wire.stand_in.person(f"guest{number}") for number in range(4)]
    for guest in guests:
        await wire.slash(guest, "raton start")
    wire.stand_in.skip(TOKEN_SECONDS)
    with wire.api.delaying(CHANNEL_EDIT, times=1):
        for guest in guests:
            await answer(await wire.stand_in.slash(guest, wire.channel, "raton table"))
        wire.host.clock.now += 20
        queues = wire.client.keeper.outbox._queues
        await until(lambda: len(queues.get(wire.channel.id, ())) == len(guests) + 1, "the edits to queue")
    await wire.settled()
    edited = [each.rpartition("/")[2] for each in wire.api.requests if re.fullmatch(CHANNEL_EDIT, each)]
    assert (len(edited), edited.index(hand["id"])) == (len(guests) + 1, 1)


@pytest.mark.parametrize("takes_effect", [False, True])
async def test_a_ping_that_stalls_past_the_time_out_leaves_one_table_which_has_the_ending(wire, takes_effect):
    challenge = await wire.slash(wire.ana, "four challenge", opponent=wire.ben)
    await wire.press(wire.ben, challenge, "Accept")
    with wire.api.delaying(POST, times=1, takes_effect=takes_effect) as held:
        wire.skip(15)
        await until(lambda: held.seen, "the ping to be on its way")
        wire.skip(180)
        await until(lambda: not buttons(wire.messages[0], "drop"), "the time-out")
    await wire.settled()
    assert [each for each in wire.messages if buttons(each, "drop") or "<@" in each["content"]] == []
    assert ["ran out" in text(each) for each in wire.messages if each["embeds"]] == [True]


async def test_a_time_out_is_shown_in_a_thread_that_has_been_archived(wire):
    thread = wire.stand_in.channel(wire.server, "thread", parent=wire.channel)
    await wire.slash(wire.ben, "acey join", thread)
    await wire.slash(wire.ana, "acey deal", thread)
    await wire.slash(wire.ana, "acey bet", thread, amount="10")
    thread.archived = True
    wire.skip(TOKEN_SECONDS)
    await until(lambda: any("Third card" in text(each) for each in thread.messages.values()), "the time-out")
    await wire.settled()
    assert ["Third card" in text(each) for each in thread.messages.values() if each["components"]] == [True]


async def test_lost_permissions_cost_few_refusals_and_the_next_tap_mends_the_table(wire, hand):
    wire.channel.bot_permissions = 0
    wire.skip(TOKEN_SECONDS)
    await until(lambda: wire.api.count(POST), "the bot to try")
    await wire.settled()
    assert wire.stand_in.rate_limits.invalid_requests <= 3
    mended = await wire.click(wire.ben, hand, buttons(hand, "bet")[0])
    assert (mended["id"], "Third card" in text(mended)) == (hand["id"], True)


async def leave_a_mark(wire, **changes):
    """As a step does whose process is killed before it has stored the table's addresses."""
    [address] = await messages.stored(wire.host, ONE_SHARD, 0, wire.host.now())
    mark = replace(address, id=1, kind="", message_id=0, version=0, **changes)
    await messages.save(wire.host, (), [mark], {})


async def test_an_old_mark_of_a_table_that_is_up_to_date_causes_no_edit(offline):
    async with offline.serving() as wire:
        await wire.slash(wire.ana, "acey deal")
    await leave_a_mark(offline)
    async with offline.serving() as wire:
        await until(lambda: wire.client.keeper._tables, "the table to be taken up")
        await wire.client.keeper.tend(ONE_SHARD)
        await wire.settled()
    assert wire.api.count(EDIT) == 0


async def test_a_mark_whose_interaction_was_never_answered_is_asked_about_only_once(offline):
    async with offline.serving() as wire:
        await wire.slash(wire.ana, "acey deal")
    await leave_a_mark(offline, token="1-never-answered")
    wire.skip(60)
    for _ in range(2):
        async with offline.serving() as wire:
            await until(lambda: wire.client.keeper._tables, "the table to be taken up")
    assert wire.api.count("GET .*/@original") == 1


@pytest.mark.long
async def test_after_a_restart_the_latest_tables_are_taken_up_first(offline, monkeypatch):
    monkeypatch.setattr(keeper, "TABLES_AT_A_TIME", 1)
    async with offline.serving() as wire:
        for game in ("raton", "four"):
            await wire.slash(wire.ana, f"{game} start")
            wire.skip(1)
    async with offline.serving() as wire:
        known = wire.client.keeper._tables
        await until(lambda: len(known) == 2, "both to be taken up")
        assert [each.table.game.name for each in known.values()] == ["four", "raton"]
