"""What the bot says, and its form on Discord.

Discord's schema wants ids as strings, also where discord.py would send numbers: in pings and attachments.
"""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import discord
from discord import ButtonStyle

FELT, GOLD, RED = 0x2E7D52, 0xE0A526, 0xC0453A
COMMAND = re.compile(r"`/([a-z]+)((?: [a-z]+)?)`")


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    disabled: bool = False

    def payload(self) -> dict[str, Any]:
        payload = {"type": 2, "style": self.style.value, "label": self.label, "custom_id": self.custom_id}
        return payload | {"disabled": self.disabled} | ({"emoji": {"name": self.emoji}} if self.emoji else {})


def custom_id(action: str, *args: int | str) -> str:
    """A button carries all that its press needs, so it outlives the process that made it."""
    return ":".join(map(str, (action, *args)))


class _Rows(discord.ui.View):
    """Buttons as data only, cheaper than a real view. Presses go to the client's `on_interaction`."""

    timeout = None

    def __init__(self, rows: list[list[Button]]) -> None:
        self._rows = rows

    def is_dispatchable(self) -> bool:
        return False

    def to_components(self) -> list[dict[str, Any]]:
        return [{"type": 1, "components": [button.payload() for button in row]} for row in self._rows if row]

    def has_components_v2(self) -> bool:
        return False

    def is_finished(self) -> bool:
        """So that discord.py keeps nothing of it in memory."""
        return True


class _Attachment(discord.File):
    def to_dict(self, index: int) -> dict[str, Any]:
        return super().to_dict(index) | {"id": str(index)}


@dataclass
class Screen:
    text: str
    title: str = ""
    """With a title it is an embed, without one a plain message."""
    rows: list[list[Button]] = field(default_factory=list)
    footer: str = ""
    colour: int = FELT
    private: bool = False
    lead: str = ""
    """A line above the embed. Mentions ping only here, and only for `pings`."""
    pings: list[int] = field(default_factory=list)
    replaces: bool = False
    """Whether, as the answer to a button, it takes the place of that button's message."""
    reports_a_move: bool = False
    file: tuple[str, bytes] | None = None

    def message(self, command_ids: Mapping[str, int]) -> dict[str, Any]:
        """Arguments that every way of sending or editing takes."""

        def clickable(found: re.Match[str]) -> str:
            known = command_ids.get(found[1] + found[2])
            return f"</{found[1]}{found[2]}:{known}>" if known else found[0]

        text = COMMAND.sub(clickable, self.text)
        message: dict[str, Any] = {"content": text, "embeds": [], "view": _Rows(self.rows)}
        if self.title:
            embed = discord.Embed(title=self.title, description=text, colour=self.colour)
            message["content"] = self.lead
            message["embeds"] = [embed.set_footer(text=self.footer) if self.footer else embed]
        if self.pings:
            users = [SimpleNamespace(id=str(each)) for each in self.pings]
            message["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
        return message

    def files(self) -> list[discord.File]:
        return [_Attachment(io.BytesIO(self.file[1]), self.file[0])] if self.file else []
