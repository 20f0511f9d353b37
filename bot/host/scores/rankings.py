"""Rankings as players see them, one person's record, and everybody's titles."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from bot.host.core import PAGE, Host, Origin, Page, Person, Refused, page_of, rows_before
from bot.host.scores import periods
from bot.host.scores.periods import Period
from bot.host.seated import state_of
from bot.host.settings import Season
from bot.host.wallets import find_wallet, own_wallet, profile_of, profiles_by_id, season_of, settings_of
from bot.match.view import Profile
from bot.store.database import Database
from bot.store.queries import find
from bot.store.queries import nights as night_queries
from bot.store.queries import rankings as ranking_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.queries.rankings import Ranking, Row, by_balance, by_rating, by_standing
from bot.store.rows import ALL_GAMES, ALL_TIME, PlayerRow, RatingRow, ServerRow, StandingRow, TitleRow

LEADERS = 10
PODIUM = 3
TABLES_COUNTED = 100
"""For chips in play, so that a crowded server's ranking reads no more tables than this."""

CHART_POINTS = 24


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
    def figures(rating: RatingRow) -> dict[str, int]:
        return {"points": rating.points, "won": rating.won, "lost": rating.lost}

    server, asker = await open_rankings(host, origin)
    return await leaderboard(host.db, server, asker, by_rating(server.id, game), figures)


async def richest(host: Host, origin: Origin) -> Leaderboard:
    """By wallet and chips in play together. Only those at a table can pass the leaders by wallet."""
    db = host.db
    server, asker = await open_rankings(host, origin)
    wallets = by_balance(server.id)
    in_play = await _chips_in_play(db, asker)
    at_tables = await wallet_queries.players_by_id(db, in_play)
    known = [asker, *(player for _, player in await wallets.leaders(db, LEADERS)), *at_tables]
    players = {each.id: each for each in known if each.user_id is not None and not each.has_left}
    chips = {key: player.balance + in_play[key] for key, player in players.items()}

    def ranked(player: PlayerRow, ahead: int) -> Ranked:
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


async def _chips_in_play(db: Database, asker: PlayerRow) -> Counter[int]:
    """By player, at the asker's tables and at the server's richest, and as entries of tournaments."""
    richest_tables = await table_queries.richest_tables(db, asker.server_id, TABLES_COUNTED)
    own_tables = await table_queries.tables_of(db, asker.id)
    chips = Counter[int]()
    for table in {each.id: each for each in (*richest_tables, *own_tables)}.values():
        for claim in state_of(table).claims:
            chips[claim.player] += claim.chips
    for tournament in await tournament_queries.unfinished(db, asker.server_id):
        chips.update(dict.fromkeys(tournament.entrants if tournament.entry else (), tournament.entry))
    return chips


async def open_rankings(host: Host, origin: Origin) -> tuple[ServerRow, PlayerRow]:
    server, asker = await own_wallet(host, origin)
    settings_of(server).require_open(origin)
    return server, asker


async def leaderboard(
    db: Database,
    server: ServerRow,
    asker: PlayerRow,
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
    db: Database, server_id: int, period: Period, figures: Callable[[StandingRow], dict[str, int]]
) -> list[Ranked]:
    """Those in the first three places who have won anything."""
    ranking = by_standing(server_id, period.name, ALL_GAMES)
    leaders = await ranking.leaders(db, LEADERS)
    best = [(place, row) for place, row in leaders if place <= PODIUM and _has_won(row)]
    return await _named(db, ranking, best, figures)


async def champions(db: Database, server_id: int, period: Period) -> list[StandingRow]:
    """All who share first place. Losing the least makes nobody a champion."""
    winners = await by_standing(server_id, period.name, ALL_GAMES).winners(db)
    return [each for each in winners if _has_won(each)]


def figures_of_winnings(standing: StandingRow) -> dict[str, int]:
    return {"net": standing.score, "wins": standing.wins}


def _has_won(standing: StandingRow) -> bool:
    return (standing.score, standing.tiebreak) > (0, 0)


async def _named(
    db: Database,
    ranking: Ranking[Row],
    placed: list[tuple[int, Row]],
    figures: Callable[[Row], dict[str, int]],
) -> list[Ranked]:
    people = await profiles_by_id(db, [ranking.player_of(row) for _, row in placed])
    return [Ranked(place, people[ranking.player_of(row)], figures(row)) for place, row in placed]


@dataclass(frozen=True)
class GameRecord:
    game: str
    games: int
    wins: int
    hands: int
    practice: int
    practice_wins: int
    net: int
    best: int
    rating: int | None


@dataclass(frozen=True)
class Career:
    season: Season
    person: Profile
    chips: int
    records: list[GameRecord]
    """The most played first."""
    titles: list[tuple[str, int]]
    """How many of each contest they have won."""
    chart: list[int]
    """Their chips from before their first result until now. It is empty if they have had none."""
    since: int
    """When the chart starts."""


@dataclass(frozen=True)
class Winner:
    contest: str
    number: int
    person: Profile
    score: int
    at: int


async def career(host: Host, origin: Origin, person: Person | None) -> Career:
    server, asker = await open_rankings(host, origin)
    player = await find_wallet(host.db, server.id, person.user_id) if person else asker
    if player is None:
        raise Refused("no-wallet")
    titles = await find(host.db, TitleRow, player_id=player.id)
    chart, since = await _chart(host.db, player, host.now())
    return Career(
        season=season_of(server),
        person=profile_of(player),
        chips=player.balance,
        records=await _records(host.db, player),
        titles=sorted(Counter(title.contest for title in titles).items()),
        chart=chart,
        since=since,
    )


async def winners(host: Host, origin: Origin, page: int) -> tuple[Season, Page[Winner]]:
    server, _ = await open_rankings(host, origin)
    titles = await night_queries.latest_titles(host.db, server.id, rows_before(page), PAGE + 1)
    people = await profiles_by_id(host.db, {title.player_id for title in titles})
    found = [
        Winner(each.contest, each.number, people[each.player_id], each.score, each.at) for each in titles
    ]
    return season_of(server), page_of(page, found)


async def _records(db: Database, player: PlayerRow) -> list[GameRecord]:
    standings = await find(db, StandingRow, player_id=player.id, period=ALL_TIME)
    ratings = {each.game: each.points for each in await find(db, RatingRow, player_id=player.id)}
    # A rating may be older than the keeping of results.
    by_game = {game: StandingRow(player.server_id, player.id, ALL_TIME, game) for game in ratings}
    by_game |= {
        each.game: each for each in standings if each.game != ALL_GAMES and each.played + each.practice
    }
    return [
        GameRecord(
            game=each.game,
            games=each.games,
            wins=each.wins,
            hands=each.played - each.games,
            practice=each.practice,
            practice_wins=each.practice_wins,
            net=each.net,
            best=each.best,
            rating=ratings.get(each.game),
        )
        for each in sorted(by_game.values(), key=lambda each: (-each.played, -each.practice, each.game))
    ]


async def _chart(db: Database, player: PlayerRow, now: int) -> tuple[list[int], int]:
    """A point for each result while they all fit, and after that for evenly spaced times."""
    room = CHART_POINTS - 2  # the first point is from before play, and the last is the wallet as it stands
    latest = await ranking_queries.latest_results(db, player, room + 1)
    if not latest:
        return [], now
    if len(latest) <= room:
        first, balances = latest[-1], [each.balance for each in reversed(latest)]
    else:
        first = await ranking_queries.first_result(db, player)
        times = [first.at + (latest[0].at - first.at) * step // room for step in range(1, room + 1)]
        balances = await ranking_queries.balances_at(db, player, times)
    since_then = [] if player.balance == balances[-1] else [player.balance]
    return [max(first.balance - first.net, 0), *balances, *since_then], first.at
