"""Seeded bad weather: requests that are slow, fail, or work and seem to fail."""

import asyncio
import random
from collections import Counter
from dataclasses import KW_ONLY, dataclass, field

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.playground.bodies import respond
from bot.playground.rate_limits import too_many_requests

OLD_MESSAGE_EDITS = 30046
# Shares of the 429s that can be of that kind.
OLD_MESSAGE_SHARE, GLOBAL_SHARE = 0.3, 0.15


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
