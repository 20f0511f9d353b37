"""People who keep a bot busy. A move sends one interaction, and returns how long its answer took."""

import random
import time

from tests.faults.rig import buttons, until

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
        self._stage = 0  # of the last tap

    async def sit_down(self):
        first, *others = self._people
        await _answered(await self._discord.slash(first, self._channel, "holdem open"))
        for person in others:
            await _answered(await self._discord.slash(person, self._channel, "holdem join"), private=True)
        await _answered(await self._discord.slash(first, self._channel, "holdem deal"), private=True)

    async def press(self):
        """The wait for a hand to show its turn is no part of the answer's time."""
        person, message, button = await until(self._next_tap, "somebody's turn")
        exchange = await self._discord.click(person, self._channel, message, button)
        await _answered(exchange, private=True)
        self._stage = int(button.split(":")[3])
        return time.monotonic() - exchange.sent_at

    def _next_tap(self):
        for message in reversed(self._channel.messages.values()):
            moves = buttons(message, "check") or buttons(message, "call") or buttons(message, "deal")
            if moves and int(moves[0].split(":")[3]) > self._stage:
                return self._owner(message), message, moves[0]
        return None

    def _owner(self, hand):
        return self._discord.people[int(hand["interaction_metadata"]["user"]["id"])]
