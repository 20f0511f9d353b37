"""Which message answers a player at a table, and what the channel is told when nobody has asked."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import timedelta

import discord
from cachetools import TTLCache

from bot.chat.announcements import closing_screen
from bot.chat.interaction import Interaction, Shown
from bot.chat.send.keeper import Keeper
from bot.chat.send.kept import Kept, TableMessages, draw
from bot.chat.send.outbox import LIVE, Outgoing, new_key
from bot.chat.send.reply import Reply
from bot.host.tables.unattended import Closing
from bot.match.context import ASIDE
from bot.match.game import Game
from bot.match.view import TableView
from bot.screens.screen import Screen
from bot.screens.table import Call, link_to, ping_line, shared_screen, with_pings

# The bot reads no chat, so it takes an older message to have scrolled away.
STAYS_ON_SCREEN = timedelta(minutes=15)
LONGEST_SAVE_SECONDS = 1
CLOSINGS_GATHER_SECONDS, CHANNELS_REMEMBERED = 60, 1000


class Showing:
    def __init__(self, keeper: Keeper, games: Mapping[str, Game]) -> None:
        self._keeper, self._games = keeper, games
        self._notices: TTLCache[tuple[int, str], tuple[Outgoing, list[Closing]]] = TTLCache(
            CHANNELS_REMEMBERED, CLOSINGS_GATHER_SECONDS, time.monotonic
        )

    async def answer(self, interaction: Interaction, reply: Reply, shown: Shown) -> None:
        table, t = shown.table, interaction.t
        pressed = reply.event.message if shown.is_pressed else None
        kept = self._keeper.messages_of(table)
        kept.may_post, kept.spare_token = interaction.may_post or interaction.origin.is_guest, None
        kind = _kind_of_answer(shown, pressed, kept)
        if _is_a_secret(shown, kind, reply.event):
            reply.token.is_private_only = True
        calls = [each for each in table.public.pings if each[0] != table.own.viewer and shown.after == "move"]
        if kind == "note":
            link = link_to(table, kept.living_id) if kept.living_id else ""
            text = "\n".join([shown.note or t("move-made"), *([t("table-link", link=link)] if link else [])])
            kept.arrange()
            await reply.send(Screen(text, private=True, replaces=bool(pressed)))
        else:
            must_be_new = calls and kind == "table"  # since an edit notifies nobody
            message = _message_for(kind, kept, None if must_be_new else pressed, table, t.locale)
            screen = draw(message, table)
            screen = replace(screen, lead=shown.note) if kind == "hand" else with_pings(screen, table, calls)
            await self._answer_with(reply, kept, message, screen, table)
            calls = [] if kind == "table" and message.shown else calls
            if reply.is_forced_private and kind == "table":  # so they play on from it as from a hand
                kind, message.version = "hand", 0
                _claim_as(message, kind, table, t.locale)
                await reply.send(Screen(t("forced-private"), private=True))
        if reply.token.is_acknowledged:
            kept.stored.add(table.move_id)
            kept.spare_token = reply.token
            await _follow_up(reply, shown, kind, kept, t.locale)
        self._call(kept, table, calls)
        if table.left_behind:
            self.update(table.left_behind)

    def update(self, table: TableView) -> None:
        """After a step that no interaction in its channel asked for, such as a time-out."""
        kept = self._keeper.messages_of(table)
        kept.stored.add(table.move_id)
        self._call(kept, table, table.public.pings)

    def remind(self, table: TableView, seconds_left: int) -> None:
        calls = [(player, "your-turn") for player in table.public.awaited]
        self._call(self._keeper.messages_of(table), table, calls, seconds_left)

    def close(self, closing: Closing) -> None:
        kept = self._keeper.messages_of(closing)
        kept.stored.add(closing.move_id)
        kept.arrange()
        if not closing.is_quiet:
            fresh = Outgoing(closing.channel_id, None), list[Closing]()
            notice, closings = self._notices.setdefault((closing.channel_id, closing.why), fresh)
            closings.append(closing)
            notice.want(closing_screen(closings, self._games))
            self._keeper.outbox.send(notice)

    async def _answer_with(
        self, reply: Reply, kept: TableMessages, message: Kept, screen: Screen, table: TableView
    ) -> None:
        message.wanted, message.ended, message.version, message.rank = screen, None, table.version, LIVE
        is_new_address = not message.token or kept.has_an_old_token(message)
        if is_new_address:
            message.token, message.key = reply.token, reply.event.id
        with message.request() as taken:
            kept.arrange()
            if message.kind == "table" and message.wanted:  # which is now a line, if it is not the latest
                screen = message.wanted
            if is_new_address and not table.move_id:  # a step has stored the token in its own transaction
                await asyncio.wait([asyncio.create_task(self._keeper.save())], timeout=LONGEST_SAVE_SECONDS)
            if await reply.answer(message, screen):
                taken(screen)
        if is_new_address and not reply.token.is_acknowledged:
            # The stored token is left as a stray, in case the answer has taken effect unseen.
            kept.stored.discard(message.key)
            message.key = new_key()

    def _call(
        self, kept: TableMessages, table: TableView, calls: Sequence[Call], seconds_left: int = 0
    ) -> None:
        """It takes a new message, since an edit notifies nobody."""
        token = kept.token_to_post_with()
        is_called_for = calls and kept.table.version == table.version and not table.public.is_private
        if is_called_for and (kept.can_post or token):
            call = Kept(
                table.channel_id, token=token, rank=LIVE, version=table.version, wait=table.public.wait
            )
            if table.game.hidden_hands or token:
                call.kind, call.wanted = "ping", ping_line(table, calls, seconds_left)
            else:
                call.wanted = with_pings(shared_screen(table), table, calls, seconds_left)
            kept.keep(call)
        kept.arrange()


def _kind_of_answer(shown: Shown, pressed: discord.Message | None, kept: TableMessages) -> str:
    """`hand`, `table`, or a private `note` beside the table."""
    table, is_from_private = shown.table, bool(pressed and pressed.flags.ephemeral)
    plays_from_a_hand = table.game.hidden_hands or table.has_secrets or (pressed and kept.find(pressed.id))
    if table.public.is_private or shown.after == "hand" or (is_from_private and plays_from_a_hand):
        return "hand"
    if shown.after == "refusal":
        # A stale tap on a message that missed a step is the chance to mend it, with no permission.
        message = kept.find(pressed.id) if pressed else None
        is_true = message and message.shown and message.version >= table.version
        return "table" if pressed and not is_from_private and not is_true else "note"
    if table.game.hidden_hands:
        return "hand" if kept.living_id and shown.after != "look" else "table"
    if pressed:
        return "note" if is_from_private else "table"
    is_on_screen = discord.utils.utcnow() - discord.utils.snowflake_time(kept.living_id) < STAYS_ON_SCREEN
    return "note" if shown.after == "seating" and is_on_screen else "table"


def _is_a_secret(shown: Shown, kind: str, event: discord.Interaction) -> bool:
    """A move that is kept private, or a typed one with hidden hands, whose options a follow-up might show."""
    is_typed = event.type is discord.InteractionType.application_command
    table = shown.table
    return bool(table.own.facts.one(ASIDE)) or (is_typed and table.game.hidden_hands and kind != "table")


def _message_for(
    kind: str, kept: TableMessages, pressed: discord.Message | None, table: TableView, locale: str
) -> Kept:
    """The pressed one if it is of that kind, and otherwise a new one."""
    is_hand = kind == "hand"
    message_id = pressed.id if pressed and pressed.flags.ephemeral == is_hand else 0
    message = kept.find(message_id) or Kept(table.channel_id, id=message_id, is_private=is_hand)
    _claim_as(message, kind, table, locale)
    return kept.keep(message)


def _claim_as(message: Kept, kind: str, table: TableView, locale: str) -> None:
    message.kind, message.locale = kind, locale
    message.reader = table.own.viewer if kind == "hand" and isinstance(table.own.viewer, int) else 0


async def _follow_up(reply: Reply, shown: Shown, kind: str, kept: TableMessages, locale: str) -> None:
    table = shown.table
    if kind == "table" and shown.after == "refusal":
        await reply.send(Screen(shown.note, private=True))
    if kind != "hand" and shown.after in ("move", "seating") and table.has_a_hand:
        hand = _message_for("hand", kept, None, table, locale)
        hand.token, hand.is_follow_up = reply.token, True
    if kept.may_post and not kept.was_refused:
        kept.was_warned = False
    elif shown.after == "move" and not (kept.was_warned or table.public.is_finished):
        kept.was_warned = True
        warning = table.game.texts(table.locale)("cannot-post")
        await reply.send(Screen(warning, private=reply.token.is_private_only))
