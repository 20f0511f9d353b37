"""Keeps tables' messages in memory and in the database, and takes up what a stopped process left undone."""

import asyncio
import logging
from collections import defaultdict
from dataclasses import replace

from bot.chat.send import api
from bot.chat.send.api import Api, Token
from bot.chat.send.kept import UNDRAWN, Kept, TableMessages
from bot.chat.send.outbox import Outbox
from bot.chat.send.payload import LOADING, PRIVATE, Composer
from bot.host import messages
from bot.host.core import Host, Shards
from bot.host.messages import TOKEN_SECONDS, Address
from bot.host.tables import unattended
from bot.host.tables.unattended import Closing
from bot.match.view import TableView
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

SETTLED_SECONDS = 5  # by then a step's own process has taken it up, and Discord has answered or refused
TABLES_AT_A_TIME = 16
TABLES_WITH_TOKENS = 1000  # each takes memory, and the others can be edited through their channels
LONGEST_SHUTDOWN_SECONDS = 3


class Keeper:
    def __init__(self, host: Host, requests: Api, composer: Composer) -> None:
        self.outbox = Outbox(requests, composer, self.save)
        self._host = host
        self._tables: dict[int, TableMessages] = {}
        self._unsaved: set[TableMessages] = set()
        self._saving = asyncio.Lock()
        self._saves_begun = 0
        self._read_up_to = 0
        self._doubted: dict[Kept, TableMessages] = {}
        """To be drawn once more, since a request of a stopped process may yet land on them."""

    def messages_of(self, table: TableView | Closing) -> TableMessages:
        known = self._tables.pop(table.table_id, None)  # so that the least recently used come first
        kept = known or TableMessages(self._host, self.outbox, table, self._touch)
        self._tables[table.table_id] = kept
        if table.version >= kept.table.version:
            # A first tap belongs to the message that was tapped, and to no other drawing.
            if isinstance(table, TableView) and table.picked:
                table = replace(table, picked=None)
            kept.table = table
        self.outbox.is_guest_in[table.channel_id] = kept.table.is_guest
        if table.message_id > kept.living_id:
            kept.keep(Kept(table.channel_id, id=table.message_id))
        return kept

    async def save(self) -> None:
        """Those who wait for their turn together share one commit, or under load their queue would grow."""
        begun_before = self._saves_begun
        async with self._saving:
            if self._saves_begun > begun_before:
                return
            self._saves_begun += 1
            unsaved, self._unsaved = self._unsaved, set()
            replaced = {kept: kept.stored for kept in unsaved}
            addresses = {kept: self._addresses(kept) for kept in unsaved}
            for kept in unsaved:
                kept.stored = {each.id for each in addresses[kept]}
                if isinstance(kept.table, TableView):
                    kept.table = kept.table.without_caches()
            living = {kept.table.table_id: kept.living_id for kept in unsaved if kept.living_id}
            current = [each for some in addresses.values() for each in some]
            try:
                await messages.save(self._host, set().union(*replaced.values()), current, living)
            except StoreError as error:
                log.warning("cannot store the messages' addresses: %s", error)
                self._unsaved |= unsaved
                for kept in unsaved:
                    kept.stored |= replaced[kept]
            else:
                for kept in unsaved:
                    kept.saved_at = self._host.now()

    async def tend(self, shards: Shards) -> None:
        """Every few seconds."""
        now = self._host.now()
        while self._doubted:
            doubted, kept = self._doubted.popitem()
            if doubted.wanted is not UNDRAWN:  # or another of its addresses says that it is up to date
                doubted.shown = None
                self.outbox.send(doubted)
            self._touch(kept)
        await self._take_up_strays(shards, now)
        await messages.drop_expired(self._host)
        async with self._saving:  # a table that is being saved would seem to be saved already
            self._tend_those_at_rest(now)

    async def stop(self) -> None:
        if working := list(self.outbox.working.values()):
            await asyncio.wait(working, timeout=LONGEST_SHUTDOWN_SECONDS)
        for task in self.outbox.working.values():
            task.cancel()
        await self.save()

    def _tend_those_at_rest(self, now: int) -> None:
        """Sees to their old tokens, and forgets the tables that need not be remembered."""
        for position, kept in enumerate(reversed(list(self._tables.values()))):
            if kept in self._unsaved or kept.touched_at >= now - SETTLED_SECONDS:
                continue
            # The table's row leads to its own message, but to no hand and no ping.
            is_spare = position >= TABLES_WITH_TOKENS and all(each.kind == "table" for each in kept.messages)
            is_sending = any(each.requests_open or each.is_behind for each in kept.messages)
            # A view that was read before the save may yet come, and name an older message as the living one.
            is_just_saved = kept.saved_at >= now - SETTLED_SECONDS
            if any(map(kept.has_an_old_token, kept.messages)):
                kept.arrange()
            elif not (is_sending or is_just_saved) and (is_spare or not kept.stored):
                del self._tables[kept.table.table_id]
                for message in kept.messages:
                    message.on_change = None  # a circle, which would hold the memory until a full collection

    def _touch(self, kept: TableMessages) -> None:
        kept.touched_at = self._host.now()
        self._unsaved.add(kept)

    def _addresses(self, kept: TableMessages) -> list[Address]:
        """Of the messages that are behind, or whose tokens will be needed."""
        is_over = isinstance(kept.table, Closing) or kept.table.public.is_finished

        def needs_its_token(message: Kept) -> bool:
            """One that an answer is about to replace is left outdated, but that answer may be lost."""
            return bool(message.token) and (not is_over or message.version < kept.table.version)

        def may_be_behind(message: Kept) -> bool:
            """A doubt is stored, since this process too may stop before it has seen to it."""
            return message.is_behind or message in self._doubted

        return [
            Address(
                id=each.key,
                table_id=kept.table.table_id,
                at=each.token.issued_at if each.token else self._host.now(),
                token=each.token.value if each.token else "",
                player_id=each.reader,
                locale=each.locale,
                kind=each.kind,
                message_id=0 if each.awaits_its_token else each.id,  # so that a restart tries the token
                is_follow_up=each.is_follow_up,
                version=0 if may_be_behind(each) else each.version,
            )
            for each in kept.messages
            if may_be_behind(each) or each.kind == "ping" or needs_its_token(each)
        ]

    async def _take_up_strays(self, shards: Shards, now: int) -> None:
        """Stored addresses that this process does not know: all at the start, and then other processes'."""
        strays, read_up_to = defaultdict(list), now - SETTLED_SECONDS
        async with self._saving:
            latest = now - SETTLED_SECONDS if self._read_up_to else now
            for address in await messages.stored(self._host, shards, self._read_up_to, latest):
                kept = self._tables.get(address.table_id)
                if not kept or address.id not in kept.stored:
                    strays[address.table_id].append(address)
                elif address.token and not address.message_id:  # a stray to be, if its answer seems to fail
                    read_up_to = min(read_up_to, address.at)
        self._read_up_to = read_up_to
        latest_first = iter(strays.items())  # people are looking at those, and their nonces still hold

        async def take_up_the_next() -> None:
            for table_id, addresses in latest_first:
                await self._take_up(table_id, addresses)

        await asyncio.gather(*(take_up_the_next() for _ in range(min(len(strays), TABLES_AT_A_TIME))))

    async def _take_up(self, table_id: int, addresses: list[Address]) -> None:
        if not (table := await unattended.as_it_stands(self._host, table_id)):
            return
        found = [(address, await self._locate(address, table)) for address in addresses]
        kept = self.messages_of(table)
        for address, message in found:
            will_be_read_again = address.token and address.at >= self._read_up_to
            if message or not will_be_read_again:
                kept.stored.add(address.id)
            # A step that leads to no message was shown, if at all, by an edit of the table's own.
            touched = [kept.take_up(message)] if message else kept.shared
            if address.version < table.version:
                self._doubted |= dict.fromkeys(touched, kept)
        kept.arrange()

    async def _locate(self, address: Address, table: TableView | Closing) -> Kept | None:
        """None if it leads to no message, or to none yet."""
        is_alive = address.token and self._host.now() - address.at < TOKEN_SECONDS
        # Nothing says any more whether the interaction behind a hand was a secret move.
        is_private_only = address.kind not in ("table", "ping")
        token = Token(address.token, address.at, is_private_only=is_private_only) if is_alive else None
        message = Kept(table.channel_id, id=address.message_id, token=token, key=address.id, requests_begun=1)
        message.kind, message.reader, message.locale = address.kind, address.player_id, address.locale
        message.version, message.is_follow_up = address.version, address.is_follow_up
        message.is_private = address.kind == "hand"
        if message.id or (address.kind and not address.token):
            return message
        if not token or address.is_follow_up:
            return None
        try:
            message.id, flags = await self.outbox.api.find_original(token)
        except api.UNDELIVERED as error:
            if api.refusal_in(error) is None:
                self._read_up_to = min(self._read_up_to, address.at)
            return None
        token.has_placeholder, message.is_private = bool(flags & LOADING), bool(flags & PRIVATE)
        if not message.is_private:
            message.kind, message.reader, token.is_private_only = "table", 0, False
            return message if message.id > address.id else None  # an older one may be another table's
        message.kind = "hand"
        if address.kind == "hand" or isinstance(table, Closing):
            return message
        return message if table.game.hidden_hands or table.public.is_private else None
