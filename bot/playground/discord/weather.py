"""Discord's rate limits, and seeded bad weather: requests that are slow, fail, or work and seem to fail."""

import asyncio
import math
import random
import time
from collections import Counter
from dataclasses import KW_ONLY, dataclass, field

from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import LRUCache

from bot.playground.discord.world import respond

GLOBAL = "global"
BUCKETS_KEPT = 20_000

OLD_MESSAGE_EDITS = 30046
# Shares of the 429s that can be of that kind.
OLD_MESSAGE_SHARE, GLOBAL_SHARE = 0.3, 0.15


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
            "thread": (50, 300),  # for a whole server
        }
        self.exceeded = 0
        self.invalid_requests = 0
        self._buckets: LRUCache[tuple[str, str], Bucket] = LRUCache(BUCKETS_KEPT)

    def hasten(self, factor: float) -> None:
        for window, (requests, seconds) in self.windows.items():
            self.windows[window] = requests, seconds / factor

    def take(self, window: str, owner: str = "") -> Quota:
        """`owner` is the server, the channel or the token, where each has a bucket of its own."""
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


@dataclass
class Weather:
    """Each keyword but the last is a chance for one request, and a key of `struck`."""

    seed: int
    _: KW_ONLY
    delay_before: float = 0.13
    delay_after: float = 0.13
    # At most one of these four spoils a request. With the last two it takes effect all the same.
    server_error: float = 0.03
    rate_limit: float = 0.03
    error_after_effect: float = 0.02
    cut_after_effect: float = 0.02
    longest_delay: float = 4  # seconds, for a 429's wait too
    struck: Counter[str] = field(default_factory=Counter, init=False)

    def __post_init__(self) -> None:
        self._seeds = random.Random(self.seed)

    async def strike(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        # Dice of its own, so that a request's fate hangs on its place in line and not on who overtakes it.
        dice = random.Random(self._seeds.getrandbits(64))
        await self._delay(dice, "delay_before", self.delay_before)
        response = await self._answer(dice, request, handler)
        await self._delay(dice, "delay_after", self.delay_after)
        return response

    async def _delay(self, dice: random.Random, kind: str, chance: float) -> None:
        if dice.random() < chance:
            self.struck[kind] += 1
            await asyncio.sleep(self._seconds(dice))

    async def _answer(
        self, dice: random.Random, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        kind = self._spoiler(dice)
        if kind is None:
            return await handler(request)
        self.struck[kind] += 1
        if kind == "rate_limit":
            return self._limit(dice, request)
        if kind != "server_error":
            await handler(request)
        if kind == "cut_after_effect" and request.transport:
            request.transport.abort()
        return respond({"code": 0, "message": "Bad weather"}, dice.choice((500, 502, 503)))

    def _spoiler(self, dice: random.Random) -> str | None:
        chances = {
            "server_error": self.server_error,
            "rate_limit": self.rate_limit,
            "error_after_effect": self.error_after_effect,
            "cut_after_effect": self.cut_after_effect,
        }
        roll = dice.random()
        for kind, chance in chances.items():
            if roll < chance:
                return kind
            roll -= chance
        return None

    def _limit(self, dice: random.Random, request: web.Request) -> web.Response:
        seconds = self._seconds(dice)
        if request.method == "PATCH" and dice.random() < OLD_MESSAGE_SHARE:
            return too_many_requests(seconds, is_global=False, code=OLD_MESSAGE_EDITS)
        is_global = "token" not in request.match_info and dice.random() < GLOBAL_SHARE
        return too_many_requests(seconds, is_global)

    def _seconds(self, dice: random.Random) -> float:
        """Half are under a sixteenth of the longest, and one in fourteen is over three quarters of it."""
        return self.longest_delay * dice.random() ** 4
