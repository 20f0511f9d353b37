"""What the bot says before it has the form of a Discord message, and rows of buttons that fit a phone."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from bot.limits import BUTTONS_IN_A_ROW, MOST_ROWS, OPTIONS_IN_A_MENU

FELT, GOLD, RED = 0x2E7D52, 0xE0A526, 0xC0453A

MOST_BUTTONS_OF_A_KIND = 10
# As measured in a phone's chat, 360 pixels wide. A button's own width includes the gap after it.
PHONE_PIXELS, NARROWEST_PIXELS, MARGIN_PIXELS, LETTER_PIXELS = 288, 60, 34, 7.5


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    tone: str = "plain"
    """`main`, `plain`, `go` or `danger`."""
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Menu:
    """Buttons folded into a list, which fills a row. Choosing one is pressing it."""

    placeholder: str
    buttons: list[Button]
    picks: tuple[int, int] = (1, 1)
    """The fewest and the most that are chosen at once."""


Row = list[Button] | Menu

Pictured = Mapping[str, Sequence[Sequence[str]]]
"""For code in a screen's text, the rows of a game's own emoji that take its place once Discord has them."""


def custom_id(name: str, *args: int | str) -> str:
    """A button carries all that its press needs, so it outlives the process that made it."""
    return ":".join(map(str, (name, *args)))


def picked_together(custom_ids: Sequence[str]) -> str:
    """Of several options of one menu, whose ids differ only in the bit that they end with."""
    start, _, _ = custom_ids[0].rpartition(":")
    bits = [each.rpartition(":")[2] for each in custom_ids]
    is_sound = len(bits) > 1 and all(each.isascii() and each.isdecimal() for each in bits)
    return custom_id(start, sum(map(int, bits))) if is_sound else custom_ids[0]


@dataclass(frozen=True)
class Screen:
    text: str
    title: str = ""
    """With a title it is an embed, without one a plain message."""
    rows: list[Row] = field(default_factory=list)
    footer: str = ""
    colour: int = FELT
    private: bool = False
    lead: str = ""
    """A line above the embed. Mentions ping only here, and only for `pings`."""
    pings: list[int] = field(default_factory=list)
    replaces: bool = False
    """Whether, as the answer to a button, it takes the place of that button's message."""
    ends_the_buttons: bool = False
    """Whether the pressed message's table is gone, so that none of its buttons will work again."""
    file: tuple[str, bytes] | None = None
    faces: Pictured = field(default_factory=dict)

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in (row.buttons if isinstance(row, Menu) else row)]


@dataclass(frozen=True)
class Question:
    """A modal with one field. What is typed there goes to the handler that its id names."""

    title: str
    label: str
    hint: str
    custom_id: str


def in_rows(buttons: list[Button], most_rows: int = 3) -> list[Row]:
    """Rows that fit a phone, where a wider one would wrap. If that takes too many, full ones."""
    rows: list[list[Button]] = []
    pixels_left = 0.0
    for button in buttons:
        width = _width(button)
        if width > pixels_left:
            rows.append([])
            pixels_left = PHONE_PIXELS
        rows[-1].append(button)
        pixels_left -= width
    if len(rows) > most_rows:
        return [
            buttons[start : start + BUTTONS_IN_A_ROW] for start in range(0, len(buttons), BUTTONS_IN_A_ROW)
        ]
    return [*rows]


def menus(buttons: list[Button], placeholder: str) -> list[Row]:
    parts = [
        buttons[start : start + OPTIONS_IN_A_MENU] for start in range(0, len(buttons), OPTIONS_IN_A_MENU)
    ]
    if len(parts) == 1:
        return [Menu(placeholder, buttons)]
    return [Menu(f"{part[0].label} … {part[-1].label}", part) for part in parts]


def choices(buttons: list[Button], placeholder: str) -> list[Row]:
    """A button is one tap and a menu two, so it takes many choices to make a menu."""
    if len(buttons) > MOST_BUTTONS_OF_A_KIND:
        return menus(buttons, placeholder)
    return in_rows(buttons, MOST_ROWS - 1)


def _width(button: Button) -> float:
    letters = _label_letters_wide(button.label) + (3 if button.emoji else 0)
    return max(NARROWEST_PIXELS, MARGIN_PIXELS + LETTER_PIXELS * letters)


@lru_cache(maxsize=1024)
def _label_letters_wide(label: str) -> float:
    return sum(map(_letters_wide, label))


def _letters_wide(character: str) -> float:
    if character.isspace():
        return 0.5
    if unicodedata.category(character) == "Mn":  # such as the mark that makes a symbol an emoji
        return 0
    return 1 if character.isascii() or character.isalpha() else 2.5
