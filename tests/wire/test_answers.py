"""An answer reaches its reader once, whatever becomes of the requests that carry it."""

import asyncio
import logging
from datetime import timedelta

import discord
import pytest

from bot.chat import timers
from bot.chat.send import reply
from bot.playground.discord.limits import ApiError
from bot.playground.discord.messages import DEFER_SILENTLY, PRIVATE, REPLY, Exchange
from bot.texts import Texts
from tests.faults.api import CALLBACK, EDIT, FOLLOW_UP, POST
from tests.faults.rig import answer, buttons, text, until

t = Texts("en-US")


async def deferred(wire, monkeypatch, sending):
    """Keeps a move waiting for its channel until the bot has deferred."""
    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 0)
    monkeypatch.setattr(reply, "SOONEST_DEFER_SECONDS", 0)
    async with wire.host.channel_locks[wire.channel.id]:
        exchange = await sending
        await until(lambda: exchange.acknowledged_after, "the defer")
    await wire.settled()


@pytest.mark.parametrize("takes_effect", [False, True])
@pytest.mark.parametrize("command", ["privacy export", pytest.param("acey deal", marks=pytest.mark.long)])
async def test_an_answer_whose_connection_is_cut_arrives_once(wire, command, takes_effect):
    with wire.api.cutting(CALLBACK, times=1, takes_effect=takes_effect):
        message = await wire.slash(wire.ana, command)
    assert wire.messages == [message]
    assert wire.api.count(CALLBACK) == 2
    assert all(file["size"] for file in message["attachments"])


@pytest.mark.long
async def test_a_connection_that_is_always_cut_gets_one_more_try_only(wire, caplog):
    with wire.api.cutting(CALLBACK):
        await wire.stand_in.slash(wire.ana, wire.channel, "help")
        await until(lambda: caplog.text.count("Discord did not take a message") > 1, "both tries to fail")
        await wire.handled()
    assert wire.api.count(CALLBACK) == 2


@pytest.mark.parametrize(("route", "amount"), [(CALLBACK, "10"), (EDIT, "10"), (FOLLOW_UP, "5000")])
@pytest.mark.long
async def test_each_step_of_a_slow_answer_outlasts_a_cut(wire, monkeypatch, route, amount):
    with wire.api.cutting(route, times=1):
        bet = wire.stand_in.slash(wire.ana, wire.channel, "reddog bet", amount=amount)
        await deferred(wire, monkeypatch, bet)
    [message] = wire.messages
    assert text(message)
    assert wire.api.count(route) == 2
    assert wire.api.count(POST) == 0


async def test_a_callback_that_takes_effect_but_answers_502_shows_the_table_once(wire):
    with wire.api.failing(CALLBACK, 502, times=1, takes_effect=True):
        table = await wire.slash(wire.ana, "acey deal")
    assert [(each["id"], text(each)) for each in wire.messages] == [(table["id"], text(table))]


@pytest.mark.long
async def test_an_update_that_takes_effect_before_a_cut_shows_the_board_once(wire):
    board = await wire.slash(wire.ana, "raton start")
    with wire.api.cutting(CALLBACK, times=1, takes_effect=True):
        moved = await wire.click(wire.ana, board, buttons(board, "move")[0])
    assert wire.messages == [moved]
    assert moved["id"] == board["id"]


async def test_a_move_is_shown_though_another_process_answered_first_in_private(wire):
    exchange = await wire.stand_in.slash(wire.ana, wire.channel, "acey deal")
    exchange.acknowledge(REPLY, {"content": t("already-done"), "flags": PRIVATE})
    await until(lambda: len(wire.messages) == 2, "the table")
    await wire.settled()
    assert not wire.messages[1]["flags"] & PRIVATE
    assert buttons(wire.messages[1], "bet")


@pytest.mark.parametrize("counts_as_the_answer", [False, True])
async def test_a_press_on_a_dismissed_puzzle_shows_it_anew(wire, monkeypatch, counts_as_the_answer):
    acknowledge = Exchange.acknowledge

    def acknowledge_even_in_failing(exchange, kind, body):
        try:
            return acknowledge(exchange, kind, body)
        except ApiError:
            acknowledge(exchange, DEFER_SILENTLY, {})
            raise

    puzzle = await wire.slash(wire.ana, "raton puzzle")
    wire.channel.messages.clear()
    if counts_as_the_answer:
        monkeypatch.setattr(Exchange, "acknowledge", acknowledge_even_in_failing)
    await wire.stand_in.click(wire.ana, wire.channel, puzzle, buttons(puzzle, "move")[0])
    await until(lambda: any(each["embeds"] for each in wire.messages), "the puzzle")
    [shown] = wire.messages
    assert shown["flags"] & PRIVATE
    assert text(shown) != text(puzzle)


async def test_a_slow_press_on_a_puzzle_that_may_not_be_edited_shows_it_anew(wire, monkeypatch):
    puzzle = await wire.slash(wire.ana, "raton puzzle")
    with wire.api.failing(EDIT, 404, 10008):
        press = wire.stand_in.click(wire.ana, wire.channel, puzzle, buttons(puzzle, "move")[0])
        await deferred(wire, monkeypatch, press)
    assert wire.messages[-1]["flags"] & PRIVATE
    assert text(wire.messages[-1]) not in (text(puzzle), "-# …")


async def test_an_answer_that_is_late_in_coming_back_is_not_sent_twice(wire):
    with wire.api.delaying(CALLBACK, takes_effect=True) as held:
        await wire.stand_in.slash(wire.ana, wire.channel, "acey deal")
        await until(lambda: held.seen, "the answer to be on its way")
        wire.skip(13)
        await asyncio.sleep(timers.SLOW_SWEEP_SECONDS * 4)
    await wire.settled()
    assert (len(wire.messages), wire.api.count(CALLBACK), wire.api.count(POST)) == (1, 1, 0)


async def test_a_file_follows_a_defer_so_that_a_slow_line_does_not_lose_it(wire):
    wire.stand_in.upload_bytes_per_second = 20_000
    await wire.slash(wire.ana, "reddog bet", amount="10")
    with wire.api.delaying(EDIT) as upload:
        exchange = await wire.stand_in.slash(wire.ana, wire.channel, "privacy export")
        await until(lambda: upload.seen, "the file to be on its way")
        assert exchange.acknowledged_after
    export = await answer(exchange)
    assert (bool(export["flags"] & PRIVATE), "reddog" in export["attachments"][0]["text"]) == (True, True)


@pytest.mark.parametrize(
    ("age", "wait"),
    [(0, 2.9), (1.7, 1.2), (3600, reply.SOONEST_DEFER_SECONDS), (-3600, 2.9)],
    ids=["fresh", "slow to arrive", "clock ahead", "clock behind"],
)
async def test_the_defer_counts_an_events_age_within_bounds(wire, monkeypatch, age, wait):
    loop = asyncio.get_running_loop()
    call_later, waits = loop.call_later, []

    def noting(delay, callback, *arguments, **options):
        if isinstance(getattr(callback, "__self__", None), reply.Reply):
            waits.append(delay)
        return call_later(delay, callback, *arguments, **options)

    monkeypatch.setattr(loop, "call_later", noting)
    exchange = await wire.stand_in.slash(wire.ana, wire.channel, "help")
    arrival = discord.utils.snowflake_time(exchange.id) + timedelta(seconds=age)
    monkeypatch.setattr(discord.utils, "utcnow", lambda: arrival)
    await answer(exchange)
    assert waits == [pytest.approx(wait)]


async def test_each_interaction_has_one_debug_line_without_what_was_typed(wire, caplog):
    caplog.set_level(logging.DEBUG, "bot.chat.client")
    board = await wire.slash(wire.ana, "raton start")
    await wire.click(wire.ana, board, buttons(board, "move")[0])
    await answer(await wire.stand_in.suggest(wire.ana, wire.channel, "raton move", "to", "whisper"))
    refused = await wire.stand_in.slash(wire.ana, wire.channel, "reddog bet", amount="whisper")
    await answer(refused)
    await wire.settled()
    await wire.stand_in.repeat(refused)
    await wire.slash(wire.ana, "help")

    lines = [record for record in caplog.records if record.msg == "interaction"]
    assert [(line.command, line.outcome) for line in lines] == [
        ("raton-start", "ok"),
        ("play", "ok"),
        ("autocomplete", "ok"),
        ("reddog-bet", "refused"),
        ("reddog-bet", "ignored"),
        ("help", "ok"),
    ]
    line = lines[3]
    assert (line.interaction, line.server, line.channel) == (refused.id, wire.server.id, wire.channel.id)
    assert line.levelno == logging.DEBUG
    assert line.seconds > 0
    logged = repr([vars(line) for line in lines])
    assert not [each for each in ("whisper", wire.stand_in.token, str(wire.ana.id)) if each in logged]


async def test_suggestions_that_discord_refuses_are_logged_without_the_person(wire, caplog):
    with wire.api.failing(CALLBACK, 404, 10062):
        await wire.stand_in.suggest(wire.ana, wire.channel, "raton move", "to", "")
        await until(lambda: wire.api.count(CALLBACK), "the suggestions")
        await wire.settled()
    assert "Discord did not take a message" in caplog.text
    assert str(wire.ana.id) not in caplog.text


async def test_suggestions_for_an_option_from_before_an_upgrade_are_logged_without_the_person(wire, caplog):
    exchange = await wire.stand_in.suggest(wire.ana, wire.channel, "raton move", "to", "")
    await answer(exchange)
    exchange.event = exchange.event.replace(b'"name":"to"', b'"name":"gone"')
    await wire.stand_in.repeat(exchange)
    await until(lambda: "suggestions did not fit" in caplog.text, "the warning")
    assert str(wire.ana.id) not in caplog.text
