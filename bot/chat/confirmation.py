"""Asking in private before something that cannot be undone."""

from bot.chat.interaction import Interaction
from bot.chat.slash import button
from bot.screens.screen import Button, Screen, custom_id
from bot.texts import Texts


def confirmation(warning: str, label: str, button_id: str, t: Texts) -> Screen:
    """The label and the id are of the button that goes ahead."""
    buttons = [Button(label, button_id, "danger"), Button(t("cancel-button"), custom_id("cancel"))]
    return Screen(warning, rows=[buttons], private=True)


@button("cancel")
async def cancel(interaction: Interaction) -> Screen:
    return Screen(interaction.t("cancelled"), private=True, replaces=True)
