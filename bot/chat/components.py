"""Buttons, menus and modals in Discord's form, and reading what comes back from them."""

from typing import Any

import discord
from discord import ButtonStyle, ComponentType

from bot.limits import LONGEST_HINT, LONGEST_IN_A_MODAL, LONGEST_LABEL, MOST_ROWS, cut_to
from bot.screens.screen import Button, Menu, Question, Row

STYLES = {
    "main": ButtonStyle.primary,
    "plain": ButtonStyle.secondary,
    "go": ButtonStyle.success,
    "danger": ButtonStyle.danger,
}
LONGEST_TYPED = 40


class Rows(discord.ui.View):
    """Buttons as data only, cheaper than a real view. Presses go to the client's `on_interaction`."""

    timeout = None

    def __init__(self, rows: list[Row]) -> None:
        # Moves that do not fit can still be typed. The last row has what cannot.
        self._rows = rows if len(rows) <= MOST_ROWS else [*rows[: MOST_ROWS - 1], rows[-1]]

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return [
            {"type": ComponentType.action_row.value, "components": _items(row, position)}
            for position, row in enumerate(self._rows)
            if row
        ]

    def has_components_v2(self) -> bool:
        return False

    def is_finished(self) -> bool:
        """So that discord.py keeps nothing of it in memory."""
        return True


def modal_of(question: Question) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=cut_to(question.title, LONGEST_IN_A_MODAL), custom_id=question.custom_id)
    hint = cut_to(question.hint, LONGEST_HINT)
    field = discord.ui.TextInput[discord.ui.Modal](
        custom_id="typed", placeholder=hint, max_length=LONGEST_TYPED
    )
    modal.add_item(discord.ui.Label(text=cut_to(question.label, LONGEST_IN_A_MODAL), component=field))
    modal.stop()  # so that discord.py keeps nothing of it: its answer goes the way of a press
    return modal


def pressed_custom_id(event: discord.Interaction) -> str:
    """Of a button, of a modal, or of the button that a menu's chosen option stands for."""
    data: dict[str, Any] = dict(event.data or {})
    return str(next(iter(data.get("values") or ()), data.get("custom_id", "")))


def typed_text(event: discord.Interaction) -> str:
    """What was typed into a modal's one field."""
    data: dict[str, Any] = dict(event.data or {})
    labels = data.get("components") or [{}]
    return str(labels[0].get("component", {}).get("value", ""))


def _items(row: Row, position: int) -> list[dict[str, Any]]:
    if not isinstance(row, Menu):
        return [_button(button) for button in row]
    menu = {"type": ComponentType.select.value, "custom_id": f"menu:{position}"}
    options = [_looks(button) | {"value": button.custom_id} for button in row.buttons]
    return [menu | {"placeholder": cut_to(row.placeholder, LONGEST_HINT), "options": options}]


def _button(button: Button) -> dict[str, Any]:
    kind = {"type": ComponentType.button.value, "style": STYLES[button.tone].value}
    return kind | _looks(button) | {"custom_id": button.custom_id, "disabled": button.disabled}


def _looks(button: Button) -> dict[str, Any]:
    looks: dict[str, Any] = {"label": cut_to(button.label, LONGEST_LABEL)}
    if button.emoji:
        looks["emoji"] = {"name": button.emoji}
    return looks
