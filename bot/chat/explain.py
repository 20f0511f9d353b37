"""Whatever stops a command, as a private message that names the cause or asks before going on."""

import logging
import secrets
from dataclasses import replace
from typing import Any

from bot.chat.interaction import Answer, Interaction, Shown
from bot.chat.slash import button
from bot.engine import RuleError
from bot.host.core import Refused, RefusedByRules, Repeated
from bot.host.tables.finding import WouldGiveUpASlowGame
from bot.host.tables.play import OwnTableInTheWay
from bot.host.tables.request import Request
from bot.match.context import LEAVE
from bot.screens.moves import button_values, refusal_screen
from bot.screens.screen import Button, Screen, custom_id
from bot.screens.words import Words, channel_list, countdown, plain
from bot.store.errors import Rejected, StoreError
from bot.texts import Texts

log = logging.getLogger(__name__)

# After these the table's message is brought up to date, since the player may be looking at an old one.
OUT_OF_STEP = ("stale", "in-play", "table-closed")
TABLE_IS_GONE = ("table-closed", "table-retired")
FORMATS: dict[str, Any] = {"name": plain, "until": countdown, "channels": channel_list}


def explain(interaction: Interaction, command: str, error: Exception) -> tuple[str, Answer]:
    """The outcome's name for the metrics, and the message."""
    if isinstance(error, Repeated):
        return "repeated", Screen(interaction.t("already-done"), private=True)
    if isinstance(error, Refused):
        try:
            return _outcome(error), _for_those_who_only_tap(interaction, _refusal(interaction, error))
        except Exception as fault:
            error = fault  # such as a game's text that cannot be filled in
    return "error", _fault(interaction, command, error)


def _fault(interaction: Interaction, command: str, error: Exception) -> Screen:
    """The player gets a reference by which the host can find it in the log."""
    kind, reference, origin = _kind_of(error), secrets.token_hex(4), interaction.origin
    where = {
        "reference": reference,
        "command": command,
        "server": origin.server_id,
        "channel": origin.channel_id,
    }
    log.error("%s", error, exc_info=error if kind == "other" else None, extra=where)
    return Screen(interaction.t(f"error-{kind}", reference=reference), private=True)


def _kind_of(error: Exception) -> str:
    if isinstance(error, RuleError):
        return "rules"
    is_out_of_reach = isinstance(error, StoreError) and not isinstance(error, Rejected)
    return "store" if is_out_of_reach else "other"


def _refusal(interaction: Interaction, refused: Refused) -> Answer:
    t = interaction.t
    if isinstance(refused, RefusedByRules):
        message, table = refused.refusal.message, refused.table
        if table and refused.reason in OUT_OF_STEP:
            note = Words(t, refused.people).say(message)
            return Shown(table, "refusal", is_pressed=table.table_id == interaction.pressed_table, note=note)
        screen = refusal_screen(message, refused.verb, t, refused.people, table)
        is_from_a_hand = table and table.game.hidden_hands and interaction.is_from_private
        if table and is_from_a_hand and table.table_id == interaction.pressed_table and not screen.rows:
            # A message of its own would push the hand up the screen.
            return Shown(table, "refusal", is_pressed=True, note=screen.text)
        return screen
    details: dict[str, Any] = {
        name: FORMATS[name](value) if name in FORMATS else value for name, value in refused.details.items()
    }
    text = t(f"no-{refused.reason}", **details)
    if isinstance(refused, WouldGiveUpASlowGame):
        return confirmation(
            text, t("button-leave"), custom_id("play", refused.game, refused.table_id, 0, LEAVE), t
        )
    if isinstance(refused, OwnTableInTheWay):
        return _offer_to_leave(interaction, text, refused.instead)
    return Screen(text, private=True, ends_the_buttons=refused.reason in TABLE_IS_GONE)


def _for_those_who_only_tap(interaction: Interaction, answer: Answer) -> Answer:
    """Where the bot is a guest, the reader may have none of the commands that a refusal advises."""
    if not (interaction.origin.is_guest and isinstance(answer, Screen)):
        return answer
    if answer.rows or "`/" not in answer.text:
        return answer
    t = interaction.t
    buttons = [Button(t("help-back-button"), custom_id("help", 0))]
    if "`/chips daily`" in answer.text:
        buttons.insert(0, Button(t("reason-daily"), custom_id("daily"), "go"))
    return replace(answer, rows=[buttons])


def _outcome(refused: Refused) -> str:
    if isinstance(refused, RefusedByRules):
        return "refused" if refused.refusal.is_error else "ok"
    return refused.reason if refused.reason in ("busy", "too-fast") else "refused"


def _offer_to_leave(interaction: Interaction, warning: str, request: Request) -> Screen:
    t, command = interaction.t, interaction.host.games[request.game].commands[request.verb]
    values = button_values(command, {name: str(value) for name, value in request.arguments.items()})
    move = (request.game, request.table_id, request.stage, request.verb, *values)
    return confirmation(warning, t("instead-button"), custom_id("play-instead", request.leaving, *move), t)


def confirmation(warning: str, label: str, button_id: str, t: Texts) -> Screen:
    """The label and the id are of the button that goes ahead."""
    buttons = [Button(label, button_id, "danger"), Button(t("cancel-button"), custom_id("cancel"))]
    return Screen(warning, rows=[buttons], private=True)


@button("cancel")
async def cancel(interaction: Interaction) -> Screen:
    return Screen(interaction.t("cancelled"), private=True, replaces=True)
