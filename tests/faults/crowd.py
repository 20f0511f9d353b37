"""Players who keep three games going. Their choices are seeded; the cards and the timing are not."""

import asyncio
import random
from contextlib import asynccontextmanager, suppress

from bot.playground.messages import PRIVATE
from tests.faults.rig import buttons, until

PLAYERS = 4
ON_SCREEN = 30  # far fewer than the stand-in keeps, so that no board goes while it is being pressed
MOST_ACTIONS = 100_000
PATIENCE_SECONDS = 1  # then a player tries something else


class Crowd:
    """In each server the same people play in two channels at once, so their wallets are contested."""

    def __init__(self, rig, seed=0):
        self._rig, self._seeds = rig, random.Random(seed)
        self._people = [rig.stand_in.person(f"player {number}") for number in range(PLAYERS)]
        self._rooms = [
            [rig.stand_in.channel(server, name) for name in ("pot", "open")]
            for server in rig.stand_in.servers.values()
        ]
        self._seated, self._playing, self.moves = False, False, 0

    @asynccontextmanager
    async def playing(self):
        if not self._seated:
            for room in self._rooms:
                await self._sit_down(*room)
            self._seated = True
        self._playing = True
        players = [
            asyncio.create_task(self._play(person, channel, random.Random(self._seeds.random())))
            for room in self._rooms
            for channel in room
            for person in self._people
        ]
        try:
            yield self
        finally:
            self._playing = False
            await asyncio.gather(*players)

    async def makes(self, moves):
        """Waits until that many more moves have been answered."""
        goal = self.moves + moves
        await until(lambda: self.moves >= goal, f"{moves} more moves")

    async def _sit_down(self, pot, other):
        """What chance would seldom arrange: a pot game under way, and a game between friends for a stake."""
        rig, (first, second, third, *_) = self._rig, self._people
        await rig.play(first, pot, "acey pot", ante="10", rounds=20)
        await rig.play(second, pot, "acey join")
        await rig.play(third, pot, "acey join")
        await rig.play(first, pot, "acey deal")
        challenge = await rig.play(first, other, "raton challenge", opponent=second, stake="25")
        await rig.press(second, other, challenge, "accept")

    async def _play(self, person, channel, rng):
        mine = None
        for _ in range(MOST_ACTIONS):
            if not self._playing:
                return
            exchange = await self._act(person, channel, mine, rng)
            with suppress(TimeoutError):
                message = await exchange.answer(PATIENCE_SECONDS)
                mine = None if exchange.private else message
                is_move = await self._rig.verdict(exchange) == "move"
                self.moves += is_move

    async def _act(self, person, channel, mine, rng):
        on_screen = list(channel.messages.values())[-ON_SCREEN:]
        boards = [each for each in on_screen if not each["flags"] & PRIVATE and buttons(each)]
        if boards and rng.random() < 0.55:
            board = mine if mine in boards and rng.random() < 0.6 else rng.choice(boards[-3:])
            return await self._rig.click(person, channel, board, rng.choice(buttons(board)))
        friend = rng.choice([each for each in self._people if each is not person])
        amount = str(rng.randint(1, 12))
        command, options = rng.choice(
            [
                ("acey deal", {}),
                ("acey bet", {"amount": amount}),
                ("acey bet", {"amount": amount}),
                ("acey pass", {}),
                ("reddog bet", {"amount": amount}),
                ("raton start", {"level": rng.choice(["kitten", "classic"])}),
                ("raton move", {"to": f"{rng.randint(1, 4)} {rng.randint(2, 6)}"}),
                ("raton challenge", {"opponent": friend, "stake": amount}),
                ("chips give", {"player": friend, "amount": amount}),
            ]
        )
        return await self._rig.slash(person, channel, command, **options)
