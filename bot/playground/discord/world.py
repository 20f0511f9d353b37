"""Servers, channels, people and a message's controls, as Discord's API describes them."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
from aiohttp import web
from discord import Permissions
from discord.utils import DISCORD_EPOCH

Json = dict[str, Any]

LONG_AGO = "2020-01-01T00:00:00+00:00"
EVERYONE = Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    embed_links=True,
    attach_files=True,
    use_application_commands=True,
).value
ADMIN = EVERYONE | Permissions(manage_guild=True).value
AS_A_GUEST = Permissions(
    embed_links=True, attach_files=True, mention_everyone=True, external_emojis=True
).value
"""What an application may do where only a person has installed it."""
EVERYONE_ROLE = "@everyone"

FOR_A_SERVER, FOR_A_PERSON = "0", "1"  # the kinds of install
IN_A_SERVER, WITH_THE_BOT, IN_A_CHAT = 0, 1, 2  # an interaction's contexts
TEXT_CHANNEL, DIRECT_MESSAGE, GROUP_CHAT, PUBLIC_THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12
ROW, BUTTON, MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18


def named_id(*names: object) -> int:
    """An id of a real one's size that is the same on every run, so that wallets last."""
    digest = hashlib.blake2b(repr(names).encode(), digest_size=7).digest()
    return 1 << 59 | int.from_bytes(digest)


def channel_id(server: "Guild | None", parent: "Channel | None", name: str, namesakes: int = 0) -> int:
    counter = [namesakes] if namesakes else []
    return named_id("channel", server and server.id, parent and parent.id, name, *counter)


def snowflakes() -> Iterator[int]:
    """Ids that rise and tell the time, as Discord's do."""
    last = 0
    while True:
        last = max(last + 1, (time.time_ns() // 1_000_000 - DISCORD_EPOCH) << 22)
        yield last


@dataclass(eq=False)
class Role:
    id: int
    name: str
    server: "Guild" = field(repr=False)

    @property
    def is_everyone(self) -> bool:
        return self.id == self.server.id

    def as_role(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "permissions": str(EVERYONE if self.is_everyone else 0),
        }


@dataclass(eq=False)
class User:
    id: int
    name: str
    locale: str = "en-US"
    admin: bool = False
    bot: bool = False
    roles: set[Role] = field(default_factory=set)
    has_installed: bool = False
    may_use_external_apps: bool = True

    @property
    def permissions(self) -> int:
        own_apps = Permissions(use_external_apps=self.may_use_external_apps).value
        return own_apps | (ADMIN if self.admin else EVERYONE)

    def as_user(self) -> Json:
        return {
            "id": str(self.id),
            "username": self.name,
            "global_name": self.name,
            "discriminator": "0",
            "avatar": None,
            "bot": self.bot,
        }

    def as_member(self, server: "Guild") -> Json:
        return {
            "user": self.as_user(),
            "roles": sorted(
                str(role.id) for role in self.roles if role.server is server and not role.is_everyone
            ),
            "flags": 0,
            "joined_at": server.joined_at if self is BOT else LONG_AGO,
            "permissions": str(self.permissions),
        }


BOT = User(named_id("application"), "Tapete", bot=True)


@dataclass(eq=False)
class Guild:
    id: int
    name: str
    locale: str
    shard: int
    channels: list["Channel"] = field(default_factory=list, repr=False)
    has_bot: bool = True
    """A server can have the commands without the bot."""
    has_commands: bool = True
    """With neither, the application works there only for those who have installed it."""
    joined_at: str = LONG_AGO
    system_channel: "Channel | None" = field(default=None, repr=False)
    lists_channels: bool = True
    """Otherwise the bot learns of a channel only from an interaction in it."""
    roles: dict[int, Role] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        self.roles[self.id] = Role(self.id, EVERYONE_ROLE, self)

    def as_guild(self) -> Json:
        listed = [channel for channel in self.channels if not channel.parent and self.lists_channels]
        active_threads = [channel for channel in self.channels if channel.parent and not channel.archived]
        return {
            "id": str(self.id),
            "name": self.name,
            "preferred_locale": self.locale,
            "joined_at": self.joined_at,
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "roles": [role.as_role() for role in self.roles.values()],
            "members": [BOT.as_member(self)],
            "member_count": 1,
            "channels": [channel.as_seen_by(BOT) for channel in listed],
            "threads": [channel.as_seen_by(BOT) for channel in active_threads],
        }


@dataclass(eq=False)
class Channel:
    id: int
    name: str
    server: Guild | None
    parent: "Channel | None"
    # Oldest first, keyed by message["id"].
    messages: dict[str, Json] = field(default_factory=dict, repr=False)
    archived: bool = False
    locked: bool = False
    is_private: bool = False  # of a thread
    owner: User = BOT  # of a thread
    friends: list[User] = field(default_factory=list)  # in a chat, which the bot is no part of
    is_group: bool = False
    _bot_permissions: int = EVERYONE

    @property
    def context(self) -> int:
        if self.server:
            return IN_A_SERVER
        return IN_A_CHAT if self.friends else WITH_THE_BOT

    @property
    def needs_personal_install(self) -> bool:
        if self.server:
            return not (self.server.has_bot or self.server.has_commands)
        return bool(self.friends)

    @property
    def bot_permissions(self) -> int:
        """A thread has none of its own: these are its parent's, to read and to set."""
        return (self.parent or self)._bot_permissions

    @bot_permissions.setter
    def bot_permissions(self, permissions: int) -> None:
        (self.parent or self)._bot_permissions = permissions

    def as_seen_by(self, person: User) -> Json:
        if self.server is None:
            return self._as_conversation(person)
        common = {
            "id": str(self.id),
            "name": self.name,
            "guild_id": str(self.server.id),
            "permissions": str(person.permissions),
        }
        if self.parent is None:
            overwrite = {
                "id": str(BOT.id),
                "type": 1,
                "allow": str(self.bot_permissions & ~EVERYONE),
                "deny": str(EVERYONE & ~self.bot_permissions),
            }
            return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": [overwrite]}
        return common | {
            "type": PRIVATE_THREAD if self.is_private else PUBLIC_THREAD,
            "parent_id": str(self.parent.id),
            "owner_id": str(self.owner.id),
            "message_count": len(self.messages),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 60,
                "archive_timestamp": LONG_AGO,
            },
        }

    def _as_conversation(self, person: User) -> Json:
        others = [each for each in self.friends if each is not person] if self.friends else [person]
        common = {"id": str(self.id), "recipients": [each.as_user() for each in others]}
        if self.is_group:
            return common | {"type": GROUP_CHAT, "name": self.name, "owner_id": str(self.friends[0].id)}
        return common | {"type": DIRECT_MESSAGE}


def controls(message: Json) -> list[Json]:
    """Its buttons and menus, in reading order."""
    return [control for row in message["components"] for control in row["components"]]


def text_inputs(modal: Json) -> list[Json]:
    """Each with its label, whether a Label component holds it or, in the older way, a row."""
    return [
        holder["component"] | {"label": holder.get("label"), "description": holder.get("description")}
        if holder["type"] == LABEL
        else holder["components"][0]
        for holder in modal["components"]
    ]


def filled_in(modal: Json, text: str) -> Json:
    """The data of a submission that has this text in each input."""
    submitted: list[Json] = []
    for holder, text_input in zip(modal["components"], text_inputs(modal), strict=True):
        answer = {"type": TEXT_INPUT, "custom_id": text_input["custom_id"], "value": text}
        if holder["type"] == LABEL:
            submitted.append({"type": LABEL, "component": answer})
        else:
            submitted.append({"type": ROW, "components": [answer]})
    return {"custom_id": modal["custom_id"], "components": submitted}


def respond(data: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only when the content type has no charset after it.
    return web.Response(body=orjson.dumps(data), status=status, content_type="application/json")


def is_upload(request: web.Request) -> bool:
    return request.content_type.startswith("multipart/")


async def read_body(request: web.Request) -> Any:
    if not is_upload(request):
        return orjson.loads(await request.read())
    form = await request.post()
    body = orjson.loads(str(form["payload_json"]))
    uploads = [upload for upload in form.values() if isinstance(upload, web.FileField)]
    body.get("data", body)["attachments"] = [attachment(upload) for upload in uploads]
    return body


def attachment(upload: web.FileField) -> Json:
    """There is no CDN to fetch from, so a text file travels in the message, under "text"."""
    with upload.file as file:
        content = file.read()
    described = {"id": str(named_id(content)), "filename": upload.filename, "size": len(content)}
    with suppress(UnicodeDecodeError):
        described["text"] = content.decode()
    return described | {"url": "", "proxy_url": ""}
