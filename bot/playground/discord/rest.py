"""The part of Discord's REST API that the bot uses."""

import asyncio
from collections.abc import Awaitable, Callable

from aiohttp import web
from discord import Permissions

from bot.playground.discord.commands import SlashCommand, flatten
from bot.playground.discord.gateway import Gateway
from bot.playground.discord.limits import (
    ApiError,
    check_access,
    check_emoji,
    check_granted,
    check_may_post,
    check_present,
    check_tree,
)
from bot.playground.discord.messages import LOADING, REPLY, UPDATE, Exchange, Messages, Tokens, is_private
from bot.playground.discord.portal import Portal
from bot.playground.discord.threads import Threads
from bot.playground.discord.weather import GLOBAL, RateLimits
from bot.playground.discord.world import BOT, Channel, Json, named_id, read_body, respond

API = "/api/v10"
ENTRY_POINT = 4

Endpoint = Callable[[web.Request], Awaitable[object]]


def has_entry_point(commands: list[Json]) -> bool:
    return any(command["type"] == ENTRY_POINT for command in commands)


def callback_result(exchange: Exchange, kind: int, message: Json | None) -> Json:
    result: Json = {"interaction": {"id": str(exchange.id), "type": exchange.origin["type"]}}
    if message:
        result["interaction"] |= {
            "response_message_id": message["id"],
            "response_message_loading": bool(message["flags"] & LOADING),
            "response_message_ephemeral": is_private(message),
        }
    if kind in (REPLY, UPDATE):
        result["resource"] = {"type": kind, "message": message}
    return result


async def outcome(endpoint: Endpoint, request: web.Request) -> web.Response:
    try:
        data = await endpoint(request)
    except ApiError as refusal:
        status, code, message = refusal.args
        return respond({"code": code, "message": message}, status)
    return web.Response(status=204) if data is None else respond(data)


class Rest:
    def __init__(
        self,
        token: str,
        gateway: Gateway,
        channels: dict[int, Channel],
        messages: Messages,
        changed: asyncio.Event,
    ) -> None:
        self.commands: dict[str, SlashCommand] = {}
        self.tokens = Tokens()
        self.rate_limits = RateLimits()
        self.portal = Portal()
        self.threads = Threads(channels, gateway)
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
            self._route("GET", "/applications/@me", self._application),
            self._route("PATCH", "/applications/@me", self._edit_application),
            self._route("GET", "/gateway/bot", self._find_gateway),
            self._route("GET", "/applications/{application}/commands", self._list_commands),
            self._route("PUT", "/applications/{application}/commands", self._sync_commands, "sync"),
            self._route("GET", "/applications/{application}/emojis", self._list_emoji),
            self._route("POST", "/applications/{application}/emojis", self._create_emoji, "emoji"),
            self._route("POST", r"/channels/{channel:\d+}/messages", self._post, "post"),
            self._route("PATCH", r"/channels/{channel:\d+}/messages/{message}", self._edit, "edit"),
            self._route("DELETE", r"/channels/{channel:\d+}/messages/{message}", self._delete, "edit"),
            self._route("POST", r"/channels/{channel:\d+}/threads", self._start_thread, "thread"),
            self._route("PATCH", r"/channels/{channel:\d+}", self._edit_thread),
            self._route("DELETE", r"/channels/{channel:\d+}", self._delete_thread),
            self._route("POST", "/interactions/{id}/{token}/callback", self._callback),
            self._route("POST", "/webhooks/{application}/{token}", self._follow_up, "token"),
            self._route("GET", answer, self._get_answer, "token"),
            self._route("PATCH", answer, self._edit_answer, "token"),
            self._route("DELETE", answer, self._delete_answer, "token"),
        ]

    def _route(self, method: str, path: str, endpoint: Endpoint, window: str | None = None) -> web.RouteDef:
        as_bot = "{token}" not in path  # an interaction's own token stands in for the bot's
        # Emoji routes follow none of the usual limits.
        windows = [GLOBAL] if as_bot and window != "emoji" else []
        if window:
            windows.append(window)

        async def handle(request: web.Request) -> web.Response:
            if as_bot and request.headers.get("Authorization") != f"Bot {self._token}":
                return respond({"code": 0, "message": "401: Unauthorized"}, 401)
            headers: dict[str, str] = {}
            for each in windows:
                quota = self.rate_limits.take(each, self._owner(each, request))
                if not quota.granted:
                    return quota.refusal()
                headers |= quota.headers()
            response = await outcome(endpoint, request)
            response.headers.update(headers)
            return response

        return web.route(method, API + path, handle)

    def _owner(self, window: str, request: web.Request) -> str:
        """Whose bucket a request is counted in."""
        if window == GLOBAL:
            return ""
        named = request.match_info.get("channel") or request.match_info.get("token", "")
        if window == "thread" and (channel := self._channels.get(int(named))) and channel.server:
            return str(channel.server.id)
        return named

    async def _user(self, request: web.Request) -> Json:
        return BOT.as_user()

    async def _application(self, request: web.Request) -> Json:
        return self.portal.application

    async def _edit_application(self, request: web.Request) -> Json:
        self.portal.edit(await read_body(request))
        return self.portal.application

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
        check_tree(roots)
        self.portal.check_installs(roots)
        if has_entry_point(self.portal.commands) and not has_entry_point(roots):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update.")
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
        check_may_post(channel, body)
        return self._messages.post_once(channel, body)

    async def _edit(self, request: web.Request) -> Json:
        return self._messages.edit(*self._public_message(request), await read_body(request))

    async def _delete(self, request: web.Request) -> None:
        self._messages.delete(*self._public_message(request))

    def _public_message(self, request: web.Request) -> tuple[Channel, str]:
        channel, message_id = self._channel(request), request.match_info["message"]
        if is_private(self._messages.find(channel, message_id)):
            raise ApiError(404, 10008, "Unknown Message")  # only its interaction's token reaches it
        return channel, message_id

    async def _start_thread(self, request: web.Request) -> Json:
        parent = self._known_channel(request)
        check_present(parent)
        thread = await self.threads.start(parent, await read_body(request))
        return thread.as_seen_by(BOT)

    async def _edit_thread(self, request: web.Request) -> Json:
        thread = self._channel(request)
        await self.threads.edit(thread, await read_body(request))
        return thread.as_seen_by(BOT)

    async def _delete_thread(self, request: web.Request) -> Json:
        thread = self._channel(request)
        check_granted(thread, Permissions(manage_threads=True))  # even for one of its own
        await self.threads.delete(thread)
        return thread.as_seen_by(BOT)

    async def _callback(self, request: web.Request) -> Json | None:
        exchange = self.tokens.find(request.match_info["token"])
        if exchange is None:
            raise ApiError(404, 10062, "Unknown interaction")
        body = await read_body(request)
        message = exchange.acknowledge(body["type"], body.get("data") or {})
        if request.query.get("with_response") not in ("1", "true", "True"):
            return None
        return callback_result(exchange, body["type"], message)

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
        channel = self._known_channel(request)
        check_access(channel)
        return channel

    def _known_channel(self, request: web.Request) -> Channel:
        channel = self._channels.get(int(request.match_info["channel"]))
        if channel is None:
            raise ApiError(404, 10003, "Unknown Channel")
        return channel

    def _webhook(self, request: web.Request) -> Exchange:
        return self.tokens.webhook(request.match_info["token"])
