"""Does on Discord what tournaments and nights are due for: their threads, living messages and announcements.

Nothing here is remembered that a restart would miss. Whatever is not known to have been done stays due.
"""

import asyncio
import hashlib
import time
from collections.abc import Awaitable, Callable

import discord
from cachetools import LRUCache

from bot.chat import tournament_screens
from bot.chat.announcements import night_screen, plan_screen, podium_screen
from bot.chat.send import api
from bot.chat.send.keeper import SETTLED_SECONDS
from bot.chat.send.outbox import LIVE, Outbox, Outgoing
from bot.host import night_plans, nights
from bot.host.core import Host, Locks, Shards
from bot.host.tournaments import running
from bot.host.tournaments.bracket import Heat
from bot.host.tournaments.loaded import TournamentView
from bot.match.view import TableView
from bot.screens.screen import Screen
from bot.texts import Texts

TABLES_AT_A_TIME = 4
"""Each takes three requests, and a tournament gets a turn each second."""
LONGEST_POST_SECONDS: float = 10
LONGEST_BOARD_SECONDS: float = 1
LONGEST_THREAD_SECONDS: float = 2
SECONDS_AFTER_A_FAILURE: float = 5
MOST_AT_ONCE = 100
REMEMBERED = 10_000


def _nonce(*about: int | str) -> int:
    """The same in every process."""
    return int.from_bytes(hashlib.blake2b(repr(about).encode(), digest_size=7).digest())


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
        self._threads_asked_for: LRUCache[tuple[int, int], asyncio.Task[int]] = LRUCache(REMEMBERED)
        self._doubted_until: dict[Outgoing, float] = {}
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
            if plan := await night_plans.carry_out(host, plan_id):
                screen = plan_screen(plan, Texts(plan.locale))
                if await self._post(plan.channel_id, screen, _nonce("coming", plan.id, plan.starts_at)):
                    await night_plans.note_announced(host, plan)
        for night_id in await nights.due(host, self._shards()):
            if begun := await nights.untold_start(host, night_id):
                screen = night_screen(begun.night, Texts(begun.locale))
                if await self._post(begun.channel_id, screen, _nonce("begun", night_id)):
                    await nights.note_start_told(host, night_id)
            elif podium := await nights.take_podium(host, night_id):
                screen = podium_screen(podium)
                if await self._post(podium.channel_id, screen, night_id):
                    await nights.note_posted(host, night_id)

    async def tend_tournament(self, tournament_id: int) -> bool:
        """Returns whether it has laid a table, and so needs another turn."""
        async with self._turns[tournament_id]:
            progress = await running.advance(self._host, tournament_id)
            if progress is None:
                return False
            tournament = progress.tournament
            for heat in progress.decided:
                if heat.thread_id:
                    verdict = tournament_screens.verdict_of(tournament, heat)
                    self._outbox.send(Outgoing(heat.thread_id, verdict))
            board = self._board_of(tournament)
            laid = await self._lay_tables(tournament)
            is_settled = await self._outbox.deliver(board, 0 if laid else LONGEST_BOARD_SECONDS)
            if board.id not in (0, tournament.message_id):
                await running.note_message(self._host, tournament.id, board.id)
            was_deleted = board.id and board.ended == "gone"
            if is_settled and not (was_deleted or tournament.unseated):
                await running.rest(self._host, tournament)
            return laid > 0

    def stop(self) -> None:
        for request in self._threads_asked_for.values():
            request.cancel()

    async def tend_threads(self) -> None:
        """Those that a request found deleted, since the bot was stopped when Discord told of it."""
        for thread_id in list(self._gone):
            await running.lose_thread(self._host, thread_id)
            self._gone.discard(thread_id)

    async def tend_boards(self) -> None:
        """Each is sent once more, since a request of a stopped process may have landed after this one's."""
        for board in [each for each, until in self._doubted_until.items() if until <= time.monotonic()]:
            del self._doubted_until[board]
            board.shown = None
            self._outbox.send(board)

    def _board_of(self, tournament: TournamentView) -> Outgoing:
        board = self._boards.get(tournament.id)
        if board is None or board.ended == "gone":
            message_id, deleted_id = (0, board.id) if board else (tournament.message_id, 0)
            nonce = _nonce("board", tournament.id, deleted_id)
            # It counts as tried, since it may have been, and then its nonce brings back an older drawing.
            board = Outgoing(tournament.channel_id, None, message_id, key=nonce, rank=LIVE, requests_begun=1)
            self._doubted_until[board] = time.monotonic() + SETTLED_SECONDS
        self._boards[tournament.id] = board
        board.want(tournament_screens.board_screen(tournament, self._host.games))
        self._outbox.send(board)
        return board

    async def _lay_tables(self, tournament: TournamentView) -> int:
        """Returns how many. A table's clock starts only once it has a thread, however long that takes."""
        heats = tournament.unseated[:TABLES_AT_A_TIME]
        for laid, heat in enumerate(heats):
            thread_id = heat.thread_id or await self._thread_for(tournament, heat)
            if not thread_id:
                return laid
            table = await running.seat(self._host, tournament.id, heat.number, thread_id)
            if table is None:
                return laid
            call = tournament_screens.call_to_table(tournament, heat)
            self._outbox.send(Outgoing(thread_id, call, key=table.table_id, rank=LIVE))
            await self._show(table)
        return len(heats)

    async def _thread_for(self, tournament: TournamentView, heat: Heat) -> int:
        """0 if there is none yet. A rate limit may hold its request for minutes, as other tables finish."""
        key = tournament.id, heat.number
        if key not in self._threads_asked_for:
            self._threads_asked_for[key] = asyncio.create_task(self._make_thread(tournament, heat))
        done, _ = await asyncio.wait([self._threads_asked_for[key]], timeout=LONGEST_THREAD_SECONDS)
        return self._threads_asked_for.pop(key).result() if done else 0

    async def _make_thread(self, tournament: TournamentView, heat: Heat) -> int:
        name = tournament_screens.thread_name(tournament, heat, self._host.games)
        channel = self._client.get_channel(tournament.channel_id)
        if isinstance(channel, discord.TextChannel) and not heat.false_starts:
            # A thread has no nonce, so one whose answer was lost is found by its name.
            for thread in channel.threads:
                if (thread.name, thread.owner_id) == (name, self._client.application_id):
                    return thread.id
        try:
            return await self._outbox.api.make_thread(tournament.channel_id, name)
        except api.UNDELIVERED as error:
            api.note_undelivered(error)
            if api.refusal_in(error) is None:
                await asyncio.sleep(SECONDS_AFTER_A_FAILURE)
            else:
                await running.call_off(self._host, tournament.id, "no-threads")
            return 0

    async def _post(self, channel_id: int, screen: Screen, nonce: int) -> bool:
        """False if Discord has yet to take it or refuse it."""
        message = self._posts.setdefault(nonce, Outgoing(channel_id, screen, key=nonce))
        return await self._outbox.deliver(message, LONGEST_POST_SECONDS)
