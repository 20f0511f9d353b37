"""Sits in front of the stand-in's REST API: notes each request, and spoils those that a test names."""

import asyncio
import math
import re
from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

from bot.playground.discord.world import respond

CALLBACK, POST = r"POST .*/callback", r"POST .*/channels/\d+/messages"
FOLLOW_UP, EDIT, SYNC = r"POST .*/webhooks/.*", r"PATCH .*/@original", r"PUT .*/commands"
THREAD, CHANNEL_EDIT = r"POST .*/threads", r"PATCH .*/channels/\d+/messages/\d+"


@dataclass
class Failure:
    pattern: str
    spoil: Callable
    one_in: int = 1
    times: float = math.inf
    takes_effect: bool = False
    """Whether Discord does what was asked, and only its answer goes wrong."""
    seen: int = 0
    refused: set[str] = field(default_factory=set)

    def strikes(self, request):
        """An occasional failure spares the retry, or chance would now and then use up all five."""
        if not re.fullmatch(self.pattern, request) or (self.one_in > 1 and request in self.refused):
            return False
        self.seen += 1
        if self.seen % self.one_in or self.seen > self.times:
            return False
        self.refused.add(request)
        return True


class Api:
    """The keywords of each way to fail are those of `Failure`."""

    def __init__(self):
        self.requests, self.spoiled, self._failures = [], [], []

    def count(self, pattern):
        return sum(bool(re.fullmatch(pattern, request)) for request in self.requests)

    def failing(self, pattern, status, code=0, body=(), **when):
        async def refuse(*_):
            response = respond(
                {"code": code, "message": "Planted", "retry_after": 0.05, **dict(body)}, status
            )
            response.headers["Via"] = "1.1 google"  # discord.py takes a 429 without it for a ban
            return response

        return self._planted(Failure(pattern, refuse, **when))

    def banning(self, pattern, seconds, **when):
        async def refuse(*_):
            return web.Response(status=429, headers={"Retry-After": str(seconds)})

        return self._planted(Failure(pattern, refuse, **when))

    def cutting(self, pattern, **when):
        async def cut(request, _):
            await request.read()
            request.transport.abort()
            return web.Response()

        return self._planted(Failure(pattern, cut, **when))

    @contextmanager
    def silent(self, pattern, **when):
        over = asyncio.Event()

        async def say_nothing(*_):
            await over.wait()
            return web.Response(status=504)

        try:
            with self._planted(Failure(pattern, say_nothing, **when)) as failure:
                yield failure
        finally:
            over.set()

    @contextmanager
    def delaying(self, pattern, takes_effect=False, **when):
        """Holds each request until the block ends. With `takes_effect`, only its answer is held."""
        over = asyncio.Event()

        async def hold(request, handler):
            await request.read()  # now, since aiohttp drops an unread body when its sender dies
            response = await handler(request) if takes_effect else None
            await over.wait()
            return response if takes_effect else await handler(request)

        try:
            with self._planted(Failure(pattern, hold, **when)) as failure:
                yield failure
        finally:
            over.set()

    @contextmanager
    def _planted(self, failure):
        self._failures.append(failure)
        try:
            yield failure
        finally:
            self._failures.remove(failure)

    @web.middleware
    async def middleware(self, request, handler):
        line = f"{request.method} {request.path}"
        self.requests.append(line)
        for failure in self._failures:
            if failure.strikes(line):
                self.spoiled.append(line)
                if failure.takes_effect:
                    await handler(request)
                return await failure.spoil(request, handler)
        return await handler(request)
