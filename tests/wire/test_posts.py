"""Posts in a channel, which can fail or be forbidden, and the wait for them at shutdown."""

import asyncio
import logging

import pytest

from bot.chat import client
from bot.chat.send import outbox
from bot.store.queries import tables as table_queries
from bot.texts import Texts
from tests.faults.api import CALLBACK, POST
from tests.faults.rig import PATIENCE_SECONDS, buttons, text, until


async def lose_an_answer(wire, command="acey deal"):
    """The bot then posts the table in the channel."""
    tries = wire.api.count(POST)
    with wire.api.failing(CALLBACK, 404, 10062):
        await wire.stand_in.slash(wire.ana, wire.channel, command)
        await until(lambda: wire.api.count(POST) > tries, "the bot to post")
    await wire.settled()


@pytest.mark.parametrize(
    ("status", "body"),
    [(503, {}), (429, {}), (429, {"global": True})],
    ids=["server error", "rate limit", "global rate limit"],
)
async def test_a_post_that_fails_for_a_while_arrives_once(wire, status, body):
    with wire.api.failing(POST, status, body=body, times=7):
        await lose_an_answer(wire)
    [table] = wire.messages
    assert buttons(table, "bet")


async def test_a_post_that_keeps_failing_is_given_up_and_holds_back_no_other(wire, monkeypatch):
    monkeypatch.setattr(outbox, "PAUSES", (0.01, 0.02))
    with wire.api.failing(POST, 503):
        await lose_an_answer(wire)
    assert wire.api.count(POST) == 3
    await lose_an_answer(wire, "raton start")
    [board] = wire.messages
    assert buttons(board, "move")


async def test_a_bucket_with_quota_left_and_a_distant_reset_refuses_no_post(wire):
    wire.stand_in.rate_limits.windows["post"] = 5, 600
    for command in ("acey deal", "raton start", "four start"):
        await lose_an_answer(wire, command)
    assert len(wire.messages) == 3


@pytest.mark.parametrize("takes_effect", [False, True])
@pytest.mark.long
async def test_a_post_whose_connection_is_cut_appears_once(wire, takes_effect):
    with wire.api.cutting(POST, times=1, takes_effect=takes_effect):
        await lose_an_answer(wire)
    assert len(wire.messages) == 1
    assert wire.api.count(POST) == 2


async def test_a_post_that_took_effect_unseen_is_brought_up_to_date(wire):
    """Discord answers a repeated post with the first, whatever the table has come to since."""

    async def is_closed():
        return not await table_queries.open_tables(wire.host.db, wire.server.id)

    with wire.api.failing(POST, 503, takes_effect=True), wire.api.failing(CALLBACK, 404, 10062):
        await wire.stand_in.slash(wire.ana, wire.channel, "four challenge")
        [challenge] = await until(lambda: wire.live_tables, "the post to take effect")
        wire.skip(300)
        await until(is_closed, "the challenge to lapse")
        tries = wire.api.count(POST)
        await until(lambda: wire.api.count(POST) > tries + 1, "the bot to try again")
    await wire.settled()
    [table] = wire.messages
    assert (table["id"], buttons(table, "accept")) == (challenge["id"], [])


async def test_a_shutdown_gives_up_on_work_that_does_not_end(wire, monkeypatch, caplog):
    monkeypatch.setattr(client, "LONGEST_SHUTDOWN_SECONDS", 0.05)
    with wire.api.silent(CALLBACK):
        await wire.stand_in.slash(wire.ana, wire.channel, "help")
        await until(lambda: wire.api.count(CALLBACK), "the answer to be on its way")
        await asyncio.wait_for(wire.client.finish_work(), PATIENCE_SECONDS)
        await wire.settled()
    [warning] = [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert "giving up" in warning.msg


async def test_a_server_without_the_bot_is_told_once_in_its_own_language(wire):
    server = wire.stand_in.server("commands only")
    server.has_bot = False
    channel = wire.stand_in.channel(server, "games")
    await wire.slash(wire.ana, "house language", channel, language="spanish")
    await wire.slash(wire.ana, "acey deal", channel)
    await wire.slash(wire.ben, "acey join", channel)
    warning = Texts("es")("cannot-post")
    assert [text(message) == warning for message in channel.messages.values()] == [False, False, True, False]


async def test_a_direct_message_and_a_server_that_has_just_added_the_bot_get_no_warning(wire):
    for server in (None, wire.stand_in.server("new")):
        channel = wire.stand_in.channel(server, "games")
        table = await wire.slash(wire.ana, "acey deal", channel)
        assert list(channel.messages.values()) == [table]


async def test_a_post_that_is_refused_despite_the_permissions_is_told_of_once(wire):
    table = await wire.press(wire.ben, await wire.slash(wire.ana, "four challenge"), "Accept")
    with wire.api.failing(POST, 403, 50001) as refusals:
        for turn, person in enumerate([wire.ana, wire.ben, wire.ana], 1):
            wire.skip(15)
            await until(lambda turn=turn: refusals.seen == turn, "a ping")
            await wire.settled()
            table = await wire.press(person, table, "1")
    assert sum("mention the bot" in each["content"] for each in wire.messages) == 1


async def test_nothing_is_sent_while_the_address_is_banned(wire, monkeypatch):
    slept, sleep = [], asyncio.sleep

    async def sleep_through_the_ban(seconds):
        if 600 < seconds <= 1800:  # and not the hourly upkeep
            slept.append(wire.api.count(POST))
            wire.client.keeper.outbox._banned_until = seconds = 0
        await sleep(seconds)

    monkeypatch.setattr(asyncio, "sleep", sleep_through_the_ban)
    with wire.api.banning(POST, 1800, times=1):
        await lose_an_answer(wire)
    assert (slept, len(wire.live_tables)) == ([1], 1)
