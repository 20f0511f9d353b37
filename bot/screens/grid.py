"""A board, as emoji or in one of its game's own styles."""

from bot.match.extension import Grid
from bot.match.game import Game
from bot.texts import Texts


def draw_grid(game: Game, grid: Grid, style: str, t: Texts) -> str:
    if style in game.extension.grid_styles:
        return game.extension.grid_styles[style](grid)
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
