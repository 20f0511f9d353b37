"""Which table a request goes to."""

from collections.abc import AsyncIterator, Iterable

from bot.host.core import Host, Origin, Person, Refused
from bot.host.seated import state_of
from bot.host.tables.request import Request
from bot.match.context import EVERYONE, JOIN, LEAVE, LOOK, Player
from bot.match.game import Game
from bot.store.queries import tables as table_queries
from bot.store.queries.tables import Loaded
from bot.store.rows import PlayerRow, TableRow


class WouldGiveUpASlowGame(Refused):
    """The command may have been meant for a live game that has just ended."""

    def __init__(self, game: str, table_id: int) -> None:
        super().__init__("resigning-a-slow-game")
        self.game, self.table_id = game, table_id


async def find_table(host: Host, origin: Origin, request: Request) -> tuple[Loaded, TableRow | None]:
    loaded, table = await _find_here(host, origin, request)
    if table is None and loaded.player and not request.table_id:
        await _require_no_heat_below(host, origin, request, loaded.player)
    return loaded, table


async def _require_no_heat_below(host: Host, origin: Origin, request: Request, player: PlayerRow) -> None:
    """Whoever types in a tournament's channel must not hear that they have no game while their clock runs."""
    game = host.games[request.game]
    if not game.tournament or any(each.verb == request.verb for each in game.openings):
        return
    for table in await table_queries.heats_of(host.db, player.id):
        if table.game == game.name and origin.channel_id in table.within:
            raise Refused("table-in-a-thread", channels=[table.channel_id])


async def _find_here(host: Host, origin: Origin, request: Request) -> tuple[Loaded, TableRow | None]:
    server, user = origin.server_id, origin.person.user_id
    if request.table_id:
        loaded = await table_queries.load_by_table(host.db, server, user, request.table_id)
        is_of_that_game = loaded.table and loaded.table.game == request.game
        return loaded, loaded.table if is_of_that_game else None
    game = host.games[request.game]
    goes_by_seat = not game.shared or game.has_practice_tables
    loaded = await table_queries.load_by_seat(
        host.db, server, user, origin.channel_id, game.name, not goes_by_seat
    )
    if game.has_practice_tables:
        own = next((each for each in loaded.tables.values() if each.id != request.leaving), None)
        return loaded, own or await anext(tables_of_the_channel(host, origin, request), None)
    opponent: Player = EVERYONE
    for other in request.arguments.values():
        if isinstance(other, Person) and loaded.player:
            # The person named may have asked first. Their table is then the one that waits for an answer.
            theirs = await table_queries.load_by_seat(
                host.db, server, other.user_id, origin.channel_id, game.name
            )
            opponent = theirs.player.id if theirs.player else 0
            for table in theirs.tables.values():
                if table.is_slow == request.is_slow and loaded.player.id in state_of(table).people:
                    return loaded, table
    command = game.commands.get(request.verb)
    kinds = command.seats if command else game.seats
    if request.is_slow:  # which is a new table, unless the same challenge is waiting already
        same = (each for each in loaded.tables.values() if each.is_slow and invited_to(each) == opponent)
        return loaded, next(same, None)
    live = next((loaded.tables[kind] for kind in kinds if kind in loaded.tables), None)
    if live or not loaded.player or any(each.verb == request.verb for each in game.openings):
        return loaded, live
    return loaded, _slow_table(loaded.tables.values(), loaded.player, request)


def invited_to(duel: TableRow) -> Player | None:
    """While its challenge waits."""
    return state_of(duel).facts.one("invitation").get("player")


def _slow_table(tables: Iterable[TableRow], player: PlayerRow, request: Request) -> TableRow | None:
    """For a command with no live game to go to: their only slow one, or the only one that waits for them."""
    slow = sorted((table for table in tables if table.is_slow), key=lambda table: table.deadline or 0)
    waiting = [table for table in slow if state_of(table).facts.one("turn").get("player") == player.id]
    challenges = [table for table in slow if invited_to(table)]
    if challenges and request.verb == LEAVE:  # withdrawing the latest costs nothing
        return challenges[-1]
    meant = waiting if waiting and request.verb != LEAVE else slow
    if len(meant) > 1 and request.verb != LOOK:
        raise Refused("which-table")
    if meant and request.verb == LEAVE:
        raise WouldGiveUpASlowGame(request.game, meant[0].id)
    return next(iter(meant), None)


async def tables_of_the_channel(host: Host, origin: Origin, request: Request) -> AsyncIterator[TableRow]:
    """The one that it shares, or else a practice table. A tap on Rematch may be meant for either."""
    channel, game = origin.channel_id, request.game
    shared = await table_queries.load_by_seat(host.db, origin.server_id, 0, channel, game, shared=True)
    for table in shared.tables.values():
        if table.id != request.leaving:
            yield table
    if request.again or not shared.tables:
        practice = await table_queries.practice_table(host.db, channel, game)
        if practice and practice.id != request.leaving:
            yield practice


def may_look_further(game: Game, request: Request, refusing: TableRow, player: PlayerRow) -> bool:
    """Whether it asks for a seat, of somebody who has none at this table or only practises there alone."""
    asks_for_a_seat = request.verb == JOIN or any(each.verb == request.verb for each in game.openings)
    if request.table_id or not (game.has_practice_tables and asks_for_a_seat):
        return False
    people = state_of(refusing).seated_people
    return player.id not in people or (refusing.is_practice and len(people) == 1)
