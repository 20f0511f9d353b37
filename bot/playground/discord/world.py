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
    embed_links=True,
    attach_files=True,
    use_application_commands=True,
).value
ADMIN = EVERYONE | Permissions(manage_guild=True).value

ROW, BUTTON, MENU, TEXT_INPUT, LABEL = 1, 2, 3, 4, 18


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
class User:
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
    server: Guild | None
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

    def as_seen_by(self, person: User) -> Json:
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
