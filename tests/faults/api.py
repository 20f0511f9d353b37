"""Sits in front of the stand-in's REST API: notes each request, and refuses those that a test names."""

import re
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

from bot.playground.rest import respond

CALLBACK, POST = r"POST .*/callback", r"POST .*/channels/\d+/messages"


@dataclass
class Failure:
    pattern: str
    status: int
    code: int
    one_in: int
    seen: int = 0
    refused: set[str] = field(default_factory=set)

    def strikes(self, request):
        """An occasional failure spares the retry, or chance would now and then use up all five."""
        if not re.fullmatch(self.pattern, request) or (self.one_in > 1 and request in self.refused):
            return False
        self.seen += 1
        if self.seen % self.one_in:
            return False
        self.refused.add(request)
        return True


class Api:
    def __init__(self):
        self.requests, self._failures = [], []

    def count(self, pattern):
        return sum(bool(re.fullmatch(pattern, request)) for request in self.requests)

    @contextmanager
    def failing(self, pattern, status, code=0, one_in=1):
        failure = Failure(pattern, status, code, one_in)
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
                body = {"code": failure.code, "message": "Planted", "retry_after": 0.05}
                response = respond(body, failure.status)
                response.headers["Via"] = "1.1 google"  # discord.py takes a 429 without it for a ban
                return response
        return await handler(request)
