"""`tapete play --browser`."""

import asyncio
import threading
import webbrowser
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.util import find_spec

import discord
import typer

from bot.chat.client import Tapete
from bot.chat.send.faces import PICTURES
from bot.cli.failures import fail
from bot.config import Config
from bot.host.core import Host
from bot.serve import stop_on_signals
from bot.texts import Texts

EXTRA_MODULES = ("simcord", "linkify_it", "PIL", "regex")  # the `test` extra brings only some of them
TEXTS = Texts("en-US")  # simcord gives everyone this language


class SimulatedTapete(Tapete):
    async def setup_hook(self) -> None:
        await super().setup_hook()
        # simcord waits for all the work that began in a login or a click, and the timers never end.
        await self.timers.stop()
        self._composer.command_ids = {}  # it would show a link to a subcommand as raw markup


def play_in_browser(host_opener: Callable[[], AbstractAsyncContextManager[Host]]) -> None:
    if not all(map(find_spec, EXTRA_MODULES)):
        fail(TEXTS("browser-needs-extra"))
    asyncio.run(_play(host_opener))


async def _play(host_opener: Callable[[], AbstractAsyncContextManager[Host]]) -> None:
    from bot.playground.browser import showing  # which needs the extra

    stop = stop_on_signals()
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with host_opener() as host:
        client = SimulatedTapete(host, Config.model_construct().rate_limit, card_faces=True, shard_count=1)
        async with showing(client, PICTURES, TEXTS) as url:
            client.timers.start()  # from here, they are not simcord's to wait for
            typer.echo(TEXTS("browser-address", address=url))
            # A thread, because with some browsers the call returns only when they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await stop.wait()
            await client.finish_work()
