"""The client in this process, talking HTTP and the gateway's protocol to the playground's stand-in.

simcord replaces discord.py's requests and its login, and those are what these tests are about.
"""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.chat.client import Tapete
from bot.playground.standin import StandIn
from tests.faults.api import Api
from tests.faults.rig import answer, until


class Wire:
    """Ana manages the server. The bot runs the first of two shards, whose turn to log in is always now."""

    def __init__(self, stand_in, api, host):
        self.stand_in, self.api, self.host = stand_in, api, host
        self.server = stand_in.server("club")
        self.channel = stand_in.channel(self.server, "games")
        self.ana, self.ben = stand_in.person("Ana", admin=True), stand_in.person("Ben")

    @asynccontextmanager
    async def serving(self, **options):
        options |= {"shard_count": 2, "shard_ids": [0], "guild_ready_timeout": 0.01}
        async with Tapete(self.host, 10_000, **options) as self.client:
            await self.client.login(self.stand_in.token)
            running = asyncio.create_task(self.client.connect())
            try:
                await self.client.wait_until_ready()
                await self.settled()
                yield self
            finally:
                await self.client.finish_work()
        await running

    async def settled(self):
        """Waits for the handlers of the events that have arrived, which discord.py runs as named tasks."""

        def handling():
            names = [task.get_name() for task in asyncio.all_tasks()]
            return any(name.startswith(("discord.py: on_", "CommandTree")) for name in names)

        await until(lambda: not handling(), "the bot to handle its events")

    async def slash(self, person, command, channel=None, **options):
        """Returns the answer, once the bot has sent all that it is going to."""
        return await self._finished(self.stand_in.slash(person, channel or self.channel, command, **options))

    async def click(self, person, message, custom_id):
        return await self._finished(self.stand_in.click(person, self.channel, message, custom_id))

    @property
    def messages(self):
        return list(self.channel.messages.values())

    async def _finished(self, sending):
        message = await answer(await sending)
        await self.settled()
        return message


@pytest.fixture
async def offline(host, monkeypatch):
    """Everything but the bot, which `serving` starts."""
    api = Api()
    async with StandIn(shards=2, middlewares=[api.middleware]) as stand_in:
        monkeypatch.setattr(discord.http.Route, "BASE", stand_in.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(stand_in.gateway_url))
        yield Wire(stand_in, api, host)


@pytest.fixture
async def wire(offline):
    async with offline.serving() as wire:
        yield wire
