"""Messages and edits that answer no event, such as a time-out's. Only these need permissions."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.delivery import UNDELIVERED, note_undelivered, send_again_if_cut
from bot.chat.message import Composer
from bot.chat.sent import Sent
from bot.screens.screen import Screen

# discord.py would try five times in 25 seconds, by when a table has moved on. This leaves it three tries.
LONGEST_POST_SECONDS = 8
LONGEST_EDIT_SECONDS = 3  # the table's next taps wait for it
TOO_MANY_EDITS, AUTOMOD = 30046, 200000

Taken = TypeVar("Taken")


class Posts:
    """A refusal is final: the move stands either way, and repeated refusals get an address banned."""

    def __init__(self, client: discord.Client, composer: Composer) -> None:
        self._client, self._composer = client, composer

    async def post(self, channel_id: int, screen: Screen, nonce: str = "") -> Sent | None:
        """For a few minutes, Discord posts once whatever is sent with one nonce."""
        channel = self._client.get_partial_messageable(channel_id)
        message = self._composer.message(screen)
        nonce = nonce or secrets.token_hex(12)
        posted = await self._try(lambda: channel.send(**message, nonce=nonce), LONGEST_POST_SECONDS)
        return None if isinstance(posted, Exception) else Sent(channel_id, posted.id)

    async def edit(self, sent: Sent, screen: Screen) -> bool:
        """Whether Discord took it."""
        message = self._composer.message(screen)
        return await self._try(lambda: sent.edit(self._client, message), LONGEST_EDIT_SECONDS) is None

    async def retire(self, sent: Sent, line: Screen | None) -> None:
        """Leaves only the line, or with none only takes the buttons. What cannot be edited is deleted."""
        change = self._composer.message(line) if line else {"view": None}
        refusal = await self._try(lambda: sent.edit(self._client, change), LONGEST_POST_SECONDS)
        if line and isinstance(refusal, discord.HTTPException) and refusal.code in (TOO_MANY_EDITS, AUTOMOD):
            await self._try(lambda: sent.delete(self._client), LONGEST_POST_SECONDS)

    async def _try(self, request: Callable[[], Awaitable[Taken]], seconds: float) -> Taken | Exception:
        try:
            async with asyncio.timeout(seconds):
                return await send_again_if_cut(request)
        except UNDELIVERED as error:
            note_undelivered(error)
            if isinstance(error, TimeoutError):
                # At a global rate limit discord.py holds back all requests until the one that met it has
                # waited. If that was this one, nothing else would ever let them go.
                self._client.http._global_over.set()
            return error
