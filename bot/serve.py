"""Puts the parts together and serves Discord, or a stand-in for it, until told to stop."""

import asyncio
import gc
import logging
import os
import signal
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from typing import Any
from urllib.parse import unquote

import aiohttp
import discord
import prometheus_client
import yarl
from aiohttp import web
from discord.gateway import DiscordWebSocket

from bot import telemetry
from bot.chat.client import Tapete
from bot.config import Config, ConfigError
from bot.engine import RuleError
from bot.engine.pool import Engine
from bot.games import load_games
from bot.host.core import Croupier, Host, Origin, Person, Refused
from bot.host.tables.play import rehearse
from bot.host.tables.request import Request
from bot.screens.table import shared_screen
from bot.store.connect import describe
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.queries import house as house_queries

log = logging.getLogger(__name__)

NEW_OBJECTS_BETWEEN_COLLECTIONS = 50_000
REJECTED = (
    "Discord rejected the token: reset it in the developer portal, under Bot, and set DISCORD_TOKEN again."
)

LONGEST_SECONDS = 25  # Kubernetes kills after 30, and the files in deploy/ after 60

# Whoever probes waits only a few seconds, and should get an answer within them.
PING_SECONDS = 2


async def serve_until_signalled(config: Config) -> None:
    await serve(config, stop_on_signals().wait, card_faces=True)


async def serve(config: Config, until: Callable[[], Awaitable[object]], card_faces: bool = False) -> None:
    config.token()  # so that a missing one stops the start before anything is opened
    async with hosting(config, time.time, Croupier()) as host:
        await serve_with(host, config, lambda _: until(), card_faces)


@asynccontextmanager
async def hosting(config: Config, clock: Callable[[], float], croupier: Croupier) -> AsyncIterator[Host]:
    allows_betting = config.betting == "on"
    games = {
        name: game
        for name, game in load_games(config.games).items()
        if allows_betting or not game.is_for_betting
    }
    for name in (game.name for game in games.values() if not game.has_history_command):
        log.warning("/%s keeps its own commands, so the bot's History of it opens only by its button", name)
    with closing(Engine()) as engine:
        telemetry.ENVIRONMENTS.set_function(lambda: engine.environments)
        async with Database(config.database_url) as db:
            log.info("using the database %s", describe(db.url))
            yield Host(db, engine, games, clock, croupier, allows_betting)


async def serve_with(
    host: Host, config: Config, until: Callable[[Tapete], Awaitable[object]], card_faces: bool = False
) -> None:
    """Moves in flight when `until` returns are finished and answered before the connection closes."""
    prepare_library(config)
    async with AsyncExitStack() as stack:
        client = Tapete(host, config.rate_limit, card_faces, **client_options(config))
        await stack.enter_async_context(client)
        await _warm_up(host)
        if config.http_port:
            await stack.enter_async_context(serving_health(client, config.http_host, config.http_port))
        running = [asyncio.ensure_future(each) for each in (_connect(client, config), until(client))]
        done, pending = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
        await client.finish_work()
        for task in pending:
            task.cancel()
        for task in done:
            task.result()


async def _warm_up(host: Host) -> None:
    """Rehearses each game's opening, so that no player waits for what is done only once."""
    nobody = Origin(0, Person(0, "-"), server_id=0, channel_id=0)
    for game in host.games.values():
        for opening in game.openings[:1]:
            with suppress(Refused, RuleError, LookupError):  # a player's command reports any fault
                if table := await rehearse(host, nobody, Request(game.name, opening.verb, opening.arguments)):
                    shared_screen(table)
    # The collector need not walk through all that again, nor run several times within one move.
    gc.freeze()
    # The older generations get their turn as soon, or garbage would pile up there for millions of objects.
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS, 1, 1)


def client_options(config: Config) -> dict[str, Any]:
    options: dict[str, Any] = {"shard_count": config.shard_count, "shard_ids": config.shard_ids or None}
    if proxy := config.proxy_url:
        # The password goes apart from the address, which aiohttp quotes in its errors.
        options["proxy"] = f"{proxy.scheme}://{proxy.host}:{proxy.port}"
        if proxy.username or proxy.password:
            user, password = unquote(proxy.username or ""), unquote(proxy.password or "")
            options["proxy_auth"] = aiohttp.BasicAuth(user, password, "utf-8")
    return options


def prepare_library(config: Config) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if config.api_url:
        discord.http.Route.BASE = str(config.api_url).rstrip("/")
    if config.gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(config.gateway_url))


async def _connect(client: Tapete, config: Config) -> None:
    try:
        await client.login(config.token())
        if config.gateway_url and not config.shard_count:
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


def stop_on_signals() -> asyncio.Event:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()

    def begin_stopping(*_: object) -> None:
        # A thread, because what hangs may be the loop itself, or a driver's thread that the exit waits for.
        limit = threading.Timer(LONGEST_SECONDS, _give_up)
        limit.daemon = True
        limit.start()
        with suppress(RuntimeError):  # the loop has ended already
            loop.call_soon_threadsafe(stop.set)

    for each in (signal.SIGTERM, signal.SIGINT):
        signal.signal(each, begin_stopping)
    return stop


def _give_up() -> None:
    """As safe as `kill -9`: a move is either committed or was never answered."""
    log.error("still not stopped after %s seconds, so exiting with work unfinished", LONGEST_SECONDS)
    os._exit(1)


@asynccontextmanager
async def serving_health(client: Tapete, host: str, port: int) -> AsyncIterator[None]:
    async def alive(_: web.Request) -> web.Response:
        return web.Response(text="ok\n")

    async def ready(_: web.Request) -> web.Response:
        obstacle = await _obstacle(client)
        return web.Response(text=f"{obstacle or 'ok'}\n", status=503 if obstacle else 200)

    async def metrics(_: web.Request) -> web.Response:
        headers = {"Content-Type": prometheus_client.CONTENT_TYPE_LATEST}
        return web.Response(body=prometheus_client.generate_latest(), headers=headers)

    app = web.Application()
    app.add_routes([web.get("/healthz", alive), web.get("/readyz", ready), web.get("/metrics", metrics)])
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise ConfigError(
                f"Cannot listen on {host}:{port} ({error.strerror}): change TAPETE_HTTP_PORT."
            ) from None
        yield
    finally:
        await runner.cleanup()


async def _obstacle(client: Tapete) -> str:
    if client.gate.closing:
        return "stopping"
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return "not connected to Discord"
    try:
        async with asyncio.timeout(PING_SECONDS):
            await house_queries.ping(client.host.db)
    except (StoreError, TimeoutError):
        return "no database"
    return ""
