"""The client in this process, talking HTTP and the gateway's protocol to the playground's stand-in.

simcord replaces discord.py's requests and its login, and those are what these tests are about.
"""

import asyncio
from contextlib import asynccontextmanager

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.chat import timers
from bot.chat.client import Tapete
from bot.chat.send import outbox, reply
from bot.playground.discord.messages import is_private
from bot.playground.discord.standin import StandIn
from tests.faults.api import Api
from tests.faults.offers import offers
from tests.faults.rig import answer, until

HASTE = 100


def labels(message):
    return [each.label for each in offers(message)]


class Wire:
    """Ana manages the server. The bot runs the first of two shards, whose turn to log in is always now."""

    def __init__(self, stand_in, api, host):
        self.stand_in, self.api, self.host = stand_in, api, host
        self.server = stand_in.server("club")
        self.channel = stand_in.channel(self.server, "games")
        self.ana, self.ben = stand_in.person("Ana", admin=True), stand_in.person("Ben")

    @asynccontextmanager
    async def serving(self, shard=0, **options):
        options |= {"shard_count": 2, "shard_ids": [shard], "guild_ready_timeout": 0.01}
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
        """Waits until the bot has sent all that it is going to."""
        await self.handled()
        await until(lambda: not self.client.keeper.outbox.working, "the messages to catch up")

    async def handled(self):
        """Waits for the handlers of the events that have arrived, which discord.py runs as named tasks."""

        def handling():
            names = [task.get_name() for task in asyncio.all_tasks()]
            return any(name.startswith(("discord.py: on_", "CommandTree")) for name in names)

        await until(lambda: not handling(), "the bot to handle its events")

    async def slash(self, person, command, channel=None, **options):
        """Returns the answer as it stands, once the bot has sent all that it is going to."""
        return await self._finished(self.stand_in.slash(person, channel or self.channel, command, **options))

    async def click(self, person, message, custom_id):
        return await self._finished(self.stand_in.click(person, self.channel, message, custom_id))

    @property
    def messages(self):
        return list(self.channel.messages.values())

    @property
    def live_tables(self):
        return [
            each for each in self.messages if each["embeds"] and each["components"] and not is_private(each)
        ]

    def seen_only_by(self, person):
        private = [each for each in self.messages if is_private(each)]
        return [each for each in private if each["interaction_metadata"]["user"]["id"] == str(person.id)]

    def hand_of(self, person):
        """There is never more than one."""
        [hand] = [each for each in self.seen_only_by(person) if {"🔒 Fair?", "History"} & {*labels(each)}]
        return hand

    async def tap(self, person, message, label):
        """Sends a press of the button whose label starts so, and waits for nothing."""
        button = next(each for each in offers(message) if each.label.startswith(label))
        return await self.stand_in.click(person, self.channel, message, button.custom_id)

    async def press(self, person, message, label):
        return await self._finished(self.tap(person, message, label))

    def skip(self, seconds):
        self.host.clock.now += seconds
        self.stand_in.skip(seconds)

    async def _finished(self, sending):
        exchange = await sending
        message = await answer(exchange)
        await self.settled()
        return exchange.channel.messages.get(message["id"], message)


@pytest.fixture
async def offline(host, monkeypatch):
    """Everything but the bot, which `serving` starts."""
    api = Api()
    monkeypatch.setattr(outbox, "PAUSES", tuple(pause / HASTE for pause in outbox.PAUSES))
    monkeypatch.setattr(timers, "SWEEP_SECONDS", 0.05)
    monkeypatch.setattr(timers, "SLOW_SWEEP_SECONDS", 0.05)
    # A busy machine must not turn an answer that is meant to be quick into a deferred one.
    monkeypatch.setattr(reply, "DEFER_AFTER_SECONDS", 2.9)
    async with StandIn(shards=2, middlewares=[api.middleware]) as stand_in:
        stand_in.rate_limits.hasten(HASTE)
        monkeypatch.setattr(discord.http.Route, "BASE", stand_in.api_url)
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(stand_in.gateway_url))
        yield Wire(stand_in, api, host)


@pytest.fixture
async def wire(offline):
    async with offline.serving() as wire:
        yield wire
