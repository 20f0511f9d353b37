"""What no player asks for: a time-out, a reminder, a look, and the leaving of one who is being erased."""

import logging
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from bot.engine.errors import RuleError
from bot.host.closing import Closing, close_tables, read_closing, take_notice
from bot.host.core import Host, Shards
from bot.host.refusal import RefusedByRules
from bot.host.seated_table import load_people
from bot.host.stepping import take_step
from bot.host.table_rows import game_of, state_of
from bot.match.context import LEAVE, TIMEOUT, Action
from bot.match.players import NOBODY
from bot.match.table_view import TableView
from bot.store import reads, table_upkeep
from bot.store.change import Change
from bot.store.rows import Table

log = logging.getLogger(__name__)

Alarm = Literal["deadline", "remind_at"]


@dataclass(frozen=True)
class Place:
    server_id: int
    channel_id: int
    table_id: int


def place_of(table: Table) -> Place:
    return Place(table.server_id, table.channel_id, table.id)


@dataclass(frozen=True)
class Reminder:
    table: TableView
    seconds_left: int


async def due(
    host: Host, shards: Shards, most: int, skip: Collection[int] = (), by: Alarm = "deadline"
) -> list[Place]:
    return [place_of(table) for table in await reads.due_tables(host.db, host.now(), *shards, most, skip, by)]


async def remind(host: Host, place: Place) -> Reminder | None:
    """It is handed out once. None if the players have moved meanwhile, or their time has run out."""
    async with host.channel_locks[place.channel_id]:
        loaded = await reads.load_by_table(host.db, place.server_id, 0, place.table_id)
        server, table = loaded.server, loaded.table
        if server is None or table is None or table.remind_at is None or table.remind_at > host.now():
            return None
        await table_upkeep.drop_reminder(host.db, table.id, table.remind_at)
        game = game_of(host, table)
        if game is None or table.deadline is None or table.deadline <= host.now():
            return None
        seated = await load_people(host, game, server, table)
        shown = await seated.look(host, None)
    return Reminder(shown, table.deadline - host.now()) if shown.public.awaited else None


async def as_it_stands(host: Host, table_id: int) -> TableView | Closing | None:
    """None if it has been deleted, or is about to be closed because its rules are gone."""
    table = await reads.table_by_id(host.db, table_id)
    server = table and (await reads.load_by_table(host.db, table.server_id, 0, table_id)).server
    if not (table and server):
        return None
    if not table.facts:
        return await read_closing(host.db, server, table)
    game = game_of(host, table)
    return await (await load_people(host, game, server, table)).look(host, None) if game else None


async def time_out(host: Host, place: Place) -> TableView | Closing | None:
    """None if there is nothing to show yet: somebody moved first, or the table had to be closed."""
    return await _send(host, place, Action(TIMEOUT, NOBODY))


async def unseat(host: Host, place: Place, player_id: int) -> TableView | None:
    news = await _send(host, place, Action(LEAVE, player_id))
    return news if isinstance(news, TableView) else None


def _is_called_for(action: Action, table: Table, now: int) -> bool:
    if action.verb == TIMEOUT:
        return table.deadline is not None and table.deadline <= now
    return table.closed_at is None and action.player in state_of(table).seated_people


async def _send(host: Host, place: Place, action: Action) -> TableView | Closing | None:
    """An action of the host's own must not fail, so a table that cannot take it is closed and paid out."""

    async def decide(change: Change, broken: bool = False) -> TableView | Closing | None:
        loaded = await reads.load_by_table(host.db, place.server_id, 0, place.table_id)
        server, table = loaded.server, loaded.table
        if server is None or table is None or not _is_called_for(action, table, change.now):
            return None
        if table.closed_at is not None:
            return await take_notice(host, server, table)
        game = game_of(host, table)
        if broken or game is None:
            await close_tables(host.db, change, [table], "fault" if game else "update")
            return None
        shown = await take_step(host, change, await load_people(host, game, server, table), action)
        if _is_called_for(action, table, change.now):
            raise RuleError(
                "a leaver kept their seat" if action.verb == LEAVE else "the deadline stayed in the past"
            )
        return shown

    async with host.channel_locks[place.channel_id]:
        try:
            return await host.transact(None, decide)
        except (RuleError, RefusedByRules) as error:
            log.error("closing table %s, whose rules failed at %s: %s", place.table_id, action.verb, error)
            return await host.transact(None, lambda change: decide(change, broken=True))
