"""A game's own faces. A screen has them as code, and says which emoji may take that code's place."""

from functools import lru_cache

from bot.facts import Value
from bot.match.game import Game, Grid, emoji_name
from bot.screens.screen import Pictured
from bot.texts import Texts

Cell = tuple[Value, str]
"""A token, and what it stands on."""


def face_text(face: Value, t: Texts) -> str:
    return t(f"face-{face}") if t.has(f"face-{face}") else str(face)


def pictured(game: Game, grid: Grid | None, t: Texts) -> Pictured:
    if grid is None or grid.grounds is None:
        return _single_faces(game, t)
    rows = [[emoji_name(game.name, f"{token}-on-{ground}") for token, ground in row] for row in _cells(grid)]
    return {**_single_faces(game, t), grid_as_code(grid, t): rows}


@lru_cache(maxsize=256)
def _single_faces(game: Game, t: Texts) -> Pictured:
    named = {name: file.stem.lower() for name, file in game.faces.items()}
    return {f"`{face_text(face, t)}`": [[name]] for name, face in named.items() if t.has(f"face-{face}")}


def grid_as_code(grid: Grid, t: Texts) -> str:
    """In monospace, since only emoji would line up otherwise."""
    rows = (
        "".join(t(f"ground-{ground}", token=t(f"token-{token}")) for token, ground in row)
        for row in _cells(grid)
    )
    return "```\n" + "\n".join(rows) + "\n```"


def _cells(grid: Grid) -> list[list[Cell]]:
    columns = range(1, grid.columns + 1)
    rows = [[_cell(grid, row, column) for column in columns] for row in range(1, grid.rows + 1)]
    for row, label in zip(rows, grid.row_labels, strict=False):
        row.insert(0, (label, "edge"))
    if grid.column_labels:
        corner = ["corner"] if grid.row_labels else []
        rows.append([(label, "edge") for label in (*corner, *grid.column_labels)])
    return rows


def _cell(grid: Grid, row: int, column: int) -> Cell:
    square = 10 * row + column
    usual = "dark" if grid.chequered and (row + column) % 2 else "light"
    return grid.tokens.get(square, "empty"), (grid.grounds or {}).get(square, usual)
