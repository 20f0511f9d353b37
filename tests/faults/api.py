"""Sits in front of the stand-in's REST API: notes each request, and refuses those that a test names."""

import itertools
import re
from contextlib import contextmanager
from dataclasses import dataclass

from aiohttp import web

from bot.playground.rest import respond

CALLBACK, POST = r"POST .*/callback", r"POST .*/channels/\d+/messages"


@dataclass
class Failure:
    pattern: str
    status: int
    code: int
    turns: itertools.cycle
    count: int = 0


class Api:
    def __init__(self):
        self.requests, self._failures = [], []

    def count(self, pattern):
        return sum(bool(re.fullmatch(pattern, request)) for request in self.requests)

    @contextmanager
    def failing(self, pattern, status, code=0, one_in=1):
        failure = Failure(pattern, status, code, itertools.cycle(range(one_in)))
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
            if re.fullmatch(failure.pattern, line) and next(failure.turns) == 0:
                failure.count += 1
                body = {"code": failure.code, "message": "Planted", "retry_after": 0.05}
                response = respond(body, failure.status)
                response.headers["Via"] = "1.1 google"  # discord.py takes a 429 without it for a ban
                return response
        return await handler(request)
