"""Laying buttons out in rows and menus."""

from math import ceil

from bot.screens.limits import BUTTONS_IN_A_ROW, OPTIONS_IN_A_MENU
from bot.screens.screen import Button, Menu, Row

MOST_BUTTONS_OF_A_KIND = 10


def even_rows(buttons: list[Button]) -> list[Row]:
    """Seven are four and three, since five and two would look like two kinds."""
    if not buttons:
        return []
    width = ceil(len(buttons) / ceil(len(buttons) / BUTTONS_IN_A_ROW))
    return [buttons[start : start + width] for start in range(0, len(buttons), width)]


def menus(buttons: list[Button], placeholder: str) -> list[Row]:
    parts = [
        buttons[start : start + OPTIONS_IN_A_MENU] for start in range(0, len(buttons), OPTIONS_IN_A_MENU)
    ]
    if len(parts) == 1:
        return [Menu(placeholder, buttons)]
    return [Menu(f"{part[0].label} … {part[-1].label}", part) for part in parts]


def choices(buttons: list[Button], placeholder: str) -> list[Row]:
    """A button is one tap and a menu two, so it takes many choices to make a menu."""
    return menus(buttons, placeholder) if len(buttons) > MOST_BUTTONS_OF_A_KIND else even_rows(buttons)
