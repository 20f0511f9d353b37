"""Works on each message until what it shows is what is wanted."""

import asyncio
import logging
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import Literal

from cachetools import LRUCache

from bot import telemetry
from bot.chat.send import api
from bot.chat.send.api import Api, Token
from bot.chat.send.payload import PRIVATE, Composer
from bot.screens.screen import Screen

log = logging.getLogger(__name__)

PAUSES: tuple[float, ...] = (0.1, 0.5, 1, 2, 4, *[8] * 15, *[30] * 16)  # seconds, and ten minutes in all
LONGEST_TURN_SECONDS = 10
# Discord takes 50 requests a second by the bot's own token. These allow 10 at once, and 40 more.
SECONDS_APART, BURST_SECONDS = 0.025, 0.25
CHANNELS_REMEMBERED = 20_000
LIVE, NOTICE, OLD = range(3)


def new_key() -> int:
    return random.getrandbits(62)


@dataclass(eq=False)
class Outgoing:
    channel_id: int
    wanted: Screen | None
    """None if it is to be deleted."""
    id: int = 0
    """0 until it is known to exist."""
    token: Token | None = None
    """With none, it goes by the bot's own permissions."""
    key: int = field(default_factory=new_key)
    """Its nonce: for a few minutes, Discord posts once whatever is sent with the same one."""
    rank: int = NOTICE
    shown: Screen | None = None
    """None while that is unknown."""
    is_private: bool = False
    is_follow_up: bool = False
    is_owed: bool = False
    """Whether it is an answer that its reader has yet to see."""
    ended: Literal["gone", "refused", "given up"] | None = None
    on_change: Callable[[], None] | None = None
    """Given for a message that is kept up to date. Whoever keeps it may then want something else."""
    requests_begun: int = 0
    requests_open: int = 0

    @property
    def is_behind(self) -> bool:
        is_shown = self.shown and (self.shown is self.wanted or self.shown == self.wanted)
        return not (self.ended or is_shown)

    @property
    def is_given_up(self) -> bool:
        return self.ended == "given up"

    def want(self, screen: Screen | None) -> None:
        if screen != self.wanted and self.ended != "gone":
            self.wanted, self.ended = screen, None

    @contextmanager
    def request(self) -> Iterator[Callable[[Screen], None]]:
        """Gives what to call if Discord takes a screen. Of requests that overlap, any may land last."""
        self.requests_begun += 1
        self.requests_open += 1
        number, is_alone, self.shown = self.requests_begun, self.requests_open == 1, None

        def taken(screen: Screen) -> None:
            self.is_owed = False
            self.shown = screen if is_alone and number == self.requests_begun else None

        try:
            yield taken
        finally:
            self.requests_open -= 1


class Outbox:
    def __init__(self, requests: Api, composer: Composer, save: Callable[[], Awaitable[None]]) -> None:
        """`save` stores the kept messages' addresses, so that a restart finds every one."""
        self.api, self.composer, self._save = requests, composer, save
        self.working: dict[Outgoing, asyncio.Task[None]] = {}
        self._queues: dict[int, dict[Outgoing, asyncio.Event]] = {}
        self._free_at = self._banned_until = 0.0
        self.is_guest_in: LRUCache[int, bool] = LRUCache(CHANNELS_REMEMBERED)
        """By channel. Where it is one, only tokens are used, since Discord would refuse all else."""
        self.on_channel_gone: Callable[[int], None] = lambda _: None
        telemetry.BEHIND.set_function(lambda: len(self.working))

    def send(self, message: Outgoing) -> None:
        if message.is_behind and not message.requests_open and message not in self.working:
            self.working[message] = asyncio.create_task(self._catch_up(message))

    async def deliver(self, message: Outgoing, seconds: float) -> bool:
        """Whether it was shown, or refused, in that time. If not, the outbox works on."""
        if message.is_given_up:
            message.ended = None
        self.send(message)
        if message in self.working:
            await asyncio.wait([self.working[message]], timeout=seconds)
        return not message.is_behind and not message.is_given_up

    async def _catch_up(self, message: Outgoing) -> None:
        pauses = iter(PAUSES)
        try:
            while message.is_behind and not message.requests_open:
                if (ban := self._banned_until - time.monotonic()) > 0:
                    await asyncio.sleep(ban)
                elif await self._try(message):
                    pauses = iter(PAUSES)
                elif pause := next(pauses, 0):
                    await asyncio.sleep(pause)
                else:
                    message.ended = "given up"
                if message.on_change:
                    message.on_change()
        except Exception:
            log.exception("a message could not be drawn")
            message.ended = "given up"
        finally:
            del self.working[message]
        if message.rank == OLD and message.ended in ("refused", "given up"):
            telemetry.NOT_RETIRED.inc()

    async def _try(self, message: Outgoing) -> bool:
        """False if it is worth trying again after a pause."""
        token = message.token
        if token and token.has_placeholder and not message.id:
            return False
        may_exist = message.id or (message.requests_begun and not token)
        if self._is_out_of_reach(message) or not (message.wanted or may_exist):
            message.ended = "gone"
            return True
        try:
            async with self._turn(message):
                if message.is_behind and not message.requests_open and message.token is token:
                    await (self._change(message) if message.id else self._create(message))
        except api.UNDELIVERED as error:
            api.note_undelivered(error)
            self._banned_until = max(self._banned_until, time.monotonic() + api.seconds_of_a_ban(error))
            if (code := api.refusal_in(error)) is None:
                return False
            if code == api.UNKNOWN_CHANNEL:
                self.on_channel_gone(message.channel_id)
            if message.token is token:  # or a tap has brought a better one meanwhile
                _take_refusal(message, code)
        return True

    def _is_out_of_reach(self, message: Outgoing) -> bool:
        is_guest, token = self.is_guest_in.get(message.channel_id, False), message.token
        if token:
            return is_guest and not message.id and token.follow_ups >= api.MOST_FOLLOW_UPS_AS_A_GUEST
        return is_guest or message.is_private or bool(message.wanted and message.wanted.private)

    async def _create(self, message: Outgoing) -> None:
        screen, token = message.wanted, message.token
        if screen is None or (token and message.on_change and not screen.pings):
            # A follow-up that is sent again appears twice, so one that is kept starts as a harmless line.
            # A ping is harmless already, and an edit would notify nobody.
            screen = Screen("-# …", private=bool(screen and screen.private))
        body = self.composer.new(screen, can_be_private=bool(token and not token.has_placeholder))
        message.is_follow_up, is_first_try = bool(token), not message.requests_begun
        with message.request() as taken:
            if token:
                token.follow_ups += 1
                made = await self.api.by_token(token, "POST", "", body, screen.file)
            else:
                await self._save()
                body |= {"nonce": str(message.key), "enforce_nonce": True}
                made = await self.api.in_channel(message.channel_id, "POST", 0, body)
            message.id, message.is_private = int(made["id"]), bool(made.get("flags", 0) & PRIVATE)
            if token or is_first_try:  # or Discord may have answered with what an earlier try posted
                taken(screen)
        if message.is_private != screen.private:
            message.ended = "gone"
        elif token and message.on_change:
            message.on_change()
            await self._save()

    async def _change(self, message: Outgoing) -> None:
        screen, token = message.wanted, message.token
        method = "PATCH" if screen else "DELETE"
        body = self.composer.edit(screen, message.is_private) if screen else None
        with message.request() as taken:
            if token:
                path = f"/messages/{message.id}" if message.is_follow_up else api.ORIGINAL
                await self.api.by_token(token, method, path, body, screen.file if screen else None)
                token.has_placeholder = False
            else:
                await self.api.in_channel(message.channel_id, method, message.id, body)
            if screen:
                taken(screen)
            else:
                message.ended = "gone"

    @asynccontextmanager
    async def _turn(self, message: Outgoing) -> AsyncIterator[None]:
        """What goes by the bot's own token shares its channel's rate limit, and so queues there by rank."""
        if message.token:
            yield
            return
        loop, queue = asyncio.get_running_loop(), self._queues.setdefault(message.channel_id, {})
        queue[message] = asyncio.Event()
        if len(queue) > 1:
            await queue[message].wait()
        # A request that hangs is left to finish, but does not hold up the others.
        overtime = loop.call_later(LONGEST_TURN_SECONDS, self._pass_turn, message)
        try:
            self._free_at = max(self._free_at, loop.time() - BURST_SECONDS) + SECONDS_APART
            await asyncio.sleep(self._free_at - loop.time())
            yield
        finally:
            overtime.cancel()
            self._pass_turn(message)

    def _pass_turn(self, message: Outgoing) -> None:
        queue = self._queues.get(message.channel_id, {})
        if queue.pop(message, None) and queue:
            queue[min(queue, key=lambda waiting: waiting.rank)].set()
        elif not queue:
            self._queues.pop(message.channel_id, None)


def _take_refusal(message: Outgoing, code: int) -> None:
    """The same request is never made again, since too many refusals get an address banned."""
    if message.token and code in api.TOKEN_IS_DEAD:
        message.token = None
    elif code != api.UNKNOWN_MESSAGE:
        message.ended = "refused"
    elif message.is_owed and message.id:
        message.id = 0
    else:
        message.ended = "gone"
    if message.token and code == api.UNKNOWN_MESSAGE:
        message.token.has_placeholder = False
