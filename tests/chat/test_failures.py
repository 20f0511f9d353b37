"""When Discord or the player misbehaves. tests/faults/ does the same to real processes."""

import logging

import discord
import pytest

from bot.engine import RuleError
from bot.engine.environment import Environment
from bot.texts import Texts
from tests.support.club import Answer


async def test_a_move_whose_answer_fails_stands_and_is_posted_anew(club, ana, stack):
    stack("6d Js 2c")
    await ana("acey deal")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ana.actor.slash(club.general, "acey bet", amount="10")
    assert "Ana loses 10" in Answer(club.general.last_message)
    assert "−10 → 990" in await ana("chips history")


async def test_a_time_out_settles_though_the_bot_may_neither_edit_nor_post(club, ana, ben, stack):
    stack("6d Js 9c")
    await ben("acey join")
    await ana("acey deal")
    await ana("acey bet", amount="10")
    club.env.inject_error("PATCH", "/*", status=403, code=50013, times=None)
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    before = len(club.env.http_requests)
    assert await club.wait(20) == []
    refused = len(club.env.http_requests) - before
    assert await club.wait(1) == []
    assert len(club.env.http_requests) - before == refused <= 5, "what was refused is not asked for again"
    assert "Ana wins 21" in await ana("acey table")


def channel_without(club, permission):
    denied = discord.PermissionOverwrite(**{permission: False})
    return club.guild.create_text_channel("strict", overwrites={club.guild.me: denied})


def warnings_in(channel):
    return sum(message.content == Texts("en")("cannot-post") for message in channel.history())


@pytest.mark.parametrize(
    ("permission", "in_channel", "in_thread"),
    [
        pytest.param("view_channel", 1, 1, marks=pytest.mark.long),
        pytest.param("embed_links", 1, 1, marks=pytest.mark.long),
        ("send_messages", 1, 0),
        ("send_messages_in_threads", 0, 1),
    ],
)
async def test_a_table_where_the_bot_may_not_post_is_told_once(
    club, ana, ben, permission, in_channel, in_thread
):
    channel = channel_without(club, permission)
    thread = club.thread(channel)
    for place in (channel, thread):
        await ana.at(place)("chips balance")
        assert warnings_in(place) == 0
        await ana.at(place)("acey deal")
        await ben.at(place)("acey join")
    assert (warnings_in(channel), warnings_in(thread)) == (in_channel, in_thread)


async def test_old_buttons_work_after_a_restart_and_commands_are_not_synced_again(club, ana, stack):
    stack("6d Js 9c")
    hand, board = await ana("acey deal"), await ana("raton move", to="2 3")
    await club.restart()
    assert "Ana wins 21" in await ana.press(hand, "Bet 10")
    assert "2 3 → 3 4" in await ana.press(board, "3 4")
    assert len([each for each in club.env.http_requests if each.method == "PUT"]) == 1


async def test_a_fault_in_the_rules_is_private_and_quotes_its_log_line(ana, monkeypatch, caplog):
    def broken(*_):
        raise RuleError("division by zero")

    with monkeypatch.context() as patch:
        patch.setattr(Environment, "call", broken)
        answer = await ana("reddog bet", amount="10")
    [record] = [each for each in caplog.records if each.levelno == logging.ERROR]
    assert answer.refuses("did not count")
    assert record.reference in answer
    assert await ana.stored() is None
    caplog.clear()


async def test_the_rate_limit_is_per_player_and_passes(club, ana, ben):
    await club.restart(rate_limit=3)
    answers = [await ana("help") for _ in range(4)]
    assert [each.refuses("more than 3 commands in 10 seconds") for each in answers] == [
        False,
        False,
        False,
        True,
    ]
    assert "Red Dog" in (await ben("help")).buttons
    await club.env.advance_time(10)
    assert "Red Dog" in (await ana("help")).buttons


@pytest.mark.parametrize("step", [-3600, pytest.param(86_400, marks=pytest.mark.long)])
async def test_a_step_of_the_wall_clock_neither_lifts_the_rate_limit_nor_prolongs_it(club, ana, step):
    await club.restart(rate_limit=1)
    await ana("help")
    club.clock.now += step
    assert (await ana("help")).refuses("in 10 seconds")
    await club.env.advance_time(10)
    assert "Red Dog" in (await ana("help")).buttons


async def test_a_button_that_this_release_does_not_know_is_answered(ana):
    balance = await ana("chips balance")
    balance.message._message.components[0]["components"][0]["custom_id"] = "from-the-future:1"
    assert (await ana.press(Answer(balance.message), "Claim 200 chips")).refuses("out of date")
