"""The board in monospace: as text that fits a phone, and as art for a wide screen."""

from bot.match.extension import Grid

LINES = range(1, 9)

# A person's cats have letters, which their buttons repeat.
LETTERS = {"cat-a": "A", "cat-b": "B", "cat-c": "C", "cat-d": "D"}

TEXT = {
    "mouse": " M ",
    "cat": " C ",
    **{cat: f" {letter} " for cat, letter in LETTERS.items()},
    "marked": " * ",
    "empty": " . ",
    "unused": "   ",
}
# Five wide: with six, the last column no longer fits an embed on a desktop.
ART = {
    "mouse": ("O___O", "(. .)", " >o< "),
    "cat": ("^---^", "(o o)", "=-v-="),
    **{cat: ("^---^", "(o o)", f"=-{letter}-=") for cat, letter in LETTERS.items()},
    "marked": ("     ", " *** ", "     "),
    "empty": ("     ",) * 3,
    "unused": (":::::",) * 3,
}


def _text(grid: Grid) -> str:
    rows = _tokens(grid)
    lines = [f"{row} " + "".join(TEXT[each] for each in squares) for row, squares in rows.items()]
    return _monospace(["  " + "".join(f" {column} " for column in LINES), *lines])


def _art(grid: Grid) -> str:
    rows = _tokens(grid)
    edge = " +" + "-" * 40 + "+"
    lines = [
        f"{row if part == 1 else ' '}|" + "".join(ART[each][part] for each in squares) + "|"
        for row, squares in rows.items()
        for part in range(3)
    ]
    return _monospace(["  " + "".join(f"{column:^5}" for column in LINES), edge, *lines, edge])


def _monospace(lines: list[str]) -> str:
    return "\n".join(["```", *(line.rstrip() for line in lines), "```"])


def _tokens(grid: Grid) -> dict[int, list[str]]:
    return {row: [grid.token_at(row, column) for column in LINES] for row in LINES}


GRID_STYLES = {"text": _text, "art": _art}
