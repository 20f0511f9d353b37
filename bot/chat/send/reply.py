"""Answering an interaction, once: in one round trip if the answer is quick, and by a defer if it is not."""

import asyncio

import discord

from bot.chat.send import api
from bot.chat.send.api import Token
from bot.chat.send.outbox import Outbox, Outgoing
from bot.chat.send.payload import LOADING, PRIVATE, Json, modal
from bot.screens.screen import Question, Screen

DEFER_AFTER_SECONDS = 1.5
SOONEST_DEFER_SECONDS = 0.25
NEW, PLACEHOLDER, SILENCE, UPDATE, MODAL = 4, 5, 6, 7, 9


def _seconds_until_defer(event: discord.Interaction) -> float:
    """Discord's three seconds run from when it made the event, which may have been slow to arrive.

    The age is only as true as this machine's clock. So a quick answer always gets its chance, and an
    event that seems to come from the future gets no extra time.
    """
    age = (discord.utils.utcnow() - event.created_at).total_seconds()
    return max(DEFER_AFTER_SECONDS - max(age, 0), SOONEST_DEFER_SECONDS)


class Reply:
    def __init__(self, event: discord.Interaction, outbox: Outbox, now: int, likely_private: bool) -> None:
        self.token = Token(event.token, now, is_acknowledged=False)
        self.is_forced_private = False
        """Whether Discord hid an answer that was meant for all."""
        self.event, self._outbox, self._likely_private = event, outbox, likely_private
        self._pressed_id = event.message.id if event.message else 0
        self._pressed_flags = event.message.flags.value & PRIVATE if event.message else 0
        self._original_id = self._original_flags = 0
        self._deferring: asyncio.Task[bool] | None = None
        self._timer = asyncio.get_running_loop().call_later(_seconds_until_defer(event), self._defer)

    async def send(self, screen: Screen) -> None:
        """A screen that is not kept up to date. After the answer, it is a further message."""
        pressed = self.event.message
        message = Outgoing(self.event.channel_id or 0, screen)
        if not self._timer.cancelled():
            if pressed and screen.replaces and pressed.flags.ephemeral == screen.private:
                message.id, message.is_private = pressed.id, screen.private
            message.shown = screen if await self.answer(message, screen) else None
        if self.token.is_acknowledged and not message.id:
            message.token = self.token
        self._outbox.send(message)

    async def ask(self, question: Question) -> None:
        """A modal cannot follow a defer, so a handler that asks must not have waited for anything."""
        self._timer.cancel()
        await self._respond(MODAL, modal(question))

    async def answer(self, message: Outgoing, screen: Screen) -> bool:
        """With the pressed message, or a new one. Unless it returns True, the outbox must show the screen."""
        self._timer.cancel()
        if screen.file and not self._deferring:  # an upload may take more than three seconds
            self._defer()
        is_taken = await self._first_response(message, screen)
        if not self._original_suits(message, screen):
            if self.token.has_placeholder:  # its privacy was fixed at the defer
                self._outbox.send(Outgoing(message.channel_id, None, self._original_id, self.token))
            if message.token is self.token and (message.id or not self.token.is_acknowledged):
                message.token = None
            return False
        message.id, message.key, message.token = self._original_id, self.event.id, self.token
        message.is_private = bool(self._original_flags & PRIVATE)
        message.is_follow_up, message.is_owed = False, True
        # An answer that was found standing is ours, or that of a process that overlaps with ours.
        is_standing = self._original_id != self._pressed_id and not self.token.has_placeholder
        return is_taken or (is_standing and not message.on_change)

    async def _first_response(self, message: Outgoing, screen: Screen) -> bool:
        """Whether it is known to have shown the screen."""
        composer = self._outbox.composer
        if self._deferring:
            await self._deferring
        elif message.id:
            return await self._respond(UPDATE, composer.edit(screen, message.is_private))
        elif self._pressed_id and screen.ends_the_buttons:
            await self._respond(UPDATE, {"components": []})
        elif self._is_from_a_menu:
            await self._respond(UPDATE, {})
        else:
            return await self._respond(NEW, composer.new(screen, can_be_private=True))
        return False

    @property
    def _is_from_a_menu(self) -> bool:
        """Until its message is updated, a menu sends nothing for the option that was last chosen."""
        return "values" in (self.event.data or ())

    def _original_suits(self, message: Outgoing, screen: Screen) -> bool:
        if message.id or self._original_id in (0, self._pressed_id):
            return message.id == self._original_id != 0
        return self.is_forced_private or bool(self._original_flags & PRIVATE) == screen.private

    def _defer(self) -> None:
        if self._pressed_id:
            deferring = self._respond(UPDATE if self._is_from_a_menu else SILENCE, {})
        else:
            deferring = self._respond(PLACEHOLDER, {"flags": PRIVATE if self._likely_private else 0})
        self._deferring = asyncio.create_task(deferring)

    async def _respond(self, kind: int, data: Json, tries: int = 2) -> bool:
        """Whether Discord took this response. It may have taken another."""
        try:
            answer = await self._outbox.api.respond(self.event, kind, data)
        except api.UNDELIVERED as error:
            api.note_undelivered(error)
            code = api.refusal_in(error)
            if code is None and tries > 1:
                return await self._respond(kind, data, tries - 1)
            if code in (None, api.ALREADY_ANSWERED):
                await self._find_original()
            elif kind == UPDATE and code != api.TOO_LATE:  # as when the message has been deleted
                await self._respond(SILENCE, {})
            return False
        if kind in (NEW, PLACEHOLDER):
            flags = data["flags"] | (LOADING if kind == PLACEHOLDER else 0)
            if answer["interaction"].get("response_message_ephemeral") and not flags & PRIVATE:
                self.is_forced_private = self.token.is_private_only = True
                flags |= PRIVATE
            self._note_original(int(answer["interaction"]["response_message_id"]), flags)
        else:
            self._note_original(self._pressed_id, self._pressed_flags)
        return True

    async def _find_original(self) -> None:
        try:
            self._note_original(*await self._outbox.api.find_original(self.token))
        except api.UNDELIVERED as error:
            if api.refusal_in(error) == api.UNKNOWN_MESSAGE:  # so it was answered, and has been deleted
                self._note_original(self._pressed_id, self._pressed_flags)

    def _note_original(self, message_id: int, flags: int) -> None:
        self._original_id, self._original_flags = message_id, flags
        self.token.is_acknowledged = True
        self.token.has_placeholder = bool(flags & LOADING)
