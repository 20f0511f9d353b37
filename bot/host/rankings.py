"""Rankings as players see them: the leaders, and the place of whoever asks."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.host import periods
from bot.host.core import Host, Origin
from bot.host.periods import Period
from bot.host.settings import Season
from bot.host.table_rows import state_of
from bot.host.wallets import own_wallet, profile_of, profiles_by_id, season_of, settings_of
from bot.match.table_view import Profile
from bot.store import reads
from bot.store.database import Database
from bot.store.rankings import Ranking, Row, by_balance, by_rating, by_standing
from bot.store.rows import Player, Server
from bot.store.score_rows import ALL_GAMES, Rating, Standing

LEADERS = 10
PODIUM = 3
TABLES_COUNTED = 100
"""For chips in play, so that a crowded server's ranking reads no more tables than this."""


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
    """By wallet and chips in play together. Only those at a table can pass the leaders by wallet."""
    db = host.db
    server, asker = await open_rankings(host, origin)
    wallets = by_balance(server.id)
    in_play = await _chips_in_play(db, asker)
    at_tables = await reads.players_by_id(db, in_play)
    known = [asker, *(player for _, player in await wallets.leaders(db, LEADERS)), *at_tables]
    players = {each.id: each for each in known if each.user_id is not None and not each.has_left}
    chips = {key: player.balance + in_play[key] for key, player in players.items()}

    def ranked(player: Player, ahead: int) -> Ranked:
        return Ranked(ahead + 1, profile_of(player), {"chips": chips[player.id]})

    best = sorted(chips, key=lambda key: -chips[key])[:LEADERS]
    totals = [chips[key] for key in best]
    leaders = {key: ranked(players[key], totals.index(chips[key])) for key in best}
    own = leaders.get(asker.id)
    if own is None and asker.id in chips:
        ahead_by_wallet = await wallets.count_ahead(db, (chips[asker.id],))
        ahead_by_play = sum(each.balance <= chips[asker.id] < chips[key] for key, each in players.items())
        own = ranked(asker, ahead_by_wallet + ahead_by_play)
    return Leaderboard(season_of(server), list(leaders.values()), profile_of(asker), own)


async def _chips_in_play(db: Database, asker: Player) -> Counter[int]:
    """By player, at the asker's tables and at the server's richest."""
    richest_tables = await reads.richest_tables(db, asker.server_id, TABLES_COUNTED)
    own_tables = await reads.tables_of(db, asker.id)
    chips = Counter[int]()
    for table in {each.id: each for each in (*richest_tables, *own_tables)}.values():
        for claim in state_of(table).claims:
            chips[claim.player] += claim.chips
    return chips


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
    """Those in the first three places who have won anything."""
    ranking = by_standing(server_id, period.name, ALL_GAMES)
    leaders = await ranking.leaders(db, LEADERS)
    best = [(place, row) for place, row in leaders if place <= PODIUM and _has_won(row)]
    return await _named(db, ranking, best, figures)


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
