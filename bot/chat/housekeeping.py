"""Retiring old messages, in the background and well inside Discord's rate limits."""

import asyncio
from collections.abc import Callable

from bot import metrics
from bot.chat.posts import Posts
from bot.chat.sent import Sent
from bot.screens.screen import Screen

# Discord takes about one edit a second in a channel, and 50 requests a second in all.
SECONDS_APART_IN_A_CHANNEL: float = 2
SECONDS_APART_ANYWHERE = 0.1
MOST_WAITING = 300
MOST_WAITING_IN_A_CHANNEL = 15
LONGEST_SHUTDOWN_SECONDS = 2


class Housekeeping:
    """What it has no time for is dropped. A message that it missed shrinks when a move is tried on it."""

    def __init__(self, posts: Posts, is_busy: Callable[[], bool]) -> None:
        self._posts, self._is_busy = posts, is_busy
        self._waiting: dict[int, asyncio.Task[None]] = {}
        """By message."""
        self._free_at: dict[int | None, float] = {}
        """When each channel's next edit may go, and under None when any may."""

    def retire(self, sent: Sent, line: Screen | None) -> None:
        if sent.message_id in self._waiting:
            return
        now = asyncio.get_running_loop().time()
        self._free_at = {key: at for key, at in self._free_at.items() if at > now}
        backlog = self._free_at.get(sent.channel_id, now) - now
        is_behind = backlog > MOST_WAITING_IN_A_CHANNEL * SECONDS_APART_IN_A_CHANNEL
        if is_behind or len(self._waiting) >= MOST_WAITING or self._is_busy():
            metrics.NOT_RETIRED.inc()
            return
        self._waiting[sent.message_id] = asyncio.create_task(self._retire(sent, line))

    async def stop(self) -> None:
        if self._waiting:
            _, late = await asyncio.wait(self._waiting.values(), timeout=LONGEST_SHUTDOWN_SECONDS)
            for task in late:
                task.cancel()

    async def _retire(self, sent: Sent, line: Screen | None) -> None:
        try:
            await self._wait_for_turn(sent.channel_id, SECONDS_APART_IN_A_CHANNEL)
            await self._wait_for_turn(None, SECONDS_APART_ANYWHERE)
            await self._posts.retire(sent, line)
        finally:
            del self._waiting[sent.message_id]

    async def _wait_for_turn(self, key: int | None, seconds_apart: float) -> None:
        now = asyncio.get_running_loop().time()
        turn = max(now, self._free_at.get(key, now))
        self._free_at[key] = turn + seconds_apart
        await asyncio.sleep(turn - now)
