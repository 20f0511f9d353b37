"""A bot's processes on the stand-in, and what they use. Linux only."""

import asyncio
import os
import signal
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from bot.playground.discord.standin import StandIn
from tests.benchmarks.players import Player
from tests.support.process import TAPETE, BotProcess

THIS_CHECKOUT = Path(__file__).parents[2]
ECHO_BOT = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))
CHANNELS_IN_A_SERVER = 10
PATIENCE_SECONDS = 60
HASTE = 1000  # these players are far faster than the people whom a channel's rate limit is made for


class Rig:
    def __init__(self, discord, bots, database, players):
        self.database, self.players = database, players
        self._discord, self._bots = discord, bots

    async def start(self):
        await self._discord.drop()  # or a stopped bot's socket may still count as a connection
        for bot in self._bots:
            await bot.start()
        await asyncio.wait_for(self._discord.ready(), PATIENCE_SECONDS)

    async def stop(self, how=signal.SIGTERM):
        for bot in self._bots:
            await bot.stop(how)

    async def make_everyone_rich(self):
        admin = self._discord.person("admin", admin=True)
        for server in self._discord.servers.values():
            exchange = await self._discord.slash(admin, server.channels[0], "house chips", starting="1m")
            await exchange.answer()

    def megabytes(self):
        """The most that the process has ever held."""
        [bot] = self._bots
        status = Path(f"/proc/{bot.process.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024

    def processor_seconds(self):
        ticks = 0
        for bot in self._bots:
            after_its_name = Path(f"/proc/{bot.process.pid}/stat").read_text().rpartition(")")[2].split()
            user, system = map(int, after_its_name[11:13])
            ticks += user + system
        return ticks / os.sysconf("SC_CLK_TCK")


@asynccontextmanager
async def baseline(channels):
    """The bot that only echoes."""
    async with _running(ECHO_BOT, channels) as rig:
        yield rig


@asynccontextmanager
async def tapete(channels, rich=True, **options):
    async with _running((*TAPETE, "run"), channels, **options) as rig:
        if rich:
            await rig.make_everyone_rich()
        yield rig


@asynccontextmanager
async def _running(
    command, channels, kind=Player, checkout=THIS_CHECKOUT, postgres_url=None, processes=1, **variables
):
    """Each channel has one `kind` in it, and each process has one shard."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        database = folder / "tapete.db"
        async with StandIn(shards=processes) as discord:
            discord.rate_limits.hasten(HASTE)
            players = []
            for number in range(channels):
                server = number // CHANNELS_IN_A_SERVER // processes
                shard = number % processes
                players.append(kind(discord, discord.server(f"s{server}x{shard}", shard=shard), number))
            shared = {"PYTHONPATH": checkout, "TAPETE_RATE_LIMIT": 10**9, "TAPETE_SHARD_COUNT": processes}
            url = postgres_url or f"sqlite:///{database}"
            bots = [
                BotProcess(discord, folder, url, command, TAPETE_SHARD_IDS=shard, **shared, **variables)
                for shard in range(processes)
            ]
            rig = Rig(discord, bots, database, players)
            try:
                await rig.start()
                yield rig
            finally:
                await rig.stop(signal.SIGKILL)
