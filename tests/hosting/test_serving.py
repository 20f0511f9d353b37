"""`tapete run` behind a proxy, at debug level, in a sandbox, and when it cannot stop cleanly."""

import asyncio
import json
import logging
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from aiohttp import web

from bot.playground.discord.standin import StandIn
from bot.telemetry import configure_logs
from tests.faults.rig import LAUNCHER, PATIENCE_SECONDS, answer, until
from tests.hosting.proxy import proxy_to
from tests.support.postgres import free_port
from tests.support.process import BotProcess

UNIT = Path(__file__).parents[2] / "deploy/tapete.service"
RUN_IMPATIENTLY = """
import bot.cli, bot.serve
bot.serve.LONGEST_SECONDS = 0.5
bot.cli.app(["run"])
"""


def unreachable_discord(scheme="http"):
    """Nothing listens there, so what arrives has come through the proxy."""
    port = free_port()
    return {
        "TAPETE_API_URL": f"{scheme}://127.0.0.1:{port}/api/v10",
        "TAPETE_GATEWAY_URL": f"ws://127.0.0.1:{port}/",
    }


@pytest.mark.long
async def test_it_serves_through_a_proxy_and_its_debug_log_holds_no_secret(tmp_path, database_url):
    requests = []

    @web.middleware
    async def note(request, handler):
        requests.append(f"{request.method} {request.path}")
        return await handler(request)

    async with (
        asyncio.timeout(PATIENCE_SECONDS),
        StandIn(middlewares=[note]) as discord,
        proxy_to(discord, "me:hunter2@ñ") as proxy,
    ):
        channel, ana = discord.channel(discord.server("club"), "games"), discord.person("Anastasia")
        variables = {"TAPETE_PROXY_URL": f"http://me:hunter2@ñ@{proxy}", "TAPETE_LOG_LEVEL": "DEBUG"}
        async with BotProcess(
            discord, tmp_path, database_url, LAUNCHER, **variables, **unreachable_discord()
        ) as bot:
            await discord.ready()
            Path("hold").touch()  # a deferred deal ends in an edit, and a deferred refusal in a follow-up
            dealt = await discord.slash(ana, channel, "acey deal")
            refused = await discord.slash(ana, channel, "reddog bet", amount="99999")
            await until(lambda: sum(each.endswith("/callback") for each in requests) == 2, "the defers")
            Path("hold").unlink()
            for exchange in (dealt, refused):
                await answer(exchange)
            assert await bot.stop() == 0

    for sent in ("POST .*/callback", "PATCH .*/@original", r"POST .*/webhooks/\d+/[^/]+"):
        assert any(re.fullmatch(sent, request) for request in requests), sent
    log = bot.log.read_text()
    lines = [json.loads(line) for line in log.splitlines()]
    assert f"using the database {tmp_path / 'tapete.db'}" in [line["event"] for line in lines]
    assert {line["logger"].partition(".")[0] for line in lines if line["level"] == "debug"} == {"bot"}
    with closing(sqlite3.connect("tapete.db")) as database:
        of_moves = "SELECT secret FROM moves UNION SELECT random_secret FROM moves"
        secrets = database.execute(f"SELECT next_secret FROM tables UNION {of_moves}").fetchall()
    assert secrets
    # The stand-in's interaction tokens contain the bot's.
    for private in (discord.token, "hunter2", ana.name, *(secret for (secret,) in secrets if secret)):
        assert private not in log


@pytest.mark.long
@pytest.mark.parametrize("scheme", ["https", "http"])
async def test_a_proxy_that_refuses_is_named_without_the_password(tmp_path, database_url, scheme):
    async with StandIn() as discord, proxy_to(discord, "me:another") as proxy:
        variables = unreachable_discord(scheme) | {"TAPETE_PROXY_URL": f"http://me:hunter2@{proxy}"}
        async with BotProcess(discord, tmp_path, database_url, **variables) as bot:
            assert await bot.process.wait() == 1
    assert bot.log.read_text().endswith("status 407): check TAPETE_PROXY_URL.\n")
    assert "hunter2" not in bot.log.read_text()


@pytest.mark.parametrize(("level", "shown"), [("debug", ["debug", "warning"]), ("warning", ["warning"])])
def test_the_level_decides_and_an_interactions_token_is_cut_from_any_line(capsys, level, shown):
    configure_logs(level)
    logging.getLogger("bot.chat").debug("a line")
    error = OSError("/api/v10/interactions/12/hunter2/callback, /api/v10/webhooks/34/hunter2")
    logging.getLogger("asyncio").warning("a task failed", exc_info=error)
    log = capsys.readouterr().err
    assert [json.loads(line)["level"] for line in log.splitlines()] == shown
    assert "hunter2" not in log


@pytest.mark.long
async def test_sigterm_ends_a_bot_whose_requests_are_never_answered(tmp_path, database_url):
    asked, over = asyncio.Event(), asyncio.Event()

    @web.middleware
    async def hang(request, handler):
        if request.path.endswith("/callback"):
            asked.set()
            await over.wait()
        return await handler(request)

    command = (sys.executable, "-c", RUN_IMPATIENTLY)
    async with asyncio.timeout(PATIENCE_SECONDS), StandIn(middlewares=[hang]) as discord:
        channel = discord.channel(discord.server("club"), "games")
        async with BotProcess(discord, tmp_path, database_url, command) as bot:
            await discord.ready()
            await discord.slash(discord.person("Ana"), channel, "acey deal")
            await asked.wait()
            assert await bot.stop() == 1
        over.set()
    assert "exiting with work unfinished" in bot.log.read_text()


@pytest.mark.long
@pytest.mark.both_databases
async def test_it_plays_where_no_memory_may_be_both_written_and_run(tmp_path, database_url):
    """PR_SET_MDWE is the kernel's form of the unit's MemoryDenyWriteExecute."""
    assert "\nMemoryDenyWriteExecute=yes\n" in UNIT.read_text()
    deny = "import ctypes, os, sys; ctypes.CDLL(None).prctl(65, 1, 0, 0, 0) and sys.exit(1)"
    if await (await asyncio.create_subprocess_exec(sys.executable, "-c", deny)).wait():
        pytest.skip("needs Linux 6.3")
    command = (
        sys.executable,
        "-c",
        f"{deny}; os.execv(sys.executable, [sys.executable, '-m', 'bot', 'run'])",
    )
    async with asyncio.timeout(PATIENCE_SECONDS), StandIn() as discord:
        channel, ana = discord.channel(discord.server("club"), "games"), discord.person("Ana")
        async with BotProcess(discord, tmp_path, database_url, command) as bot:
            await discord.ready()
            for name in ("acey deal", "raton start", "raton hint"):  # the rules call Python for these
                await (await discord.slash(ana, channel, name)).answer(PATIENCE_SECONDS)
            assert await bot.stop() == 0
    assert {json.loads(line)["level"] for line in bot.log.read_text().splitlines()} == {"info"}
