"""A player's request: find its table, take one step under the channel's lock, commit, and give the view."""

from collections.abc import Awaitable, Callable, Container
from dataclasses import replace
from functools import partial

from bot.host.core import Croupier, Host, Origin, Person, Refused, RefusedByRules
from bot.host.seated import SeatedTable, game_of, load_people, new_table, state_of
from bot.host.tables.finding import find_table, may_look_further, tables_of_the_channel
from bot.host.tables.request import Argument, Request, read_request, with_the_least_named
from bot.host.tables.saving import take_step
from bot.host.tables.unattended import close_without_rules
from bot.host.wallets import admit, admit_other
from bot.match.context import DEAL, EVERYONE, JOIN, LEAVE, LOOK, Action, is_computer
from bot.match.message import Message
from bot.match.state import Refusal, State
from bot.match.step import take_action
from bot.match.view import TableView
from bot.store.change import Change
from bot.store.queries import tables as table_queries
from bot.store.queries.tables import Loaded
from bot.store.rows import PlayerRow, ServerRow, TableRow

MOST_SLOW_GAMES = 10
"""Of one player in a server."""


class OwnTableInTheWay(Refused):
    """The player needs a seat that they hold at a table where no other person plays."""

    def __init__(self, instead: Request) -> None:
        super().__init__("own-table-in-the-way")
        self.instead = instead
        """The same request, which also leaves that table."""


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
    left = await _leave_own_table(host, change, server, player, request.leaving) if request.leaving else None
    play_at = partial(_play_at, host, change, origin, request, server, player)
    try:
        seen = await play_at(table)
    except RefusedByRules as refused:
        if table is None or not may_look_further(host.games[request.game], request, table, player):
            raise
        seen = await _play_elsewhere(host, change, origin, request, table, play_at, refused)
    return replace(seen, left_behind=left) if seen and left else seen


async def _play_elsewhere(
    host: Host,
    change: Change,
    origin: Origin,
    request: Request,
    tried: TableRow,
    play_at: Callable[[TableRow | None], Awaitable[TableView | None]],
    refusal: RefusedByRules,
) -> TableView | None:
    """A practice table keeps nobody from the channel's table, and that keeps nobody from practice."""
    others = [each async for each in tables_of_the_channel(host, origin, request)]
    shared = next((each for each in others if not each.is_practice), None)
    for table in others:
        if table.id != tried.id:
            try:
                return await play_at(table)
            except RefusedByRules as refused:
                refusal = refused if table is shared else refusal
    if request.verb == JOIN:
        raise refusal
    try:
        seen = await play_at(None)
    except RefusedByRules:
        if shared:
            raise refusal from None
        raise
    if shared and seen and not any(map(is_computer, seen.public.seated)):
        raise refusal
    return seen


async def _play_at(
    host: Host,
    change: Change,
    origin: Origin,
    request: Request,
    server: ServerRow,
    player: PlayerRow,
    table: TableRow | None,
) -> TableView | None:
    """With no table, at a new one. The change is as it was if the rules refuse."""
    if table is None:
        table = new_table(host, host.games[request.game], server, origin.channel_id, origin.locale)
        table.is_slow = request.is_slow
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
    buys_in = request.verb in game.commands and game.commands[request.verb].buys_in
    if table.channel_id == origin.channel_id:
        table.within, table.is_guest = origin.within, origin.is_guest
    if (buys_in or not is_playing) and request.verb != LEAVE and not table.tournament_id:
        seated.house.require_open(origin, game.name)
        seated = replace(seated, is_for_a_newcomer=True)
    if player.id in table.kept_out:
        raise Refused("kept-out")
    action = await read_request(host, seated, request, player, named)
    try:
        seen = await take_step(host, change, seated, action, request.cut, origin)
    except RefusedByRules as refused:
        action = with_the_least_named(action, request, refused)
        seen = await take_step(host, change, seated, action, request.cut, origin)
    after = state_of(table)
    await _require_allowed_seating(host, origin, seated, after, player)
    if not game.shared or game.has_practice_tables:
        await _require_free_seats(host, change, seated, action, named)
    if after.people <= {player.id}:
        table.locale = origin.own_locale
    elif not (origin.direct or origin.is_guest):  # where the table keeps its opener's language
        table.locale = origin.locale
    if request.again and _has_only_sat_down(player, seated.before, after):
        seen = replace(seen, has_joined=True)
    return seen if seen.locale == seated.locale else replace(seen, locale=seated.locale)


async def _require_allowed_seating(
    host: Host, origin: Origin, seated: SeatedTable, after: State, player: PlayerRow
) -> None:
    """What the rules cannot know of. Only their step shows whether it seats the player."""
    table = seated.table
    was_seated = player.id in seated.before.seated_people
    if table.tournament_id and not was_seated:
        raise Refused("tournament-table")
    has_no_audience = origin.is_alone or (origin.is_unseen and not table.version)
    if has_no_audience and await _waits_for_another_person(host, seated, after, player):
        raise Refused("needs-friends" if origin.is_alone else "needs-an-audience")
    if table.is_slow and player.id in after.seated_people and not (was_seated or after.is_finished):
        own_tables = await table_queries.tables_of(host.db, player.id)
        if sum(each.is_slow for each in own_tables) >= MOST_SLOW_GAMES:
            raise Refused("too-many-slow-games", most=MOST_SLOW_GAMES)


def _has_only_sat_down(player: PlayerRow, before: State, after: State) -> bool:
    is_newcomer = player.id in after.seated_people - before.seated_people
    return is_newcomer and bool(before.seated) and after.stage == before.stage


async def _waits_for_another_person(host: Host, seated: SeatedTable, after: State, player: PlayerRow) -> bool:
    """Whether the step has made a challenge, or has sat the player where too few sit for a deal."""
    game, before = seated.game, seated.before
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
    people = [seat.player_id for seat in taken if seat.player_id in seated.players]
    for held in await table_queries.seats_of(host.db, people):
        if held.table_id in change.seating or replace(held, table_id=table.id) not in taken:
            continue
        there = await table_queries.table_by_id(host.db, held.table_id)
        is_alone_there = there and state_of(there).seated_people == {action.player}
        if is_alone_there and (table.version or seated.game.shared):
            # A person who was named has led to this table, which the button names itself.
            arguments = {name: value for name, value in action.arguments.items() if name not in named}
            table_id, stage = table.id if table.version else 0, seated.before.stage
            instead = Request(
                table.game, action.verb, arguments, table_id=table_id, stage=stage, leaving=held.table_id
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
    return Request(game.name, own.verb, arguments, again=True, is_slow=finished.is_slow)
