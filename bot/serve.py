"""Puts the parts together and serves Discord, or a stand-in for it, until told to stop."""

import asyncio
import signal
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot import metrics
from bot.chat.client import Tapete
from bot.config import ConfigError, Settings
from bot.engine.pool import Engine
from bot.games import find_games
from bot.health import serving_health
from bot.host.core import Host
from bot.paths import shipped
from bot.store.database import Database

REJECTED = (
    "Discord rejected the token: reset it in the developer portal, under Bot, and set DISCORD_TOKEN again."
)


def build_engine() -> Engine:
    functions = {
        name: function for game in find_games().values() for name, function in game.functions.items()
    }
    return Engine(shipped("rules"), functions)


async def serve_until_signalled(settings: Settings) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for each in (signal.SIGTERM, signal.SIGINT):
        signal.signal(each, lambda *_: loop.call_soon_threadsafe(stop.set))
    await serve(settings, stop.wait)


async def serve(settings: Settings, until: Callable[[], Awaitable[object]]) -> None:
    """Moves in flight when `until` returns are finished and answered before the connection closes."""
    token = settings.token()
    _prepare_library(settings)
    async with AsyncExitStack() as stack:
        engine = stack.enter_context(closing(build_engine()))
        metrics.ENVIRONMENTS.set_function(lambda: engine.environments)
        db = await stack.enter_async_context(Database(settings.database_url))
        sharding = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids or None}
        client = Tapete(Host(db, engine, time.time), find_games(), settings.rate_limit, **sharding)
        await stack.enter_async_context(client)
        if settings.http_port:
            await stack.enter_async_context(serving_health(client, settings.http_host, settings.http_port))
        running = [asyncio.ensure_future(each) for each in (_connect(client, settings, token), until())]
        done, pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        await client.finish_work()
        for task in pending:
            task.cancel()
        for task in done:
            task.result()


def _prepare_library(settings: Settings) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if settings.api_url:
        discord.http.Route.BASE = str(settings.api_url).rstrip("/")
    if settings.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.gateway_url))


async def _connect(client: Tapete, settings: Settings, token: str) -> None:
    try:
        await client.login(token)
        if settings.gateway_url and not settings.shard_count:
            # Left to ask for the count itself, discord.py would take the gateway's address from that answer.
            client.shard_count, *_ = await client.http.get_bot_gateway()
        await client.connect()
    except discord.LoginFailure:
        raise ConfigError(REJECTED) from None
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise ConfigError(REJECTED) from None
        if closed.code in (4010, 4011):
            raise ConfigError("Discord refused the shards: correct or unset TAPETE_SHARD_COUNT.") from None
        raise
