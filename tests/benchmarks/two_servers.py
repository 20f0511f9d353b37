"""A bot process with two servers: a large one that has a job done, and a small one where people play on."""

import asyncio
import signal
import tempfile
import time
from collections import Counter
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import sqlalchemy as sa
from aiohttp import web
from sqlalchemy.ext.asyncio import create_async_engine

from bot.playground.discord.standin import StandIn
from bot.store.schema import players
from tests.benchmarks.players import Player, mixed
from tests.support.process import BotProcess, tapete

PATIENCE_SECONDS = 900
IDLE_SECONDS = 5
SECONDS_BETWEEN_MOVES = 0.05


@dataclass
class Period:
    """What the small server's players saw, and the bot's memory at the end."""

    answer_seconds: list[float] = field(default_factory=list)
    failures: int = 0
    """Commands that were refused or never answered."""
    seconds: float = 0
    megabytes: float = 0
    peak_megabytes: float = 0
    """The kernel's figure for the life of the process, so that no spike falls between two samples."""

    @classmethod
    def of_all(cls, periods):
        """Of some that followed each other."""
        *_, last = periods
        answer_seconds = [seconds for each in periods for seconds in each.answer_seconds]
        failures, seconds = sum(each.failures for each in periods), sum(each.seconds for each in periods)
        return cls(answer_seconds, failures, seconds, last.megabytes, last.peak_megabytes)

    def __str__(self):
        usual, worst = (1000 * figure(self.answer_seconds) for figure in (median, max))
        return f"{self.seconds:.1f} s, with a median answer of {usual:.0f} ms and a worst of {worst:.0f} ms"


class TwoServers:
    def __init__(self, discord, folder, database_url, uploads, rate_limited):
        self.discord, self.uploads = discord, uploads
        self.rate_limited = rate_limited
        """How many 429s each route has given."""
        self.large, self.small = discord.server("large"), discord.server("small")
        self.admin = discord.person("admin", admin=True)
        self._folder, self._database_url = folder, database_url
        self._bystanders = [Player(discord, self.small, number) for number in range(2)]
        self._bot = BotProcess(discord, folder, database_url, TAPETE_RATE_LIMIT=10**9)
        self._engine = create_async_engine(database_url, connect_args={"timeout": PATIENCE_SECONDS})

    async def open(self):
        await self.start()
        await self.ask(self.admin, self.small.channels[0], "house chips", starting="1m")

    async def close(self):
        await self._bot.stop(signal.SIGKILL)
        await self._engine.dispose()

    async def start(self):
        await self._bot.start()
        await asyncio.wait_for(self.discord.ready(), 60)

    async def stop(self):
        assert await self._bot.stop() == 0, self._bot.log.read_text()
        await self.discord.drop()  # or its socket may still count as a connection

    async def ask(self, person, channel, command, **options):
        exchange = await self.discord.slash(person, channel, command, **options)
        return await exchange.answer(PATIENCE_SECONDS)

    async def write(self, *statements):
        async with self._engine.begin() as connection:
            for statement in statements:
                await connection.execute(statement)

    async def fill(self, *statements):
        """With the bot stopped, since it would find the database locked. PostgreSQL needs new statistics."""
        await self.stop()
        await self.write(*statements)
        if self._engine.dialect.name == "postgresql":
            await self.write(sa.text("ANALYZE"))
        await self._engine.dispose()  # as the last connection closes, SQLite empties its log

    async def value(self, query):
        async with self._engine.connect() as connection:
            return await connection.scalar(query)

    async def count(self, table, *conditions):
        return await self.value(sa.select(sa.func.count()).select_from(table).where(*conditions))

    async def wallet_id(self, person):
        return await self.value(sa.select(players.c.id).filter_by(server_id=self.large.id, user_id=person.id))

    async def idle(self):
        return await self.during(asyncio.sleep(IDLE_SECONDS))

    async def warm_and_idle(self):
        """A job at the start is compared with an idle start. Any other is compared with a warm bot."""
        await self.start()
        await self.during(asyncio.sleep(1))
        return await self.idle()

    async def during(self, job):
        period, over, started = Period(), asyncio.Event(), time.monotonic()
        async with asyncio.timeout(PATIENCE_SECONDS), asyncio.TaskGroup() as group:
            for move in mixed(self._bystanders):
                group.create_task(_keep_playing(move, period, over))
            await job
            period.seconds = time.monotonic() - started
            over.set()
        period.megabytes, period.peak_megabytes = self._megabytes("VmRSS"), self._megabytes("VmHWM")
        return period

    async def assert_sound(self):
        errors = [line for line in self._bot.log.read_text().splitlines() if '"level": "error"' in line]
        assert not errors, errors[0]
        audit = await tapete(self._folder, "audit", TAPETE_DATABASE_URL=self._database_url)
        assert audit.returncode == 0, audit.stderr

    def _megabytes(self, figure):
        status = Path(f"/proc/{self._bot.process.pid}/status").read_text()
        return int(status.split(f"{figure}:")[1].split()[0]) / 1024


async def _keep_playing(move, period, over):
    """At least one move, however short the job."""
    while True:
        asked = time.monotonic()
        try:
            await move()
        except (RuntimeError, TimeoutError):
            period.failures += 1
        period.answer_seconds.append(time.monotonic() - asked)
        await asyncio.sleep(SECONDS_BETWEEN_MOVES)
        if over.is_set():
            return


@asynccontextmanager
async def two_servers(postgres_url=None):
    uploads, rate_limited = [], Counter()

    @web.middleware
    async def count_429s(request, handler):
        response = await handler(request)
        if response.status == 429:
            rate_limited[f"{request.method} {request.match_info.route.resource.canonical}"] += 1
        return response

    @web.middleware
    async def keep_uploads(request, handler):
        """The stand-in itself keeps a file only if it is text."""
        if request.content_type.startswith("multipart/"):
            for part in (await request.post()).values():
                if isinstance(part, web.FileField):
                    uploads.append((part.filename, part.file.read()))
                    part.file.seek(0)
        return await handler(request)

    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(middlewares=[keep_uploads, count_429s]) as discord:
            database_url = postgres_url or f"sqlite+aiosqlite:///{folder}/tapete.db"
            rig = TwoServers(discord, Path(folder), database_url, uploads, rate_limited)
            try:
                await rig.open()
                yield rig
            finally:
                await rig.close()
