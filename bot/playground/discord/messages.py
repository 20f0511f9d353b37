"""The messages that the bot posts, and the life of an interaction and its token."""

import asyncio
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime

from cachetools import LRUCache, TTLCache

from bot.playground.discord.limits import ApiError, check_message, check_modal, check_suggestions, require
from bot.playground.discord.world import BOT, Channel, Json, User, snowflakes

COMMAND, CLICK, AUTOCOMPLETE, SUBMIT = 2, 3, 4, 5
REPLY, DEFER, DEFER_SILENTLY, UPDATE, SUGGEST, MODAL = 4, 5, 6, 7, 8, 9
CALLBACKS = {
    COMMAND: (REPLY, DEFER, MODAL),
    CLICK: (REPLY, DEFER, DEFER_SILENTLY, UPDATE, MODAL),
    AUTOCOMPLETE: (SUGGEST,),
    SUBMIT: (REPLY, DEFER, DEFER_SILENTLY, UPDATE),
}
PRIVATE, LOADING = 1 << 6, 1 << 7
DEADLINE_SECONDS = 3
MOST_FOLLOW_UPS = 5  # where only a person has installed the application
NONCE_SECONDS, LONGEST_NONCE = 3 * 60, 25
MESSAGES_KEPT = 20_000  # shared out among the channels, from 4 to 100 each

TOKENS_KEPT = 30_000  # beyond that, the one that has lain unused the longest counts as expired


def is_private(message: Json) -> bool:
    return bool(message.get("flags", 0) & PRIVATE)


def is_live(message: Json) -> bool:
    return bool(message["components"] or message["flags"] & LOADING)


def check_unlocked(channel: Channel) -> None:
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")


def parts(body: Json) -> Json:
    """What a request's body sets in a message; null clears a part."""
    found: Json = {part: body[part] or [] for part in ("embeds", "components", "attachments") if part in body}
    return found | {"content": body["content"] or ""} if "content" in body else found


def mentions(body: Json) -> list[Json]:
    """Those whom a new message notifies."""
    allowed = (body.get("allowed_mentions") or {}).get("users", ())
    named = [user for user in allowed if f"<@{user}>" in (body.get("content") or "")]
    return [User(int(user), str(user)).as_user() for user in named]


class NothingSent(Exception):
    """Discord's client sends nothing when a person chooses what a menu already shows as chosen."""


class Messages:
    def __init__(self, channels: dict[int, Channel]) -> None:
        self.ids = snowflakes()
        self.watchers: list[Callable[[Channel, Json], None]] = []
        self._channels = channels
        self._by_nonce: TTLCache[str, Json] = TTLCache(MESSAGES_KEPT, NONCE_SECONDS)
        # By message, and then by person and menu.
        self._chosen: LRUCache[str, dict[tuple[int, str], str]] = LRUCache(MESSAGES_KEPT)

    def post_once(self, channel: Channel, body: Json) -> Json:
        """A nonce belongs to the author, so it holds across channels, and after its message is deleted."""
        if body.get("nonce") is None:
            return self.post(channel, body)
        nonce = str(body["nonce"])
        require(len(nonce) <= LONGEST_NONCE, f"the nonce has length {len(nonce)}")
        if body.get("enforce_nonce") and (earlier := self._by_nonce.get(nonce)):
            return channel.messages.get(earlier["id"], earlier)
        message = self.post(channel, body)
        self._by_nonce[nonce] = message
        return message

    def post(self, channel: Channel, body: Json, origin: Json | None = None) -> Json:
        self._check_exists(channel)
        check_unlocked(channel)
        message = {
            "id": str(next(self.ids)),
            "channel_id": str(channel.id),
            "type": 0,
            "author": BOT.as_user(),
            "timestamp": datetime.now(UTC).isoformat(),
            "edited_timestamp": None,
            "flags": body.get("flags") or 0,
            "content": "",
            "embeds": [],
            "components": [],
            "attachments": [],
            "mentions": mentions(body),
            **parts(body),
        }
        if "nonce" in body:
            message["nonce"] = body["nonce"]
        if origin:
            message["interaction_metadata"] = origin
        if not message["flags"] & LOADING:
            check_message(message)
        channel.archived = False
        self._make_room(channel)
        return self._show(channel, message)

    def edit(self, channel: Channel, message_id: str, body: Json) -> Json:
        # A new dict, so that whoever holds the old one can still press its stale buttons.
        old = self.find(channel, message_id)
        check_unlocked(channel)
        if channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        stamp = {"flags": old["flags"] & ~LOADING, "edited_timestamp": datetime.now(UTC).isoformat()}
        message = old | parts(body) | stamp
        check_message(message)
        self._chosen.pop(message_id, None)
        return self._show(channel, message)

    def delete(self, channel: Channel, message_id: str) -> None:
        self.find(channel, message_id)
        if channel.archived:  # a lock stops deletions only then
            check_unlocked(channel)
        del channel.messages[message_id]

    def find(self, channel: Channel, message_id: str) -> Json:
        self._check_exists(channel)
        if message_id not in channel.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return channel.messages[message_id]

    def choose(self, person: User, message_id: str, custom_id: str, value: str) -> None:
        """A menu shows a person their choice until its message is next updated."""
        chosen = self._chosen.setdefault(message_id, {})
        if chosen.get((person.id, custom_id)) == value:
            raise NothingSent(value)
        chosen[person.id, custom_id] = value

    def _check_exists(self, channel: Channel) -> None:
        if channel.id not in self._channels:
            raise ApiError(404, 10003, "Unknown Channel")

    def _make_room(self, channel: Channel) -> None:
        kept = min(100, max(4, MESSAGES_KEPT // len(self._channels)))
        while len(channel.messages) >= kept:
            oldest = next(iter(channel.messages))
            spent = (key for key, message in channel.messages.items() if not is_live(message))
            del channel.messages[next(spent, oldest)]

    def _show(self, channel: Channel, message: Json) -> Json:
        channel.messages[message["id"]] = message
        if not message["flags"] & LOADING:
            for watcher in self.watchers:
                watcher(channel, message)
        return message


@dataclass(eq=False, slots=True)
class Exchange:
    """One interaction, and what the bot has made of it."""

    id: int
    channel: Channel
    event: bytes = field(repr=False)
    origin: Json = field(repr=False)  # who asked, in the form that messages carry
    messages: Messages = field(repr=False)
    original: str = ""  # the id behind @original: the clicked message until there is a reply
    sent_at: float = field(default_factory=time.monotonic)
    first_callback_after: float | None = None  # as it began to arrive, whatever then became of it
    acknowledged_after: float | None = None
    private: bool = False
    forces_private: bool = False
    follow_ups: int = 0
    _answer: Json | None = None
    _answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    async def answer(self, timeout: float = 10) -> Json:
        """The first message that is more than a defer, or the modal, or the autocomplete data."""
        async with asyncio.timeout(timeout):
            while self._answer is None:
                await self._answered.wait()
        return self._answer

    def note_callback(self) -> None:
        if self.first_callback_after is None:
            self.first_callback_after = time.monotonic() - self.sent_at

    def acknowledge(self, kind: int, body: Json) -> Json | None:
        elapsed = time.monotonic() - self.sent_at
        if self.acknowledged_after is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if elapsed > DEADLINE_SECONDS:
            raise ApiError(404, 10062, "Unknown interaction")
        require(kind in CALLBACKS[self.origin["type"]], f"this interaction takes no callback of type {kind}")
        require(self.original or kind not in (DEFER_SILENTLY, UPDATE), "there is no message to update")
        message = None
        if kind in (REPLY, DEFER):
            if kind == DEFER:
                body = {"flags": (body.get("flags") or 0) | LOADING}
            message = self._post(body)
            self.original = message["id"]
        elif kind == UPDATE:
            message = self.edit(self.original, body)
        elif kind == SUGGEST:
            check_suggestions(body)
            self._note(body)
        elif kind == MODAL:
            check_modal(body)
            self.original = ""
            self._note(body)
        self.acknowledged_after = elapsed
        return message

    def find(self, message_id: str) -> Json:
        """Its token reaches the original and its own follow-ups, and no other message."""
        message = self.messages.find(self.channel, self.original if message_id == "@original" else message_id)
        if message["id"] != self.original and message.get("interaction_metadata") != self.origin:
            raise ApiError(404, 10008, "Unknown Message")
        return message

    def edit(self, message_id: str, body: Json) -> Json:
        return self._note(self.messages.edit(self.channel, self.find(message_id)["id"], body))

    def follow_up(self, body: Json) -> Json:
        original = self.channel.messages.get(self.original)
        if original and original["flags"] & LOADING:
            # Discord fills the placeholder, whose privacy was fixed at the defer.
            return self.edit(self.original, body)
        if self.channel.needs_personal_install and self.follow_ups >= MOST_FOLLOW_UPS:
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        message = self._post(body)
        self.follow_ups += 1
        return message

    def _post(self, body: Json) -> Json:
        if self.forces_private:
            body = body | {"flags": (body.get("flags") or 0) | PRIVATE}
        return self._note(self.messages.post(self.channel, body, self.origin))

    def _note(self, message: Json) -> Json:
        if self._answer is None:
            self.private = is_private(message)
            if not message.get("flags", 0) & LOADING:
                self._answer = message
                self._answered.set()
        return message


class Tokens:
    def __init__(self) -> None:
        self.seconds: float = 15 * 60
        self._suffix = f"-{secrets.token_hex()}"
        self._skipped = 0.0
        # With each exchange, the seconds that had been skipped before it.
        self._kept: LRUCache[str, tuple[Exchange, float]] = LRUCache(TOKENS_KEPT)

    def token_of(self, interaction_id: int) -> str:
        return f"{interaction_id}{self._suffix}"

    def keep(self, exchange: Exchange) -> None:
        self._kept[self.token_of(exchange.id)] = exchange, self._skipped

    def skip(self, seconds: float) -> None:
        self._skipped += seconds

    def find(self, token: str) -> Exchange | None:
        return self._kept[token][0] if token in self._kept else None

    def webhook(self, token: str) -> Exchange:
        """A token is a webhook from its first response until it expires."""
        exchange = self.find(token)
        if token.endswith(self._suffix) and (exchange is None or self._age(token) >= self.seconds):
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if exchange is None or exchange.acknowledged_after is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        return exchange

    def _age(self, token: str) -> float:
        exchange, skipped_before = self._kept[token]
        return time.monotonic() - exchange.sent_at + self._skipped - skipped_before
