"""The board in its three styles."""

from collections.abc import Collection
from typing import Literal

from bot.games.raton.solver import INDEX, Position

Style = Literal["emoji", "text", "art"]
LINES = range(1, 9)

EMOJI = {"mouse": "🐭", "cat": "🐱", "marked": "🟩", "empty": "⬛", "unused": "⬜"}
TEXT = {"mouse": " M ", "cat": " C ", "marked": " * ", "empty": " . ", "unused": "   "}
# Five wide: with six, the last column no longer fits an embed on a desktop.
ART = {
    "mouse": ("O___O", "(. .)", " >o< "),
    "cat": ("^---^", "(o o)", "=-v-="),
    "marked": ("     ", " *** ", "     "),
    "empty": ("     ",) * 3,
    "unused": (":::::",) * 3,
}


def draw_board(style: str, position: Position, marked: Collection[int]) -> str:
    def content(square: int) -> str:
        if square == position.mouse or square in position.cats:
            return "mouse" if square == position.mouse else "cat"
        return "marked" if square in marked else "empty" if square in INDEX else "unused"

    rows = {row: [content(10 * row + column) for column in LINES] for row in LINES}
    return {"emoji": _emoji, "text": _text, "art": _art}[style](rows)


def _emoji(rows: dict[int, list[str]]) -> str:
    keycaps = {number: f"{number}\ufe0f\u20e3" for number in LINES}
    lines = [keycaps[row] + "".join(EMOJI[each] for each in squares) for row, squares in rows.items()]
    return "\n".join(["🟦" + "".join(keycaps.values()), *lines])


def _text(rows: dict[int, list[str]]) -> str:
    lines = [f"{row} " + "".join(TEXT[each] for each in squares) for row, squares in rows.items()]
    return _monospace(["  " + "".join(f" {column} " for column in LINES), *lines])


def _art(rows: dict[int, list[str]]) -> str:
    edge = " +" + "-" * 40 + "+"
    lines = [
        f"{row if part == 1 else ' '}|" + "".join(ART[each][part] for each in squares) + "|"
        for row, squares in rows.items()
        for part in range(3)
    ]
    return _monospace(["  " + "".join(f"{column:^5}" for column in LINES), edge, *lines, edge])


def _monospace(lines: list[str]) -> str:
    return "\n".join(["```", *(line.rstrip() for line in lines), "```"])
