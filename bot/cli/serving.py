"""`tapete run` and `tapete play`."""

import asyncio
import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from pydantic import HttpUrl, SecretStr, WebsocketUrl

from bot.cli.browsing import play_in_browser
from bot.cli.failures import in_one_line, warn
from bot.config import Config, load_config, load_game_folders
from bot.engine.pool import Engine
from bot.games import load_games
from bot.host.core import Host
from bot.serve import serve, serve_until_signalled
from bot.store.backup import require_writable
from bot.store.connect import describe, parse_url
from bot.store.database import Database
from bot.telemetry import configure_logs

if sys.platform == "win32":
    from asyncio import run as run_loop
else:
    from uvloop import run as run_loop  # which takes a tenth off a command's processor time

log = logging.getLogger("bot.cli")

PLAYGROUND_DATABASE = "sqlite+aiosqlite:///tapete-play.db"
PIPED_COMMANDS = 1000  # a pipe types faster than the rate limit lets people


def run() -> None:
    configure_logs("info")  # for warnings about the settings, which hold the real level
    with in_one_line():
        config = load_config(log.warning)
        url = parse_url(config.database_url)
    configure_logs(config.log_level)
    with in_one_line(f"use the database {describe(url)}"):
        require_writable(url)
        run_loop(serve_until_signalled(config))


def play(browser: bool) -> None:
    configure_logs("error")
    with in_one_line(advice="The playground keeps its chips in tapete-play.db, in this folder."):
        require_writable(parse_url(PLAYGROUND_DATABASE))
        if browser:
            play_in_browser(_playground_host)
        else:
            asyncio.run(_play())


@asynccontextmanager
async def _playground_host() -> AsyncIterator[Host]:
    games = load_games(load_game_folders(warn))
    with closing(Engine()) as engine:
        async with Database(PLAYGROUND_DATABASE) as db:
            yield Host(db, engine, games, time.time)


async def _play() -> None:
    # Imported here, so that a bot that serves Discord does not carry them.
    from bot.playground.discord.standin import StandIn
    from bot.playground.terminal import prompt

    async with StandIn() as stand_in:
        # No other variable is read from the environment, which may name a real bot's token and database.
        config = Config.model_construct(
            discord_token=SecretStr(stand_in.token),
            database_url=PLAYGROUND_DATABASE,
            api_url=HttpUrl(stand_in.api_url),
            gateway_url=WebsocketUrl(stand_in.gateway_url),
            rate_limit=PIPED_COMMANDS,
            games=load_game_folders(warn),
        )
        await serve(config, lambda: prompt.play(stand_in))
