"""The requests that carry messages, and what their failures mean.

None is ever cut short: one that has had no answer may still take effect.
"""

import io
import logging
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import aiohttp
import discord
import orjson
from discord.http import Route
from discord.webhook.async_ import async_context

from bot import telemetry
from bot.chat.send.payload import Json

log = logging.getLogger(__name__)

UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)  # OSError includes TimeoutError
UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, TOO_LATE, ALREADY_ANSWERED = 10003, 10008, 10062, 40060
TOKEN_IS_DEAD = (10015, 50027)
MOST_FOLLOW_UPS_AS_A_GUEST = 5
LONGEST_BAN_SECONDS: float = 3600
ORIGINAL = "/messages/@original"


@dataclass(eq=False)
class Token:
    """An interaction's. It needs no permission, and has a rate limit of its own."""

    value: str = field(repr=False)
    issued_at: int
    is_acknowledged: bool = True
    """It works only once its interaction has had a first answer, which may never happen."""
    has_placeholder: bool = False
    """Whether a deferred answer may be unfilled. A follow-up would fill it, and take on its privacy."""
    follow_ups: int = 0
    is_private_only: bool = False
    """Whether nothing public may follow it. A follow-up names its interaction, which may be a secret move,
    and a server may have Discord hide every answer of a person's own app."""


def refusal_in(error: Exception) -> int | None:
    """Discord's code if it said no. None if the request may have taken effect, or may work later."""
    if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
        return error.code
    return None


def seconds_of_a_ban(error: Exception) -> float:
    """Discord's firewall answers for it once an address is banned, with a 429 that has no `Via`."""
    if (
        isinstance(error, discord.HTTPException)
        and error.status == 429
        and "Via" not in error.response.headers
    ):
        asked_for = error.response.headers.get("Retry-After", "")
        return min(float(asked_for), LONGEST_BAN_SECONDS) if asked_for.isdecimal() else 0
    return 0


def note_undelivered(error: Exception) -> None:
    """An error's text may hold the request's address, and with it the interaction's token."""
    telemetry.UNDELIVERED.inc()
    facts = {name: getattr(error, name, 0) for name in ("status", "code")}
    log.warning("Discord did not take a message", extra=facts | {"error": type(error).__name__})


class Api:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def respond(self, event: discord.Interaction, kind: int, data: Json) -> Any:
        path = "/interactions/{webhook_id}/{webhook_token}/callback?with_response=1"
        route = Route("POST", path, webhook_id=event.id, webhook_token=event.token)
        return await self._webhook(route, payload={"type": kind, "data": data})

    async def find_original(self, token: Token) -> tuple[int, int]:
        """The id and the flags of the message that answered, or was pressed for, the token's interaction."""
        original = await self.by_token(token, "GET", ORIGINAL, None)
        return int(original["id"]), original.get("flags", 0)

    async def by_token(
        self, token: Token, method: str, path: str, body: Json | None, file: tuple[str, bytes] | None = None
    ) -> Any:
        webhook: Json = {"webhook_id": self._client.application_id, "webhook_token": token.value}
        route = Route(method, "/webhooks/{webhook_id}/{webhook_token}" + path, **webhook)
        if not (body and file):
            return await self._webhook(route, payload=body)
        upload = discord.File(io.BytesIO(file[1]), file[0])
        described = orjson.dumps(body | {"attachments": [{"id": "0", "filename": upload.filename}]}).decode()
        content = {"name": "files[0]", "value": upload.fp, "filename": upload.filename}
        parts = [{"name": "payload_json", "value": described}, content]
        return await self._webhook(route, multipart=parts, files=[upload])

    async def in_channel(self, channel_id: int, method: str, message_id: int, body: Json | None) -> Any:
        path = "/channels/{channel_id}/messages" + ("/{message_id}" if message_id else "")
        route = Route(method, path, channel_id=channel_id, message_id=message_id)
        parts: Json = {"json": body} if body else {}
        return await self._client.http.request(route, **parts)

    async def make_thread(self, channel_id: int, name: str) -> int:
        route = Route("POST", "/channels/{channel_id}/threads", channel_id=channel_id)
        body = {"name": name, "type": discord.ChannelType.public_thread.value, "auto_archive_duration": 60}
        return int((await self._client.http.request(route, json=body))["id"])

    async def change_thread(self, thread_id: int, method: str, body: Json | None) -> None:
        parts: Json = {"json": body} if body else {}
        await self._client.http.request(
            Route(method, "/channels/{channel_id}", channel_id=thread_id), **parts
        )

    async def _webhook(self, route: Route, **parts: Any) -> Any:
        """Through discord.py's adapter, which waits out rate limits, on the client's session and proxy."""
        http = self._client.http
        return await async_context.get().request(
            route, self._session, proxy=http.proxy, proxy_auth=http.proxy_auth, **parts
        )

    @cached_property
    def _session(self) -> aiohttp.ClientSession:
        """The client has it from its login, and shows it only to a webhook."""
        return discord.Webhook.partial(0, "", client=self._client).session
