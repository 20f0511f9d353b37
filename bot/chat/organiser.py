"""Does on Discord what tournaments and nights are due for: their threads, living messages and announcements.

Nothing here is remembered that a restart would miss. Whatever is not known to have been done stays due.
"""

import asyncio
from collections.abc import Awaitable, Callable

import discord
from cachetools import LRUCache

from bot.chat import tournament_screens
from bot.chat.announcements import night_screen, plan_screen, podium_screen
from bot.chat.send import api
from bot.chat.send.outbox import LIVE, Outbox, Outgoing
from bot.host import night_plans, nights
from bot.host.core import Host, Locks, Shards
from bot.host.tournaments import running
from bot.host.tournaments.bracket import Heat
from bot.host.tournaments.field import TournamentView
from bot.match.view import TableView
from bot.screens.screen import Screen
from bot.texts import Texts

TABLES_AT_A_TIME = 4
"""Each takes three requests, and a tournament gets a turn each second."""
LONGEST_POST_SECONDS: float = 10
LONGEST_BOARD_SECONDS: float = 1
SECONDS_AFTER_A_FAILURE: float = 5
MOST_AT_ONCE = 100
REMEMBERED = 10_000


class Organiser:
    def __init__(
        self,
        client: discord.Client,
        host: Host,
        outbox: Outbox,
        shards: Callable[[], Shards],
        show: Callable[[TableView], Awaitable[None]],
    ) -> None:
        self._client, self._host, self._outbox, self._shards, self._show = client, host, outbox, shards, show
        self._turns = Locks()
        self._boards: LRUCache[int, Outgoing] = LRUCache(REMEMBERED)
        self._posts: LRUCache[int, Outgoing] = LRUCache(REMEMBERED)
        self._gone: set[int] = set()
        outbox.on_channel_gone = self._gone.add

    async def catch_up(self) -> None:
        """For the playground, which has moved the clock and does not wait for the timers."""
        await self.tend_nights()
        for tournament_id in await running.due(self._host, self._shards(), MOST_AT_ONCE):
            while await self.tend_tournament(tournament_id):
                pass
        await self.tend_nights()

    async def tend_nights(self) -> None:
        host = self._host
        for plan_id in await night_plans.due(host, self._shards()):
            plan = await night_plans.carry_out(host, plan_id)
            if plan and await self._post(
                plan.channel_id, plan_screen(plan, Texts(plan.locale)), plan.id + plan.starts_at
            ):
                await night_plans.note_announced(host, plan)
        for night_id in await nights.due(host, self._shards()):
            if begun := await nights.untold_start(host, night_id):
                if await self._post(
                    begun.channel_id, night_screen(begun.night, Texts(begun.locale)), night_id + 1
                ):
                    await nights.note_start_told(host, night_id)
            elif podium := await nights.take_podium(host, night_id):
                is_posted = await self._post(podium.channel_id, podium_screen(podium), night_id)
                if is_posted:
                    await nights.note_posted(host, night_id)

    async def tend_tournament(self, tournament_id: int) -> bool:
        """Returns whether it had tables to lay, and so needs another turn."""
        async with self._turns[tournament_id]:
            progress = await running.advance(self._host, tournament_id)
            if progress is None:
                return False
            tournament = progress.tournament
            for heat in progress.decided:
                if heat.thread_id:
                    self._outbox.send(
                        Outgoing(heat.thread_id, tournament_screens.verdict_of(tournament, heat))
                    )
            board = self._board_of(tournament)
            for heat in tournament.unseated[:TABLES_AT_A_TIME]:
                if not await self._lay_table(tournament, heat):
                    break
            is_shown = await self._outbox.deliver(board, 0 if tournament.unseated else LONGEST_BOARD_SECONDS)
            if board.id not in (0, tournament.message_id):
                await running.note_message(self._host, tournament.id, board.id)
            if is_shown and board.ended != "gone" and not tournament.unseated:
                await running.rest(self._host, tournament)
            return bool(tournament.unseated)

    async def tend_threads(self) -> None:
        """Those that a request found deleted, since the bot was stopped when Discord told of it."""
        for thread_id in list(self._gone):
            await running.lose_thread(self._host, thread_id)
            self._gone.discard(thread_id)

    def _board_of(self, tournament: TournamentView) -> Outgoing:
        board = self._boards.get(tournament.id)
        if board is None:
            # It may have been posted already, in which case its nonce brings back an older drawing.
            board = Outgoing(tournament.channel_id, None, tournament.message_id, key=tournament.id, rank=LIVE)
            board.requests_begun = 1
        elif board.ended == "gone":
            board = Outgoing(
                tournament.channel_id, None, key=tournament.id ^ board.id, rank=LIVE, requests_begun=1
            )
        self._boards[tournament.id] = board
        board.want(tournament_screens.board_screen(tournament, self._host.games))
        self._outbox.send(board)
        return board

    async def _lay_table(self, tournament: TournamentView, heat: Heat) -> bool:
        """Whether it did. The table's clock starts only once it has a thread, however long that takes."""
        try:
            thread_id = heat.thread_id or await self._thread_for(tournament, heat)
        except api.UNDELIVERED as error:
            api.note_undelivered(error)
            if api.refusal_in(error) is None:
                await asyncio.sleep(SECONDS_AFTER_A_FAILURE)
            else:
                await running.call_off(self._host, tournament.id, "no-threads")
            return False
        if table := await running.seat(self._host, tournament.id, heat.number, thread_id):
            call = tournament_screens.call_to_table(tournament, heat)
            self._outbox.send(Outgoing(thread_id, call, key=table.table_id, rank=LIVE))
            await self._show(table)
        return table is not None

    async def _thread_for(self, tournament: TournamentView, heat: Heat) -> int:
        """A thread has no nonce. One whose answer was lost is known by its name."""
        name = tournament_screens.thread_name(tournament, heat, self._host.games)
        channel = self._client.get_channel(tournament.channel_id)
        threads = (
            channel.threads if isinstance(channel, discord.TextChannel) and not heat.false_starts else []
        )
        made = [
            each.id for each in threads if each.name == name and each.owner_id == self._client.application_id
        ]
        return made[0] if made else await self._outbox.api.make_thread(tournament.channel_id, name)

    async def _post(self, channel_id: int, screen: Screen, nonce: int) -> bool:
        """False if Discord has yet to take it or refuse it."""
        message = self._posts.setdefault(nonce, Outgoing(channel_id, screen, key=nonce))
        return await self._outbox.deliver(message, LONGEST_POST_SECONDS)
