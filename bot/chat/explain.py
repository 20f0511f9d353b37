"""Whatever stops a command, as a private message that names the cause."""

import logging
import secrets
from typing import Any

from bot.chat.answers import Answer, Shown
from bot.chat.interaction import Interaction
from bot.engine.errors import RuleError
from bot.host.refusal import Refused, RefusedByRules, Repeated
from bot.host.request import OwnTableInTheWay, Request
from bot.screens.markup import channel_list, countdown, plain
from bot.screens.moves import button_values
from bot.screens.refusals import refusal_screen
from bot.screens.screen import Button, Row, Screen, custom_id
from bot.screens.words import Words
from bot.store.errors import Rejected, StoreError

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
            return _outcome(error), _refusal(interaction, error)
        except Exception as fault:
            error = fault
    reference = secrets.token_hex(4)
    out_of_reach = isinstance(error, StoreError) and not isinstance(error, Rejected)
    kind = "rules" if isinstance(error, RuleError) else "store" if out_of_reach else "other"
    where = {
        "command": command,
        "server": interaction.origin.server_id,
        "channel": interaction.origin.channel_id,
    }
    log.error(
        "%s", error, exc_info=error if kind == "other" else None, extra={"reference": reference, **where}
    )
    return "error", Screen(interaction.t(f"error-{kind}", reference=reference), private=True)


def _refusal(interaction: Interaction, refused: Refused) -> Answer:
    t = interaction.t
    if isinstance(refused, RefusedByRules):
        message, table = refused.refusal.message, refused.table
        if table and refused.reason in OUT_OF_STEP:
            note = Words(t, refused.people).say(message)
            return Shown(table, "refusal", is_pressed=table.table_id == interaction.pressed_table, note=note)
        return refusal_screen(message, refused.verb, t, refused.people, table)
    details = {name: FORMATS.get(name, lambda same: same)(value) for name, value in refused.details.items()}
    rows: list[Row] = (
        [_instead(interaction, refused.instead)] if isinstance(refused, OwnTableInTheWay) else []
    )
    text = t(f"no-{refused.reason}", **details)
    return Screen(text, rows=rows, private=True, ends_the_buttons=refused.reason in TABLE_IS_GONE)


def _outcome(refused: Refused) -> str:
    if isinstance(refused, RefusedByRules):
        return "refused" if refused.refusal.is_error else "ok"
    return refused.reason if refused.reason in ("busy", "too-fast") else "refused"


def _instead(interaction: Interaction, request: Request) -> list[Button]:
    t, command = interaction.t, interaction.host.games[request.game].commands[request.verb]
    values = button_values(command, {name: str(value) for name, value in request.arguments.items()})
    where = custom_id("play-instead", request.leaving, request.game, request.table_id, request.stage)
    return [
        Button(t("instead-button"), custom_id(where, request.verb, *values), "danger"),
        Button(t("cancel-button"), custom_id("cancel")),
    ]
