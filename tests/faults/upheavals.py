"""What befalls a server in play: gifts, closings, deleted threads, erasures, nights and seasons."""

import itertools

from tests.faults.offers import offers

PRIZE = "301"  # which no two or three winners can share evenly
# These end many games at once, and most games should be played out.
ROUNDS_BETWEEN_ERASURES, ROUNDS_BETWEEN_SEASONS = 2, 6


class Upheavals:
    def __init__(self, crowd, admin, people, parties, cups, rng):
        self._crowd, self._rig, self._rng = crowd, crowd.rig, rng
        self._admin, self._people, self._parties, self._cups = admin, people, parties, cups
        self._rota = self._one_after_another()
        self._next = next(self._rota)

    async def cause_one(self):
        """One that gets no answer, as when the bot is killed, is tried again the next time."""
        await self._next()
        self._next = next(self._rota)

    def _one_after_another(self):
        """The first round has them all."""
        for number in itertools.count():
            yield self._start_a_night
            yield self._give
            yield self._close_a_table
            yield self._close_a_heat if number % 2 else self._delete_a_thread
            if number % ROUNDS_BETWEEN_ERASURES == 0:
                yield self._erase_somebody
            yield self._export
            yield self._end_the_night
            if number % ROUNDS_BETWEEN_SEASONS == 0:
                yield self._start_a_season

    def _any_channel(self):
        return self._rng.choice(self._parties).channel

    async def _start_a_night(self):
        await self._type(self._admin, self._any_channel(), "night start", prize=PRIZE)

    async def _end_the_night(self):
        await self._type(self._admin, self._any_channel(), "night end")

    async def _give(self):
        giver, receiver = self._rng.sample(self._people, 2)
        amount = str(self._rng.randint(1, 12))
        await self._type(giver, self._any_channel(), "chips give", player=receiver, amount=amount)

    async def _close_a_table(self):
        party = self._rng.choice([each for each in self._parties if each.table()] or self._parties)
        options = {"game": party.game.name} if self._rng.random() < 0.7 else {}
        await self._type(self._admin, party.channel, "house close", **options)

    def _any_thread(self):
        threads = [heat.channel for cup in self._cups for heat in cup.heats() if heat.table()]
        return self._rng.choice(threads) if threads else None

    async def _close_a_heat(self):
        if thread := self._any_thread():
            await self._type(self._admin, thread, "house close")

    async def _delete_a_thread(self):
        if thread := self._any_thread():
            self._crowd.upheavals_sent += 1
            self._rig.deleted_threads.append(thread)
            await self._rig.stand_in.delete_thread(thread)

    async def _start_a_season(self):
        channel = self._any_channel()
        warning = await self._ask(self._admin, channel, "house season")
        for offer in offers(warning):
            if offer.kind == "season":
                await self._see_through(await self._rig.click(self._admin, channel, warning, offer.custom_id))

    async def _erase_somebody(self):
        """They go on playing, with a new wallet that the admin fills."""
        person, channel = self._rng.choice(self._people), self._any_channel()
        warning = await self._ask(person, channel, "privacy forget")
        if offers(warning):
            await self._see_through(await self._rig.erase(person, channel, warning))
            await self._ask(self._admin, channel, "house grant", player=person, amount="1000", reason="back")

    async def _export(self):
        await self._ask(self._rng.choice(self._people), self._any_channel(), "privacy export")

    async def _type(self, person, channel, command, **options):
        await self._see_through(await self._rig.slash(person, channel, command, **options))

    async def _see_through(self, exchange):
        self._crowd.upheavals_sent += 1
        await self._crowd.answer_to(exchange)

    async def _ask(self, person, channel, command, **options):
        return await self._crowd.answer_to(await self._rig.ask(person, channel, command, **options))
