"""What happens with nobody asking: alarms go off, nights and seasons end, and old data goes.

Every wait here is on the event loop's clock, which a change of the machine's date does not move.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from bot import telemetry
from bot.chat.announcements import News
from bot.chat.send.keeper import Keeper
from bot.host import nights, season, upkeep
from bot.host.core import Host, Shards
from bot.host.tables import unattended
from bot.host.tables.unattended import Alarm, TableKey
from bot.limits import HOUR
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

SWEEP_SECONDS: float = 1
SEASONS_SECONDS = 10  # and nights, and tokens that grow old
PRUNE_SECONDS = HOUR
# A player's command may queue behind this many time-outs.
MOST_AT_ONCE = 16


Announce = Callable[[News], Awaitable[None]]


class Sweep:
    """Acts on each table whose alarm is due, a few at a time."""

    def __init__(
        self,
        host: Host,
        shards: Callable[[], Shards],
        alarm: Alarm,
        act: Callable[[TableKey], Awaitable[None]],
    ) -> None:
        self._host, self._shards, self._alarm, self._act = host, shards, alarm, act
        self.firing: dict[int, asyncio.Task[None]] = {}
        self._just_failed: set[int] = set()

    async def fire_all_due(self) -> None:
        """With a backlog it goes on as fast as the tables can be played."""
        while True:
            while len(self.firing) == MOST_AT_ONCE:
                await asyncio.wait(self.firing.values(), return_when=asyncio.FIRST_COMPLETED)
            room = MOST_AT_ONCE - len(self.firing)
            skip = self._just_failed.union(self.firing)
            due = await unattended.due(self._host, self._shards(), room, skip, self._alarm)
            for place in due:
                self.firing[place.table_id] = asyncio.create_task(self._fire(place))
            if len(due) < room:
                return

    async def _fire(self, place: TableKey) -> None:
        """An alarm that fails is still due, and a later sweep finds it."""
        try:
            await self._act(place)
        except Exception as error:
            telemetry.DEADLINES.labels("error").inc()
            unforeseen = not isinstance(error, StoreError)
            log.error("a deadline failed: %s", error, exc_info=unforeseen, extra={"table": place.table_id})
            self._just_failed.add(place.table_id)
            asyncio.get_running_loop().call_later(SWEEP_SECONDS, self._just_failed.discard, place.table_id)
        finally:
            del self.firing[place.table_id]


class Timers:
    def __init__(self, host: Host, shards: Callable[[], Shards], announce: Announce, keeper: Keeper) -> None:
        self._keeper = keeper
        self._host, self._shards, self._announce = host, shards, announce
        self._jobs: list[asyncio.Task[None]] = []
        self._deadlines = Sweep(host, shards, "deadline", self._time_out)
        self._reminders = Sweep(host, shards, "remind_at", self._remind)

    def start(self) -> None:
        self._jobs = [
            asyncio.create_task(_repeat(self._tend_messages, SEASONS_SECONDS, "tend the messages")),
            asyncio.create_task(_repeat(self._keeper.save, SWEEP_SECONDS, "store the messages' addresses")),
            asyncio.create_task(_repeat(self._deadlines.fire_all_due, SWEEP_SECONDS, "read the deadlines")),
            asyncio.create_task(_repeat(self._reminders.fire_all_due, SWEEP_SECONDS, "read the reminders")),
            asyncio.create_task(_repeat(self._resume_seasons, SEASONS_SECONDS, "finish starting a season")),
            asyncio.create_task(_repeat(self._end_nights, SEASONS_SECONDS, "end a night")),
            asyncio.create_task(_repeat(self._prune, PRUNE_SECONDS, "prune old data")),
        ]

    async def stop(self) -> None:
        for job in self._jobs:
            job.cancel()
        firing = [*self._deadlines.firing.values(), *self._reminders.firing.values()]
        await asyncio.gather(*self._jobs, *firing, return_exceptions=True)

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

    async def _end_nights(self) -> None:
        for night_id in await nights.due(self._host, self._shards()):
            if podium := await nights.take_podium(self._host, night_id):
                await self._announce(podium)
                await nights.note_posted(self._host, night_id)

    async def _prune(self) -> None:
        await upkeep.prune(self._host)


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float, purpose: str) -> None:
    while True:
        try:
            await job()
        except StoreError as error:
            log.warning("cannot %s: %s", purpose, error)
        except Exception:
            log.exception("cannot %s", purpose)
        await asyncio.sleep(seconds)
