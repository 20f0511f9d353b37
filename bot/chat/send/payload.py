"""Screens as the JSON that Discord takes. Its schema wants every id as a string."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot import limits
from bot.chat.send.faces import Faces
from bot.limits import cut_to
from bot.screens.screen import Button, Menu, Question, Row, Screen

Json = dict[str, Any]

ROW, BUTTON, MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18
PRIVATE, LOADING = 1 << 6, 1 << 7
STYLES = {"main": 1, "plain": 2, "go": 3, "danger": 4}
LONGEST_TYPED = 40
COMMAND = re.compile(r"`/([a-z][a-z0-9-]*)((?: [a-z][a-z0-9-]*)?)`")


@dataclass
class Composer:
    """It adds what only Discord can give: the ids that make commands clickable, and the cards' faces."""

    command_ids: Mapping[str, int] = field(default_factory=dict)
    faces: Faces = field(default_factory=Faces)

    def edit(self, screen: Screen, is_private: bool) -> Json:
        """Every screen passes here, with whether the message that it goes into is known to be private."""
        if screen.private and not is_private:
            raise ValueError("a private screen was bound for a message that others may see")
        longest = limits.LONGEST_DESCRIPTION if screen.title else limits.LONGEST_CONTENT
        text = cut_to(COMMAND.sub(self._clickable, screen.text), longest)
        text = self.faces.put_in(text, longest, screen.faces)
        body = {"content": text, "embeds": [], "components": _rows(screen.rows)}
        if screen.title:
            title = cut_to(screen.title, limits.LONGEST_TITLE)
            embed: Json = {"title": title, "description": text, "color": screen.colour}
            embed |= {"footer": {"text": screen.footer}} if screen.footer else {}
            body |= {"content": screen.lead, "embeds": [embed]}
        return body | {"allowed_mentions": {"parse": []}}

    def new(self, screen: Screen, can_be_private: bool) -> Json:
        """Only a new message can ping, or choose to be private."""
        body: Json = self.edit(screen, can_be_private) | {"flags": PRIVATE if screen.private else 0}
        if screen.pings:
            body["allowed_mentions"]["users"] = [str(user) for user in screen.pings]
        return body

    def _clickable(self, found: re.Match[str]) -> str:
        known = self.command_ids.get(found[1] + found[2])
        return f"</{found[1]}{found[2]}:{known}>" if known else found[0]


def modal(question: Question) -> Json:
    typed = {"type": TEXT_INPUT, "custom_id": "typed", "style": 1, "max_length": LONGEST_TYPED}
    typed["placeholder"] = cut_to(question.hint, limits.LONGEST_HINT)
    label = {"type": LABEL, "label": cut_to(question.label, limits.LONGEST_IN_A_MODAL), "component": typed}
    title = cut_to(question.title, limits.LONGEST_IN_A_MODAL)
    return {"title": title, "custom_id": question.custom_id, "components": [label]}


def _rows(rows: list[Row]) -> list[Json]:
    # Moves that do not fit can still be typed. The last row has what cannot.
    fitting = rows if len(rows) <= limits.MOST_ROWS else [*rows[: limits.MOST_ROWS - 1], rows[-1]]
    return [{"type": ROW, "components": _controls(row, place)} for place, row in enumerate(fitting) if row]


def _controls(row: Row, place: int) -> list[Json]:
    if isinstance(row, Menu):
        options = [_face(each) | {"value": each.custom_id} for each in row.buttons]
        placeholder = cut_to(row.placeholder, limits.LONGEST_HINT)
        menu = {"type": MENU, "custom_id": f"menu:{place}", "placeholder": placeholder, "options": options}
        return [menu | {"min_values": row.picks[0], "max_values": row.picks[1]}]
    return [
        _face(each)
        | {"type": BUTTON, "custom_id": each.custom_id, "style": STYLES[each.tone], "disabled": each.disabled}
        for each in row
    ]


def _face(button: Button) -> Json:
    emoji = {"emoji": {"name": button.emoji}} if button.emoji else {}
    return {"label": cut_to(button.label, limits.LONGEST_LABEL), **emoji}
