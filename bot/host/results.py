"""Remembering a step's results, in the step's own change.

A whole game is one whose table finishes with a place, has placed two or more people in that step or in
earlier ones, and has had no computer. A result that its rules call `for-chips-only` is no place.
It counts only among those who played it.
"""

from collections.abc import Iterator

from bot.host import periods
from bot.host.core import Host
from bot.host.played import those_who_count
from bot.host.rating import Placed, copy_own_ratings, rate_game
from bot.host.scorer import Scorer
from bot.host.seated_table import SeatedTable
from bot.match.message import Message
from bot.match.players import is_computer
from bot.match.state import Outcome, State
from bot.store import reads, score_reads
from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import Player
from bot.store.score_rows import Meeting, Result, ResultKind

MOST_POINTS_FROM_A_PERSON = 3


async def record_results(host: Host, change: Change, seated: SeatedTable, outcome: Outcome) -> list[Message]:
    """Call it once the chips have moved. Returns what to tell of how the game counted."""
    game = seated.game
    if game.rates_itself:
        copy_own_ratings(change, seated, outcome.records)
    if not outcome.results:
        return []
    kind, scorer = _kind(seated.before, outcome), await Scorer.load(host.db, change, seated.server)
    results = list(_rows(change, seated, outcome, kind))
    change.added += results
    people = [(seated.players[each.player_id], each) for each in results if each.player_id]
    scorer.count_play((player for player, _ in people if player.user_id is not None), game.name)
    for player, result in people:
        if kind == "practice":
            scorer.add_practice(player, game.name)
        else:
            scorer.add_result(player, game.name, result.net)
    if kind != "place" or not outcome.state.is_finished:
        return []
    placed = await _whole_game(host.db, seated, results)
    return await _score_game(host.db, scorer, seated, placed) if placed else []


async def _score_game(
    db: Database, scorer: Scorer, seated: SeatedTable, placed: list[Placed]
) -> list[Message]:
    game, change = seated.game, scorer.change
    counted = await those_who_count(db, change, seated, placed)
    if not counted:
        return [Message("not-counted")]
    for each in counted:
        scorer.add_whole_game(each.player, game.name, each.has_won)
    await _score_points(db, scorer, counted)
    ratings = [] if game.rates_itself else await rate_game(db, change, game.name, counted)
    left_out = len(placed) - len(counted)
    told = [Message("partly-counted", {"count": left_out})] if left_out else []
    return [*told, *ratings] if game.rated else told


def _kind(before: State, outcome: Outcome) -> ResultKind:
    seated = [*before.seated, *outcome.state.seated]
    if any(map(is_computer, [*seated, *(result.player for result in outcome.results)])):
        return "practice"
    return "hand" if outcome.state.facts.one("for-chips-only") else "place"


def _rows(change: Change, seated: SeatedTable, outcome: Outcome, kind: ResultKind) -> Iterator[Result]:
    table = seated.table
    for result in outcome.results:
        player = seated.players[result.player] if isinstance(result.player, int) else None
        on_the_table = sum(claim.chips for claim in outcome.state.claims if claim.player == result.player)
        yield Result(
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


async def _whole_game(db: Database, seated: SeatedTable, last: list[Result]) -> list[Placed]:
    """Everybody's latest place at the table, or nobody's if it was no game between people."""
    results = [*await score_reads.places_at(db, seated.table.id), *last]
    places = {each.player_id: each.place for each in results if each.player_id}
    if len(places) < 2 or any(each.kind == "practice" for each in results):
        return []
    players: dict[int, Player] = dict(seated.players)
    players |= {each.id: each for each in await reads.players_by_id(db, places.keys() - players.keys())}
    return [Placed(players[player_id], place) for player_id, place in places.items()]


async def _score_points(db: Database, scorer: Scorer, placed: list[Placed]) -> None:
    """A point for each person beaten. Erasure makes a new player, so that day they give and score none."""
    change, night = scorer.change, scorer.night
    if night is None:
        return
    scope = periods.night(night.number).name
    taken = await score_reads.meetings_among(db, [each.player.id for each in placed], scope)
    eligible = [each for each in placed if each.player.limited_until <= change.now]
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
            Meeting(night.server_id, own.player.id, other, scope, 1, night.ends_at) for other in beaten
        ]
