"""Each table's one living message: editing it, replacing it, and retiring the one before.

Discord's ids rise with time, so of all the messages known to have shown a table, the highest id is living.
"""

import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from cachetools import TTLCache

from bot.chat.housekeeping import Housekeeping
from bot.chat.message import link_to
from bot.chat.posts import Posts
from bot.chat.sent import TOKEN_LASTS, Sent
from bot.host import tables
from bot.host.closing import Closing
from bot.host.core import Host, Locks
from bot.match.table_view import TableView
from bot.screens.screen import Screen
from bot.screens.table import shared_screen
from bot.store.errors import StoreError

log = logging.getLogger(__name__)

TABLES_REMEMBERED = 2000


@dataclass
class Living:
    """What this process knows of a table's message. Only the message's id is stored."""

    sent: Sent
    screen: Screen
    """The latest drawing, which may be of a later step than the one that is being answered."""
    version: int
    is_shown: bool = False
    """Whether the message is known to have that drawing."""


class LivingMessages:
    def __init__(self, host: Host, posts: Posts, housekeeping: Housekeeping) -> None:
        self._host, self._posts, self._housekeeping = host, posts, housekeeping
        self._known: TTLCache[int, Living] = TTLCache(TABLES_REMEMBERED, TOKEN_LASTS.seconds, time.monotonic)
        self._locks = Locks()

    def message_id(self, table: TableView) -> int:
        known = self._known.get(table.table_id)
        return max(table.message_id, known.sent.message_id if known else 0)

    def is_up_to_date(self, table: TableView) -> bool:
        known = self._known.get(table.table_id)
        return known is not None and known.is_shown and known.version >= table.version

    @asynccontextmanager
    async def changing(self, table: TableView) -> AsyncIterator[Living]:
        """A table's message is changed by one task at a time, so that the last change to land is true."""
        async with self._locks[table.table_id]:
            living = self._known[table.table_id] = self._latest(table)
            before = living.sent.message_id
            yield living
        if living.sent.message_id != before:
            await self._store(table.table_id, living.sent.message_id)

    def move_to(self, table: TableView, living: Living, sent: Sent | None) -> None:
        """The table has been drawn in this message, if Discord took it."""
        if sent is None:
            return
        if 0 < sent.message_id < living.sent.message_id:  # a slow answer takes its place in the chat early
            self._housekeeping.retire(sent, moved_line(table, living.sent.message_id))
            return
        before, living.sent, living.is_shown = living.sent, sent, True
        if before.message_id not in (0, sent.message_id):
            self._housekeeping.retire(before, moved_line(table, sent.message_id))

    async def edit(self, living: Living) -> bool:
        """Whether the message now has the latest drawing."""
        if not living.is_shown and (living.sent.message_id or living.sent.has_token):
            living.is_shown = await self._posts.edit(living.sent, living.screen)
        return living.is_shown

    def close(self, closing: Closing, line: Screen) -> None:
        known = self._known.pop(closing.table_id, None)
        sent = _later(known, Sent(closing.channel_id, closing.message_id))
        if sent.message_id:
            self._housekeeping.retire(sent, line)

    def _latest(self, table: TableView) -> Living:
        known = self._known.get(table.table_id)
        sent = _later(known, Sent(table.channel_id, table.message_id))
        if known is None or known.version < table.version:
            return Living(sent, shared_screen(table), table.version)
        # At the same version it may still differ, as when a player has changed the board's style.
        screen = shared_screen(table) if known.version == table.version else known.screen
        return Living(
            sent, screen, known.version, known.is_shown and (sent, screen) == (known.sent, known.screen)
        )

    async def _store(self, table_id: int, message_id: int) -> None:
        try:
            await tables.note_message(self._host, table_id, message_id)
        except StoreError as error:  # at worst, the table is posted once more after a restart
            log.warning("cannot note a table's message: %s", error)


def moved_line(table: TableView, living_id: int) -> Screen:
    t = table.game.texts(table.locale)
    link = link_to(table.server_id, table.channel_id, living_id)
    return Screen(t("table-moved", game=t("title"), link=link) if living_id else f"-# {t('title')}")


def _later(known: Living | None, stored: Sent) -> Sent:
    if known is None:
        return stored
    lacks_only_its_id = known.sent.has_token and not known.sent.message_id
    return known.sent if lacks_only_its_id or known.sent.message_id >= stored.message_id else stored
