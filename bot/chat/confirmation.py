"""Asking in private before something that cannot be undone."""

from bot.chat.interaction import Interaction
from bot.chat.slash import button
from bot.screens.screen import Button, Screen, custom_id
from bot.texts import Texts


def confirmation(warning: str, label: str, goes_ahead: str, t: Texts) -> Screen:
    """`label` and `goes_ahead` are the label and the id of the button that does it."""
    buttons = [Button(label, goes_ahead, "danger"), Button(t("cancel-button"), custom_id("cancel"))]
    return Screen(warning, rows=[buttons], private=True)


@button("cancel")
async def cancel(interaction: Interaction) -> Screen:
    return Screen(interaction.t("cancelled"), private=True, replaces=True)
