"""What is remembered of players: one person's record, and everybody's titles."""

from collections import Counter
from dataclasses import dataclass

from bot.host.core import Host, Origin, Person
from bot.host.paging import PAGE, Page, page_of, rows_before
from bot.host.rankings import open_rankings
from bot.host.refusal import Refused
from bot.host.settings import Season
from bot.host.wallets import find_wallet, profile_of, profiles_by_id, season_of
from bot.match.table_view import Profile
from bot.store import score_reads
from bot.store.database import Database
from bot.store.rows import Player
from bot.store.score_rows import ALL_GAMES, ALL_TIME, Rating, Standing, Title

CHART_POINTS = 24


@dataclass(frozen=True)
class GameRecord:
    game: str
    games: int
    wins: int
    hands: int
    practice: int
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
    titles = await score_reads.find(host.db, Title, player_id=player.id)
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
    titles = await score_reads.latest_titles(host.db, server.id, rows_before(page), PAGE + 1)
    people = await profiles_by_id(host.db, {title.player_id for title in titles})
    found = [
        Winner(each.contest, each.number, people[each.player_id], each.score, each.at) for each in titles
    ]
    return season_of(server), page_of(page, found)


async def _records(db: Database, player: Player) -> list[GameRecord]:
    standings = await score_reads.find(db, Standing, player_id=player.id, period=ALL_TIME)
    ratings = {each.game: each.points for each in await score_reads.find(db, Rating, player_id=player.id)}
    # A rating may be older than the keeping of results.
    by_game = {game: Standing(player.server_id, player.id, ALL_TIME, game) for game in ratings}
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
            net=each.net,
            best=each.best,
            rating=ratings.get(each.game),
        )
        for each in sorted(by_game.values(), key=lambda each: (-each.played, -each.practice, each.game))
    ]


async def _chart(db: Database, player: Player, now: int) -> tuple[list[int], int]:
    """A point for each result while they all fit, and after that for evenly spaced times."""
    room = CHART_POINTS - 2  # the first point is from before play, and the last is the wallet as it stands
    latest = await score_reads.latest_results(db, player, room + 1)
    if not latest:
        return [], now
    if len(latest) <= room:
        first, balances = latest[-1], [each.balance for each in reversed(latest)]
    else:
        first = await score_reads.first_result(db, player)
        times = [first.at + (latest[0].at - first.at) * step // room for step in range(1, room + 1)]
        balances = await score_reads.balances_at(db, player, times)
    since_then = [] if player.balance == balances[-1] else [player.balance]
    return [max(first.balance - first.net, 0), *balances, *since_then], first.at
