"""The part of Discord's REST API that the bot uses."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
from aiohttp import web

from bot.playground.commands import Command, flatten
from bot.playground.gateway import Gateway
from bot.playground.limits import Refused, check_emoji
from bot.playground.messages import TOKEN_SECONDS, Exchange, Messages, is_private
from bot.playground.world import BOT, Channel, Json, named_id

API = "/api/v10"
ENTRY_POINT = 4


def respond(data: object, status: int = 200) -> web.Response:
    # discord.py reads JSON only when the content type has no charset after it.
    return web.Response(body=orjson.dumps(data), status=status, content_type="application/json")


async def read_body(request: web.Request) -> Any:
    if not request.content_type.startswith("multipart/"):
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


def has_entry_point(commands: list[Json]) -> bool:
    return any(command["type"] == ENTRY_POINT for command in commands)


@dataclass
class Portal:
    """What Discord keeps of the application."""

    settings: Json = field(default_factory=dict)
    commands: list[Json] = field(default_factory=list)
    emoji: list[Json] = field(default_factory=list)


class Rest:
    def __init__(
        self,
        token: str,
        gateway: Gateway,
        channels: dict[int, Channel],
        messages: Messages,
        changed: asyncio.Event,
    ) -> None:
        self.commands: dict[str, Command] = {}
        self.exchanges: OrderedDict[str, Exchange] = OrderedDict()  # by token, oldest first
        self.portal = Portal()
        self._token = token
        self._gateway = gateway
        self._channels = channels
        self._messages = messages
        self._changed = changed

    def routes(self) -> list[web.RouteDef]:
        answer = "/webhooks/{application}/{token}/messages/{message}"
        return [
            self._route("GET", "/users/@me", self._user),
            self._route("GET", "/oauth2/applications/@me", self._application),
            self._route("GET", "/gateway/bot", self._find_gateway),
            self._route("GET", "/applications/{application}/commands", self._list_commands),
            self._route("PUT", "/applications/{application}/commands", self._sync_commands),
            self._route("GET", "/applications/{application}/emojis", self._list_emoji),
            self._route("POST", "/applications/{application}/emojis", self._create_emoji),
            self._route("POST", r"/channels/{channel:\d+}/messages", self._post),
            self._route("PATCH", r"/channels/{channel:\d+}/messages/{message}", self._edit),
            self._route("DELETE", r"/channels/{channel:\d+}/messages/{message}", self._delete),
            self._route("POST", "/interactions/{id}/{token}/callback", self._callback),
            self._route("POST", "/webhooks/{application}/{token}", self._follow_up),
            self._route("GET", answer, self._get_answer),
            self._route("PATCH", answer, self._edit_answer),
            self._route("DELETE", answer, self._delete_answer),
        ]

    def _route(
        self, method: str, path: str, handler: Callable[[web.Request], Awaitable[object]]
    ) -> web.RouteDef:
        async def handle(request: web.Request) -> web.Response:
            try:
                # An interaction's own token stands in for the bot's.
                if "{token}" not in path and request.headers.get("Authorization") != f"Bot {self._token}":
                    raise Refused(401, 0, "401: Unauthorized")
                data = await handler(request)
            except Refused as refusal:
                status, code, message = refusal.args
                return respond({"code": code, "message": message}, status)
            return web.Response(status=204) if data is None else respond(data)

        return web.route(method, API + path, handle)

    async def _user(self, request: web.Request) -> Json:
        return BOT.as_user()

    async def _application(self, request: web.Request) -> Json:
        return {
            "id": str(BOT.id),
            "name": BOT.name,
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "owner": BOT.as_user(),
            "verify_key": "",
            **self.portal.settings,
        }

    async def _find_gateway(self, request: web.Request) -> Json:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self._gateway.url, "shards": len(self._gateway.shards), "session_start_limit": limit}

    async def _list_commands(self, request: web.Request) -> list[Json]:
        if request.query.get("with_localizations") == "true":
            return self.portal.commands
        return [
            {key: value for key, value in root.items() if not key.endswith("_localizations")}
            for root in self.portal.commands
        ]

    async def _sync_commands(self, request: web.Request) -> list[Json]:
        roots = await read_body(request)
        if has_entry_point(self.portal.commands) and not has_entry_point(roots):
            raise Refused(400, 50240, "You cannot remove this app's Entry Point command in a bulk update.")
        self.portal.commands = [
            root | {"id": str(named_id("command", root["name"])), "application_id": str(BOT.id)}
            for root in roots
        ]
        typed = [root for root in self.portal.commands if root["type"] != ENTRY_POINT]
        self.commands = {command.name: command for root in typed for command in flatten(root, root)}
        self._changed.set()
        return self.portal.commands

    async def _list_emoji(self, request: web.Request) -> Json:
        return {"items": self.portal.emoji}

    async def _create_emoji(self, request: web.Request) -> Json:
        body = await read_body(request)
        check_emoji(body, self.portal.emoji)
        emoji = {"id": str(next(self._messages.ids)), "name": body["name"], "animated": False}
        self.portal.emoji.append(emoji)
        return emoji

    async def _post(self, request: web.Request) -> Json:
        channel = self._channel(request)
        body = await read_body(request)
        if body.get("enforce_nonce"):
            for message in channel.messages.values():
                if message.get("nonce") == body["nonce"]:
                    return message
        return self._messages.post(channel, body)

    async def _edit(self, request: web.Request) -> Json:
        return self._messages.edit(*self._public_message(request), await read_body(request))

    async def _delete(self, request: web.Request) -> None:
        self._messages.delete(*self._public_message(request))

    def _public_message(self, request: web.Request) -> tuple[Channel, str]:
        channel, message_id = self._channel(request), request.match_info["message"]
        if is_private(self._messages.find(channel, message_id)):
            raise Refused(404, 10008, "Unknown Message")  # only its interaction's token reaches it
        return channel, message_id

    async def _callback(self, request: web.Request) -> Json:
        exchange = self.exchanges.get(request.match_info["token"])
        if exchange is None:
            raise Refused(404, 10062, "Unknown interaction")
        body = await read_body(request)
        message = exchange.acknowledge(body["type"], body.get("data") or {})
        result: Json = {"interaction": {"id": str(exchange.id), "type": exchange.origin["type"]}}
        if message:
            result["interaction"]["response_message_id"] = message["id"]
            result["resource"] = {"type": body["type"], "message": message}
        return result

    async def _follow_up(self, request: web.Request) -> Json:
        return self._webhook(request).follow_up(await read_body(request))

    async def _get_answer(self, request: web.Request) -> Json:
        return self._webhook(request).find(request.match_info["message"])

    async def _edit_answer(self, request: web.Request) -> Json:
        return self._webhook(request).edit(request.match_info["message"], await read_body(request))

    async def _delete_answer(self, request: web.Request) -> None:
        exchange = self._webhook(request)
        self._messages.delete(exchange.channel, exchange.find(request.match_info["message"])["id"])

    def _channel(self, request: web.Request) -> Channel:
        channel = self._channels.get(int(request.match_info["channel"]))
        if channel is None:
            raise Refused(404, 10003, "Unknown Channel")
        return channel

    def _webhook(self, request: web.Request) -> Exchange:
        exchange = self.exchanges.get(request.match_info["token"])
        if exchange is None or exchange.acknowledged_after is None:
            raise Refused(404, 10015, "Unknown Webhook")
        if time.monotonic() - exchange.sent_at > TOKEN_SECONDS:
            raise Refused(401, 50027, "Invalid Webhook Token")
        return exchange
