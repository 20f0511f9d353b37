"""What happens with nobody asking: alarms go off, nights and tournaments move on, and old data goes.

Every wait here is on the event loop's clock, which a change of the machine's date does not move.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from functools import partial
from typing import Generic, TypeVar

from bot import telemetry
from bot.chat.announcements import News
from bot.chat.organiser import Organiser
from bot.chat.send.keeper import Keeper
from bot.host import season, upkeep
from bot.host.core import Busy, Host, Shards
from bot.host.tables import unattended
from bot.host.tables.unattended import Alarm, TableKey
from bot.host.tournaments import running
from bot.limits import HOUR
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

SWEEP_SECONDS: float = 1
SLOW_SWEEP_SECONDS = 10  # for seasons, nights, and tokens that grow old
PRUNE_SECONDS = HOUR
# A player's command may queue behind this many time-outs.
MOST_AT_ONCE = 16
# Logged without a traceback, which would suggest a bug.
FORESEEN = (StoreError, Busy)


Announce = Callable[[News], Awaitable[None]]
Due = TypeVar("Due")
Find = Callable[[int, Collection[int]], Awaitable[Mapping[int, Due]]]
"""Gives so many at most, by their ids, and skips those named."""


class Sweep(Generic[Due]):
    """Acts on each thing whose alarm is due, a few at a time."""

    def __init__(self, find: Find[Due], act: Callable[[Due], Awaitable[object]], kind: str) -> None:
        self._find, self._act, self._kind = find, act, kind
        self.firing: dict[int, asyncio.Task[None]] = {}
        self._just_failed: set[int] = set()
        self._finding = asyncio.Lock()  # or two callers could fire one alarm

    async def fire_all_due(self) -> None:
        """With a backlog it goes on as fast as they can be dealt with."""
        async with self._finding:
            while True:
                while len(self.firing) == MOST_AT_ONCE:
                    await asyncio.wait(self.firing.values(), return_when=asyncio.FIRST_COMPLETED)
                room = MOST_AT_ONCE - len(self.firing)
                due = await self._find(room, self._just_failed.union(self.firing))
                for key, each in due.items():
                    self.firing[key] = asyncio.create_task(self._fire(key, each))
                if len(due) < room:
                    return

    async def _fire(self, key: int, due: Due) -> None:
        """An alarm that fails is still due, and a later sweep finds it."""
        try:
            await self._act(due)
        except Exception as error:
            telemetry.DEADLINES.labels("error").inc()
            unforeseen = not isinstance(error, FORESEEN)
            log.error("a deadline failed: %s", error, exc_info=unforeseen, extra={self._kind: key})
            self._just_failed.add(key)
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._just_failed.discard, key)
        finally:
            del self.firing[key]


class Timers:
    def __init__(
        self,
        host: Host,
        shards: Callable[[], Shards],
        announce: Announce,
        keeper: Keeper,
        organiser: Organiser,
    ) -> None:
        self._keeper, self._organiser = keeper, organiser
        self._host, self._shards, self._announce = host, shards, announce
        self._jobs: list[asyncio.Task[None]] = []
        self._deadlines = Sweep(partial(self._due_tables, "deadline"), self._time_out, "table")
        self._reminders = Sweep(partial(self._due_tables, "remind_at"), self._remind, "table")
        self._tournaments = Sweep(self._due_tournaments, organiser.tend_tournament, "tournament")

    def start(self) -> None:
        jobs = {
            "tend the messages": (self._tend_messages, SLOW_SWEEP_SECONDS),
            "store the messages' addresses": (self._keeper.save, SWEEP_SECONDS),
            "read the deadlines": (self._deadlines.fire_all_due, SWEEP_SECONDS),
            "read the reminders": (self._reminders.fire_all_due, SWEEP_SECONDS),
            "finish starting a season": (self._resume_seasons, SLOW_SWEEP_SECONDS),
            "tend the nights": (self._organiser.tend_nights, SLOW_SWEEP_SECONDS),
            "replace a thread": (self._organiser.tend_threads, SWEEP_SECONDS),
            "redraw a tournament": (self._organiser.tend_boards, SWEEP_SECONDS),
            "read the tournaments": (self._tournaments.fire_all_due, SWEEP_SECONDS),
            "prune old data": (self._prune, PRUNE_SECONDS),
        }
        self._jobs = [asyncio.create_task(_repeat(*job, purpose)) for purpose, job in jobs.items()]

    async def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        sweeps = (self._deadlines, self._reminders, self._tournaments)
        firing = [task for sweep in sweeps for task in sweep.firing.values()]
        await asyncio.gather(*self._jobs, *firing, return_exceptions=True)
        self._organiser.stop()

    async def send_reminders_now(self) -> None:
        """For the playground, which has moved the clock. It also waits for those that were under way."""
        await self._reminders.fire_all_due()
        await asyncio.gather(*self._reminders.firing.values())

    async def _due_tables(self, alarm: Alarm, most: int, skip: Collection[int]) -> dict[int, TableKey]:
        due = await unattended.due(self._host, self._shards(), most, skip, alarm)
        return {each.table_id: each for each in due}

    async def _due_tournaments(self, most: int, skip: Collection[int]) -> dict[int, int]:
        return {key: key for key in await running.due(self._host, self._shards(), most, skip)}

    async def _tend_messages(self) -> None:
        await self._keeper.tend(self._shards())

    async def _time_out(self, place: TableKey) -> None:
        news = await unattended.time_out(self._host, place)
        telemetry.DEADLINES.labels("ok").inc()
        if news:
            await self._announce(news)

    async def _remind(self, place: TableKey) -> None:
        if reminder := await unattended.remind(self._host, place):
            await self._announce(reminder)

    async def _resume_seasons(self) -> None:
        for server_id in await season.interrupted(self._host, self._shards()):
            if news := await season.resume_season(self._host, server_id):
                await self._announce(news)

    async def _prune(self) -> None:
        await upkeep.prune(self._host)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float, purpose: str) -> None:
    while True:
        try:
            await job()
        except FORESEEN as error:
            log.warning("cannot %s: %s", purpose, error)
        except Exception:
            log.exception("cannot %s", purpose)
        await asyncio.sleep(seconds)
