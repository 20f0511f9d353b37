"""`tapete play`, in the terminal or in a browser."""

import asyncio
import logging
import threading
import time
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

import discord
import typer
from pydantic import HttpUrl, SecretStr, WebsocketUrl

from bot.chat.client import Tapete
from bot.chat.send.faces import pictures_for
from bot.cli.failures import fail, in_one_line, warn
from bot.config import PLAYGROUND_FILE, Config, load_game_folders
from bot.engine import RuleError
from bot.host.core import Host
from bot.playground.discord.standin import StandIn
from bot.playground.terminal import prompt
from bot.playground.terminal.seat import set_the_scene
from bot.playground.terminal.threads import keep_threads
from bot.serve import hosting, serve_with, stop_on_signals
from bot.store.backup import require_writable
from bot.store.connect import parse_url
from bot.telemetry import configure_logs
from bot.texts import Texts
from bot.workshop.bench import Bench
from bot.workshop.controls import Controls, close_unfit_tables

PIPED_COMMANDS = 1000  # a pipe types faster than the rate limit lets people
BROWSER_MODULES = ("simcord", "linkify_it", "PIL", "regex")  # the `test` extra brings only some of them
PRINTING_SECONDS = 0.2
THREADS_FILE = Path("tapete-play-threads.json")
TEXTS = Texts("en-US")  # simcord gives everyone this language


def play(seed: int | None, in_a_browser: bool) -> None:
    if in_a_browser and not all(map(find_spec, BROWSER_MODULES)):
        fail(TEXTS("browser-needs-extra"))
    configure_logs("error")
    logging.getLogger("bot.chat.explain").addFilter(_is_not_of_the_rules)
    with in_one_line(advice=f"The playground keeps its chips in {PLAYGROUND_FILE}, in this folder."):
        # No other variable is read from the environment, which may name a real bot's token and database.
        config = Config.model_construct(
            database_url=f"sqlite:///{PLAYGROUND_FILE}",
            rate_limit=PIPED_COMMANDS,
            games=load_game_folders(warn),
        )
        if not Path(PLAYGROUND_FILE).exists():  # deleting it clears everything
            THREADS_FILE.unlink(missing_ok=True)
        require_writable(parse_url(config.database_url))
        playing = _in_a_browser if in_a_browser else _in_the_terminal
        asyncio.run(playing(config, Bench(time.time, seed)))


def _is_not_of_the_rules(record: logging.LogRecord) -> bool:
    """The playground tells of a step that fails by itself, with the file and the line."""
    return not any(isinstance(each, RuleError) and each.rule for each in record.args or ())


@asynccontextmanager
async def _hosting(config: Config, bench: Bench) -> AsyncIterator[Host]:
    """The rules may have been edited since the last run."""
    async with hosting(config, bench.now, bench) as host:
        for line in await close_unfit_tables(host, TEXTS):
            typer.echo(line)
        yield host


async def _in_the_terminal(config: Config, bench: Bench) -> None:
    async with StandIn() as stand_in, _hosting(config, bench) as host:
        keep_threads(stand_in, set_the_scene(stand_in), THREADS_FILE)
        addresses = {
            "discord_token": SecretStr(stand_in.token),
            "api_url": HttpUrl(stand_in.api_url),
            "gateway_url": WebsocketUrl(stand_in.gateway_url),
        }
        await serve_with(
            host,
            config.model_copy(update=addresses),
            lambda client: prompt.play(stand_in, Controls(bench, client, config.games)),
        )


class SimulatedTapete(Tapete):
    async def setup_hook(self) -> None:
        await super().setup_hook()
        # simcord waits for all the work that began in a login or a click, and the timers never end.
        await self.timers.stop()
        self._composer.command_ids = {}  # it would show a link to a subcommand as raw markup


async def _in_a_browser(config: Config, bench: Bench) -> None:
    from bot.playground.browser import showing  # which needs the extra

    stop = stop_on_signals()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with _hosting(config, bench) as host:
        client = SimulatedTapete(host, config.rate_limit, card_faces=True, shard_count=1)
        controls = Controls(bench, client, config.games)
        async with showing(client, pictures_for(client.host.games.values()), TEXTS) as url:
            client.timers.start()  # from here, they are not simcord's to wait for
            typer.echo(TEXTS("browser-address", address=url))
            # A thread, because with some browsers the call returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            while not stop.is_set():
                await asyncio.sleep(PRINTING_SECONDS)
                for line in controls.news(TEXTS):
                    typer.echo(line)
            await client.finish_work()
