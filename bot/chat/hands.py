"""The private hands and tables that players have open. They follow the play while their tokens last."""

import asyncio
import time
from dataclasses import dataclass

from cachetools import TTLCache

from bot.chat.housekeeping import Housekeeping
from bot.chat.posts import Posts
from bot.chat.sent import TOKEN_LASTS, Sent
from bot.host.core import Locks
from bot.match.table_view import TableView
from bot.screens.screen import Screen
from bot.screens.table import private_screen

TABLES_REMEMBERED = 2000


@dataclass
class OpenHand:
    sent: Sent
    locale: str
    screen: Screen
    version: int


class Hands:
    """Nothing of this is stored. A hand that no longer follows its table has a button to refresh it."""

    def __init__(self, posts: Posts, housekeeping: Housekeeping) -> None:
        self._posts, self._housekeeping = posts, housekeeping
        self._open: TTLCache[int, dict[int, OpenHand]] = TTLCache(
            TABLES_REMEMBERED, TOKEN_LASTS.seconds, time.monotonic
        )
        self._locks = Locks()

    def is_open(self, table: TableView) -> bool:
        """For whoever asked."""
        hand = self._open.get(table.table_id, {}).get(int(table.own.viewer))
        return hand is not None and hand.sent.has_token

    def opened(self, table: TableView, locale: str, sent: Sent | None) -> None:
        """It takes the place of the one that its reader had open."""
        if sent is None or not isinstance(table.own.viewer, int):
            return
        hands = self._open[table.table_id] = self._open.get(table.table_id, {})
        before = hands.get(table.own.viewer)
        hands[table.own.viewer] = OpenHand(sent, locale, private_screen(table, locale), table.version)
        if before and before.sent.has_token and before.sent.message_id != sent.message_id:
            self._housekeeping.retire(before.sent, Screen(table.game.texts(locale)("hand-moved")))

    async def follow(self, table: TableView) -> None:
        if table.table_id not in self._open:
            return
        async with self._locks[table.table_id]:
            hands = self._open.get(table.table_id, {})
            await asyncio.gather(*(self._redraw(hands, player, table) for player in list(hands)))

    def close(self, table_id: int, line: Screen) -> None:
        for hand in self._open.pop(table_id, {}).values():
            if hand.sent.has_token:
                self._housekeeping.retire(hand.sent, line)

    async def _redraw(self, hands: dict[int, OpenHand], player: int, table: TableView) -> None:
        hand = hands[player]
        if hand.version >= table.version:
            return
        screen = private_screen(table.seen_by(player), hand.locale)
        is_current = screen == hand.screen or (
            hand.sent.has_token and await self._posts.edit(hand.sent, screen)
        )
        hand.screen, hand.version = screen, table.version
        latest = hands[player]
        if latest is not hand:  # its reader tapped meanwhile, and this edit may have landed on the answer
            await self._posts.edit(latest.sent, latest.screen)
        elif not is_current:
            del hands[player]
