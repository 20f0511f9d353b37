"""/healthz, /readyz and /metrics."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import prometheus_client
from aiohttp import web

from bot.chat.client import Tapete
from bot.envfile import ConfigError
from bot.store import upkeep
from bot.store.errors import StoreError

# Whoever probes waits only a few seconds, and should get an answer within them.
PING_SECONDS = 2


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
            await upkeep.ping(client.host.db)
    except (StoreError, TimeoutError):
        return "no database"
    return ""
