"""A stand-in, a database and the bot's processes, and the ways to act on them and look at them."""

import asyncio
import json
import os
import signal
import sys
import time
from contextlib import asynccontextmanager, contextmanager, suppress

import aiohttp
import sqlalchemy as sa
from sqlalchemy.ext.asyncio import create_async_engine

from bot.chat import explain, timers
from bot.limits import HOUR
from bot.playground.discord.messages import is_private
from bot.playground.discord.standin import StandIn
from bot.store.database import Database
from bot.texts import Texts
from tests.faults.api import Api
from tests.faults.forked import ForkedBot, Parent
from tests.faults.traffic import Traffic
from tests.faults.witness import Witness
from tests.support.postgres import free_port
from tests.support.process import BotProcess

LAUNCHER = (sys.executable, __file__.replace("rig.py", "launcher.py"))
HASTE = 100  # of the rate limits, since the crowd outruns people
PATIENCE_SECONDS = 60  # only a failing test waits this long
# What launcher.py makes quicker.
USUAL_TIMERS = {
    f"bot.chat.timers.{name}": vars(timers)[name] for name in ("SWEEP_SECONDS", "SLOW_SWEEP_SECONDS")
}

t = Texts("en-US")
CONFIRMATIONS = (
    *map(t, ("move-made", "you-joined", "you-left", "tournament-opened", "tournament-off.cancelled")),
    *(t(f"tournament-{what}", chips=1, count=1).partition("1")[0] for what in ("joined", "left", "begun")),
    t("tournament-left", chips=0),
)
TO_BE_FILLED = "-# …"
# Each up to its first command, which is sent as a link.
OUT_OF_STEP = tuple(t(f"no-{reason}").partition("`")[0] for reason in explain.OUT_OF_STEP)


async def until(condition, what):
    """Waits for a function, plain or async, to return something true."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < give_up:
        found = condition()
        if found := await found if asyncio.iscoroutine(found) else found:
            return found
        await asyncio.sleep(0.005)
    raise AssertionError(f"waited in vain for {what}")


async def answer(exchange):
    await until(lambda: answer_so_far(exchange), f"an answer to {exchange.event.decode()}")
    return await answer_so_far(exchange)


async def answer_so_far(exchange):
    with suppress(TimeoutError):
        return await exchange.answer(timeout=0)


def sender(exchange):
    return int(exchange.origin["user"]["id"])


def reader(message):
    """The Discord id of the one person who sees it. None if everybody does."""
    return int(message["interaction_metadata"]["user"]["id"]) if is_private(message) else None


def text(message):
    return "\n".join([message["content"], *(embed["description"] for embed in message["embeds"])])


def buttons(message, move=""):
    """The custom ids of the buttons that make a move, or that one move."""
    ids = (button["custom_id"] for row in message["components"] for button in row["components"])
    return [each for each in ids if each.startswith("play") and move in ("", each.split(":")[4])]


@asynccontextmanager
async def rigged(folder, database_url, shards=1, haste=HASTE):
    api, traffic = Api(), Traffic()
    async with StandIn(shards, [api.middleware, traffic.middleware]) as stand_in, Parent() as parent:
        stand_in.rate_limits.hasten(haste)
        # The bot would take a message that the stand-in has forgotten for one that somebody has deleted.
        stand_in.messages._make_room = lambda _: None
        rig = Rig(stand_in, api, traffic, parent, folder, database_url)
        try:
            yield rig
        finally:
            for bot in rig.bots:
                await bot.stop(signal.SIGKILL)


class Rig:
    def __init__(self, stand_in, api, traffic, parent, folder, database_url):
        self.stand_in, self.api, self.folder, self.database_url = stand_in, api, folder, database_url
        self.traffic, self.bots, self._parent = traffic, [], parent
        self.sent = []
        """The interactions that try a move. The checks take any answer but a refusal as the report of one."""
        self.asked = []
        """All others, such as a look at one's hand."""
        self.erasures = []
        """Each request to be erased, with the last move of that person that had been answered by then."""
        self.deleted_threads = []
        self.witness = Witness(stand_in.messages)
        self.has_crashed = self._has_had_weather = False
        self._ports, self._out_of_step = {}, set()
        stand_in.messages.watchers.append(self._note_if_out_of_step)
        self.server = stand_in.server("club")
        self.ana, self.ben = stand_in.person("ana"), stand_in.person("ben")

    @property
    def bot(self):
        return self.bots[-1]

    @property
    def running(self):
        return [bot for bot in self.bots if bot.process.returncode is None]

    def channel(self, name):
        return self.stand_in.channel(self.server, name)

    def can_be_answered(self, exchange):
        return exchange.channel.id in self.stand_in.channels

    async def launch(self, **options):
        """An unchanged `tapete run`. Options go to `BotProcess`."""
        await self._launch(BotProcess, options)

    async def _launch(self, kind, options):
        port = free_port()
        usual = {"TAPETE_HTTP_PORT": port, "TAPETE_RATE_LIMIT": 100_000, "TAPETE_LOG_LEVEL": "debug"}
        bot = kind(self.stand_in, self.folder, self.database_url, **usual, **options)
        await bot.start()
        self.bots.append(bot)
        self._ports[bot] = port

    async def connected(self, connections=1):
        try:
            await asyncio.wait_for(self.stand_in.ready(connections), PATIENCE_SECONDS)
        except TimeoutError:
            raise AssertionError(f"the bot did not connect:\n{self.bot.log.read_text()}") from None

    async def start(self, constants=(), fault=None):
        """With other values for some of the bot's constants, or with a fault of planted.py."""
        planted = f"{fault.__module__}:{fault.__name__}" if fault else ""
        options = {"parent": self._parent, "CONSTANTS": json.dumps(dict(constants)), "PLANTED": planted}
        await self.stand_in.drop()  # or a dead bot's socket may still count as a connection
        await self._launch(ForkedBot, options)
        await self.connected()

    async def kill(self):
        assert await self.bot.stop(signal.SIGKILL) == -signal.SIGKILL, "the bot had died by itself"
        self.has_crashed = True
        self._drop_unfinished_log_line()

    def _drop_unfinished_log_line(self):
        """A kill can end a write between two pages of the file, and the next bot would finish that line."""
        written = self.bot.log.read_bytes()
        if not written.endswith(b"\n"):
            os.truncate(self.bot.log, written.rfind(b"\n") + 1)

    @contextmanager
    def rules_held(self):
        (self.folder / "hold").touch()
        try:
            yield
        finally:
            (self.folder / "hold").unlink()

    @contextmanager
    def bad_weather(self, weather):
        self.stand_in.weather, self._has_had_weather = weather, True
        try:
            yield
        finally:
            self.stand_in.weather = None

    async def stop_the_clocks(self, game="%"):
        """So that no time-out or reminder comes for an hour, unless somebody moves."""
        await self.sql(
            f"""UPDATE tables SET deadline = {int(time.time()) + HOUR}, remind_at = NULL
            WHERE closed_at IS NULL AND game LIKE '{game}'"""
        )

    async def slash(self, person, channel, command, **options):
        self.sent.append(exchange := await self.stand_in.slash(person, channel, command, **options))
        return exchange

    async def click(self, person, channel, message, custom_id):
        self.sent.append(exchange := await self.stand_in.click(person, channel, message, custom_id))
        return exchange

    async def ask(self, person, channel, command, **options):
        self.asked.append(exchange := await self.stand_in.slash(person, channel, command, **options))
        return exchange

    async def erase(self, person, channel, warning):
        last_move = await self._last_move_of(person)
        self.asked.append(exchange := await self.stand_in.click(person, channel, warning, "forget"))
        self.erasures.append((exchange, last_move))
        return exchange

    async def _last_move_of(self, person):
        for exchange in reversed(self.sent):
            if sender(exchange) == person.id and await self.verdict(exchange) == "move":
                return exchange
        return None

    async def play(self, person, channel, command, **options):
        return await self.accepted(await self.slash(person, channel, command, **options))

    async def press(self, person, channel, message, move):
        return await self.accepted(await self.click(person, channel, message, buttons(message, move)[0]))

    async def accepted(self, exchange):
        message = await answer(exchange)
        assert await self.verdict(exchange) == "move", text(message)
        return message

    async def verdict(self, exchange):
        """What the player has been told so far: `move`, `refusal`, or None.

        A move may be confirmed in private, and a stale tap may get the table in public before its refusal.
        """
        if not (message := await answer_so_far(exchange)):
            return None
        if exchange.id in self._out_of_step or (self.folder / f"refused-{exchange.id}").exists():
            return "refusal"
        if exchange.id in self.traffic.wordless or message["content"] == TO_BE_FILLED:
            return None
        is_a_hand = message["embeds"] and not message["content"]  # or a private table, such as the puzzle
        is_move = not exchange.private or is_a_hand or text(message).startswith(CONFIRMATIONS)
        return "move" if is_move else "refusal"

    def _note_if_out_of_step(self, _, message):
        """Not above a hand, which names the interaction that opened it and not the one that was refused."""
        if is_private(message) and not message["embeds"] and message["content"].startswith(OUT_OF_STEP):
            self._out_of_step.add(int(message["interaction_metadata"]["id"]))

    def drawings(self):
        """Each message that has a table drawn in it, shared or as a hand, with that table's id."""
        messages = (each for channel in self.stand_in.channels.values() for each in channel.messages.values())
        tables = self.witness.tables
        return [(tables[each["id"]], each) for each in messages if each["embeds"] and each["id"] in tables]

    async def look(self, person, channel, command):
        return await answer(await self.ask(person, channel, command))

    async def get(self, path, bot=None):
        address = f"http://127.0.0.1:{self._ports[bot or self.bot]}{path}"
        async with aiohttp.request("GET", address) as response:
            return response.status, await response.text()

    async def readiness(self, says):
        async def said():
            return await self.get("/readyz") == (200 if says == "ok" else 503, f"{says}\n")

        await until(said, f"/readyz to say {says}")

    async def idle(self):
        """Waits until all that was sent has been dealt with. A shard's events arrive in order."""

        async def nothing_in_flight():
            pages = [(await self.get("/metrics", bot))[1] for bot in self.running]
            gauges = ("tapete_in_flight", "tapete_messages_behind")
            return all(f"\n{gauge} 0.0\n" in page for page in pages for gauge in gauges)

        for server in self.stand_in.servers.values():
            await self.look(self.ana, self.stand_in.channel(server, "lobby"), "help")
        await until(nothing_in_flight, "the bot to finish its work")

    async def sql(self, statement):
        """No connection is kept: one would spare SQLite its recovery after a kill."""
        engine = create_async_engine(self.database_url, connect_args={"timeout": PATIENCE_SECONDS})
        try:
            async with engine.begin() as connection:
                result = await connection.execute(sa.text(statement))
                return [tuple(row) for row in result] if result.returns_rows else result.rowcount
        finally:
            await engine.dispose()

    async def column(self, query):
        return [value for (value,) in await self.sql(query)]

    async def expire(self):
        """Makes every open table's deadline due, and returns how many there are."""
        return await self.sql("UPDATE tables SET deadline = 1 WHERE closed_at IS NULL")

    def log(self):
        return [json.loads(line) for line in self.bot.log.read_text().split("\n")[:-1]]

    async def reset(self):
        """As good as new for the next test, whatever became of the last."""
        has_met_faults = self.has_crashed or self._has_had_weather or self.api.spoiled
        if self.running and has_met_faults:  # or it would go on mending the last test's messages
            await self.kill()
        if self.running:
            await self.idle()
        await until(lambda: not self.stand_in.requests_in_flight, "the last requests to land")
        async with Database(self.database_url) as db:
            await db.execute(sa.text("DELETE FROM servers"), sa.text("DELETE FROM erasures"))
        if not self.running:
            await self.start()
            await self.idle()
        for thread in [each for each in self.stand_in.channels.values() if each.parent]:
            await self.stand_in.delete_thread(thread)
        for channel in self.stand_in.channels.values():
            channel.messages.clear()
        for remembered in (
            self.sent,
            self.asked,
            self.erasures,
            self.deleted_threads,
            self.witness.sightings,
        ):
            remembered.clear()
        self.has_crashed = self._has_had_weather = False
        self.api.requests.clear()
        self.api.spoiled.clear()
        self.bot.log.write_text("")
