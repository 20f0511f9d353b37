"""People who hold one tournament after another in a channel. They know it only by its living message."""

import asyncio
import re

from bot.chat.game_names import title_of
from bot.match.context import LEAVE
from bot.playground.discord.messages import is_private
from tests.faults.history import games
from tests.faults.offers import offers
from tests.faults.party import Party
from tests.faults.rig import t, text
from tests.faults.witness import NAME

ENTRIES, PRIZES = ("5", "7", "20"), (None, None, "101")
MOST_TRIES_AT_A_TABLE = 8  # then its players give up one by one, since whole games would take minutes
MOST_LOOKS_FOR_A_TABLE = 100  # as in a thread that is gone; then they give up the tournament
SECONDS_BETWEEN_LOOKS = 0.02
TABLE_IN_PLAY = re.compile(r"▶️ <#(\d+)>\n(.*)")


def boards_in(channel):
    """The living messages of its tournaments, oldest first."""
    shared = (each for each in channel.messages.values() if each["embeds"] and not is_private(each))
    return [each for each in shared if _title(each).startswith("🏆")]


def number_on(board):
    return int(_title(board).rpartition(" ")[2])


def button(message, kind):
    return next((each.custom_id for each in offers(message) if each.kind == kind), None)


def _title(message):
    return message["embeds"][0].get("title", "")


class Cup:
    """It takes its games in turn. The first has a small field, so that a short test sees it won."""

    def __init__(self, crowd, own_games, channel, admin, people, rng):
        self._crowd, self._rig, self._rng = crowd, crowd.rig, rng
        self.channel, self._games, self._admin, self._people = channel, own_games, admin, people
        self._heats = {}
        self.may_open = self.may_cancel = True
        self.on_milestone = lambda _: None
        """Told just before a `start`, anything in a `round`, and a surrender in the `final`."""

    async def act(self):
        board = self._board()
        if board and button(board, "tournament-join"):
            await self._sign_up(board)
        elif board:
            await self._play(board)
        elif self.may_open:
            await self._open()
        await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    def heats(self):
        """A party for each table that the living message links to."""
        board, heats = self._board(), []
        for thread, names in TABLE_IN_PLAY.findall(text(board)) if board else ():
            if thread not in self._heats:
                [game] = [
                    each for each in self._games if title_of(each.name, games(), t.locale) in _title(board)
                ]
                self._heats[thread] = Heat(self._crowd, game, int(thread), self._rng)
            if people := self._named(names):
                self._heats[thread].people = people
                heats.append(self._heats[thread])
        return heats

    def _board(self):
        """Unless the tournament is over."""
        board = max(boards_in(self.channel), key=number_on, default=None)
        return board if board and offers(board) and not text(board).endswith(" entered.") else None

    def _named(self, words):
        return [each for each in self._people if each.name in NAME.findall(words)]

    async def _open(self):
        game, prize = self._games[len(boards_in(self.channel)) % len(self._games)], self._rng.choice(PRIZES)
        opener = self._admin if prize else self._rng.choice(self._people)
        terms = {"game": game.name, "entry": self._rng.choice(ENTRIES)} | ({"prize": prize} if prize else {})
        await self._crowd.answer_to(await self._rig.slash(opener, self.channel, "tournament open", **terms))

    async def _sign_up(self, board):
        entered, chance = self._named(text(board).rpartition("\n")[2]), self._rng.random()
        if self.may_cancel and chance < 0.01:
            await self.cancel()
        elif entered and chance < 0.08:
            await self._tap(self._rng.choice(entered), board, "tournament-leave")
        elif len(entered) < self._field_wanted():
            newcomers = [each for each in self._people if each not in entered]
            await self._tap(self._rng.choice(newcomers), board, "tournament-join")
        else:
            exchange = await self._rig.stand_in.click(
                self._admin, self.channel, board, button(board, "tournament")
            )
            self._rig.asked.append(exchange)
            more = await self._crowd.answer_to(exchange)
            self.on_milestone("start")
            await self._tap(self._admin, more, "tournament-start")

    def _field_wanted(self):
        """With byes in a duel, and with two tables of a game for six."""
        sizes = (3, 5, 2, 4) if self._games[0].tournament.seats == 2 else (3, 7, 4, 8)
        return sizes[(len(boards_in(self.channel)) - 1) % len(sizes)]

    async def _play(self, board):
        if not (heats := self.heats()):
            return
        heat, chance = self._rng.choice(heats), self._rng.random()
        self.on_milestone("final" if heat.is_giving_up and "The final" in text(board) else "round")
        if self.may_cancel and chance < 0.005:
            await self.cancel()
        elif heat.looks_in_vain > MOST_LOOKS_FOR_A_TABLE or (heat.is_giving_up and chance < 0.2):
            await self._confirm(self._rng.choice(heat.people), "tournament leave", "tournament-forfeit")
        else:
            await heat.act()

    async def cancel(self):
        await self._confirm(self._admin, "tournament cancel", "tournament-cancel")

    async def _confirm(self, person, command, kind):
        question = await self._crowd.answer_to(await self._rig.ask(person, self.channel, command))
        await self._tap(person, question, kind)

    async def _tap(self, person, message, kind):
        if custom_id := button(message, kind):
            await self._crowd.answer_to(await self._rig.click(person, self.channel, message, custom_id))


class Heat(Party):
    """The players of one of a tournament's threads."""

    def __init__(self, crowd, game, thread_id, rng):
        super().__init__(crowd, game, None, crowd.rig.stand_in.channels.get(thread_id), [], rng)
        self._tries_left, self.looks_in_vain = rng.randint(0, MOST_TRIES_AT_A_TABLE), 0

    @property
    def is_giving_up(self):
        return self._tries_left <= 0

    def table(self):
        return super().table() if self.channel else None

    async def act(self):
        if not (table := self.table()):
            self.looks_in_vain += 1
            return
        self._tries_left, self.looks_in_vain = self._tries_left - 1, 0
        if self._tries_left < 0 or len(self.people) < 2:
            await self._type(self._whose_go(table), self.game.commands[LEAVE], {})
        else:
            await super().act()

    async def _open(self):
        """That is the tournament's to do."""
