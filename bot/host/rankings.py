"""Rankings as players see them: the leaders, and the place of whoever asks."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.host import periods
from bot.host.core import Host, Origin
from bot.host.periods import Period
from bot.host.settings import Season
from bot.host.wallets import own_wallet, profile_of, profiles_by_id, season_of, settings_of
from bot.match.table_view import Profile
from bot.store.database import Database
from bot.store.rankings import Ranking, Row, by_balance, by_rating, by_standing
from bot.store.rows import Player, Server
from bot.store.score_rows import ALL_GAMES, Rating, Standing

LEADERS = 10
PODIUM = 3


@dataclass(frozen=True)
class Ranked:
    place: int
    person: Profile
    figures: dict[str, int]
    """By the names that the ranking's texts use."""


@dataclass(frozen=True)
class Leaderboard:
    season: Season
    leaders: list[Ranked]
    asker: Profile
    own: Ranked | None
    """None if the asker has no place in it."""


async def winnings(host: Host, origin: Origin, period: str, game: str) -> Leaderboard:
    """`period` is `week`, `season` or `all`, and an empty `game` is all of them."""
    server, asker = await open_rankings(host, origin)
    ranking = by_standing(server.id, periods.current(server, host.now())[period].name, game)
    return await leaderboard(host.db, server, asker, ranking, figures_of_winnings)


async def ratings(host: Host, origin: Origin, game: str) -> Leaderboard:
    def figures(rating: Rating) -> dict[str, int]:
        return {"points": rating.points, "won": rating.won, "lost": rating.lost}

    server, asker = await open_rankings(host, origin)
    return await leaderboard(host.db, server, asker, by_rating(server.id, game), figures)


async def richest(host: Host, origin: Origin) -> Leaderboard:
    server, asker = await open_rankings(host, origin)
    return await leaderboard(
        host.db, server, asker, by_balance(server.id), lambda each: {"chips": each.balance}
    )


async def open_rankings(host: Host, origin: Origin) -> tuple[Server, Player]:
    server, asker = await own_wallet(host, origin)
    settings_of(server).require_open(origin)
    return server, asker


async def leaderboard(
    db: Database,
    server: Server,
    asker: Player,
    ranking: Ranking[Row],
    figures: Callable[[Row], dict[str, int]],
) -> Leaderboard:
    best = await ranking.leaders(db, LEADERS)
    leaders = await _named(db, ranking, best, figures)
    own = next((each for each in leaders if each.person.user_id == asker.user_id), None)
    if own is None and (found := await ranking.place_of(db, asker.id)):
        place, row = found
        own = Ranked(place, profile_of(asker), figures(row))
    return Leaderboard(season_of(server), leaders, profile_of(asker), own)


async def podium(
    db: Database, server_id: int, period: Period, figures: Callable[[Standing], dict[str, int]]
) -> list[Ranked]:
    """The first three places, or none if nobody has won anything."""
    ranking = by_standing(server_id, period.name, ALL_GAMES)
    best = [(place, row) for place, row in await ranking.leaders(db, LEADERS) if place <= PODIUM]
    return await _named(db, ranking, best, figures) if any(_has_won(row) for _, row in best) else []


async def champions(db: Database, server_id: int, period: Period) -> list[Standing]:
    """All who share first place. Losing the least makes nobody a champion."""
    winners = await by_standing(server_id, period.name, ALL_GAMES).winners(db)
    return [each for each in winners if _has_won(each)]


def figures_of_winnings(standing: Standing) -> dict[str, int]:
    return {"net": standing.score, "wins": standing.wins}


def _has_won(standing: Standing) -> bool:
    return (standing.score, standing.tiebreak) > (0, 0)


async def _named(
    db: Database,
    ranking: Ranking[Row],
    placed: list[tuple[int, Row]],
    figures: Callable[[Row], dict[str, int]],
) -> list[Ranked]:
    people = await profiles_by_id(db, [ranking.player_of(row) for _, row in placed])
    return [Ranked(place, people[ranking.player_of(row)], figures(row)) for place, row in placed]
