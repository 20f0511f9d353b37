"""How a table is shown: in the pressed message, in a new one, or by an edit after a private answer."""

from dataclasses import replace
from datetime import timedelta

import discord

from bot.chat.answers import Shown
from bot.chat.hands import Hands
from bot.chat.housekeeping import Housekeeping
from bot.chat.interaction import Interaction
from bot.chat.living import Living, LivingMessages, moved_line
from bot.chat.message import link_to
from bot.chat.permissions import PostWarnings, may_post
from bot.chat.posts import Posts
from bot.chat.reply import Reply
from bot.chat.sent import Sent
from bot.host.closing import Closing
from bot.host.core import Host
from bot.match.table_view import TableView
from bot.screens.screen import Screen
from bot.screens.table import private_screen, with_pings

# The bot reads no chat, so it takes an older message to have scrolled away.
STAYS_ON_SCREEN = timedelta(minutes=15)


class Showing:
    def __init__(self, host: Host, posts: Posts, housekeeping: Housekeeping) -> None:
        self._posts = posts
        self._living = LivingMessages(host, posts, housekeeping)
        self._hands = Hands(posts, housekeeping)
        self._warnings = PostWarnings()

    async def answer(self, interaction: Interaction, reply: Reply, shown: Shown) -> None:
        table, locale = shown.table, interaction.t.locale
        if table.public.is_private:
            screen = replace(private_screen(table, locale), lead=shown.note, replaces=shown.is_pressed)
            self._hands.opened(table, locale, await reply.send(screen))
            return
        if self._is_answered_in_private(interaction, shown):
            await self._answer_in_private(interaction, reply, shown)
        else:
            await self._answer_in_public(interaction, reply, shown)
            await self._add_secrets(reply, shown, locale)
        if shown.after == "move" and (warning := self._warnings.due(interaction, table)):
            await reply.add(warning)
        await self._hands.follow(table)
        if table.left_behind:
            await self.update(table.left_behind)

    async def update(self, table: TableView) -> None:
        """After a step that no interaction in its channel asked for, such as a time-out."""
        if not table.public.is_private:
            async with self._living.changing(table) as living:
                if table.public.pings or not (await self._living.edit(living) or table.public.is_quiet):
                    await self._post(table, living, with_pings(living.screen, table, table.public.pings))
        await self._hands.follow(table)

    async def remind(self, table: TableView) -> None:
        """An edit notifies nobody, and chat may have scrolled the table away."""
        if table.public.is_private:
            return
        async with self._living.changing(table) as living:
            if living.version == table.version:
                calls = [(player, "your-turn") for player in table.public.awaited]
                await self._post(table, living, with_pings(living.screen, table, calls))

    def close(self, closing: Closing, line: Screen) -> None:
        self._living.close(closing, line)
        self._hands.close(closing.table_id, line)

    def _is_answered_in_private(self, interaction: Interaction, shown: Shown) -> bool:
        table, pressed = shown.table, interaction.event.message
        if shown.after == "hand":
            return True
        if pressed is None or not shown.is_pressed:
            return shown.after == "refusal" or (shown.after == "seating" and self._is_on_screen(table))
        if pressed.flags.ephemeral:
            return True
        # A stale tap on a message that missed a step, as in a crash, is the chance to mend that message.
        is_living = pressed.id == self._living.message_id(table)
        return shown.after == "refusal" and is_living and self._living.is_up_to_date(table)

    def _is_on_screen(self, table: TableView) -> bool:
        posted_at = discord.utils.snowflake_time(self._living.message_id(table))
        return discord.utils.utcnow() - posted_at < STAYS_ON_SCREEN

    async def _answer_in_private(self, interaction: Interaction, reply: Reply, shown: Shown) -> None:
        table, pressed, t = shown.table, interaction.event.message, interaction.t
        is_from_private = shown.is_pressed and pressed is not None and pressed.flags.ephemeral
        if shown.after == "hand" or (is_from_private and table.game.hidden_hands and table.has_secrets):
            hand = replace(private_screen(table, t.locale), lead=shown.note, replaces=True)
            self._hands.opened(table, t.locale, await reply.send(hand))
        else:
            lines = [shown.note or t("move-made")]
            if living_id := self._living.message_id(table):
                lines.append(t("table-link", link=link_to(table.server_id, table.channel_id, living_id)))
            await reply.send(Screen("\n".join(lines), private=True, replaces=is_from_private))
        async with self._living.changing(table) as living:
            await self._bring_up_to_date(interaction, reply, shown, living)
        if not table.game.hidden_hands:
            await self._add_secrets(reply, shown, t.locale)

    async def _answer_in_public(self, interaction: Interaction, reply: Reply, shown: Shown) -> None:
        table = shown.table
        async with self._living.changing(table) as living:
            screen = _screen_to_send(shown, living)
            pressed_id = reply.pressed_message_id if shown.is_pressed and not screen.pings else 0
            if 0 < pressed_id < living.sent.message_id:
                await reply.send(replace(moved_line(table, living.sent.message_id), replaces=True))
                await self._bring_up_to_date(interaction, reply, shown, living)
            else:
                sent = await reply.send(replace(screen, replaces=bool(pressed_id), reports_a_move=True))
                await self._settle_in(table, living, screen, sent)
        if shown.after == "refusal":
            await reply.add(Screen(shown.note, private=True))

    async def _bring_up_to_date(
        self, interaction: Interaction, reply: Reply, shown: Shown, living: Living
    ) -> None:
        """Once the interaction has been answered with something else."""
        table, screen = shown.table, _screen_to_send(shown, living)
        if not screen.pings and await self._living.edit(living):
            return
        # A post comes first, since a follow-up that is sent again after a cut appears twice.
        posted = await self._posts.post(table.channel_id, screen) if may_post(interaction) else None
        self._living.move_to(table, living, posted or await reply.add(screen))

    async def _settle_in(self, table: TableView, living: Living, screen: Screen, sent: Sent | None) -> None:
        """If the interaction could carry no message, the bot's own permissions may."""
        self._living.move_to(table, living, sent)
        owes_a_ping = sent is None and bool(screen.pings)
        if owes_a_ping or not await self._living.edit(living):
            await self._post(table, living, screen)

    async def _post(self, table: TableView, living: Living, screen: Screen) -> None:
        self._living.move_to(table, living, await self._posts.post(table.channel_id, screen))

    async def _add_secrets(self, reply: Reply, shown: Shown, locale: str) -> None:
        """A game with hidden hands has a button for a player's secrets, and any other has no other way."""
        table = shown.table
        if shown.after not in ("move", "seating") or not table.has_secrets:
            return
        if not table.game.hidden_hands:
            await reply.add(private_screen(table, locale))
            return
        is_needed = table.own.to_move == table.own.viewer or table.own_events
        is_beside_the_table = shown.is_pressed and self._hands.is_open(table)
        if is_needed and not is_beside_the_table:
            self._hands.opened(table, locale, await reply.add(private_screen(table, locale)))


def _screen_to_send(shown: Shown, living: Living) -> Screen:
    table = shown.table
    calls = [(player, text) for player, text in table.public.pings if player != table.own.viewer]
    return with_pings(living.screen, table, calls) if calls and shown.after == "move" else living.screen
