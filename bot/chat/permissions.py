"""What the bot may do in a channel besides answering, and telling a table that it may not post."""

import time

import discord
from cachetools import TTLCache

from bot.chat.interaction import Interaction
from bot.durations import DAY
from bot.match.table_view import TableView
from bot.screens.screen import Screen

TABLES_REMEMBERED = 10_000
WARN_AGAIN_SECONDS = DAY


def may_post(interaction: Interaction) -> bool:
    if interaction.origin.direct:
        return True
    allowed = interaction.event.app_permissions
    in_thread = isinstance(interaction.event.channel, discord.Thread)
    may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
    may_show_tables = allowed.view_channel and may_send and allowed.embed_links
    return interaction.origin.has_bot and (allowed.administrator or may_show_tables)


class PostWarnings:
    """Once for each table, and again if the bot gets the permissions and then loses them."""

    def __init__(self) -> None:
        self._warned: TTLCache[int, bool] = TTLCache(TABLES_REMEMBERED, WARN_AGAIN_SECONDS, time.monotonic)

    def due(self, interaction: Interaction, table: TableView) -> Screen | None:
        if may_post(interaction):
            self._warned.pop(table.table_id, None)
            return None
        if table.table_id in self._warned or table.public.is_finished:
            return None
        self._warned[table.table_id] = True
        return Screen(table.game.texts(table.locale)("cannot-post"))
