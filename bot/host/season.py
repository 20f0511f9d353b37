"""A new season: every tournament and table is closed, and every wallet is set to the starting chips.

That is done in small transactions, so that other servers play on. Meanwhile the server's row is marked.
The mark holds back the server's own commands, and tells a restarted bot that there is work left.
"""

from dataclasses import dataclass

from bot.host.core import Host, Origin, Refused, Shards, is_on_shards
from bot.host.scores import periods, rankings
from bot.host.scores.rankings import Ranked
from bot.host.settings import Season
from bot.host.tables.unattended import close_without_rules
from bot.host.tournaments.loaded import LoadedTournament
from bot.host.wallets import admit, find_server, log_action, log_receipt, season_of, settings_of
from bot.store.change import Change
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import ServerRow, TitleRow

TABLES_AT_A_TIME = 25
WALLETS_AT_A_TIME = 250


@dataclass(frozen=True)
class NewSeason:
    server_id: int
    season: Season
    channel_id: int
    """Where it was asked for."""
    podium: list[Ranked]
    """Of the season before."""


async def start_season(host: Host, origin: Origin, ending: int) -> NewSeason:
    """The caller has checked that the person is an admin."""

    async def mark(change: Change) -> ServerRow:
        server, admin = await admit(host, change, origin)
        if server.season != ending:
            raise Refused("season-over")
        server.season += 1
        server.new_season_channel_id = origin.channel_id
        change.save(server)
        log_receipt(change, origin, admin, "season")
        log_action(change, origin, "season", number=server.season)
        return server

    async with host.season_locks[origin.server_id]:
        server = await host.transact(origin, mark)
        await _reset_server(host, server.id)
    return await _news(host, server, origin.channel_id)


async def interrupted(host: Host, shards: Shards) -> list[int]:
    """The servers whose new season is not finished."""
    servers = await wallet_queries.servers_starting_a_season(host.db)
    return [server.id for server in servers if is_on_shards(server.shard_key, shards)]


async def resume_season(host: Host, server_id: int) -> NewSeason | None:
    """Finishes what a crash or a fault of the database interrupted. None if nothing was left to do."""
    async with host.season_locks[server_id]:
        server = await find_server(host.db, server_id)
        if server is None or server.new_season_channel_id is None:
            return None
        await _reset_server(host, server_id)
    return await _news(host, server, server.new_season_channel_id)


async def _news(host: Host, server: ServerRow, channel_id: int) -> NewSeason:
    ended = periods.season(server.season - 1)
    podium = await rankings.podium(host.db, server.id, ended, rankings.figures_of_winnings)
    return NewSeason(server.id, season_of(server), channel_id, podium)


async def _reset_server(host: Host, server_id: int) -> None:
    more = True
    while more:
        more = await host.transact(None, lambda change: _reset_some(host, change, server_id))


async def _reset_some(host: Host, change: Change, server_id: int) -> bool:
    """Returns whether there was anything to do.

    Each batch looks afresh, and so also finds what a command wrote just as the season began.
    """
    server = await find_server(host.db, server_id)
    if server is None or server.new_season_channel_id is None:
        return False
    starting_chips = settings_of(server).starting_chips
    if tournaments := await tournament_queries.unfinished(host.db, server.id):
        await LoadedTournament.of(host, change, server, tournaments[0]).call_off("season")
    elif still_open := await table_queries.open_tables(host.db, server.id, TABLES_AT_A_TIME):
        await close_without_rules(host.db, change, still_open, "season")
    elif players := await wallet_queries.players_without(
        host.db, server.id, starting_chips, WALLETS_AT_A_TIME
    ):
        for player in players:
            excess = player.balance - starting_chips
            source, target = (player, None) if excess > 0 else (None, player)
            change.transfer(source, target, abs(excess), "season")
    else:
        ended = server.season - 1
        for each in await rankings.champions(host.db, server.id, periods.season(ended)):
            change.added.append(
                TitleRow(server.id, "season", ended, each.player_id, each.score, 0, change.now)
            )
        server.new_season_channel_id = None
        change.save(server)
    return True
