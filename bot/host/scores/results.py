"""Remembering a step's results, in the step's own change.

A whole game is one whose table finishes with a place, has placed two or more people in that step or in
earlier ones, and has had no computer. A result that its rules call `for-chips-only` is no place.
It counts only among those who played it.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import product, takewhile
from typing import Self

from bot.host.core import Host
from bot.host.scores import periods
from bot.host.scores.periods import Period
from bot.host.scores.ratings import Placed, copy_own_ratings, rate_game
from bot.host.seated import SeatedTable
from bot.limits import HOUR
from bot.match.context import ACCEPT, CHALLENGE, DEAL, JOIN, LEAVE, LOOK, OPEN, TIMEOUT, Player, is_computer
from bot.match.game import Game
from bot.match.message import Message
from bot.match.state import Outcome, State
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import find
from bot.store.queries import rankings as ranking_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import (
    ALL_GAMES,
    ActivityRow,
    MeetingRow,
    MoveRow,
    NightRow,
    PlayerRow,
    ResultKind,
    ResultRow,
    ServerRow,
    StandingRow,
)

MOST_POINTS_FROM_A_PERSON = 3
LONGEST_WAIT_FOR_A_TOURNAMENT = HOUR
"""After the end of the night that it began in, for which it then still scores."""

NO_MOVES = frozenset({OPEN, "start", CHALLENGE, ACCEPT, JOIN, DEAL, LOOK, LEAVE})
LONG_GAME = 2000
"""A game of so many steps was played by all. No more are read, however old its table is."""

LoggedStep = tuple[int | None, str]
"""A player and a verb."""


@dataclass(frozen=True)
class Scorer:
    """What a result or a gift adds to each ranking.

    A week, a season and all time rank by chips, and then by whole games won. A night ranks by points first.
    """

    change: Change
    server: ServerRow
    night: NightRow | None
    """The one that is being played."""

    @classmethod
    async def load(cls, db: Database, change: Change, server: ServerRow, begun_in: int = 0) -> Self:
        """`begun_in` is the night that waits for a tournament."""
        nights = await find(db, NightRow, id=server.night_id) if server.night_id else []
        scoring = (each for each in nights if change.now < each.ends_at or each.id == begun_in)
        return cls(change, server, next(scoring, None))

    def add_result(self, player: PlayerRow, game: str, net: int) -> None:
        self._add_to_rankings(player, [game], score=net, played=1, net=net, best=max(net, 0))
        self._add_to_night(player, tiebreak=net, played=1, net=net)

    def add_whole_game(self, player: PlayerRow, game: str, has_won: bool) -> None:
        wins = int(has_won)
        self._add_to_rankings(player, [game], tiebreak=wins, games=1, wins=wins)

    def add_points(self, player: PlayerRow, points: int) -> None:
        self._add_to_night(player, score=points, games=1)

    def add_practice(self, player: PlayerRow, game: str, has_won: bool) -> None:
        for period in self._counted_periods:
            self._add(player, period, game, practice=1, practice_wins=int(has_won))

    def add_gift(self, giver: PlayerRow, chips: int, games: Iterable[str]) -> None:
        """It comes off every game's ranking too, since the chips may come back at any of them."""
        self._add_to_rankings(giver, games, score=-chips)
        self._add_to_night(giver, tiebreak=-chips)

    def count_play(self, players: Iterable[PlayerRow], game: str) -> None:
        """The play counts once, and each of its players once."""
        for position, player in enumerate(players):
            self.change.totals += [
                ActivityRow(self.server.id, period.name, game, player.id, int(position == 0), period.ends_at)
                for period in self._counted_periods
            ]

    @property
    def _counted_periods(self) -> Iterable[Period]:
        """Those that `/house stats` shows."""
        return periods.week(self.change.now), periods.ALWAYS

    def _add_to_rankings(self, player: PlayerRow, at: Iterable[str], **figures: int) -> None:
        """To those of the games that it was `at`, and to that of all games together."""
        current = periods.current(self.server, self.change.now).values()
        for period, game in product(current, (ALL_GAMES, *at)):
            self._add(player, period, game, **figures)

    def _add_to_night(self, player: PlayerRow, **figures: int) -> None:
        if self.night:
            self._add(player, periods.night(self.night.number), ALL_GAMES, **figures)
            self._add(player, periods.league(self.night.season), ALL_GAMES, **figures)
            self.change.scored_nights.add(self.night.id)

    def _add(self, player: PlayerRow, period: Period, game: str, **figures: int) -> None:
        if player.user_id is None:
            return
        listed = ("played" in figures or "games" in figures) and not player.has_left
        self.change.save(player)
        self.change.totals.append(
            StandingRow(self.server.id, player.id, period.name, game, period.ends_at, listed, **figures)
        )


async def record_results(host: Host, change: Change, seated: SeatedTable, outcome: Outcome) -> list[Message]:
    """Call it once the chips have moved. Returns what to tell of how the game counted."""
    game = seated.game
    if game.rates_itself:
        copy_own_ratings(change, seated, outcome.records)
    if not outcome.results:
        return []
    kind = "heat" if seated.table.tournament_id else _kind(seated.before, outcome)
    results = list(_rows(change, seated, outcome, kind))
    change.added += results
    if kind == "heat":
        return []
    scorer = await Scorer.load(host.db, change, seated.server)
    people = [(seated.players[each.player_id], each) for each in results if each.player_id]
    scorer.count_play((player for player, _ in people if player.user_id is not None), game.name)
    for player, result in people:
        if kind == "practice":
            is_a_draw = len(results) > 1 and all(each.place == 1 for each in results)
            scorer.add_practice(player, game.name, result.place == 1 and not is_a_draw)
        else:
            scorer.add_result(player, game.name, result.net)
    if kind != "place" or not outcome.state.is_finished:
        return []
    placed = await _whole_game(host.db, seated, results, outcome.state.teams)
    return await _score_game(host.db, scorer, seated, placed) if placed else []


async def _score_game(
    db: Database, scorer: Scorer, seated: SeatedTable, placed: list[Placed]
) -> list[Message]:
    game = seated.game
    counted = await those_who_count(db, scorer.change, game, seated.table.id, placed)
    if not counted:
        return [Message("not-counted")]
    ratings = await score_whole_game(db, scorer, game, counted)
    left_out = len(placed) - len(counted)
    told = [Message("partly-counted", {"count": left_out})] if left_out else []
    return [*told, *ratings] if game.rated else told


async def score_whole_game(db: Database, scorer: Scorer, game: Game, counted: list[Placed]) -> list[Message]:
    """Wins, a night's points and ratings. Returns what to tell of the ratings."""
    for each in counted:
        scorer.add_whole_game(each.player, game.name, each.has_won)
    await _score_points(db, scorer, counted)
    return [] if game.rates_itself else await rate_game(db, scorer.change, game.name, counted)


def _kind(before: State, outcome: Outcome) -> ResultKind:
    seated = [*before.seated, *outcome.state.seated]
    if any(map(is_computer, [*seated, *(result.player for result in outcome.results)])):
        return "practice"
    return "hand" if outcome.state.facts.one("for-chips-only") else "place"


def _rows(change: Change, seated: SeatedTable, outcome: Outcome, kind: ResultKind) -> Iterator[ResultRow]:
    table = seated.table
    for result in outcome.results:
        player = seated.players[result.player] if isinstance(result.player, int) else None
        on_the_table = sum(claim.chips for claim in outcome.state.claims if claim.player == result.player)
        yield ResultRow(
            server_id=table.server_id,
            table_id=table.id,
            game=table.game,
            player_id=player.id if player else None,
            kind=kind,
            place=result.place,
            net=result.net,
            balance=player.balance + on_the_table if player else 0,
            at=change.now,
        )


async def _whole_game(
    db: Database, seated: SeatedTable, last: list[ResultRow], teams: Mapping[Player, str]
) -> list[Placed]:
    """Everybody's latest place at the table, or nobody's if it was no game between people."""
    results = [*await ranking_queries.places_at(db, seated.table.id), *last]
    places = {each.player_id: each.place for each in results if each.player_id}
    if len(places) < 2 or any(each.kind == "practice" for each in results):
        return []
    players: dict[int, PlayerRow] = dict(seated.players)
    players |= {
        each.id: each for each in await wallet_queries.players_by_id(db, places.keys() - players.keys())
    }
    return [Placed(players[player_id], place, teams.get(player_id)) for player_id, place in places.items()]


async def _score_points(db: Database, scorer: Scorer, placed: list[Placed]) -> None:
    """A point for each person beaten. Erasure makes a new player, so that day they give and score none."""
    change, night = scorer.change, scorer.night
    if night is None:
        return
    scope = periods.night(night.number).name
    taken = await ranking_queries.meetings_among(db, [each.player.id for each in placed], scope)
    eligible = [each for each in placed if each.player.limited_until <= change.now]
    kept_until = night.ends_at + LONGEST_WAIT_FOR_A_TOURNAMENT
    for own in eligible:
        if own.player.user_id is None:
            continue
        beaten = [
            other.player.id
            for other in eligible
            if own.rank < other.rank
            and taken.get((own.player.id, other.player.id), 0) < MOST_POINTS_FROM_A_PERSON
        ]
        scorer.add_points(own.player, len(beaten))
        change.totals += [
            MeetingRow(night.server_id, own.player.id, other, scope, 1, kept_until) for other in beaten
        ]


async def those_who_count(
    db: Database, change: Change, game: Game, table_id: int, placed: list[Placed]
) -> list[Placed]:
    """Those who played, and the unbeaten if they beat one of those. Nobody, if that makes fewer than two.

    It goes by the log of moves, so that nobody gains by beating a friend who only sat down.
    """
    steps = await _steps_of_the_game(db, change, game, table_id)
    if len(steps) >= LONG_GAME or not _was_cut_short(steps, {each.player.id for each in placed}):
        return placed
    no_moves = _no_moves(game)
    moves = Counter(player for player, verb in steps if verb not in no_moves)
    counted = [each for each in placed if moves[each.player.id] >= game.counts_after]
    best = min(each.rank for each in placed)
    if any(each.rank > best for each in counted):
        counted = [each for each in placed if each.rank == best or each in counted]
    return counted if len(counted) > 1 else []


async def _steps_of_the_game(db: Database, change: Change, game: Game, table_id: int) -> list[LoggedStep]:
    """Newest first. Before its lobby opened, a table may have seen other play."""
    unsaved = [row for row in change.added if isinstance(row, MoveRow) and row.table_id == table_id]
    steps: list[LoggedStep] = [(move.player_id, move.name) for move in unsaved]
    steps += await table_queries.latest_verbs(db, table_id, LONG_GAME)
    if "lobby" in game.parts:
        return list(takewhile(lambda step: step[1] != OPEN, steps))
    return steps


def _was_cut_short(steps: list[LoggedStep], players: Collection[int]) -> bool:
    """If not, the rules alone ended it, and even somebody who never had a turn has really lost."""
    return any(verb == TIMEOUT or (verb == LEAVE and player in players) for player, verb in steps)


def _no_moves(game: Game) -> frozenset[str]:
    """Where nothing gathers the players first, the verb that opens a game may well be its first move."""
    if game.parts.isdisjoint({"lobby", "duels"}):
        return NO_MOVES
    return NO_MOVES.union(opening.verb for opening in game.openings)
