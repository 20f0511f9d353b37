"""Answering an interaction: in one round trip if the answer is quick, after a defer if it is not."""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot import metrics
from bot.chat.screen import Screen

log = logging.getLogger(__name__)

DEFER_AFTER_SECONDS = 1.5
UNKNOWN_MESSAGE = 10008
UNDELIVERED = (discord.HTTPException, aiohttp.ClientError, OSError)


def note_undelivered(error: Exception) -> None:
    """An error's text may hold the request's address, and with it the interaction's token."""
    metrics.UNDELIVERED.inc()
    facts = {
        "error": type(error).__name__,
        "status": getattr(error, "status", 0),
        "code": getattr(error, "code", 0),
    }
    log.warning("Discord did not take a message", extra=facts)


@contextmanager
def _unless_deleted() -> Iterator[None]:
    try:
        yield
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise


class Reply:
    def __init__(
        self, interaction: discord.Interaction, likely_private: bool, command_ids: Mapping[str, int]
    ):
        self._interaction, self._deferred_private, self._command_ids = (
            interaction,
            likely_private,
            command_ids,
        )
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER_SECONDS, self._start_deferring)

    async def send(self, screen: Screen) -> bool:
        """Whether Discord took it."""
        self._timer.cancel()
        try:
            if self._deferring:
                await self._deferring
                await self._send_late(screen)
            else:
                await self._send_at_once(screen)
        except UNDELIVERED as error:
            note_undelivered(error)
            return False
        return True

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        with suppress(*UNDELIVERED):  # the answer then fails too, and is reported
            await self._interaction.response.defer(ephemeral=self._deferred_private)

    def _edits(self, screen: Screen) -> bool:
        pressed = self._interaction.message
        return screen.replaces and pressed is not None and pressed.flags.ephemeral == screen.private

    async def _send_at_once(self, screen: Screen) -> None:
        if self._edits(screen):
            with _unless_deleted():
                await self._edit_at_once(screen)
                return
        message = screen.message(self._command_ids)
        await self._interaction.response.send_message(
            **message, files=screen.files(), ephemeral=screen.private
        )

    async def _edit_at_once(self, screen: Screen) -> None:
        response = self._interaction.response
        if screen.pings:  # an edit notifies nobody
            await response.edit_message(view=None)
            await self._follow_up(screen)
        else:
            await response.edit_message(**screen.message(self._command_ids))

    async def _send_late(self, screen: Screen) -> None:
        typed = self._interaction.message is None
        fits = screen.private == self._deferred_private if typed else self._edits(screen)
        with _unless_deleted():
            if fits and not screen.pings:
                message = screen.message(self._command_ids)
                await self._interaction.edit_original_response(**message, attachments=screen.files())
                return
            if typed:  # the placeholder's privacy was fixed at the defer
                await self._interaction.delete_original_response()
        await self._follow_up(screen)

    async def _follow_up(self, screen: Screen) -> None:
        message = screen.message(self._command_ids)
        await self._interaction.followup.send(**message, files=screen.files(), ephemeral=screen.private)
