"""A player's request: find its table, take one step under the channel's lock, commit, and give the view."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import partial

from bot.host.amount import Amount
from bot.host.core import Croupier, Host, Origin, Person, Refused, RefusedByRules
from bot.host.seated import SeatedTable, game_of, load_people, state_of
from bot.host.tables.saving import take_step
from bot.host.tables.unattended import close_without_rules
from bot.host.wallets import admit, admit_other, settings_of
from bot.match.context import DEAL, EVERYONE, LEAVE, LOOK, Action
from bot.match.game import Game
from bot.match.message import Message
from bot.match.options import Option
from bot.match.state import Refusal, State
from bot.match.step import offers, take_action
from bot.match.view import TableView, view
from bot.store.change import Change
from bot.store.queries import tables as table_queries
from bot.store.queries.tables import Loaded
from bot.store.rows import PlayerRow, ServerRow, TableRow, new_id

Argument = int | str | Amount | Person


@dataclass(frozen=True)
class Request:
    game: str
    verb: str
    arguments: Mapping[str, Argument] = field(default_factory=dict)
    """Those that are left out get their defaults."""
    cut: str = ""
    table_id: int = 0
    stage: int = 0
    """A button names its table and stage. A typed command goes by the player's seats."""
    typed: str = ""
    """The argument that was typed into a button's modal."""
    again: bool = False
    """Whether it stands for a button that starts a game: a finished table's, or one in `/help`."""
    leaving: int = 0
    """A table that the player has agreed to leave, if this request is then taken."""


class OwnTableInTheWay(Refused):
    """The player needs a seat that they hold at a table where no other person plays."""

    def __init__(self, instead: Request) -> None:
        super().__init__("own-table-in-the-way")
        self.instead = instead
        """The same request, which also leaves that table."""


async def find_table(host: Host, origin: Origin, request: Request) -> tuple[Loaded, TableRow | None]:
    server, user = origin.server_id, origin.person.user_id
    if request.table_id:
        loaded = await table_queries.load_by_table(host.db, server, user, request.table_id)
        is_of_that_game = loaded.table and loaded.table.game == request.game
        return loaded, loaded.table if is_of_that_game else None
    game = host.games[request.game]
    loaded = await table_queries.load_by_seat(
        host.db, server, user, origin.channel_id, game.name, game.shared
    )
    for other in request.arguments.values():
        if isinstance(other, Person) and loaded.player:
            # The person named may have asked first. Their table is then the one that waits for an answer.
            theirs = await table_queries.load_by_seat(
                host.db, server, other.user_id, origin.channel_id, game.name
            )
            for table in theirs.tables.values():
                if loaded.player.id in state_of(table).people:
                    return loaded, table
    command = game.commands.get(request.verb)
    kinds = command.seats if command else game.seats
    return loaded, next((loaded.tables[kind] for kind in kinds if kind in loaded.tables), None)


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


async def rehearse(host: Host, origin: Origin, request: Request) -> TableView | None:
    """Raises whatever would refuse the request now. Nothing is committed, and no stack is used up."""
    return await _play(replace(host, croupier=Croupier()), Change(host.now()), origin, request)


async def _play(host: Host, change: Change, origin: Origin, request: Request) -> TableView | None:
    """None if the table could not go on, and was closed."""
    loaded, table = await find_table(host, origin, request)
    if request.table_id and (table is None or table.closed_at is not None):
        request = await next_game(host, loaded, table, request)
        loaded, table = await find_table(host, origin, request)
    server, player = await admit(host, change, origin, loaded)
    table = table or _new_table(host, host.games[request.game], server, origin)
    game = game_of(host, table)
    if game is None:
        await close_without_rules(host.db, change, [table], "update", player)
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
        seated = replace(seated, is_for_a_newcomer=True)
    left = await _leave_own_table(host, change, server, player, request.leaving) if request.leaving else None
    action = await _action(host, seated, request, player, named)
    try:
        seen = await take_step(host, change, seated, action, request.cut, origin)
    except RefusedByRules as refused:
        action = _with_the_least_named(action, request, refused)
        seen = await take_step(host, change, seated, action, request.cut, origin)
    if origin.direct and await _waits_for_another_person(host, seated, player):
        raise Refused("needs-friends")
    if not game.shared:
        await _require_free_seats(host, change, seated, action, named)
    after = state_of(table)
    table.locale = origin.own_locale if after.people <= {player.id} else origin.locale
    has_joined = request.again and _has_only_sat_down(player, seated.before, after)
    return replace(seen, locale=seated.locale, has_joined=has_joined, left_behind=left)


def _has_only_sat_down(player: PlayerRow, before: State, after: State) -> bool:
    is_newcomer = player.id in after.seated_people - before.seated_people
    return is_newcomer and bool(before.seated) and after.stage == before.stage


def _new_table(host: Host, game: Game, server: ServerRow, origin: Origin) -> TableRow:
    return TableRow(
        id=new_id(),
        server_id=server.id,
        channel_id=origin.channel_id,
        game=game.name,
        rules_version=game.version,
        shard_key=server.shard_key,
        locale=origin.locale,
        next_secret=host.croupier.sealed_secret(),
    )


async def _action(
    host: Host, seated: SeatedTable, request: Request, player: PlayerRow, named: dict[str, PlayerRow]
) -> Action:
    command = seated.game.commands.get(request.verb)
    if command is None:
        raise Refused("outdated")
    arguments = command.defaults
    for name, given in request.arguments.items():
        if isinstance(given, Person):
            arguments[name] = named[name].id
        elif isinstance(given, Amount):
            arguments[name] = await _chips(host, seated, player, command.button_arguments[name], given)
        else:
            arguments[name] = given
    shares = [given.percent for given in request.arguments.values() if isinstance(given, Amount)]
    return Action(
        verb=request.verb,
        player=player.id,
        arguments=arguments,
        stage=request.stage,
        is_all=100 in shares,
        again=request.again,
        typed_percent=max(shares, default=0),
    )


async def _chips(host: Host, seated: SeatedTable, player: PlayerRow, option: Option, typed: Amount) -> int:
    """`min` and `max` are the ends of the range that the rules offer, or else of the house's limits."""
    ranges = await _ranges_on_offer(host, seated, player, option) if typed.limit else []
    if typed.limit == "min":
        return min((least for least, _ in ranges), default=max(seated.settings.smallest_bet, option.least))
    if ranges:
        return max(most for _, most in ranges)
    chips = typed.of(player.balance)
    return min(chips, seated.settings.largest_bet) if typed.is_all else chips


async def _ranges_on_offer(
    host: Host, seated: SeatedTable, player: PlayerRow, option: Option
) -> list[tuple[int, int]]:
    game = seated.game
    offered = await seated.run(host, partial(offers, game, seated.before, seated.context(host.now())))
    moves = view(game, offered, player.id).legal
    own = [legal for legal in moves if legal.verb == option.verb and legal.player in (EVERYONE, player.id)]
    return [legal.range[1:] for legal in own if legal.range and legal.range[0] == option.name]


def _with_the_least_named(action: Action, request: Request, refused: RefusedByRules) -> Action:
    """A least that depends on another option is in no range, but the refusal of a `min` may name it."""
    least = refused.refusal.message.details.get("least")
    for name, given in request.arguments.items():
        if isinstance(given, Amount) and given.limit == "min" and isinstance(least, int):
            return replace(action, arguments={**action.arguments, name: least})
    raise refused


async def _waits_for_another_person(host: Host, seated: SeatedTable, player: PlayerRow) -> bool:
    """Whether the step has made a challenge, or has sat the player where too few sit for a deal."""
    game, before, after = seated.game, seated.before, state_of(seated.table)
    if after.is_finished:
        return False
    if "duels" in game.parts and after.facts.one("invitation"):
        return True
    has_opened_a_lobby = after.facts.one("lobby") and not before.facts.one("lobby")
    has_sat_down = player.id in after.seated_people - before.seated_people
    if "lobby" not in game.parts or DEAL not in game.commands or not (has_opened_a_lobby or has_sat_down):
        return False
    deal = Action(DEAL, player.id, game.commands[DEAL].defaults)
    dealt = await seated.run(host, partial(take_action, game, after, deal, seated.context(host.now())))
    return isinstance(dealt, Refusal) and dealt.message.name == "no-too-few-players"


async def _leave_own_table(
    host: Host, change: Change, server: ServerRow, player: PlayerRow, table_id: int
) -> TableView | None:
    for table in await table_queries.tables_of(host.db, player.id):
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
    for held in await table_queries.seats_of(host.db, [seat.player_id for seat in taken]):
        if held.table_id in change.seating or replace(held, table_id=table.id) not in taken:
            continue
        there = await table_queries.table_by_id(host.db, held.table_id)
        if table.version and there and state_of(there).seated_people == {action.player}:
            # A person who was named has led to this table, which the button names itself.
            arguments = {name: value for name, value in action.arguments.items() if name not in named}
            stage = seated.before.stage
            instead = Request(
                table.game, action.verb, arguments, table_id=table.id, stage=stage, leaving=there.id
            )
            raise OwnTableInTheWay(instead)
        raise Refused("seated-elsewhere", name=seated.players[held.player_id].name)


async def next_game(host: Host, loaded: Loaded, finished: TableRow | None, pressed: Request) -> Request:
    game = game_of(host, finished) if finished and finished.facts else None
    if loaded.server is None or finished is None or game is None:
        raise Refused("table-closed")
    seated = await load_people(host, game, loaded.server, finished, loaded.player)
    shown = await seated.look(host, loaded.player)
    seen = shown.own
    typed = {name: value for name, value in pressed.arguments.items() if name == pressed.typed}
    fixed = pressed.arguments.items() - typed.items()
    offers = [
        legal
        for legal in seen.legal
        if legal.verb == pressed.verb and (legal.typed if typed else legal.has_button)
    ]
    matching = [legal for legal in offers if fixed <= legal.arguments.items()]
    # An older message's button may be labelled with another amount than the one that is left on offer.
    if not matching:
        raise RefusedByRules(Refusal(Message("no-table-closed")), pressed.verb, shown.people, shown)
    # Players who are offered the same label share a button, which holds the arguments of only one of them.
    own = next((legal for legal in (*matching, *offers) if legal.player in (EVERYONE, seen.viewer)), None)
    if own is None:
        raise Refused("not-your-button")
    arguments: dict[str, Argument] = {**own.arguments, **typed}
    for option in game.commands[own.verb].options:
        if option.type == "player" and own.arguments.get(option.name) in seated.players:
            other = seated.players[int(own.arguments[option.name])]
            if other.user_id is None:
                raise Refused("player-gone")
            arguments[option.name] = Person(other.user_id, other.name)
    return Request(game.name, own.verb, arguments, again=True)
