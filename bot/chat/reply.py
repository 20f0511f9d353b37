"""Answering an interaction: in one round trip if the answer is quick, after a defer if it is not."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress

import discord

from bot.chat.components import modal_of
from bot.chat.delivery import UNDELIVERED, note_undelivered, send_again_if_cut
from bot.chat.message import Composer, files_of
from bot.chat.sent import Sent
from bot.screens.screen import Question, Screen

DEFER_AFTER_SECONDS = 1.5
SOONEST_DEFER_SECONDS = 0.25
LONGEST_ANSWER_SECONDS = 10
LONGEST_UPLOAD_SECONDS = 120

UNKNOWN_MESSAGE, UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION = 10008, 10015, 10062
ALREADY_ANSWERED, INVALID_TOKEN = 40060, 50027
TOO_LATE = (UNKNOWN_WEBHOOK, UNKNOWN_INTERACTION, INVALID_TOKEN)


def _seconds_until_defer(interaction: discord.Interaction) -> float:
    """Discord's three seconds run from when it made the event, which may have been slow to arrive.

    The age is only as true as this machine's clock. So a quick answer always gets its chance, and an
    event that seems to come from the future gets no extra time.
    """
    age = (discord.utils.utcnow() - interaction.created_at).total_seconds()
    remaining = DEFER_AFTER_SECONDS - max(age, 0)
    return max(remaining, SOONEST_DEFER_SECONDS)


@contextmanager
def _ignoring(code: int) -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if error.code != code:
            raise


@contextmanager
def _unless_refused() -> Iterator[None]:
    """For an edit, as of a deleted message, after which Discord may yet take a new message."""
    try:
        yield
    except discord.HTTPException as error:
        if error.code in TOO_LATE:
            raise


class Reply:
    """Its methods return the message that Discord took, or None."""

    def __init__(self, interaction: discord.Interaction, likely_private: bool, composer: Composer) -> None:
        self._interaction = interaction
        self._deferred_private = likely_private
        self._composer = composer
        self._deferring: asyncio.Task[None] | None = None
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(_seconds_until_defer(interaction), self._start_deferring)

    @property
    def pressed_message_id(self) -> int:
        """Of the message whose button was pressed. 0 for a typed command."""
        return self._interaction.message.id if self._interaction.message else 0

    async def send(self, screen: Screen) -> Sent | None:
        """The answer, unless one has been sent."""
        if self._timer.cancelled():
            return await self.add(screen)
        self._timer.cancel()
        seconds = LONGEST_UPLOAD_SECONDS if screen.file else LONGEST_ANSWER_SECONDS
        if self._deferring:
            return await _within(seconds, self._send_late(self._deferring, screen))
        return await _within(seconds, self._update(screen) if self._edits(screen) else self._respond(screen))

    async def add(self, screen: Screen) -> Sent | None:
        """A further message, after the answer."""
        return await _within(LONGEST_ANSWER_SECONDS, self._follow_up(screen))

    async def ask(self, question: Question) -> None:
        """A modal cannot follow a defer, so a handler that asks must not have waited for anything."""
        self._timer.cancel()
        await _within(LONGEST_ANSWER_SECONDS, self._open(modal_of(question)))

    def _start_deferring(self) -> None:
        self._deferring = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        response = self._interaction.response
        with suppress(*UNDELIVERED):  # unless it took effect, the answer fails too, and is reported
            await send_again_if_cut(lambda: response.defer(ephemeral=self._deferred_private))

    def _edits(self, screen: Screen) -> bool:
        pressed = self._interaction.message
        return screen.replaces and pressed is not None and pressed.flags.ephemeral == screen.private

    def _sent(self, message_id: int, is_follow_up: bool = False) -> Sent:
        return Sent(self._interaction.channel_id or 0, message_id, self._interaction, is_follow_up)

    async def _open(self, modal: discord.ui.Modal) -> None:
        with _ignoring(ALREADY_ANSWERED):
            await send_again_if_cut(lambda: self._interaction.response.send_modal(modal))

    async def _respond(self, screen: Screen) -> Sent:
        response = self._interaction.response
        message = self._composer.message(screen)
        with _ignoring(ALREADY_ANSWERED):  # an earlier try took effect, though it seemed to fail
            answer = await send_again_if_cut(
                lambda: response.send_message(**message, files=files_of(screen), ephemeral=screen.private)
            )
            return self._sent(answer.message_id or 0)
        return await self._standing_answer(screen)

    async def _update(self, screen: Screen) -> Sent:
        response = self._interaction.response
        message = self._composer.message(screen)
        with _unless_refused():
            with _ignoring(ALREADY_ANSWERED):
                await send_again_if_cut(lambda: response.edit_message(**message))
                return self._sent(self.pressed_message_id)
            return await self._standing_answer(screen)
        return await self._send_after_failed_update(screen)

    async def _send_after_failed_update(self, screen: Screen) -> Sent:
        """Discord may count the failed update as the answer. If it does not, it refuses the follow-up."""
        with _ignoring(UNKNOWN_WEBHOOK):
            return await self._follow_up(screen)
        return await self._respond(screen)

    async def _standing_answer(self, screen: Screen) -> Sent:
        """When two processes overlap, the answer that stands may be the other's private "already done"."""
        if screen.reports_a_move and not screen.private:
            with suppress(*UNDELIVERED):
                standing = await self._interaction.original_response()
                return await self._follow_up(screen) if standing.flags.ephemeral else self._sent(standing.id)
        return self._sent(0)

    async def _send_late(self, deferring: Awaitable[None], screen: Screen) -> Sent:
        await deferring
        interaction = self._interaction
        typed = interaction.message is None
        fits = screen.private == self._deferred_private if typed else self._edits(screen)
        if fits and not screen.pings:
            message = self._composer.message(screen)
            with _unless_refused():
                edited = await send_again_if_cut(
                    lambda: interaction.edit_original_response(**message, attachments=files_of(screen))
                )
                return self._sent(edited.id)
        elif typed:  # the placeholder's privacy was fixed at the defer, and an edit pings nobody
            with _ignoring(UNKNOWN_MESSAGE):
                await send_again_if_cut(interaction.delete_original_response)
        return await self._follow_up(screen)

    async def _follow_up(self, screen: Screen) -> Sent:
        webhook = self._interaction.followup
        message = self._composer.message(screen)
        added = await send_again_if_cut(
            lambda: webhook.send(**message, files=files_of(screen), ephemeral=screen.private, wait=True)
        )
        return self._sent(added.id, is_follow_up=True)


async def _within(seconds: float, sending: Awaitable[Sent | None]) -> Sent | None:
    try:
        async with asyncio.timeout(seconds):
            return await sending
    except UNDELIVERED as error:
        note_undelivered(error)
        return None
