"""Sits in front of the stand-in, and tells the requests that answer an interaction from all others."""

import asyncio
from contextlib import contextmanager

from aiohttp import web

from bot.playground.discord.messages import DEFER, DEFER_SILENTLY, UPDATE
from bot.playground.discord.standin import is_about_a_message
from bot.playground.discord.world import is_upload


class Traffic:
    def __init__(self):
        self.wordless = set()
        """The interactions whose callback only reset a menu or took buttons away."""
        self.held = []
        """For each request that is held open, its token's interaction or 0, and its message."""
        self._deferred, self._release, self._is_answered = set(), None, None

    @contextmanager
    def holding(self, is_answered):
        """Only answers take effect, and the bot does not hear back even of some of those."""
        self._release, self._is_answered = asyncio.Event(), is_answered
        try:
            yield
        finally:
            self._release.set()
            self._release, self.held = None, []

    @web.middleware
    async def middleware(self, request, handler):
        interaction = int(request.match_info.get("token", "0").partition("-")[0])
        if request.path.endswith("/callback"):
            return await self._callback(interaction, request, handler)
        if self._release and is_about_a_message(request):
            # Now, since aiohttp drops an unread body when its sender dies.
            await (request.post() if is_upload(request) else request.read())
            if interaction not in self._deferred or await self._is_answered(interaction):
                await self._hold(interaction, request.match_info.get("message", ""))
        return await handler(request)

    async def _callback(self, interaction, request, handler):
        body = await request.json()
        if body["type"] == UPDATE and "content" not in body["data"]:
            self.wordless.add(interaction)
        if body["type"] in (DEFER, DEFER_SILENTLY):
            self._deferred.add(interaction)
            return await handler(request)
        response = await handler(request)
        if len(self.held) % 2:
            await self._hold(interaction, "@original")
        return response

    async def _hold(self, interaction, message):
        if self._release:
            self.held.append((interaction, message))
            await self._release.wait()
