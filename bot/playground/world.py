"""Servers, channels and people, and how Discord's API describes them."""

import hashlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from discord import Permissions
from discord.utils import DISCORD_EPOCH

Json = dict[str, Any]

LONG_AGO = "2020-01-01T00:00:00+00:00"
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    use_application_commands=True,
).value
ADMIN = EVERYONE | Permissions(manage_guild=True).value


def named_id(*names: object) -> int:
    """An id of a real one's size that is the same on every run, so that wallets last."""
    digest = hashlib.blake2b(repr(names).encode(), digest_size=7).digest()
    return 1 << 59 | int.from_bytes(digest)


def snowflakes() -> Iterator[int]:
    """Ids that rise and tell the time, as Discord's do."""
    last = 0
    while True:
        last = max(last + 1, (time.time_ns() // 1_000_000 - DISCORD_EPOCH) << 22)
        yield last


@dataclass(eq=False)
class Person:
    id: int
    name: str
    locale: str = "en-US"
    admin: bool = False
    bot: bool = False

    @property
    def permissions(self) -> int:
        return ADMIN if self.admin else EVERYONE

    def as_user(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def as_member(self) -> Json:
        return {
            "user": self.as_user(),
            "roles": [],
            "flags": 0,
            "joined_at": LONG_AGO,
            "permissions": str(self.permissions),
        }


BOT = Person(named_id("application"), "Tapete", bot=True)


@dataclass(eq=False)
class Server:
    id: int
    name: str
    locale: str
    shard: int
    channels: list["Channel"] = field(default_factory=list, repr=False)
    has_bot: bool = True
    """A server can have the commands without the bot."""

    def as_guild(self) -> Json:
        active_threads = [channel for channel in self.channels if channel.parent and not channel.archived]
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "roles": [{"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)}],
            "members": [BOT.as_member()],
            "member_count": 1,
            "channels": [channel.as_seen_by(BOT) for channel in self.channels if not channel.parent],
            "threads": [channel.as_seen_by(BOT) for channel in active_threads],
        }


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    server: Server | None
    parent: "Channel | None"
    # Oldest first, keyed by message["id"].
    messages: dict[str, Json] = field(default_factory=dict, repr=False)
    archived: bool = False
    locked: bool = False
    _bot_permissions: int = EVERYONE

    @property
    def bot_permissions(self) -> int:
        """A thread has none of its own: these are its parent's, to read and to set."""
        return (self.parent or self)._bot_permissions

    @bot_permissions.setter
    def bot_permissions(self, permissions: int) -> None:
        (self.parent or self)._bot_permissions = permissions

    def as_seen_by(self, person: Person) -> Json:
        if self.server is None:
            return {"id": str(self.id), "type": 1, "recipients": [person.as_user()]}
        common = {
            "id": str(self.id),
            "name": self.name,
            "guild_id": str(self.server.id),
            "permissions": str(person.permissions),
        }
        if self.parent is None:
            return common | {"type": 0, "position": 0}
        return common | {
            "type": 11,
            "parent_id": str(self.parent.id),
            "owner_id": str(BOT.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 60,
                "archive_timestamp": LONG_AGO,
            },
        }
