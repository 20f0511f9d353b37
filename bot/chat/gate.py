"""Who gets in: the rate limit, the bounds on waiting work, and the wait for it at shutdown."""

import asyncio
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from cachetools import LRUCache, TTLCache

from bot import telemetry
from bot.host.core import Refused

WINDOW_SECONDS = 10
MOST_IN_FLIGHT = 256
MOST_IN_ONE_CHANNEL = 64
REMEMBERED = 10_000


class Gate:
    def __init__(self, per_window: int) -> None:
        self._per_window = per_window
        self._seen: LRUCache[int, bool] = LRUCache(REMEMBERED)
        # Each count is a list of one, so that adding to it does not restart its window.
        self._counts: TTLCache[int, list[int]] = TTLCache(REMEMBERED, WINDOW_SECONDS, time.monotonic)
        self._in_channel: Counter[int] = Counter()
        self._in_flight: set[asyncio.Task[Any]] = set()
        self.closing = False

    def is_repeat(self, interaction_id: int) -> bool:
        """Saves the work of a repeat. The move log is what makes one harmless, also across restarts."""
        repeat, self._seen[interaction_id] = interaction_id in self._seen, True
        return repeat

    def require_room(self, channel_id: int) -> None:
        if self.closing:
            raise Refused("restarting")
        if len(self._in_flight) >= MOST_IN_FLIGHT or self._in_channel[channel_id] >= MOST_IN_ONE_CHANNEL:
            raise Refused("busy")

    def count(self, user_id: int) -> None:
        count = self._counts.setdefault(user_id, [0])
        count[0] += 1
        if count[0] > self._per_window:
            raise Refused("too-fast", most=self._per_window, seconds=WINDOW_SECONDS)

    @contextmanager
    def working(self, channel_id: int) -> Iterator[None]:
        """Each interaction has a task of its own."""
        task = asyncio.current_task()
        assert task
        self._in_flight.add(task)
        self._in_channel[channel_id] += 1
        telemetry.IN_FLIGHT.inc()
        try:
            yield
        finally:
            self._in_flight.remove(task)
            self._in_channel[channel_id] -= 1
            if not self._in_channel[channel_id]:
                del self._in_channel[channel_id]
            telemetry.IN_FLIGHT.dec()

    async def close(self) -> None:
        """Waits for the work in flight. Cancelling the wait cancels that work."""
        self.closing = True
        await asyncio.gather(*self._in_flight, return_exceptions=True)
