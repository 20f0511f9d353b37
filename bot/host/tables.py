"""Commands at tables: find the table, run one step under the channel's lock, commit, and show the result."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace

from bot.engine.errors import RuleError
from bot.engine.rulebook import Rulebook
from bot.engine.stream import Stream, new_secret
from bot.facts import Fact, Facts, fact
from bot.host.amount import Amount
from bot.host.core import Host, Person, Visit
from bot.host.refusal import Refused
from bot.host.step import Step, given, named_players, wanted
from bot.host.view import View, view_of
from bot.host.wallets import admit, admit_other, house_rules
from bot.store import reads
from bot.store.change import Change
from bot.store.reads import Situation
from bot.store.rows import Player, Server, Table, new_id

log = logging.getLogger(__name__)

Argument = int | str | Amount
GAME_SEAT = ("game",)


@dataclass(frozen=True)
class Command:
    game: str
    name: str
    args: tuple[Argument, ...] = ()
    other: Person | None = None
    cut: str = ""
    seats: tuple[str, ...] = GAME_SEAT
    """The kinds of seat whose table a typed command goes to, first choice first."""
    table_id: int = 0
    turn: int = 0
    """A button names its table and turn instead."""


async def play(host: Host, visit: Visit, command: Command) -> View:
    async with host.channel_locks[visit.channel_id]:
        view = await host.transact(visit, lambda change: _play(host, change, visit, command))
    if view is None:
        raise Refused("table-retired")
    return view


async def look(host: Host, visit: Visit, command: Command) -> View | None:
    """The table that the command would go to, as it stands."""
    found, table = await _find(host, visit, command)
    if found.server is None or table is None or not table.facts or not (book := _rulebook(host, table)):
        return None
    return view_of(book, found.server, table, await _players(host, table.facts, found.player))


async def seated_at(host: Host, visit: Visit, game: str) -> list[Facts]:
    """The public facts of the visitor's tables of this game, anywhere in the server."""
    player = (await reads.situation(host.db, visit.server_id, visit.person.user_id)).player
    mine = await reads.tables_of(host.db, player.id) if player else []
    return [
        Facts(table.facts).only(host.engine.rulebooks[game].shows) for table in mine if table.game == game
    ]


async def time_out(host: Host, due: Table) -> View | None:
    """None if there is nothing to show: somebody moved first, or the table had to be closed."""
    return await _send(host, due, fact("request", name="timeout", player=0))


async def unseat(host: Host, table: Table, player: Player) -> View | None:
    return await _send(host, table, fact("request", name="leave", player=player.id))


async def close(host: Host, change: Change, server: Server, tables: Iterable[Table], *known: Player) -> None:
    players = {player.id: player for player in known}
    for table in tables:
        unknown = await reads.players_by_id(host.db, named_players(table.facts) - players.keys())
        players |= {player.id: player for player in unknown}
        Step(change, server, table, players).close()


async def _play(host: Host, change: Change, visit: Visit, command: Command) -> View | None:
    found, table = await _find(host, visit, command)
    if command.table_id and (table is None or table.closed_at is not None):
        return await _play(host, change, visit, await _sequel(host, table, found.player, command.name))
    server, player = await admit(host, change, visit, found)
    other = await admit_other(host, change, server, player, command.other) if command.other else None
    book = host.engine.rulebooks[command.game]
    if table is None:
        place = (server.id, visit.channel_id, book.game, book.version, server.shard_key)
        table = Table(new_id(), *place, visit.locale, new_secret())
    elif not _rulebook(host, table):
        await close(host, change, server, [table], player)
        return None
    if not table.terms and command.name != "leave":
        house_rules(server).require_open(visit)
    table.locale = visit.locale
    args = [value for each in command.args for value in _values(each, player)]
    who = {"player": player.id, "other": other.id if other else 0}
    step = Step(change, server, table, await _players(host, table.facts, player, other))
    request = fact("request", name=command.name, turn=command.turn, args=args, **who)
    return await _run(host, book, step, request, command.cut, visit.id)


async def _send(host: Host, seen: Table, request: Fact) -> View | None:
    """A command of the host's own must not fail, so a table that cannot take it is closed and paid out."""

    async def decide(change: Change, broken: bool = False) -> View | None:
        found = await reads.situation_at_table(host.db, seen.server_id, 0, seen.id)
        server, table = found.server, found.tables.get("named")
        if server is None or table is None or table.deadline is None:
            return None
        if request["name"] == "timeout" and table.deadline > change.now:
            return None
        if broken or not (book := _rulebook(host, table)):
            await close(host, change, server, [table])
            return None
        view = await _run(host, book, Step(change, server, table, await _players(host, table.facts)), request)
        if request["name"] == "timeout" and table.deadline is not None and table.deadline <= change.now:
            raise RuleError("a time-out left the deadline in the past")
        if not view.closed and any(seat["player"] == request["player"] for seat in view.facts.all("seat")):
            raise RuleError("a leaver kept their seat")
        return view

    async with host.channel_locks[seen.channel_id]:
        try:
            return await host.transact(None, decide)
        except (RuleError, Refused) as error:
            if isinstance(error, Refused) and error.view is None:  # the host was busy; the rules said nothing
                raise
            log.error("closing table %s, whose rules failed at %s: %s", seen.id, request["name"], error)
            return await host.transact(None, lambda change: decide(change, broken=True))


async def _run(
    host: Host, book: Rulebook, step: Step, request: Fact, cut: str = "", move_id: int = 0
) -> View:
    table, inputs = step.table, step.inputs(book, request)
    stream = Stream(table.next_secret, cut)
    facts = given(book, table.facts, inputs)
    try:
        run = await host.engine.run(table.channel_id, book.module, facts, wanted(book), stream)
        if refusal := run.facts.one("refusal"):
            details = dict(zip(refusal["details"][::2], refusal["details"][1::2], strict=True))
            raise Refused(refusal["reason"], view_of(book, step.server, table, step.players), **details)
        step.apply(book, inputs, run, stream, move_id or -new_id())
    except RuleError as error:
        raise RuleError(f"{book.game} table {table.id}: {error}") from None
    view = view_of(book, step.server, table, step.players)
    if not book.shared and (seats := step.change.seating.get(table.id)):
        held = await reads.seats_of(host.db, [seat.player_id for seat in seats])
        for seat in held:
            if seat.table_id != table.id and replace(seat, table_id=table.id) in seats:
                raise Refused("seated-elsewhere", name=step.players[seat.player_id].name)
    return view


async def _find(host: Host, visit: Visit, command: Command) -> tuple[Situation, Table | None]:
    server, user = visit.server_id, visit.person.user_id
    if command.table_id:
        found = await reads.situation_at_table(host.db, server, user, command.table_id)
        return found, found.tables.get("named")
    shared = host.engine.rulebooks[command.game].shared
    found = await reads.situation(host.db, server, user, visit.channel_id, command.game, shared)
    return found, next((found.tables[kind] for kind in command.seats if kind in found.tables), None)


async def _sequel(host: Host, finished: Table | None, player: Player | None, name: str) -> Command:
    """A button at a finished table types, for whoever presses it, the move that the rules left for them."""
    offers = Facts(finished.facts).all("legal") if finished and _rulebook(host, finished) else []
    offers = [each for each in offers if each["name"] == name]
    mine = next((each for each in offers if each["player"] in (0, player and player.id)), None)
    if finished is None or mine is None:
        raise Refused("not-your-button" if offers else "table-closed")
    other = None
    for each in await reads.players_by_id(host.db, {mine["other"]} - {0}):
        if each.user_id is None:
            raise Refused("player-gone")
        other = Person(each.user_id, each.name)
    return Command(finished.game, name, tuple(mine["args"]), other)


def _rulebook(host: Host, table: Table) -> Rulebook | None:
    book = host.engine.rulebooks.get(table.game)
    return book if book and book.version == table.rules_version else None


def _values(argument: Argument, player: Player) -> list[int | str]:
    if not isinstance(argument, Amount):
        return [argument]
    return [argument.of(player.balance), "all"] if argument.percent == 100 else [argument.of(player.balance)]


async def _players(host: Host, facts: list[Fact], *known: Player | None) -> dict[int, Player]:
    players = {player.id: player for player in known if player}
    others = await reads.players_by_id(host.db, named_players(facts) - players.keys())
    return players | {player.id: player for player in others}
