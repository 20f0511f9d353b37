"""A screen as the arguments of a Discord message.

Discord's schema wants ids as strings, also where discord.py would send numbers: in pings and attachments.
"""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import discord

from bot.chat.components import view_of
from bot.chat.faces import Faces
from bot.limits import LONGEST_CONTENT, LONGEST_DESCRIPTION, LONGEST_TITLE, cut_to
from bot.screens.screen import Screen

COMMAND = re.compile(r"`/([a-z][a-z0-9-]*)((?: [a-z][a-z0-9-]*)?)`")


@dataclass
class Composer:
    """It adds what only Discord can give: the ids that make commands clickable, and the cards' faces."""

    command_ids: Mapping[str, int] = field(default_factory=dict)
    faces: Faces = field(default_factory=Faces)

    def message(self, screen: Screen) -> dict[str, Any]:
        """Arguments that every way of sending or editing takes. What Discord would refuse is cut short."""
        longest = LONGEST_DESCRIPTION if screen.title else LONGEST_CONTENT
        text = cut_to(COMMAND.sub(self._clickable, screen.text), longest)
        text = self.faces.put_in(text, longest)
        message: dict[str, Any] = {"content": text, "embeds": [], "view": view_of(screen.rows)}
        if screen.title:
            title = cut_to(screen.title, LONGEST_TITLE)
            embed = discord.Embed(title=title, description=text, colour=screen.colour)
            message["content"] = screen.lead
            message["embeds"] = [embed.set_footer(text=screen.footer) if screen.footer else embed]
        if screen.pings:
            users = [SimpleNamespace(id=str(each)) for each in screen.pings]
            message["allowed_mentions"] = discord.AllowedMentions(everyone=False, roles=False, users=users)
        return message

    def _clickable(self, found: re.Match[str]) -> str:
        known = self.command_ids.get(found[1] + found[2])
        return f"</{found[1]}{found[2]}:{known}>" if known else found[0]


def files_of(screen: Screen) -> list[discord.File]:
    return [_Attachment(io.BytesIO(screen.file[1]), screen.file[0])] if screen.file else []


def link_to(server_id: int | None, channel_id: int, message_id: int) -> str:
    return f"https://discord.com/channels/{server_id or '@me'}/{channel_id}/{message_id}"


class _Attachment(discord.File):
    def to_dict(self, index: int) -> dict[str, Any]:
        return super().to_dict(index) | {"id": str(index)}
