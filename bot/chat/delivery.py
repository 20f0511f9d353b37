"""What every request that carries a message shares: how it can fail, and what is done then."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import aiohttp
import discord

from bot import metrics

log = logging.getLogger(__name__)

CONNECTION_LOST = (aiohttp.ClientConnectionError, aiohttp.ClientPayloadError, ConnectionError)
# OSError includes TimeoutError.
UNDELIVERED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

Taken = TypeVar("Taken")


async def send_again_if_cut(request: Callable[[], Awaitable[Taken]]) -> Taken:
    """discord.py repeats a request after a reset, but knows only the error numbers of macOS and Windows."""
    with suppress(*CONNECTION_LOST):
        return await request()
    return await request()


def note_undelivered(error: Exception) -> None:
    """An error's text may hold the request's address, and with it the interaction's token."""
    metrics.UNDELIVERED.inc()
    facts = {
        "error": type(error).__name__,
        "status": getattr(error, "status", 0),
        "code": getattr(error, "code", 0),
    }
    log.warning("Discord did not take a message", extra=facts)
