"""What the bot can lose: a token, a permission, a thread or a channel."""

import pytest
from discord import Permissions

from bot.playground.discord import messages
from bot.playground.discord.messages import DEFER, UPDATE
from bot.playground.discord.standin import StandIn
from tests.playground.caller import OK, TEXT, calling, event

EXPIRED, NO_ACCESS, NO_PERMISSION, NO_CHANNEL, ARCHIVED, LOCKED = 50027, 50001, 50013, 10003, 50083, 160005


def take_away(channel, permission):
    channel.bot_permissions &= ~Permissions(**{permission: True}).value


async def test_skipping_ages_only_the_tokens_issued_so_far(call):
    old = await call.answered()
    call.standin.skip(600)
    young = await call.answered()
    assert await call.edit_answer(old) == OK
    call.standin.skip(300)
    assert [await call.edit_answer(young), await call.edit_answer(old)] == [OK, EXPIRED]
    assert call.response.status == 401
    call.standin.token_seconds = 300
    assert await call.edit_answer(young) == EXPIRED


async def test_the_token_that_is_forgotten_is_the_one_longest_unused(monkeypatch):
    monkeypatch.setattr(messages, "TOKENS_KEPT", 2)
    async with StandIn() as standin, calling(standin) as call:
        used, idle = await call.answered(), await call.answered()
        await call.edit_answer(used)
        await call.command()
        assert [await call.edit_answer(used), await call.edit_answer(idle)] == [OK, EXPIRED]
        assert await call("POST", "/webhooks/1/never-issued", TEXT) == 10015


@pytest.mark.parametrize("in_a_thread", [False, True])
@pytest.mark.parametrize("loss", ["view_channel", "the bot"])
async def test_without_access_only_a_token_works(call, loss, in_a_thread):
    parent = call.channel
    if in_a_thread:
        call.enter_a_thread()
    table = await call.table()
    if loss == "the bot":
        parent.server.has_bot = False
    else:
        take_away(parent, loss)
    assert [await call.post(), await call.edit(table), await call.delete(table)] == [NO_ACCESS] * 3
    exchange = await call.answered()
    assert event(exchange)["app_permissions"] == str(parent.bot_permissions)
    assert await call.edit_answer(exchange) == OK


@pytest.mark.parametrize(
    ("loss", "in_the_channel", "in_a_thread"),
    [
        ("send_messages", NO_PERMISSION, OK),
        ("send_messages_in_threads", OK, NO_PERMISSION),
        ("embed_links", NO_PERMISSION, NO_PERMISSION),
    ],
)
async def test_a_post_needs_permissions_and_an_edit_does_not(call, loss, in_the_channel, in_a_thread):
    table, body = await call.table(), {"embeds": [{"title": "Table"}]}
    take_away(call.channel, loss)
    assert [await call.post(body), await call.edit(table, body)] == [in_the_channel, OK]
    call.enter_a_thread()
    assert await call.post(body) == in_a_thread


async def test_a_deleted_channel_is_unknown_and_so_are_its_threads(call):
    parent, _ = call.channel, call.enter_a_thread()
    table, exchange = await call.table(), await call.answered()
    call.standin.delete_channel(parent)
    assert [await call.post(), await call.edit(table), await call.edit_answer(exchange)] == [NO_CHANNEL] * 3
    assert await call.webhook(exchange, "POST", "", TEXT) == NO_CHANNEL


@pytest.mark.parametrize("waking", ["post", "command"])
async def test_an_archived_thread_refuses_edits_until_it_is_woken(call, waking):
    thread = call.enter_a_thread()
    table, exchange = await call.table(), await call.answered()
    thread.archived = True
    press = await call.standin.click(*call.here, table, "id")
    assert event(press)["channel"]["thread_metadata"]["archived"]
    assert thread.server.as_guild()["threads"] == []
    assert [await call.edit(table), await call.edit_answer(exchange)] == [ARCHIVED] * 2
    assert await call.callback(press, UPDATE, TEXT) == ARCHIVED
    await getattr(call, waking)()
    assert [await call.edit(table), await call.edit_answer(exchange)] == [OK] * 2


async def test_nothing_wakes_a_locked_thread(call):
    thread = call.enter_a_thread()
    table = await call.table()
    thread.archived = thread.locked = True
    exchange = await call.command()
    assert event(exchange)["channel"]["thread_metadata"]["locked"]
    assert [await call.post(), await call.edit(table), await call.delete(table)] == [LOCKED] * 3
    assert await call.callback(exchange, DEFER) == LOCKED
    assert thread.archived
