"""People who play every opening of every game, and hold tournaments, while they upset the tables.

Their choices are seeded; the cards and the timing are not.
"""

import asyncio
import itertools
import random
import string
from contextlib import asynccontextmanager, suppress

from bot.playground.discord.messages import NothingSent
from tests.faults import tournaments
from tests.faults.cups import Cup
from tests.faults.history import games
from tests.faults.party import Party
from tests.faults.rig import answer, until
from tests.faults.upheavals import Upheavals

PEOPLE, PEOPLE_IN_A_PARTY = 10, 3  # so each is in several parties, and their wallet is contested
LARGER_PARTIES = {"werewolf": 5}
CHANNELS = 6
PARTIES_AT_ONCE = 4
ACTIONS_IN_A_SPELL = 6  # then the next party plays
MOST_MOVES_BETWEEN_UPHEAVALS = 12
PATIENCE_SECONDS = 2  # then a player tries something else


class NoAnswerError(Exception):
    pass


class Crowd:
    def __init__(self, rig, seed=0, servers=None):
        self.rig, self.moves = rig, 0
        self.upheavals_sent = 0
        rng = random.Random(seed)
        people = [rig.stand_in.person(f"player {letter}") for letter in string.ascii_uppercase[:PEOPLE]]
        self._admin = admin = rig.stand_in.person("boss", admin=True)
        self.cups, self._upheavals, parties = [], [], []
        for server in servers or [rig.server]:
            own = self._parties_in(server, people, rng)
            cups = self._cups_in(server, admin, people, rng)
            self.cups += cups
            self._upheavals.append(Upheavals(self, admin, [*people, admin], own, cups, rng))
            parties.append(own)
        self._parties = itertools.cycle(itertools.chain(*zip(*parties, strict=True)))
        self._next_upheaval_after = 0
        self._stopping = asyncio.Event()

    def _parties_in(self, server, people, rng):
        """A game's openings get different channels. Every game's first comes before any game's second."""
        openings = [(game, opening) for game in games().values() for opening in game.openings]
        numbered = sorted(enumerate(openings), key=lambda each: each[1][0].openings.index(each[1][1]))
        parties = []
        for number, (game, opening) in numbered:
            channel = self.rig.stand_in.channel(server, f"room {number % CHANNELS}")
            party = rng.sample(people, LARGER_PARTIES.get(game.name, PEOPLE_IN_A_PARTY))
            parties.append(Party(self, game, opening, channel, party, rng))
        return parties

    def _cups_in(self, server, admin, people, rng):
        """One for the games for two, and one for those with a lobby."""
        cups, held = [], [game for game in games().values() if game.tournament]
        for is_for_two in (True, False):
            own = [game for game in held if (game.tournament.seats == 2) == is_for_two]
            channel = self.rig.stand_in.channel(server, f"cup {len(cups)}")
            cups.append(Cup(self, rng.sample(own, len(own)), channel, admin, people, rng))
        return cups

    @asynccontextmanager
    async def playing(self, only_tournaments=False):
        self._stopping.clear()
        tasks = [asyncio.create_task(self._compete(cup)) for cup in self.cups]
        if not only_tournaments:
            tasks += [asyncio.create_task(self._play()) for _ in range(PARTIES_AT_ONCE)]
            tasks.append(asyncio.create_task(self._upset()))
        try:
            yield self
        finally:
            self._stopping.set()
            await asyncio.gather(*tasks)

    async def makes(self, moves):
        """Waits until that many more moves have been answered at the tables."""
        goal = self.moves + moves
        await until(lambda: self.moves >= goal, f"{moves} more moves")

    async def has_won_a_tournament(self, more_than=0):
        async def has_won():
            return len(await tournaments.won(self.rig)) > more_than

        await until(has_won, "a tournament to be won")

    async def calls_off_the_long_games(self):
        """A tournament of Hold'em can take over 60 time-outs, and the usual timers give one a second."""
        self._stopping.clear()
        for cup in self.cups:
            with suppress(NoAnswerError):
                await cup.cancel()
        rooms = await self.rig.column(
            "SELECT channel_id FROM tables WHERE game = 'holdem' AND closed_at IS NULL"
        )
        for room in filter(None, map(self.rig.stand_in.channels.get, rooms)):
            await answer(await self.rig.slash(self._admin, room, "house close", game="holdem"))

    async def sends_an_upheaval(self):
        sent = self.upheavals_sent
        await until(lambda: self.upheavals_sent > sent, "an upheaval")

    async def answer_to(self, exchange):
        """Raises if it does not come in time, or the crowd is stopping."""
        answer = asyncio.create_task(exchange.answer(timeout=None))
        stopping = asyncio.create_task(self._stopping.wait())
        await asyncio.wait([answer, stopping], timeout=PATIENCE_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        stopping.cancel()
        if answer.cancel():
            raise NoAnswerError
        return answer.result()

    async def count_if_a_move(self, exchange):
        is_move = await self.rig.verdict(exchange) == "move"
        self.moves += is_move
        return is_move

    async def _play(self):
        while not self._stopping.is_set():
            party = next(self._parties)
            with suppress(NoAnswerError, NothingSent):
                for _ in range(ACTIONS_IN_A_SPELL):
                    await party.act()

    async def _compete(self, cup):
        while not self._stopping.is_set():
            with suppress(NoAnswerError, NothingSent):
                await cup.act()

    async def _upset(self):
        """The first upheavals follow each other closely, so that a short test has them all."""
        while not self._stopping.is_set():
            if self.moves < self._next_upheaval_after:
                await asyncio.sleep(0.01)
                continue
            gap = min(2 + self.upheavals_sent, MOST_MOVES_BETWEEN_UPHEAVALS)
            self._next_upheaval_after = self.moves + gap
            with suppress(NoAnswerError):
                for upheavals in self._upheavals:
                    await upheavals.cause_one()
