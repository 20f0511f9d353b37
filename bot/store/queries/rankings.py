"""Rankings, results and ratings. Each query reads a few rows of one index."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.queries import load, select
from bot.store.rows import MeetingRow, PlayerRow, RatingRow, ResultRow, StandingRow
from bot.store.schema import meetings, players, ratings, results, standings

Row = TypeVar("Row", PlayerRow, RatingRow, StandingRow)

# Spelled as in the index of places, which a bound value would not match.
_IS_NO_HAND = results.c.kind != sa.literal_column("'hand'")
_LATEST_FIRST = (results.c.at.desc(), results.c.id.desc())
# A heat moves no chips, and its wallet is already short of the entry.
_OWN = sa.and_(
    results.c.server_id == sa.bindparam("server"),
    results.c.player_id == sa.bindparam("player"),
    results.c.kind != "heat",
)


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


def by_standing(server: int, period: str, game: str) -> Ranking[StandingRow]:
    c = standings.c
    among = (c.server_id == server) & (c.period == period) & (c.game == game) & (c.listed == sa.true())
    return Ranking(StandingRow, among, c.player_id, (c.score, c.tiebreak))


def by_rating(server: int, game: str) -> Ranking[RatingRow]:
    among = (ratings.c.server_id == server) & (ratings.c.game == game) & (ratings.c.listed == sa.true())
    return Ranking(RatingRow, among, ratings.c.player_id, (ratings.c.points,))


def by_balance(server: int) -> Ranking[PlayerRow]:
    among = (players.c.server_id == server) & players.c.user_id.is_not(None) & ~players.c.has_left
    return Ranking(PlayerRow, among, players.c.id, (players.c.balance,))


async def places_at(db: Database, table: int) -> list[ResultRow]:
    """Oldest first."""
    query = select(ResultRow).where(results.c.table_id == table, _IS_NO_HAND)
    return await load(db, ResultRow, query.order_by(results.c.id))


async def ratings_of(db: Database, players: Collection[int], game: str) -> dict[int, RatingRow]:
    query = select(RatingRow).where(ratings.c.player_id.in_(players), ratings.c.game == game)
    return {rating.player_id: rating for rating in await load(db, RatingRow, query)}


async def meetings_among(db: Database, players: Collection[int], scope: str) -> dict[tuple[int, int], int]:
    query = select(MeetingRow).filter_by(scope=scope)
    query = query.where(meetings.c.player_id.in_(players), meetings.c.other_id.in_(players))
    return {(each.player_id, each.other_id): each.times for each in await load(db, MeetingRow, query)}


async def latest_results(db: Database, player: PlayerRow, most: int) -> list[ResultRow]:
    query = select(ResultRow).where(_OWN).order_by(*_LATEST_FIRST).limit(most)
    return await load(db, ResultRow, query, server=player.server_id, player=player.id)


async def first_result(db: Database, player: PlayerRow) -> ResultRow:
    query = select(ResultRow).where(_OWN).order_by(results.c.at, results.c.id).limit(1)
    [first] = await load(db, ResultRow, query, server=player.server_id, player=player.id)
    return first


async def balances_at(db: Database, player: PlayerRow, times: Sequence[int]) -> list[int]:
    """The wallet after the player's last result up to each time. None may be before their first."""
    latest = sa.select(results.c.balance).where(_OWN).order_by(*_LATEST_FIRST).limit(1)
    query = sa.select(*(latest.where(results.c.at <= time).scalar_subquery() for time in times))
    [balances] = await db.rows(query, server=player.server_id, player=player.id)
    return list(balances)
