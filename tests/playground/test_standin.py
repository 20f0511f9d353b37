import asyncio

import discord
import pytest
from aiohttp import web

from bot.playground.discord import gateway
from bot.playground.discord.standin import StandIn
from bot.playground.discord.world import respond


@pytest.fixture
def here(standin, toy):
    return standin.person("Ana"), standin.channel(standin.server("Playground"), "general")


async def content(sending):
    return (await (await sending).answer())["content"]


def test_ids_come_from_names_and_land_on_their_shard():
    assert StandIn().person("Ana").id == StandIn().person("Ana").id != StandIn().person("Ben").id
    assert [(StandIn(shards=3).server("Club", shard=n).id >> 22) % 3 for n in range(3)] == [0, 1, 2]


async def test_a_wrong_token_cannot_log_in(standin, connect):
    with pytest.raises(discord.LoginFailure):
        async with connect(standin, "wrong"):
            pass


async def test_every_kind_of_channel_on_every_shard(connect):
    async with StandIn(shards=2) as standin:
        ana, server = standin.person("Ana"), standin.server("Club", "es-ES", shard=1)
        text = standin.channel(server, "general")
        thread = standin.channel(server, "side", text)
        async with connect(standin) as toy:
            assert toy.get_channel(thread.id).parent.guild.shard_id == 1
            for channel, seen in [
                (text, "es-ES text"),
                (thread, "es-ES public_thread"),
                (standin.channel(standin.server("New"), "late"), "en-US text"),
                (standin.channel(None, "Ana"), "None private"),
            ]:
                assert await content(standin.slash(ana, channel, "toy who")) == f"Ana en-US {seen}"


async def test_a_second_answer_is_refused(standin, toy, here):
    exchange = await standin.slash(*here, "toy say", text="Hi", private=True)
    await exchange.answer()
    assert exchange.private
    assert exchange.acknowledged_after is not None
    await standin.repeat(exchange)
    assert await toy.errors.get() == 40060


async def test_a_late_answer_is_refused(standin, toy, here):
    exchange = await standin.slash(*here, "toy say", text="Hi")
    exchange.sent_at -= 4
    assert await toy.errors.get() == 10062
    assert exchange.acknowledged_after is None
    with pytest.raises(TimeoutError):
        await exchange.answer(timeout=0)


@pytest.mark.parametrize("remove", [False, True])
async def test_a_follow_up_is_private_only_once_the_public_placeholder_is_gone(standin, here, remove):
    exchange = await standin.slash(*here, "toy slow", remove=remove)
    assert [await exchange.answer()] == list(here[1].messages.values())
    assert exchange.private is remove


async def test_a_click_edits_its_message_unless_that_is_gone(standin, toy, here):
    board = await (await standin.slash(*here, "toy board")).answer()
    assert await content(standin.click(*here, board, "count")) == "0+"
    assert here[1].messages[board["id"]]["embeds"] == board["embeds"]
    standin.delete(here[1], board)
    await standin.click(*here, board, "count")
    assert await toy.errors.get() == 10008


async def test_a_resume_replays_what_was_missed(standin, toy, here):
    resumed = asyncio.create_task(toy.wait_for("resumed"))
    dropping = asyncio.create_task(standin.drop())
    await asyncio.sleep(0)
    missed = [await standin.slash(*here, "toy say", text=text) for text in "abc"]
    assert [(await exchange.answer())["content"] for exchange in missed] == list("abc")
    await asyncio.gather(dropping, resumed, standin.ready())


async def test_a_bot_that_missed_too_much_identifies_again(standin, toy, here):
    identified = asyncio.create_task(toy.wait_for("shard_connect"))
    dropping = asyncio.create_task(standin.drop())
    await asyncio.sleep(0)
    for _ in range(gateway.EVENTS_KEPT + 1):
        await standin.slash(*here, "toy who")
    await asyncio.gather(dropping, identified, standin.ready())
    assert await content(standin.slash(*here, "toy say", text="Back")) == "Back"


async def test_messages_outlive_the_bot_and_overlapping_bots_both_hear(standin, connect):
    here = standin.person("Ana"), standin.channel(None, "Ana")
    async with connect(standin):
        board = await (await standin.slash(*here, "toy board")).answer()
    async with connect(standin) as old, connect(standin) as new:
        await standin.ready(connections=2)
        new.errors = old.errors
        assert await content(standin.click(*here, board, "count")) == "0+"
        assert await old.errors.get() == 40060


async def test_a_middleware_can_inject_a_fault(connect):
    @web.middleware
    async def forbid(request, handler):
        if request.path.endswith("/callback"):
            return respond({"code": 50013, "message": "Missing Permissions"}, 403)
        return await handler(request)

    async with StandIn(middlewares=[forbid]) as standin, connect(standin) as toy:
        await standin.slash(standin.person("Ana"), standin.channel(None, "Ana"), "toy say", text="Hi")
        assert await toy.errors.get() == 50013


async def test_a_channel_keeps_its_newest_messages(standin, here):
    for number in range(105):
        await content(standin.slash(*here, "toy say", text=str(number)))
    assert [int(message["content"]) for message in here[1].messages.values()] == list(range(5, 105))


async def test_the_bot_can_post_by_itself(standin, toy, here):
    await toy.get_partial_messageable(here[1].id).send("Time is up")
    assert [message["content"] for message in here[1].messages.values()] == ["Time is up"]
    with pytest.raises(discord.NotFound, match="10003"):
        await toy.get_partial_messageable(1).send("Time is up")
