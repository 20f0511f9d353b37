"""A table of Mouse and Cats, as the coach and the styles read it."""

from collections.abc import Collection

from bot.chat.interaction import Interaction
from bot.chat.table.buttons import pressed_table
from bot.facts import Facts
from bot.games.raton.solver import Move, Position
from bot.host.core import Refused
from bot.match.game import Grid
from bot.match.view import TableView

GAME = "raton"


def position_of(facts: Facts) -> Position:
    board = facts.one("board")
    return Position(board["mouse"], tuple(board["cats"]), board["to-move"])


def moves_made(facts: Facts) -> list[Move]:
    squares = facts.one("history")["squares"]
    return list(zip(squares[::2], squares[1::2], strict=True))


def positions_of(facts: Facts) -> list[Position]:
    """Every position of a game, found by taking its moves back from the last."""
    positions = [position_of(facts)]
    for start, target in reversed(moves_made(facts)):
        undone = positions[0].after((target, start))
        positions.insert(0, undone._replace(to_move="mouse" if undone.mouse == start else "cats"))
    return positions


def grid_of(position: Position, marked: Collection[int]) -> Grid:
    tokens = dict.fromkeys(marked, "marked") | dict.fromkeys(position.cats, "cat") | {position.mouse: "mouse"}
    return Grid(8, 8, True, tokens)


def own_side(table: TableView) -> str | None:
    sides = table.own.facts.all("side")
    return next((side["role"] for side in sides if side["player"] == table.own.viewer), None)


async def own_table(interaction: Interaction, table_id: int) -> TableView:
    table = await pressed_table(interaction, GAME, table_id)
    if own_side(table) is None:
        raise Refused("not-playing")
    return table
