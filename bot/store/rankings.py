"""Reading a ranking from its index: the leaders, and one player's place."""

from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.reads import load, select
from bot.store.rows import Player
from bot.store.schema import players, ratings, standings
from bot.store.score_rows import Rating, Standing

Row = TypeVar("Row", Player, Rating, Standing)


@dataclass(frozen=True)
class Ranking(Generic[Row]):
    kind: type[Row]
    among: sa.ColumnElement[bool]
    player: sa.Column[int]
    order: tuple[sa.Column[Any], ...]
    """Higher is better, and rows that are equal in all of these share a place."""

    def player_of(self, row: Row) -> int:
        return int(getattr(row, self.player.name))

    async def leaders(self, db: Database, count: int) -> list[tuple[int, Row]]:
        """Each with its place."""
        query = select(self.kind).where(self.among).order_by(*(column.desc() for column in self.order))
        best = await load(db, self.kind, query.limit(count))
        scores = [self._score(row) for row in best]
        return [(scores.index(score) + 1, row) for score, row in zip(scores, best, strict=True)]

    async def winners(self, db: Database) -> list[Row]:
        """All who share first place, however many."""
        for _, first in await self.leaders(db, 1):
            is_level = sa.tuple_(*self.order) == self._score(first)
            return await load(db, self.kind, select(self.kind).where(self.among, is_level))
        return []

    async def place_of(self, db: Database, player: int) -> tuple[int, Row] | None:
        """It counts the index's entries above the player, so it costs nothing for each result or game."""
        for row in await load(db, self.kind, select(self.kind).where(self.among, self.player == player)):
            return await self.count_ahead(db, self._score(row)) + 1, row
        return None

    async def count_ahead(self, db: Database, score: tuple[int, ...]) -> int:
        is_ahead = sa.tuple_(*self.order) > score
        [(ahead,)] = await db.rows(sa.select(sa.func.count()).where(self.among, is_ahead))
        return int(ahead)

    def _score(self, row: Row) -> tuple[int, ...]:
        return tuple(getattr(row, column.name) for column in self.order)


def by_standing(server: int, period: str, game: str) -> Ranking[Standing]:
    c = standings.c
    among = (c.server_id == server) & (c.period == period) & (c.game == game) & (c.listed == sa.true())
    return Ranking(Standing, among, c.player_id, (c.score, c.tiebreak))


def by_rating(server: int, game: str) -> Ranking[Rating]:
    among = (ratings.c.server_id == server) & (ratings.c.game == game) & (ratings.c.listed == sa.true())
    return Ranking(Rating, among, ratings.c.player_id, (ratings.c.points,))


def by_balance(server: int) -> Ranking[Player]:
    among = (players.c.server_id == server) & players.c.user_id.is_not(None) & ~players.c.has_left
    return Ranking(Player, among, players.c.id, (players.c.balance,))
