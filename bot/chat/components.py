"""Buttons, menus and modals in Discord's form, and reading what comes back from them."""

from typing import Any

import discord
from discord import ButtonStyle

from bot.limits import LONGEST_HINT, LONGEST_IN_A_MODAL, LONGEST_LABEL, MOST_ROWS, cut_to
from bot.screens.screen import Button, Menu, Question, Row

STYLES = {
    "main": ButtonStyle.primary,
    "plain": ButtonStyle.secondary,
    "go": ButtonStyle.success,
    "danger": ButtonStyle.danger,
}
LONGEST_TYPED = 40


def view_of(rows: list[Row]) -> discord.ui.View:
    # Moves that do not fit can still be typed. The last row has what cannot.
    fitting = rows if len(rows) <= MOST_ROWS else [*rows[: MOST_ROWS - 1], rows[-1]]
    view = discord.ui.View(timeout=None)
    for position, row in enumerate(fitting):
        if isinstance(row, Menu):
            view.add_item(_menu(row, position))
        else:
            for button in row:
                view.add_item(_button(button, position))
    view.stop()  # so that discord.py keeps nothing of it: a press goes to the client's `on_interaction`
    return view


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


def _menu(menu: Menu, position: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(label=cut_to(each.label, LONGEST_LABEL), value=each.custom_id, emoji=each.emoji)
        for each in menu.buttons
    ]
    placeholder = cut_to(menu.placeholder, LONGEST_HINT)
    return discord.ui.Select(
        custom_id=f"menu:{position}", placeholder=placeholder, options=options, row=position
    )


def _button(button: Button, position: int) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(
        style=STYLES[button.tone],
        label=cut_to(button.label, LONGEST_LABEL),
        custom_id=button.custom_id,
        emoji=button.emoji,
        disabled=button.disabled,
        row=position,
    )
