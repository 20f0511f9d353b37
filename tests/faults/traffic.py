"""Sits in front of the stand-in, and tells the requests that answer an interaction from all others."""

from aiohttp import web

from bot.playground.messages import UPDATE


class Traffic:
    def __init__(self):
        self.wordless = set()
        """The interactions whose callback only reset a menu or took buttons away."""

    @web.middleware
    async def middleware(self, request, handler):
        if request.path.endswith("/callback"):
            body = await request.json()
            if body["type"] == UPDATE and "content" not in body["data"]:
                self.wordless.add(int(request.match_info["id"]))
        return await handler(request)
