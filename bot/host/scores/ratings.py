"""Rating a whole game between people."""

import asyncio
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil

from bot.facts import Value
from bot.host.seated import SeatedTable
from bot.limits import DAY, next_midnight
from bot.match.context import Record
from bot.match.message import Message
from bot.match.ratings import Strength, new_rating, rating_after
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import rankings as ranking_queries
from bot.store.rows import MeetingRow, PlayerRow, RatingRow

RATED_GAMES_A_DAY = 3
"""For a pair of players, at each game."""
MOST_RIVALS = 19
"""As at the longest table. In a larger tournament they are taken evenly from all its places."""


@dataclass(frozen=True)
class Placed:
    player: PlayerRow
    place: int
    team: str | None = None

    def is_a_rival_of(self, other: "Placed") -> bool:
        return self.player.id != other.player.id and (self.team is None or self.team != other.team)

    @property
    def has_won(self) -> bool:
        return self.place == 1

    @property
    def rank(self) -> int:
        """Lower is better. Place 0, which says that nobody won, beats no one."""
        return self.place or sys.maxsize


async def rate_game(db: Database, change: Change, game: str, placed: Sequence[Placed]) -> list[Message]:
    """Each player is rated against those whom they have not met too often today. Returns what to tell them.

    Erasure forgets whom a person has met, so on that day they are rated against nobody.
    """
    eligible = [each for each in placed if each.player.user_id and each.player.limited_until <= change.now]
    if len(eligible) < 2:
        return [Message("no-rated-games-left")]
    ids = [each.player.id for each in eligible]
    scope, midnight = f"{game}:{change.now // DAY}", next_midnight(change.now)
    met = await ranking_queries.meetings_among(db, ids, scope)
    before = {each.player.id: _rating(each.player, game, new_rating(), 0, 0) for each in eligible}
    before |= await ranking_queries.ratings_of(db, ids, game)
    told = []
    eligible.sort(key=lambda each: each.rank)
    for own in eligible:
        player = own.player
        others = [each for each in eligible if each.is_a_rival_of(own)]
        rivals = [each for each in others if met.get((player.id, each.player.id), 0) < RATED_GAMES_A_DAY]
        if not rivals:
            continue
        if len(rivals) > MOST_RIVALS:
            stride = ceil(len(rivals) / MOST_RIVALS)
            rivals = rivals[stride // 2 :: stride]
            await asyncio.sleep(0)  # so many ratings take long enough to keep other commands waiting
        rating = _after(own, rivals, before)
        change.save(player)
        change.totals.append(rating)
        change.totals += [
            MeetingRow(player.server_id, player.id, each.player.id, scope, 1, midnight) for each in rivals
        ]
        told.append(Message("rated", {"player": player.id, "points": rating.points}))
    return told or [Message("unrated", {"count": RATED_GAMES_A_DAY})]


def copy_own_ratings(change: Change, seated: SeatedTable, changed: Iterable[Record]) -> None:
    """For a game whose rules keep the records `rating` and `tally`, so that it is ranked like any other."""
    game = seated.game.name
    for player_id in {record.player for record in changed if record.key in ("rating", "tally")}:
        player = seated.players[player_id]
        records = player.records.get(game, {})
        if "rating" in records:
            won, lost = _integers(records.get("tally", []), 2)
            change.totals.append(_rating(player, game, _integers(records["rating"], 3), won, lost))


def _after(own: Placed, rivals: list[Placed], before: dict[int, RatingRow]) -> RatingRow:
    old = before[own.player.id]
    field = [(each.rank, _strength(before[each.player.id])) for each in rivals]
    strength = rating_after(_strength(old), own.rank, field)
    has_lost = any(each.rank < own.rank for each in rivals)
    return _rating(own.player, old.game, strength, old.won + own.has_won, old.lost + has_lost)


def _strength(rating: RatingRow) -> Strength:
    return rating.points, rating.mu, rating.sigma


def _rating(player: PlayerRow, game: str, strength: Sequence[int], won: int, lost: int) -> RatingRow:
    points, mu, sigma = strength
    return RatingRow(player.server_id, player.id, game, not player.has_left, points, mu, sigma, won, lost)


def _integers(values: list[Value], count: int) -> list[int]:
    """A game's rules may keep anything in a record."""
    integers = [value if isinstance(value, int) else 0 for value in values[:count]]
    return integers + [0] * (count - len(integers))
