"""A board and its squares, as people read them. In facts, row 3 and column 4 is 34."""

from bot.match.game import Game, Grid
from bot.screens.faces import grid_as_code
from bot.texts import Texts

ARROWS = {
    (-1, -1): "↖️",
    (-1, 0): "⬆️",
    (-1, 1): "↗️",
    (0, -1): "⬅️",
    (0, 1): "➡️",
    (1, -1): "↙️",
    (1, 0): "⬇️",
    (1, 1): "↘️",
}


def draw_grid(game: Game, grid: Grid, style: str, t: Texts) -> str:
    if style in game.extension.grid_styles:
        return game.extension.grid_styles[style](grid)
    if grid.grounds is not None:
        return grid_as_code(grid, t)
    columns = range(1, grid.columns + 1)
    corner = t("token-corner") if grid.rows_are_numbered else ""
    looks = {token: t(f"token-{token}") for token in {*grid.bare_tokens, *grid.tokens.values()}}
    lines = [corner + "".join(map(_keycap, columns))]
    for row in range(1, grid.rows + 1):
        number = _keycap(row) if grid.rows_are_numbered else ""
        lines.append(number + "".join([looks[grid.token_at(row, column)] for column in columns]))
    return "\n".join(lines)


def _keycap(number: int) -> str:
    return f"{number}\ufe0f\u20e3"


def square_name(square: int) -> str:
    return f"{square // 10}\u00a0{square % 10}"  # the space never breaks a line


def move_name(start: int, target: int) -> str:
    return f"{square_name(start)} → {square_name(target)}"


def arrow(start: int, target: int) -> str | None:
    """For a move to a neighbouring square."""
    return ARROWS.get((target // 10 - start // 10, target % 10 - start % 10))
