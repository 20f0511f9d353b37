"""The whole bot in this process, on the playground's stand-in, with a clock that the test moves."""

import asyncio
from contextlib import asynccontextmanager
from types import SimpleNamespace
from unittest.mock import patch

import discord
from discord.gateway import DiscordWebSocket
from pydantic import HttpUrl, SecretStr, WebsocketUrl

from bot import serve
from bot.chat.table.options import parse_move
from bot.config import Config
from bot.games.raton import solver
from bot.limits import DAY
from bot.playground.discord.standin import StandIn
from tests.support.raton import typed


def button_ids(message):
    """By label."""
    return {
        button["label"].replace("\u00a0", " "): button["custom_id"]
        for row in message["components"]
        for button in row["components"]
    }


def text(message):
    return "\n".join([message["content"], *(embed["description"] for embed in message["embeds"])])


class Stage:
    """People and channels go by name. Ana manages the server, and the channel `dm` is a direct message."""

    def __init__(self, now):
        self.stand_in, self.now = StandIn(), now
        self.server = self.stand_in.server("club")
        self.stand_in.person("Ana", admin=True)

    def channel(self, name):
        return self.stand_in.channel(None if name == "dm" else self.server, name)

    async def slash(self, who, where, command, /, **options):
        person = self.stand_in.person(who)
        exchange = await self.stand_in.slash(person, self.channel(where), command, **options)
        return await exchange.answer(timeout=60)

    async def click(self, who, where, message, custom_id):
        channel = self.channel(where)
        channel.messages[message["id"]] = message
        exchange = await self.stand_in.click(self.stand_in.person(who), channel, message, custom_id)
        answer = await exchange.answer(timeout=60)
        if answer["id"] != message["id"] or text(answer) != text(message) or answer["components"]:
            return answer
        # An answer that pings takes the old buttons away first, and then posts the table.
        async with asyncio.timeout(60):
            while int(max(channel.messages, key=int)) < exchange.id:
                await asyncio.sleep(0.01)
        return channel.messages[max(channel.messages, key=int)]

    async def press(self, who, where, message, label):
        return await self.click(who, where, message, button_ids(message)[label])

    async def solve_the_puzzle(self, who, where):
        position = solver.puzzle(self.now // DAY)
        board = await self.slash(who, where, "raton puzzle")
        while True:
            move = solver.best_move(position)
            board = await self.slash(who, where, "raton move", to=typed(move))
            if "Solved" in text(board):
                return board
            reply = text(board).partition("Last:")[2].splitlines()[0].split("·")[-1]
            position = position.after(move).after(parse_move(reply))


@asynccontextmanager
async def staged(database_url, now, channels=()):
    """The bot may post at once in these `channels`."""
    stage, over = Stage(now), asyncio.Event()
    for name in channels:
        stage.channel(name)
    async with stage.stand_in as stand_in:
        settings = Config.model_construct(
            discord_token=SecretStr(stand_in.token),
            database_url=database_url,
            api_url=HttpUrl(stand_in.api_url),
            gateway_url=WebsocketUrl(stand_in.gateway_url),
            rate_limit=100_000,
        )
        with (
            patch.object(serve, "time", SimpleNamespace(time=lambda: stage.now)),
            # Serving points discord.py at the stand-in. These two put its addresses back.
            patch.object(discord.http.Route, "BASE", discord.http.Route.BASE),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", DiscordWebSocket.DEFAULT_GATEWAY),
        ):
            serving = asyncio.create_task(serve.serve(settings, over.wait))
            ready = asyncio.create_task(stand_in.ready())
            await asyncio.wait([serving, ready], return_when=asyncio.FIRST_COMPLETED)
            try:
                assert ready.done(), "the bot did not start"
                yield stage
            finally:
                ready.cancel()
                over.set()
                await serving
