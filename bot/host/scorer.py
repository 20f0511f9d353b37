"""What a result or a gift adds to each ranking.

A week, a season and all time rank by chips, and then by whole games won. A night ranks by points, then chips.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product
from typing import Self

from bot.host import periods
from bot.host.periods import Period
from bot.store import score_reads
from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import Player, Server
from bot.store.score_rows import ALL_GAMES, Activity, Night, Standing


@dataclass(frozen=True)
class Scorer:
    change: Change
    server: Server
    night: Night | None
    """The one that is being played."""

    @classmethod
    async def load(cls, db: Database, change: Change, server: Server) -> Self:
        nights = await score_reads.find(db, Night, id=server.night_id) if server.night_id else []
        return cls(change, server, next((each for each in nights if change.now < each.ends_at), None))

    def add_result(self, player: Player, game: str, net: int) -> None:
        self._add_to_rankings(player, [game], score=net, played=1, net=net, best=max(net, 0))
        self._add_to_night(player, tiebreak=net, played=1, net=net)

    def add_whole_game(self, player: Player, game: str, has_won: bool) -> None:
        wins = int(has_won)
        self._add_to_rankings(player, [game], tiebreak=wins, games=1, wins=wins)

    def add_points(self, player: Player, points: int) -> None:
        self._add_to_night(player, score=points, games=1)

    def add_practice(self, player: Player, game: str) -> None:
        for period in self._counted_periods:
            self._add(player, period, game, practice=1)

    def add_gift(self, giver: Player, chips: int, games: Iterable[str]) -> None:
        """It comes off every game's ranking too, since the chips may come back at any of them."""
        self._add_to_rankings(giver, games, score=-chips)
        self._add_to_night(giver, tiebreak=-chips)

    def count_play(self, players: Iterable[Player], game: str) -> None:
        """The play counts once, and each of its players once."""
        for position, player in enumerate(players):
            self.change.totals += [
                Activity(self.server.id, period.name, game, player.id, int(position == 0), period.ends_at)
                for period in self._counted_periods
            ]

    @property
    def _counted_periods(self) -> Iterable[Period]:
        """Those that `/house stats` shows."""
        return periods.week(self.change.now), periods.ALWAYS

    def _add_to_rankings(self, player: Player, at: Iterable[str], **figures: int) -> None:
        """To those of the games that it was `at`, and to that of all games together."""
        current = periods.current(self.server, self.change.now).values()
        for period, game in product(current, (ALL_GAMES, *at)):
            self._add(player, period, game, **figures)

    def _add_to_night(self, player: Player, **figures: int) -> None:
        if self.night:
            self._add(player, periods.night(self.night.number), ALL_GAMES, **figures)
            self.change.scored_nights.add(self.night.id)

    def _add(self, player: Player, period: Period, game: str, **figures: int) -> None:
        if player.user_id is None:
            return
        listed = ("played" in figures or "games" in figures) and not player.has_left
        self.change.save(player)
        self.change.totals.append(
            Standing(self.server.id, player.id, period.name, game, period.ends_at, listed, **figures)
        )
