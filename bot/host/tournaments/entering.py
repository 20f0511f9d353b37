"""What people do to a tournament: open it, enter it, leave it, start it and cancel it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.host.core import Host, Origin, Refused
from bot.host.tables.unattended import key_of, unseat
from bot.host.tournaments.bracket import Heat
from bot.host.tournaments.loaded import LoadedTournament, TournamentView, change_tournament
from bot.host.wallets import admit, find_server, log_action, log_receipt, players_in
from bot.limits import DAY
from bot.match.context import CEILING
from bot.match.view import TableView
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.rows import PlayerRow, TournamentRow, new_id

MOST_ENTRANTS = 128
MOST_IN_A_SERVER = 10
SIGN_UP_LASTS = DAY


@dataclass(frozen=True)
class Terms:
    game: str
    entry: int = 0
    prize: int = 0
    starts_at: int | None = None


async def open_sign_up(host: Host, origin: Origin, terms: Terms, is_admin: bool = False) -> TournamentView:
    """The opener does not enter by opening it. The caller has checked that a prize is an admin's."""

    async def decide(change: Change) -> TournamentView:
        server, opener = await admit(host, change, origin)
        # Read first, so that the number of one that is opened meanwhile collides with this one's.
        last = await tournament_queries.latest(host.db, server_id=server.id)
        others = await tournament_queries.unfinished(host.db, server.id)
        if any(each.channel_id == origin.channel_id for each in others):
            raise Refused("tournament-under-way")
        if not is_admin and (own := [each.channel_id for each in others if each.opener_id == opener.id]):
            raise Refused("one-tournament-each", channels=own)
        if len(others) >= MOST_IN_A_SERVER:
            channels = [each.channel_id for each in others]
            raise Refused("too-many-tournaments", most=MOST_IN_A_SERVER, channels=channels)
        row = TournamentRow(
            id=new_id(),
            server_id=server.id,
            number=last.number + 1 if last else 1,
            channel_id=origin.channel_id,
            within=origin.within,
            shard_key=server.shard_key,
            game=terms.game,
            locale=origin.locale,
            opener_id=opener.id,
            entry=terms.entry,
            prize=terms.prize,
            deadline=terms.starts_at or change.now + SIGN_UP_LASTS,
            is_scheduled=terms.starts_at is not None,
        )
        tournament = LoadedTournament.of(host, change, server, row)
        tournament.require_allowed()
        if not is_admin:
            tournament.require_able_to_stake(opener)
        tournament.save()
        change.save(server)  # so that a new season cannot slip past
        log_receipt(change, origin, opener, "tournament-open")
        if terms.prize:
            log_action(change, origin, "tournament-open", number=row.number, chips=terms.prize)
        return await tournament.view()

    return await host.transact(origin, decide)


async def join(host: Host, origin: Origin, tournament_id: int = 0) -> TournamentView:
    async def enter(tournament: LoadedTournament, player: PlayerRow) -> None:
        row = tournament.row
        if player.id in row.entrants:
            raise Refused("already-entered")
        if tournament.rounds:
            raise Refused("tournament-started")
        if len(row.entrants) >= MOST_ENTRANTS:
            raise Refused("tournament-full", most=MOST_ENTRANTS)
        tournament.require_allowed()
        tournament.require_able_to_stake(player)
        if player.balance < row.entry:
            raise Refused("too-few-chips", chips=row.entry, balance=player.balance)
        if row.entry and player.balance >= CEILING:
            raise Refused("at-ceiling", chips=CEILING)
        row.entrants = [*row.entrants, player.id]
        tournament.change.transfer(player, row, row.entry, "tournament-entry")
        tournament.change.save(player)  # so that an erasure cannot slip past
        tournament.save()

    return await _act(host, origin, tournament_id, "tournament-join", enter)


async def leave(
    host: Host, origin: Origin, tournament_id: int = 0, may_forfeit: bool = False
) -> tuple[TournamentView, list[TableView]]:
    """With any table that the player gave up."""

    async def withdraw(tournament: LoadedTournament, player: PlayerRow) -> None:
        if not is_in(tournament.row, player.id):
            raise Refused("not-entered")
        if tournament.rounds and not may_forfeit:
            raise WouldForfeit(tournament.row.id)
        tournament.withdraw(player)

    left = await _act(host, origin, tournament_id, "tournament-leave", withdraw)
    return left, await _unseat(host, left.id, left.player_of(origin.person.user_id)) if left.rounds else []


class WouldForfeit(Refused):
    def __init__(self, tournament_id: int) -> None:
        super().__init__("leaving-forfeits")
        self.tournament_id = tournament_id


async def start(host: Host, origin: Origin, is_admin: bool, tournament_id: int = 0) -> TournamentView:
    async def begin(tournament: LoadedTournament, player: PlayerRow) -> None:
        if tournament.rounds:
            raise Refused("tournament-started")
        if not (is_admin or player.id == tournament.row.opener_id):
            raise Refused("not-the-organiser")
        tournament.require_allowed()
        if tournament.row.is_scheduled and not is_admin:  # or they could start it while the others sleep
            raise Refused("tournament-scheduled", until=tournament.row.deadline)
        await tournament.start()

    return await _act(host, origin, tournament_id, "tournament-start", begin)


async def cancel(host: Host, origin: Origin, is_admin: bool, tournament_id: int) -> TournamentView:
    async def call_off(tournament: LoadedTournament, player: PlayerRow) -> None:
        if not (is_admin or player.id == tournament.row.opener_id):
            raise Refused("not-the-organiser")
        if tournament.rounds and not is_admin:  # or an opener who is losing could take their entry back
            raise Refused("only-admins-cancel")
        if is_admin:
            log_action(tournament.change, origin, "tournament-cancel", number=tournament.row.number)
        await tournament.call_off("cancelled")

    return await _act(host, origin, tournament_id, "tournament-cancel", call_off)


async def read(host: Host, origin: Origin, tournament_id: int = 0) -> TournamentView:
    """The channel's latest, also if it is over."""
    row, server = await _find(host.db, origin, tournament_id), await find_server(host.db, origin.server_id)
    assert server
    return await LoadedTournament.of(host, Change(host.now()), server, row).view()


async def remove(host: Host, tournament_id: int, player_id: int) -> list[TableView]:
    """As if they had left, for an admin or for their erasure. Returns any table that they gave up."""

    async def withdraw(tournament: LoadedTournament) -> None:
        if is_in(tournament.row, player_id):
            players = await players_in(host.db, tournament.change, [player_id])
            tournament.withdraw(players[player_id])

    await change_tournament(host, tournament_id, withdraw)
    return await _unseat(host, tournament_id, player_id)


async def entered_by(db: Database, player: PlayerRow) -> list[TournamentRow]:
    return [
        each for each in await tournament_queries.unfinished(db, player.server_id) if is_in(each, player.id)
    ]


def is_in(row: TournamentRow, player_id: int) -> bool:
    """Whether they have entered it, and have neither left nor been put out."""
    if row.ending or player_id not in row.entrants or player_id in row.withdrawn:
        return False
    if not row.rounds:
        return True
    return any(Heat(**heat).keeps(player_id) for heat in row.rounds[-1])


async def _unseat(host: Host, tournament_id: int, player_id: int) -> list[TableView]:
    """Should the bot stop before this, their clock runs out instead."""
    tables = await table_queries.tables_of(host.db, player_id)
    left = [
        await unseat(host, key_of(each), player_id) for each in tables if each.tournament_id == tournament_id
    ]
    return [table for table in left if table]


async def _act(
    host: Host,
    origin: Origin,
    tournament_id: int,
    name: str,
    act: Callable[[LoadedTournament, PlayerRow], Awaitable[None]],
) -> TournamentView:
    tournament_id = (await _find(host.db, origin, tournament_id)).id

    async def decide(change: Change) -> TournamentView:
        server, player = await admit(host, change, origin)
        tournament = LoadedTournament.of(host, change, server, await _find(host.db, origin, tournament_id))
        if tournament.row.ending:
            raise Refused("tournament-over")
        change.save(player)  # so that it is the one row of theirs in the change
        log_receipt(change, origin, player, name)
        await act(tournament, player)
        return await tournament.view()

    async with host.channel_locks[tournament_id]:  # or a crowd that taps Join would keep colliding
        return await host.transact(origin, decide)


async def _find(db: Database, origin: Origin, tournament_id: int) -> TournamentRow:
    """A button's, or else that of the channel or of the thread's parent."""
    which = {"id": tournament_id} if tournament_id else {"channel_id": origin.parent_id or origin.channel_id}
    row = await tournament_queries.latest(db, **which)
    if row is None or row.server_id != origin.server_id:
        raise Refused("no-tournament")
    return row
