"""The board in monospace, as text that fits a phone or as art for a wide screen, and choosing among them."""

from typing import Literal, get_args

from bot.chat.interaction import Interaction, Shown
from bot.chat.slash import button
from bot.chat.table.buttons import look, show_table
from bot.chat.table.commands import added_to
from bot.games.raton.position import GAME, own_table
from bot.host.wallets import recall, remember
from bot.match.game import Grid
from bot.screens.screen import Screen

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

Style = Literal["emoji", "text", "art"]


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


@added_to(GAME)
async def board(interaction: Interaction, style: Style | None = None) -> Screen | Shown:
    interaction.at_game(GAME)
    if style:
        await remember(interaction.host, interaction.origin, GAME, "style", style)
        if await look(interaction, GAME) is None:
            return Screen(interaction.t("style-kept", style=interaction.t(f"choice-{style}")), private=True)
    return await show_table(interaction, GAME)


@button("raton-style")
async def next_style(interaction: Interaction, table_id: int) -> Shown:
    host, origin, styles = interaction.host, interaction.origin, get_args(Style)
    await own_table(interaction, table_id)
    [current] = await recall(host, origin, GAME, "style") or styles[:1]
    await remember(host, origin, GAME, "style", styles[(styles.index(current) + 1) % len(styles)])
    return Shown(await own_table(interaction, table_id), is_pressed=True)
