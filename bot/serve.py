"""Puts the parts together and serves Discord, or a stand-in for it, until told to stop."""

import asyncio
import gc
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, closing
from typing import Any
from urllib.parse import unquote

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot import metrics
from bot.chat.client import Tapete
from bot.config import Settings
from bot.engine.pool import Engine
from bot.envfile import ConfigError
from bot.games import load_games
from bot.health import serving_health
from bot.host.core import Host
from bot.shutdown import stop_on_signals
from bot.store.address import describe
from bot.store.database import Database

log = logging.getLogger(__name__)

NEW_OBJECTS_BETWEEN_COLLECTIONS = 5000
REJECTED = (
    "Discord rejected the token: reset it in the developer portal, under Bot, and set DISCORD_TOKEN again."
)


async def serve_until_signalled(settings: Settings) -> None:
    # The collector need not walk through the libraries, nor run several times within one move.
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)
    await serve(settings, stop_on_signals().wait, card_faces=True)


async def serve(settings: Settings, until: Callable[[], Awaitable[object]], card_faces: bool = False) -> None:
    """Moves in flight when `until` returns are finished and answered before the connection closes."""
    token = settings.token()
    _prepare_library(settings)
    async with AsyncExitStack() as stack:
        games = load_games(settings.games)
        engine = stack.enter_context(closing(Engine()))
        metrics.ENVIRONMENTS.set_function(lambda: engine.environments)
        db = await stack.enter_async_context(Database(settings.database_url))
        log.info("using the database %s", describe(db.url))
        options = _client_options(settings)
        client = Tapete(Host(db, engine, games, time.time), settings.rate_limit, card_faces, **options)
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


def _client_options(settings: Settings) -> dict[str, Any]:
    options: dict[str, Any] = {"shard_count": settings.shard_count, "shard_ids": settings.shard_ids or None}
    if proxy := settings.proxy_url:
        # The password goes apart from the address, which aiohttp quotes in its errors.
        options["proxy"] = f"{proxy.scheme}://{proxy.host}:{proxy.port}"
        if proxy.username or proxy.password:
            user, password = unquote(proxy.username or ""), unquote(proxy.password or "")
            options["proxy_auth"] = aiohttp.BasicAuth(user, password, "utf-8")
    return options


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
