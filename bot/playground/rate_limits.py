"""Discord's rate limits: a bucket allows so many requests in a window that opens at the first of them."""

import math
import time
from dataclasses import dataclass

from aiohttp import web
from cachetools import LRUCache

from bot.playground.bodies import respond

GLOBAL = "global"
BUCKETS_KEPT = 20_000


def too_many_requests(seconds: float, is_global: bool, code: int = 0) -> web.Response:
    body = {
        "code": code,
        "message": "You are being rate limited.",
        "retry_after": _rounded_up(seconds),
        "global": is_global,
    }
    response = respond(body, 429)
    response.headers["Retry-After"] = str(math.ceil(seconds))
    response.headers["X-RateLimit-Scope"] = GLOBAL if is_global else "user"
    response.headers["Via"] = "1.1 google"  # discord.py takes a 429 without it for a ban
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    return response


def _rounded_up(seconds: float) -> float:
    """So that whoever waits that long is not early."""
    return math.ceil(seconds * 1000) / 1000


@dataclass(slots=True)
class Bucket:
    opened_at: float
    used: int = 0


@dataclass(slots=True)
class Quota:
    """What a bucket says to one request."""

    window: str
    granted: bool
    limit: int
    remaining: int
    reset_after: float

    def headers(self) -> dict[str, str]:
        if self.window == GLOBAL:  # Discord tells of that one only by refusing
            return {}
        return {
            "X-RateLimit-Limit": str(self.limit),
            "X-RateLimit-Remaining": str(self.remaining),
            "X-RateLimit-Reset": f"{time.time() + self.reset_after:.3f}",
            "X-RateLimit-Reset-After": f"{self.reset_after:.3f}",
            "X-RateLimit-Bucket": self.window,
        }

    def refusal(self) -> web.Response:
        response = too_many_requests(self.reset_after, is_global=self.window == GLOBAL)
        response.headers.update(self.headers())
        return response


class RateLimits:
    def __init__(self) -> None:
        # Requests and seconds. A change holds at once, for open windows too.
        self.windows: dict[str, tuple[int, float]] = {
            "post": (5, 5),
            "edit": (5, 5),  # and deletions
            "token": (5, 2),
            GLOBAL: (50, 1),
            "sync": (100, 60),  # a distant reset with quota left, which a client may take for a long wait
            "emoji": (250, 5),
        }
        self.exceeded = 0
        self.invalid_requests = 0
        self._buckets: LRUCache[tuple[str, str], Bucket] = LRUCache(BUCKETS_KEPT)

    def hasten(self, factor: float) -> None:
        for window, (requests, seconds) in self.windows.items():
            self.windows[window] = requests, seconds / factor

    def take(self, window: str, owner: str = "") -> Quota:
        """`owner` is the channel or the token, where each has a bucket of its own."""
        limit, seconds = self.windows[window]
        now = time.monotonic()
        bucket = self._buckets.get((window, owner))
        if bucket is None or now - bucket.opened_at >= seconds:
            bucket = self._buckets[window, owner] = Bucket(now)
        granted = bucket.used < limit
        if granted:
            bucket.used += 1
        else:
            self.exceeded += 1
        remaining = max(0, limit - bucket.used)
        return Quota(window, granted, limit, remaining, _rounded_up(seconds - (now - bucket.opened_at)))
