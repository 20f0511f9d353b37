"""What a replay finds out about one logged move."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.facts import Facts
from bot.host.closing import CLOSE
from bot.match.game import Game
from bot.match.players import ESCROW, HOUSE, Player
from bot.match.state import State, Transfer
from bot.store import rows

UPGRADE = "upgrade"
"""The logged name of a migration of an open table.

Its first input says how many `earlier-transfers` the table had. The rest are the facts that it was left with.
"""


@dataclass(frozen=True, repr=False)
class Replayed:
    move: rows.Move
    transfers: Sequence[Transfer] = ()
    differences: Sequence[str] = ()
    sources: frozenset[int] | None = None
    """The numbers of the sealed sources that it could see. None if it was not run, so that nobody knows."""
    traces: Sequence[str] = ()
    """What CLIPS printed in each of its runs."""
    error: str = ""
    """Of rules that failed. It may quote any fact."""
    after: State | None = None
    """As its step left it, with the report."""


def split_moves(
    game: Game | None, table: rows.Table, moves: list[rows.Move]
) -> tuple[list[rows.Move], list[rows.Move]]:
    """Those that only older rules could play, and those that today's can."""
    if game is None or game.version != table.rules_version:
        return moves, []
    for index, move in enumerate(moves):
        if move.rules_version == game.version and move.name != CLOSE:
            return moves[:index], moves[index:]
    return moves, []


def starting_state(upgrade: rows.Move) -> State:
    return State(Facts(upgrade.inputs[1:]))


def as_the_rules_see_it(booked: rows.Transfer, table: rows.Table) -> Transfer:
    names: dict[int, Player] = {rows.HOUSE: HOUSE, table.id: ESCROW}
    source, target = (names.get(account, account) for account in (booked.source, booked.target))
    return Transfer(source, target, booked.chips, booked.reason)
