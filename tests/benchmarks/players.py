"""People who keep a bot busy. A move sends one interaction, and returns how long its answer took."""

import random
import time

from bot.playground.messages import is_private
from tests.faults.rig import buttons

HOLDEM_SEATS = 6


async def _answered(exchange, private=False):
    """An answer that is private is usually a refusal, and spoils the run."""
    message = await exchange.answer(timeout=30)
    if exchange.private != private:
        raise RuntimeError(f"{exchange.event.decode()} was answered with {message['content']!r}")
    return message


class Player:
    """One person in a channel of their own."""

    def __init__(self, discord, server, number):
        self._discord, self._random = discord, random.Random(number)
        self._person, self.channel = discord.person(f"p{number}"), discord.channel(server, f"c{number}")
        self._offered = []

    async def type(self, command, private=False, **options):
        exchange = await self.send(command, **options)
        message = await _answered(exchange, private)
        self._offered = [each.split(":")[4:] for each in buttons(message)]
        return time.monotonic() - exchange.sent_at

    async def send(self, command, **options):
        """Waits for no answer, and returns the exchange."""
        return await self._discord.slash(self._person, self.channel, command, **options)

    async def echo(self):
        return await self.type("echo", to="3 4")

    async def acey(self):
        if ["pass"] in self._offered:
            return await self.type("acey bet", amount="10")
        return await self.type("acey deal")

    async def raton(self):
        moves = [" ".join(squares[-1]) for verb, *squares in self._offered if verb == "move"]
        return await self.type("raton move", to=self._random.choice(moves or ["2 3", "2 5"]))


def mixed(players):
    return [player.acey if number % 2 else player.raton for number, player in enumerate(players)]


class HoldemTable:
    """Six people who only call and check, so that every hand has all four rounds and a six-way showdown."""

    def __init__(self, discord, server, number):
        self._discord, self._channel = discord, discord.channel(server, f"c{number}")
        self._people = [discord.person(f"p{number}x{seat}") for seat in range(HOLDEM_SEATS)]

    async def sit_down(self):
        first, *others = self._people
        await _answered(await self._discord.slash(first, self._channel, "holdem open"))
        for person in others:
            await _answered(await self._discord.slash(person, self._channel, "holdem join"), private=True)
        await _answered(await self._discord.slash(first, self._channel, "holdem deal"))

    async def press(self):
        newest_first = reversed(self._channel.messages.values())
        table = next(each for each in newest_first if not is_private(each) and buttons(each))
        text = table["embeds"][0]["description"]
        to_move = next((each for each in self._people if f"▶️ **{each.name}**" in text), self._people[0])
        [button] = buttons(table, "check") or buttons(table, "call") or buttons(table, "deal")
        exchange = await self._discord.click(to_move, self._channel, table, button)
        await _answered(exchange)
        return time.monotonic() - exchange.sent_at
