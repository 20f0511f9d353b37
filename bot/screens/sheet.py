"""A score sheet, in a code block that a phone does not wrap."""

from collections.abc import Sequence

from bot.match.context import COMPUTER_PREFIX, Player, is_computer
from bot.match.message import read_message
from bot.match.view import View
from bot.screens.words import Words
from bot.typed import folded

WIDEST = 26
LONGEST_HEADING = 6
USUAL_COLUMN = 4  # three letters of a name, and a space
EMPTY = "·"


def draw_sheet(view: View, words: Words) -> list[str]:
    """Its rows have the order of their messages in the catalogue."""
    if not (sheet := view.facts.one("host--sheet")):
        return []
    t, players = words.t, sheet["says"][2:]
    rows = sorted(view.facts.all("host--sheet-row"), key=lambda row: t.catalogue.position(row["says"][0]))
    names = [words.say(read_message(row["says"])).split(" | ") for row in rows]
    cells = [[EMPTY if cell == "none" else str(cell) for cell in row["cells"]] for row in rows]
    narrowest = 1 + max((len(cell) for row in cells for cell in row), default=2)
    room = WIDEST - max(narrowest, USUAL_COLUMN) * len(players)
    is_roomy = all(len(each[0]) <= room for each in names)
    labels = [each[0 if is_roomy else -1] for each in names]
    label_width = max(map(len, labels), default=0)
    width = max(narrowest, 3, min(LONGEST_HEADING + 1, (WIDEST - label_width + 1) // len(players)))
    label_width = min(label_width, max(WIDEST - width * len(players), 1))
    lines = [
        _labelled(label, " " * label_width + "".join(cell.rjust(width) for cell in row))
        for label, row in zip(["", *labels], [_headings(players, words, width - 1), *cells], strict=True)
    ]
    return ["```\n" + "\n".join(lines) + "\n```"]


def _labelled(label: str, line: str) -> str:
    """The label may run into the first column, up to a space before its cell."""
    label = label[: len(line) - len(line.lstrip()) - 1]
    return label + line[len(label) :]


def _headings(players: Sequence[Player], words: Words, longest: int) -> list[str]:
    """The start of each name. Where that is not plain letters, or is another's too, the column's number."""
    starts = []
    for player in players:
        name = folded(words.for_a_button.name(player))
        letters = "".join(each for each in name if each.isascii() and each.isalnum())
        number = str(player).removeprefix(COMPUTER_PREFIX) if is_computer(player) else ""
        starts.append((letters[: longest - len(number)] + number).capitalize())
    return [
        start if start and starts.count(start) == 1 else f"{start[: longest - 1]}{column}"
        for column, start in enumerate(starts, 1)
    ]
