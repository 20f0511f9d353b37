"""Who really played a game, so that nobody gains by beating a friend who only sat down.

It is read from the table's log of moves, which tables of earlier releases have too.
"""

from collections import Counter
from collections.abc import Collection
from itertools import takewhile

from bot.host.rating import Placed
from bot.host.seated_table import SeatedTable
from bot.match.context import DEAL, JOIN, LEAVE, LOOK, OPEN, TIMEOUT
from bot.match.game import Game
from bot.store import reads
from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import Move

NO_MOVES = frozenset({OPEN, "start", "challenge", "accept", JOIN, DEAL, LOOK, LEAVE})
LONG_GAME = 2000
"""A game of so many steps was played by all. No more are read, however old its table is."""

Step = tuple[int | None, str]
"""A player and a verb."""


async def those_who_count(
    db: Database, change: Change, seated: SeatedTable, placed: list[Placed]
) -> list[Placed]:
    """Those who played, and the unbeaten if they beat one of those. Nobody, if that makes fewer than two."""
    game = seated.game
    steps = await _steps_of_the_game(db, change, seated)
    if len(steps) >= LONG_GAME or not _was_cut_short(steps, {each.player.id for each in placed}):
        return placed
    no_moves = _no_moves(game)
    moves = Counter(player for player, verb in steps if verb not in no_moves)
    counted = [each for each in placed if moves[each.player.id] >= game.counts_after]
    best = min(each.rank for each in placed)
    if any(each.rank > best for each in counted):
        counted = [each for each in placed if each.rank == best or each in counted]
    return counted if len(counted) > 1 else []


async def _steps_of_the_game(db: Database, change: Change, seated: SeatedTable) -> list[Step]:
    """Newest first. Before its lobby opened, a table may have seen other play."""
    table = seated.table
    unsaved = [row for row in change.added if isinstance(row, Move) and row.table_id == table.id]
    steps: list[Step] = [(move.player_id, move.name) for move in unsaved]
    steps += await reads.latest_verbs(db, table.id, LONG_GAME)
    if "lobby" in seated.game.parts:
        return list(takewhile(lambda step: step[1] != OPEN, steps))
    return steps


def _was_cut_short(steps: list[Step], players: Collection[int]) -> bool:
    """If not, the rules alone ended it, and even somebody who never had a turn has really lost."""
    return any(verb == TIMEOUT or (verb == LEAVE and player in players) for player, verb in steps)


def _no_moves(game: Game) -> frozenset[str]:
    """Where nothing gathers the players first, the verb that opens a game may well be its first move."""
    if game.parts.isdisjoint({"lobby", "duels"}):
        return NO_MOVES
    return NO_MOVES.union(opening.verb for opening in game.openings)
