"""A server in figures, for its admins."""

from dataclasses import dataclass

from bot.host import periods
from bot.host.core import Host
from bot.store import score_reads
from bot.store.score_rows import Flow


@dataclass(frozen=True)
class Played:
    game: str
    plays: int
    players: int
    plays_this_week: int
    players_this_week: int


@dataclass(frozen=True)
class HouseFlow:
    game: str
    reason: str
    """Empty for a game."""
    paid: int
    taken: int


@dataclass(frozen=True)
class Stats:
    games: list[Played]
    flows: list[HouseFlow]
    """Both have the largest first."""

    @property
    def chips(self) -> int:
        """In all wallets and on all tables."""
        return sum(flow.paid - flow.taken for flow in self.flows)


async def read_stats(host: Host, server_id: int) -> Stats:
    always = await score_reads.games_played(host.db, server_id, periods.ALWAYS.name)
    this_week = await score_reads.games_played(host.db, server_id, periods.week(host.now()).name)
    games = [Played(game, *counts, *this_week.get(game, (0, 0))) for game, counts in always.items()]
    found = await score_reads.find(host.db, Flow, server_id=server_id)
    flows = [HouseFlow(each.game, each.reason, each.paid, each.taken) for each in found]
    return Stats(
        sorted(games, key=lambda each: (-each.plays, each.game)),
        sorted(flows, key=lambda each: (-each.paid - each.taken, each.game, each.reason)),
    )
