"""Calls the stand-in over plain HTTP, as a bot with no library would."""

import asyncio
from contextlib import asynccontextmanager

import aiohttp
import orjson

from bot.playground.discord.commands import SlashCommand
from bot.playground.discord.messages import REPLY

OK, INVALID = None, 50035
TEXT = {"content": "Table"}


def event(exchange):
    return orjson.loads(exchange.event)


async def until(holds):
    async with asyncio.timeout(10):
        while not holds():
            await asyncio.sleep(0.001)


class Caller:
    """Each call gives Discord's error code, or OK, and leaves the body in `last`, beside `response`."""

    def __init__(self, standin, session):
        self.standin, self.session = standin, session
        self.channel = standin.channel(standin.server("Club"), "general")
        root = {"id": "1", "name": "ask", "options": [{"name": "word", "type": 3}]}
        standin.commands["ask"] = SlashCommand("ask", root, root)

    @property
    def here(self):
        return self.standin.person("Ana"), self.channel

    def enter_a_thread(self):
        self.channel = self.standin.channel(self.channel.server, "side", self.channel)
        return self.channel

    async def __call__(self, method, path, body=None, file=None):
        sent = (
            {"data": {"payload_json": orjson.dumps(body).decode(), "files[0]": file}}
            if file
            else {"json": body}
        )
        async with self.session.request(method, self.standin.api_url + path, **sent) as response:
            self.last = await response.json(content_type=None)
            self.response = response
            return OK if response.ok else self.last["code"]

    async def post(self, body=TEXT, file=None):
        return await self("POST", f"/channels/{self.channel.id}/messages", body, file)

    async def edit(self, message, body=TEXT):
        return await self("PATCH", f"/channels/{self.channel.id}/messages/{message['id']}", body)

    async def delete(self, message):
        return await self("DELETE", f"/channels/{self.channel.id}/messages/{message['id']}")

    async def callback(self, exchange, kind, data=None, query="", file=None):
        path = f"/interactions/{exchange.id}/{event(exchange)['token']}/callback{query}"
        return await self("POST", path, {"type": kind, "data": data}, file)

    async def webhook(self, exchange, method, path, body=None):
        return await self(method, f"/webhooks/1/{event(exchange)['token']}{path}", body)

    async def edit_answer(self, exchange):
        return await self.webhook(exchange, "PATCH", "/messages/@original", TEXT)

    async def command(self):
        return await self.standin.slash(*self.here, "ask")

    async def answered(self):
        exchange = await self.command()
        assert await self.callback(exchange, REPLY, TEXT) == OK
        return exchange

    async def table(self):
        assert await self.post() == OK
        return self.last


@asynccontextmanager
async def calling(standin):
    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {standin.token}"}) as session:
        yield Caller(standin, session)
