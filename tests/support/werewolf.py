"""A game of Werewolf at the host, with no Discord. Players go by the numbers of their seats, from 0."""

from contextlib import contextmanager
from itertools import count

from bot.host.core import Origin, Person
from bot.host.tables import play as tables
from bot.host.tables import unattended
from bot.host.tables.request import Request
from bot.host.tables.unattended import TableKey
from bot.match.context import NOBODY, Stack
from tests.support.desk import SERVER

FIVE = ("wolf", "seer", *["villager"] * 3)
SEVEN = ("wolf", "wolf", "seer", "doctor", *["villager"] * 3)
TWENTY = (*["wolf"] * 4, "seer", "doctor", *["villager"] * 14)
_interactions = count(10**6)


@contextmanager
def stacked(host, roles):
    host.croupier.stack = Stack(tuple(roles))
    yield
    host.croupier.stack = Stack()


def numbered(count):
    return [Person(seat + 1, f"P{seat}") for seat in range(count)]


class Village:
    def __init__(self, host, people, server=SERVER, channel=1, locale="en-US"):
        self.host, self.people, self.server, self.channel, self.locale = host, people, server, channel, locale
        self.table, self.players = None, []

    @property
    def living(self):
        return [seat for seat, player in enumerate(self.players) if player in self.table.public.seated]

    def origin(self, seat):
        locales = {"locale": self.locale, "own_locale": self.locale}
        return Origin(next(_interactions), self.people[seat], self.server, self.channel, **locales)

    async def play(self, seat, verb, **arguments):
        self.table = await tables.play(self.host, self.origin(seat), Request("werewolf", verb, arguments))
        return self.table

    async def gather(self):
        self.players = [
            (await self.play(seat, "join" if seat else "open")).own.viewer for seat in range(len(self.people))
        ]

    async def deal(self, roles):
        with stacked(self.host, roles):
            await self.play(0, "deal")

    async def start(self, roles):
        await self.gather()
        await self.deal(roles)
        return self

    async def choose(self, choices):
        """By seat, another seat or `NOBODY`."""
        for seat, whom in choices.items():
            await self.play(seat, "choose", whom=whom if whom == NOBODY else self.players[whom])

    async def all_choose(self, whom, instead, but=()):
        """The one who is chosen chooses `instead`."""
        await self.choose(
            {seat: instead if seat == whom else whom for seat in self.living if seat not in but}
        )

    async def time_out(self):
        self.host.clock.now = await unattended.next_deadline(self.host)
        self.table = await unattended.time_out(
            self.host, TableKey(self.server, self.channel, self.table.table_id)
        )
