"""A tournament run on the host alone, with numbers in place of Discord's threads."""

from dataclasses import replace
from itertools import count

from bot.host.tables import play as tables
from bot.host.tables import unattended
from bot.host.tables.request import Request
from bot.host.tournaments import entering, running
from bot.host.tournaments.entering import Terms
from tests.support.desk import balance, origin

ORGANISER = 1000
SHARDS = 1, [0]
_threads = count(5000)


class Cup:
    def __init__(self, host):
        self.host = host

    async def open(self, game, entrants, entry=0, prize=0, starts_at=None):
        terms = Terms(game, entry, prize, starts_at)
        self.view = await entering.open_sign_up(self.host, origin(ORGANISER), terms)
        self.entrants = list(range(1, entrants + 1))
        for user in self.entrants:
            await entering.join(self.host, origin(user))
        return self

    async def start(self):
        await entering.start(self.host, origin(ORGANISER), is_admin=False)
        return await self.tend()

    async def tend(self):
        """Does what the bot's timer would, for as long as the tournament is due."""
        while await running.due(self.host, SHARDS, 1):
            self.view = (await running.advance(self.host, self.view.id)).tournament
            for heat in self.view.unseated:
                await running.seat(self.host, self.view.id, heat.number, heat.thread_id or next(_threads))
            if not self.view.unseated:
                await running.rest(self.host, self.view)
        return self

    @property
    def playing(self):
        return [] if self.view.ending else [heat for heat in self.view.rounds[-1] if not heat.places]

    def users(self, players):
        return [self.view.people[player].user_id for player in players]

    @property
    def places(self):
        return {self.view.people[each.player].user_id: each.place for each in self.view.awards}

    async def play(self, heat, user, verb, **arguments):
        at_the_table = replace(origin(user, heat.thread_id), parent_id=1)
        return await tables.play(self.host, at_the_table, Request(self.view.game, verb, arguments))

    async def win_at_four(self, heat, winner):
        first, second = self.users(heat.players)
        for turn, column in enumerate("1212121" if winner == first else "12121232"):
            await self.play(heat, (first, second)[turn % 2], "drop", column=int(column))

    async def lowest_wins(self):
        """At Four in a Row, to the end."""
        while self.playing:
            for heat in self.playing:
                await self.win_at_four(heat, min(self.users(heat.players)))
            await self.tend()

    async def wait(self, seconds):
        self.host.clock.now += seconds
        for place in await unattended.due(self.host, SHARDS, 100):
            await unattended.time_out(self.host, place)
        await self.tend()

    async def wallets(self):
        return [await balance(self.host, user) for user in self.entrants]
