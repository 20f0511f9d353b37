"""A bot process on the stand-in, and players who keep it busy."""

import asyncio
import random
import sys
import tempfile
import time
from contextlib import asynccontextmanager
from pathlib import Path

from bot.playground.standin import StandIn
from tests.faults.rig import buttons
from tests.support.process import TAPETE, BotProcess

ECHO_BOT = (sys.executable, str(Path(__file__).with_name("echo_bot.py")))


class Player:
    """One person in a channel of their own. An answer that is private is a refusal, and spoils the run."""

    def __init__(self, discord, server, number):
        self._discord, self._random = discord, random.Random(number)
        self._person, self._channel = discord.person(f"p{number}"), discord.channel(server, f"c{number}")
        self._offered = []

    async def type(self, command, private=False, **options):
        """Returns the seconds to the answer."""
        exchange = await self._discord.slash(self._person, self._channel, command, **options)
        message = await exchange.answer(timeout=30)
        if exchange.private != private:
            raise RuntimeError(f"/{command} was answered with {message['content']!r}")
        self._offered = [each.split(":")[4:] for each in buttons(message)]
        self.acknowledged_after = exchange.acknowledged_after
        return time.monotonic() - exchange.sent_at

    async def echo(self):
        return await self.type("echo", to="3 4")

    async def acey(self):
        return await (
            self.type("acey bet", amount="10") if ["pass"] in self._offered else self.type("acey deal")
        )

    async def raton(self):
        moves = [" ".join(squares[-1]) for verb, *squares in self._offered if verb == "move"]
        return await self.type("raton move", to=self._random.choice(moves or ["2 3", "2 5"]))


class Rig:
    def __init__(self, discord, bot, database, players, servers):
        self.bot, self.database, self.players = bot, database, players
        self._discord, self._servers = discord, servers

    async def make_everyone_rich(self):
        admin = self._discord.person("admin", admin=True)
        for server in self._servers:
            exchange = await self._discord.slash(admin, server.channels[0], "house chips", starting="1m")
            await exchange.answer()

    def megabytes(self):
        status = Path(f"/proc/{self.bot.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024


@asynccontextmanager
async def rig(channels, echo=False):
    """Ten channels to a server."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        async with StandIn() as discord:
            servers = [discord.server(f"s{number}") for number in range(-(-channels // 10))]
            players = [Player(discord, servers[number // 10], number) for number in range(channels)]
            command, database = ECHO_BOT if echo else (*TAPETE, "run"), folder / "tapete.db"
            async with BotProcess(
                discord, folder, f"sqlite:///{database}", command, TAPETE_RATE_LIMIT=10**9
            ) as bot:
                await asyncio.wait_for(discord.ready(), 60)
                made = Rig(discord, bot, database, players, servers)
                if not echo:
                    await made.make_everyone_rich()
                yield made


def mixed(players):
    return [player.acey if number % 2 else player.raton for number, player in enumerate(players)]


async def flat_out(actions, commands):
    """Each action is repeated as soon as it is answered. Returns commands per second."""
    remaining, started = iter(range(commands)), time.monotonic()

    async def repeat(action):
        for _ in remaining:
            await action()

    await asyncio.gather(*map(repeat, actions))
    return commands / (time.monotonic() - started)
