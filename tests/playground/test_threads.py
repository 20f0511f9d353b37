"""Threads that the bot makes, and how the terminal finds and keeps them."""

import asyncio

import pytest
from discord import Permissions

from bot.config import ConfigError
from bot.playground.discord.standin import StandIn
from bot.playground.discord.weather import Weather
from bot.playground.terminal.seat import set_the_scene
from bot.playground.terminal.threads import keep_threads
from tests.playground.caller import INVALID, OK

PUBLIC = {"name": "Table 1", "type": 11}


async def start(call, body=PUBLIC, parent=None):
    return await call("POST", f"/channels/{(parent or call.channel).id}/threads", body)


async def test_namesakes_have_ids_of_their_own_and_the_default_is_private(call):
    assert await start(call) == OK
    first = call.last
    assert await start(call, {"name": "Table 1"}) == OK
    assert (first["type"], call.last["type"]) == (11, 12)
    assert first["id"] != call.last["id"]


async def test_what_is_refused(call):
    assert [await start(call, PUBLIC | {"name": name}) for name in ("", "x" * 101)] == [INVALID] * 2
    assert await start(call, parent=call.standin.channel(None, "Ana")) == 50024
    call.channel.bot_permissions &= ~Permissions(create_public_threads=True).value
    assert await start(call) == 50013
    assert await start(call, parent=call.enter_a_thread()) == 50024


async def test_a_server_has_one_window_and_the_weather_strikes(call):
    call.standin.rate_limits.windows["thread"] = 1, 300
    await start(call)
    await start(call, parent=call.standin.channel(call.channel.server, "den"))
    assert call.response.status == 429
    call.standin.weather = Weather(1, delay_before=0, delay_after=0, server_error=1)
    await start(call)
    assert call.response.status >= 500


async def test_its_maker_may_archive_a_thread_but_not_delete_it(call):
    await start(call)
    thread = call.standin.channels[int(call.last["id"])]
    path = f"/channels/{thread.id}"
    assert await call("PATCH", path, {"archived": True}) == OK
    assert thread.archived
    thread.archived, thread.owner = False, call.standin.person("Ana")
    assert [await call("PATCH", path, {"archived": True}), await call("DELETE", path)] == [50013] * 2
    thread.bot_permissions |= Permissions(manage_threads=True).value
    assert [await call("DELETE", path), await call("DELETE", path)] == [OK, 10003]
    await start(call)
    assert call.last["id"] != str(thread.id)


async def test_the_bot_hears_of_a_thread_made_and_deleted(standin, toy):
    general = standin.channel(standin.server("Playground"), "general")
    made = asyncio.ensure_future(toy.wait_for("thread_create", timeout=5))
    deleted = asyncio.ensure_future(toy.wait_for("raw_thread_delete", timeout=5))
    await standin.slash(standin.person("Ana"), general, "toy thread", name="Final")
    thread = standin.channels[(await made).id]
    await standin.delete_thread(thread)
    assert (await deleted).thread_id == thread.id


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("TABLE 2", "Ana #Generala table 2> :quit"),
        ("le 20", "Ana #Generala table 20> :quit"),
        ("general", "Ana #general> :quit"),
        ("den", "Ana #den> :quit"),
        ("table", "That could be any of these threads: Generala table 2, Generala table 20."),
        ("table 3", "No thread has “table 3” in its name, and a channel's name is one word."),
    ],
)
async def test_going_to_a_thread(pipe, typed, printed):
    lines = await pipe(
        "/toy thread Generala table 2", "/toy thread Generala table 20", f":in {typed}", ":quit"
    )
    assert printed in lines[-3:]


async def test_threads_outlast_a_run_and_the_bot_is_told_of_no_channels(tmp_path):
    file, runs = tmp_path / "threads.json", []
    for _ in range(2):
        standin = StandIn()
        server = set_the_scene(standin)
        keep_threads(standin, server, file)
        runs.append(server.as_guild())
        await standin.threads.start(standin.channel(server, "den"), PUBLIC)
        runs.append(server.as_guild())
    assert runs[1] == runs[2]
    assert runs[2]["channels"] == []
    assert len({each["id"] for each in runs[3]["threads"]}) == 2
    file.write_text("[{")
    with pytest.raises(ConfigError, match="Delete it"):
        keep_threads(standin, server, file)
