"""What a server's admins can do and see. The caller has checked that the person is one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.host.amount import Amount
from bot.host.core import PAGE, Host, Origin, Page, Person, Refused, page_of, rows_before
from bot.host.scores import periods
from bot.host.settings import WHOLE_SERVER, Season, ServerSettings
from bot.host.tables import unattended
from bot.host.tournaments import entering
from bot.host.wallets import (
    admin_of,
    admit,
    admit_other,
    find_server,
    find_wallet,
    log_action,
    log_receipt,
    profile_of,
    profiles_by_id,
    require_room,
    season_of,
    settings_of,
)
from bot.match.view import Profile, TableView
from bot.store.change import Change
from bot.store.queries import find
from bot.store.queries import house as house_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.rows import FlowRow, MoveRow, PlayerRow, ServerRow, TableRow, TournamentRow


@dataclass(frozen=True)
class Adjustment:
    person: Profile
    chips: int
    balance: int


async def amend(host: Host, origin: Origin, edit: Callable[[ServerSettings], Mapping[str, object]]) -> Season:
    async def decide(change: Change) -> Season:
        found = await find_server(host.db, origin.server_id)
        server = found or ServerRow(origin.server_id, origin.direct, has_bot=origin.has_bot)
        if changes := edit(settings_of(server)):
            server.settings = {**server.settings, **changes}
            settings = settings_of(server)
            if settings.smallest_bet > settings.largest_bet:
                raise Refused("limits-crossed", smallest=settings.smallest_bet, largest=settings.largest_bet)
            change.save(server)
            change.added.append(MoveRow(origin.id, server.id, None, change.now, "settings"))  # a receipt
            log_action(change, origin, "settings", settings=dict(changes))
            for tournament in await tournament_queries.unfinished(host.db, server.id):
                change.woken[tournament.id] = change.now  # its message says whether it is still allowed
        return season_of(server)

    return await host.transact(origin, decide)


async def drop_deleted_channels(host: Host, server_id: int, existing: Collection[int]) -> None:
    """Takes channels that no longer exist off every list. An empty allowed list allows every channel."""

    def remaining(places: list[int]) -> list[int]:
        return [place for place in places if place in existing or place == WHOLE_SERVER]

    async def decide(change: Change) -> None:
        server = await find_server(host.db, server_id)
        settings = settings_of(server)
        lists = {
            "channels": remaining(settings.channels),
            "no_betting_in": remaining(settings.no_betting_in),
            "games_off": {game: left for game, off in settings.games_off.items() if (left := remaining(off))},
        }
        changes = {name: value for name, value in lists.items() if value != getattr(settings, name)}
        if server and changes:
            server.settings = {**server.settings, **changes}
            change.save(server)

    await host.transact(None, decide)


async def adjust(
    host: Host, origin: Origin, person: Person, is_member: bool, amount: Amount, take: bool, why: str
) -> Adjustment:
    """Grants or takes chips. A share, such as `half`, is of that player's balance.

    Taking from somebody who is no longer a member also takes them off the rankings, until they play again.
    """
    name = "take" if take else "grant"
    if amount.limit == "max" and not take:  # the house has no end of chips
        raise Refused("amount-no-limit")

    async def decide(change: Change) -> Adjustment:
        server, admin = await admit(host, change, origin)
        if is_member:
            player = await admit_other(host, change, server, admin, person)
        else:
            player = await _leavers_wallet(host, server, person)
        chips = amount.of(player.balance)
        if take and not is_member:
            change.set_left(player, True)
            if amount.percent:  # so that `all` works on an empty wallet
                chips = min(chips, player.balance)
        log_action(change, origin, name, player, chips=chips)
        if not take:
            require_room(player, chips)
            change.transfer(None, player, chips, "grant", why)
        elif chips <= player.balance:
            change.transfer(player, None, chips, "take", why)
        else:
            raise Refused("they-have-fewer", name=player.name, balance=player.balance)
        log_receipt(change, origin, admin, name)
        return Adjustment(profile_of(player), chips, player.balance)

    return await host.transact(origin, decide)


async def _leavers_wallet(host: Host, server: ServerRow, person: Person) -> PlayerRow:
    player = await find_wallet(host.db, server.id, person.user_id)
    if player is None:
        raise Refused("not-a-member", name=person.name)
    return player


async def close_tables(host: Host, origin: Origin, game: str | None) -> tuple[Season, int, int]:
    """Returns how many tables were closed, and the chips paid out."""

    async def decide(change: Change) -> tuple[Season, int, int]:
        server, admin = await admit(host, change, origin)
        here = await table_queries.open_tables(host.db, server.id, channel_id=origin.channel_id)
        chosen = [table for table in here if game in (None, table.game)]
        if not chosen:
            raise Refused("nothing-to-close")
        escrow = sum(table.balance for table in chosen)
        log_action(change, origin, "close", tables=len(chosen), channel=origin.channel_id)
        await unattended.close_without_rules(host.db, change, chosen, "admin", admin)
        log_receipt(change, origin, admin, "close")
        return season_of(server), len(chosen), escrow

    return await host.transact(origin, decide)


async def unseat(host: Host, origin: Origin, person: Person) -> list[TableView]:
    """From the tables and the tournament of this channel and its threads. Returns those tables."""

    async def log(change: Change) -> tuple[int, list[TournamentRow], list[TableRow]]:
        _, admin = await admit(host, change, origin)
        player = await find_wallet(host.db, origin.server_id, person.user_id)
        entered = await entering.entered_by(host.db, player) if player else []
        seated = await table_queries.tables_of(host.db, player.id) if player else []
        tournaments = [each for each in entered if each.channel_id in (origin.channel_id, origin.parent_id)]
        tables = [each for each in seated if origin.channel_id in each.places]
        if not (player and (entered or seated)):
            raise Refused("seated-nowhere", name=person.name)
        if not (tournaments or tables):
            elsewhere = {each.channel_id for each in entered} | {each.channel_id for each in seated}
            raise Refused("seated-in", name=person.name, channels=sorted(elsewhere)[:PAGE])
        log_action(change, origin, "unseat", player, channel=origin.channel_id)
        log_receipt(change, origin, admin, "unseat")
        return player.id, tournaments, tables

    return await remove_from(host, *await host.transact(origin, log))


async def remove_from(
    host: Host, player_id: int, tournaments: Iterable[TournamentRow], tables: Iterable[TableRow]
) -> list[TableView]:
    """As if the player had left each. Returns the tables as they then stand."""
    left = [table for each in tournaments for table in await entering.remove(host, each.id, player_id)]
    for table in tables:
        if shown := await unattended.unseat(host, unattended.key_of(table), player_id):
            left.append(shown)
    return left


@dataclass(frozen=True)
class Logged:
    at: int
    admin: Profile
    action: str
    details: dict[str, Any]
    person: Profile | None
    """Whose wallet it changed."""


async def read_log(host: Host, server_id: int, page: int) -> Page[Logged]:
    actions = await house_queries.latest_actions(host.db, server_id, rows_before(page), PAGE + 1)
    people = await profiles_by_id(host.db, {each.player_id for each in actions if each.player_id})
    logged = [
        Logged(each.at, admin_of(each), each.action, each.details, people.get(each.player_id or 0))
        for each in actions
    ]
    return page_of(page, logged)


@dataclass(frozen=True)
class Played:
    game: str
    plays: int
    players: int
    plays_this_week: int
    players_this_week: int


@dataclass(frozen=True)
class HouseFlow:
    game: str
    reason: str
    """Empty for a game."""
    paid: int
    taken: int


@dataclass(frozen=True)
class Stats:
    games: list[Played]
    flows: list[HouseFlow]
    """Both have the largest first."""

    @property
    def chips(self) -> int:
        """In all wallets and on all tables."""
        return sum(flow.paid - flow.taken for flow in self.flows)


async def read_stats(host: Host, server_id: int) -> Stats:
    always = await house_queries.games_played(host.db, server_id, periods.ALWAYS.name)
    this_week = await house_queries.games_played(host.db, server_id, periods.week(host.now()).name)
    games = [Played(game, *counts, *this_week.get(game, (0, 0))) for game, counts in always.items()]
    found = await find(host.db, FlowRow, server_id=server_id)
    flows = [HouseFlow(each.game, each.reason, each.paid, each.taken) for each in found]
    return Stats(
        sorted(games, key=lambda each: (-each.plays, each.game)),
        sorted(flows, key=lambda each: (-each.paid - each.taken, each.game, each.reason)),
    )
