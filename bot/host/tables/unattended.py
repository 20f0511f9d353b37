"""What no player asks for: time-outs, reminders, an erased player's leaving, and closing without the rules.

A closed table that still has a deadline is one whose channel has yet to see it closed. The sweep that fires
deadlines finds it, so the notice outlives a crash, and a restore while the bot is stopped.
"""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from bot.engine import RuleError
from bot.facts import Facts, fact
from bot.host.core import ONE_SHARD, Host, RefusedByRules, Shards
from bot.host.messages import Address
from bot.host.seated import game_of, load_people, state_of
from bot.host.tables.saving import account_of, spend_source, take_step
from bot.host.wallets import locale_in, profile_of, settings_of
from bot.limits import HOUR
from bot.match.context import LEAVE, NOBODY, TIMEOUT, Action
from bot.match.view import Profile, TableView
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import MoveRow, PlayerRow, ServerRow, TableRow, new_id

CLOSE = "close"
"""The logged name of a closing, in which no rule runs."""
ClosingReason = Literal["admin", "season", "restore", "update", "fault", "game-off", "decided", "called-off"]

log = logging.getLogger(__name__)

LAST_CALL_OF_A_SLOW_GAME = 3 * HOUR
FOREVER, MOST_LOOKED_AT = 2**62, 1000

Alarm = Literal["deadline", "remind_at"]


@dataclass(frozen=True)
class Closing:
    game: str
    table_id: int
    channel_id: int
    message_id: int
    version: int
    move_id: int
    locale: str
    why: ClosingReason
    shares: list[tuple[Profile, int]]
    """Whoever sat there or had a claim, with the chips that they were paid."""
    templates: list[str]
    """Those that the table had facts of, by which its game can say what kind of table it was."""
    is_guest: bool
    is_quiet: bool
    """Whether it is enough that the table's message stops looking live."""


async def close_without_rules(
    db: Database, change: Change, tables: Sequence[TableRow], why: ClosingReason, *known: PlayerRow
) -> None:
    """`known` are the players whom this change has read already."""
    players = {player.id: player for player in known}
    named = {claim.player for table in tables for claim in state_of(table).claims}
    players |= {
        player.id: player for player in await wallet_queries.players_by_id(db, named - players.keys())
    }
    for table in tables:
        _close(change, table, players, why)


async def take_notice(host: Host, server: ServerRow, table: TableRow) -> Closing:
    """What to tell a closed table's channel. It is handed out once."""
    closing = await read_closing(host.db, server, table)
    await table_queries.drop_deadline(host.db, table.id, vars(Address(closing.move_id, table.id, host.now())))
    return closing


async def read_closing(db: Database, server: ServerRow, table: TableRow) -> Closing:
    move = await table_queries.last_move(db, table.id)
    logged = Facts(move.inputs)
    closing, paid = logged.one("closing"), {each["player"]: each["chips"] for each in logged.all("claim")}
    players = await wallet_queries.players_by_id(db, {*closing["seated"], *paid})
    shares = [(profile_of(player), paid.get(player.id, 0)) for player in players]
    return Closing(
        game=table.game,
        table_id=table.id,
        channel_id=table.channel_id,
        message_id=table.message_id,
        version=table.version,
        move_id=move.id,
        locale=locale_in(server, table.locale),
        why=closing["why"],
        shares=sorted(shares, key=lambda share: (-share[1], share[0].name)),
        templates=closing.get("templates", []),
        is_guest=table.is_guest,
        is_quiet=closing.get("quiet") == "yes",
    )


def _close(change: Change, table: TableRow, players: dict[int, PlayerRow], why: ClosingReason) -> None:
    """Pays out the last claims without the rules, which may be broken or of another version."""
    state = state_of(table)
    for claim in state.claims:
        change.transfer(table, account_of(players[claim.player]), claim.chips, "closed")
    for source in state.sources:
        spend_source(change, table, source)
    # An admin and a tournament say so themselves in that channel, and nobody misses a table at rest.
    owes_notice = why not in ("admin", "decided") and (state.in_play or bool(state.claims))
    table.facts, table.settings, table.closed_at = [], {}, change.now
    table.deadline = change.now  # also for a private table, whose message is known only to the chat
    table.remind_at = None
    if table.tournament_id:
        change.woken[table.tournament_id] = change.now
    change.seating[table.id] = []
    change.save(table)
    templates = sorted({each["is"] for each in state.facts})
    quiet = "no" if owes_notice else "yes"
    closing = fact("closing", why=why, seated=sorted(state.seated_people), templates=templates, quiet=quiet)
    logged = [closing, *state.facts.all("claim")]
    move = MoveRow(-new_id(), table.server_id, None, change.now, CLOSE, table.id, table.version + 1, logged)
    change.added.append(move)


@dataclass(frozen=True)
class TableKey:
    server_id: int
    channel_id: int
    table_id: int


def key_of(table: TableRow) -> TableKey:
    return TableKey(table.server_id, table.channel_id, table.id)


@dataclass(frozen=True)
class Reminder:
    table: TableView
    seconds_left: int


async def due(
    host: Host, shards: Shards, most: int, skip: Collection[int] = (), by: Alarm = "deadline"
) -> list[TableKey]:
    return [
        key_of(table) for table in await table_queries.due_tables(host.db, host.now(), shards, most, skip, by)
    ]


async def next_deadline(host: Host) -> int | None:
    return await table_queries.next_deadline(host.db)


async def remind(host: Host, place: TableKey) -> Reminder | None:
    """It is handed out once. None if the players have moved meanwhile, or their time has run out."""
    async with host.channel_locks[place.channel_id]:
        loaded = await table_queries.load_by_table(host.db, place.server_id, 0, place.table_id)
        server, table = loaded.server, loaded.table
        if server is None or table is None or table.remind_at is None or table.remind_at > host.now():
            return None
        last_call = table.deadline - LAST_CALL_OF_A_SLOW_GAME if table.is_slow and table.deadline else 0
        await table_queries.move_reminder(
            host.db, table.id, table.remind_at, last_call if last_call > host.now() else None
        )
        game = game_of(host, table)
        if game is None or table.deadline is None or table.deadline <= host.now():
            return None
        seated = await load_people(host, game, server, table)
        shown = await seated.look(host, None)
    return Reminder(shown, table.deadline - host.now()) if shown.public.awaited else None


async def as_it_stands(host: Host, table_id: int) -> TableView | Closing | None:
    """None if it has been deleted, or will be closed because its rules are gone or fail."""
    table = await table_queries.table_by_id(host.db, table_id)
    server = table and (await table_queries.load_by_table(host.db, table.server_id, 0, table_id)).server
    if not (table and server):
        return None
    if not table.facts:
        return await read_closing(host.db, server, table)
    game = game_of(host, table)
    try:
        return await (await load_people(host, game, server, table)).look(host, None) if game else None
    except RuleError as error:
        log.warning("cannot draw %s", error)
        return None


async def close_unfit(host: Host) -> list[str]:
    """For the playground: closes the tables whose facts the rules no longer take, and names their games."""
    closed = []
    for table in await table_queries.due_tables(host.db, FOREVER, ONE_SHARD, MOST_LOOKED_AT):
        if table.closed_at is None and not await as_it_stands(host, table.id):
            await host.transact(None, partial(_close_for_an_update, host, table))
            closed.append(table.game)
    return closed


async def _close_for_an_update(host: Host, table: TableRow, change: Change) -> None:
    await close_without_rules(host.db, change, [table], "update")


async def time_out(host: Host, place: TableKey) -> TableView | Closing | None:
    """None if there is nothing to show yet: somebody moved first, or the table had to be closed."""
    return await _send(host, place, Action(TIMEOUT, NOBODY))


async def unseat(host: Host, place: TableKey, player_id: int) -> TableView | None:
    news = await _send(host, place, Action(LEAVE, player_id))
    return news if isinstance(news, TableView) else None


def _is_called_for(action: Action, table: TableRow, now: int) -> bool:
    if action.verb == TIMEOUT:
        return table.deadline is not None and table.deadline <= now
    return table.closed_at is None and action.player in state_of(table).seated_people


async def _send(host: Host, place: TableKey, action: Action) -> TableView | Closing | None:
    """An action of the host's own must not fail, so a table that cannot take it is closed and paid out."""

    async def decide(change: Change, broken: bool = False) -> TableView | Closing | None:
        loaded = await table_queries.load_by_table(host.db, place.server_id, 0, place.table_id)
        server, table = loaded.server, loaded.table
        if server is None or table is None or not _is_called_for(action, table, change.now):
            return None
        if table.closed_at is not None:
            return await take_notice(host, server, table)
        game = game_of(host, table)
        if broken or game is None:
            await close_without_rules(host.db, change, [table], "fault" if game else "update")
            return None
        is_between_hands = action.verb == TIMEOUT and not (table.settings or table.tournament_id)
        if is_between_hands and settings_of(server).has_game_off(game.name, table.places):
            await close_without_rules(host.db, change, [table], "game-off")  # or it might deal again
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
