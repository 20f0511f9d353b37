"""Players at tables: load the table, take one step under the channel's lock, commit, and give its view."""

from collections.abc import Container
from dataclasses import replace

from bot.engine.stream import new_secret
from bot.host.amount import Amount
from bot.host.closing import close_tables
from bot.host.core import Host, Origin, Person
from bot.host.next_game import next_game
from bot.host.refusal import Refused
from bot.host.request import OwnTableInTheWay, Request, find_table
from bot.host.seated_table import SeatedTable, load_people
from bot.host.stepping import take_step
from bot.host.table_rows import game_of, state_of
from bot.host.wallets import admit, admit_other, settings_of
from bot.match.context import LEAVE, LOOK, Action
from bot.match.game import Game
from bot.match.state import State
from bot.match.table_view import TableView
from bot.store import reads
from bot.store.change import Change
from bot.store.rows import Player, Server, Table, new_id


async def play(host: Host, origin: Origin, request: Request) -> TableView:
    async with host.channel_locks[origin.channel_id]:
        table = await host.transact(origin, lambda change: _play(host, change, origin, request))
    if table is None:
        raise Refused("table-retired")
    return table


async def look(host: Host, origin: Origin, request: Request) -> TableView | None:
    """The table that the request would go to, as it stands."""
    loaded, table = await find_table(host, origin, request)
    if loaded.server is None or table is None or not table.facts or not (game := game_of(host, table)):
        return None
    seated = await load_people(host, game, loaded.server, table, loaded.player)
    return await seated.look(host, loaded.player)


async def _play(host: Host, change: Change, origin: Origin, request: Request) -> TableView | None:
    """None if the table could not go on, and was closed."""
    loaded, table = await find_table(host, origin, request)
    if request.table_id and (table is None or table.closed_at is not None):
        request = await next_game(host, loaded, table, request)
        loaded, table = await find_table(host, origin, request)
    server, player = await admit(host, change, origin, loaded)
    table = table or _new_table(host.games[request.game], server, origin)
    game = game_of(host, table)
    if game is None:
        await close_tables(host.db, change, [table], "update", player)
        return None
    named = {
        name: await admit_other(host, change, server, player, person)
        for name, person in request.arguments.items()
        if isinstance(person, Person)
    }
    seated = await load_people(host, game, server, table, player, *named.values())
    if request.verb == LOOK and table.version:  # only an empty place is laid by looking at it
        return await seated.look(host, player)
    is_playing = table.settings and player.id in seated.before.seated_people
    if not is_playing and request.verb != LEAVE:
        settings_of(server).require_open(origin)
    left = await _leave_own_table(host, change, server, player, request.leaving) if request.leaving else None
    action = _action(seated, request, player, named)
    seen = await take_step(host, change, seated, action, request.cut, origin)
    if not game.shared:
        await _require_free_seats(host, change, seated, action, named)
    after = state_of(table)
    table.locale = origin.own_locale if after.people <= {player.id} else origin.locale
    has_joined = request.again and _has_only_sat_down(player, seated.before, after)
    return replace(seen, locale=seated.locale, has_joined=has_joined, left_behind=left)


def _has_only_sat_down(player: Player, before: State, after: State) -> bool:
    is_newcomer = player.id in after.seated_people - before.seated_people
    return is_newcomer and bool(before.seated) and after.stage == before.stage


def _new_table(game: Game, server: Server, origin: Origin) -> Table:
    return Table(
        id=new_id(),
        server_id=server.id,
        channel_id=origin.channel_id,
        game=game.name,
        rules_version=game.version,
        shard_key=server.shard_key,
        locale=origin.locale,
        next_secret=new_secret(),
    )


def _action(seated: SeatedTable, request: Request, player: Player, named: dict[str, Player]) -> Action:
    command = seated.game.commands.get(request.verb)
    if command is None:
        raise Refused("outdated")
    arguments = command.defaults
    is_all = False
    for name, given in request.arguments.items():
        if isinstance(given, Person):
            arguments[name] = named[name].id
        elif isinstance(given, Amount) and given.is_all:
            arguments[name], is_all = min(given.of(player.balance), seated.settings.largest_bet), True
        else:
            arguments[name] = given.of(player.balance) if isinstance(given, Amount) else given
    shares = [given.percent for given in request.arguments.values() if isinstance(given, Amount)]
    return Action(
        verb=request.verb,
        player=player.id,
        arguments=arguments,
        stage=request.stage,
        is_all=is_all,
        again=request.again,
        typed_percent=max(shares, default=0),
    )


async def _leave_own_table(
    host: Host, change: Change, server: Server, player: Player, table_id: int
) -> TableView | None:
    for table in await reads.tables_of(host.db, player.id):
        is_alone_there = table.id == table_id and state_of(table).seated_people == {player.id}
        if is_alone_there and (game := game_of(host, table)):
            seated = await load_people(host, game, server, table, player)
            return await take_step(host, change, seated, Action(LEAVE, player.id))
    return None


async def _require_free_seats(
    host: Host, change: Change, seated: SeatedTable, action: Action, named: Container[str]
) -> None:
    """A person has one seat of each kind in a channel."""
    table = seated.table
    taken = change.seating.get(table.id)
    if not taken:
        return
    for held in await reads.seats_of(host.db, [seat.player_id for seat in taken]):
        if held.table_id in change.seating or replace(held, table_id=table.id) not in taken:
            continue
        there = await reads.table_by_id(host.db, held.table_id)
        if table.version and there and state_of(there).seated_people == {action.player}:
            # A person who was named has led to this table, which the button names itself.
            arguments = {name: value for name, value in action.arguments.items() if name not in named}
            stage = seated.before.stage
            instead = Request(
                table.game, action.verb, arguments, table_id=table.id, stage=stage, leaving=there.id
            )
            raise OwnTableInTheWay(instead)
        raise Refused("seated-elsewhere", name=seated.players[held.player_id].name)
