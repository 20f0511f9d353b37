"""A player's own tables and tournaments in one server, and where they are awaited."""

from dataclasses import dataclass

from bot.host.core import Host, Origin
from bot.host.seated import game_of, load_people
from bot.host.tables.finding import invited_to
from bot.host.tournaments.entering import entered_by
from bot.match.context import EVERYONE, Player
from bot.match.view import TableView
from bot.store.queries import tables as table_queries

MOST_LISTED = 15
MOST_CHALLENGES_READ = 200


@dataclass(frozen=True)
class OwnTable:
    table: TableView
    others: list[Player]
    is_own_turn: bool
    is_slow: bool
    deadline: int


@dataclass(frozen=True)
class OwnTournament:
    game: str
    number: int
    channel_id: int


@dataclass(frozen=True)
class Engagements:
    tables: list[OwnTable]
    """Those where it is their turn come first, and of those the most urgent."""
    unlisted: int
    tournaments: list[OwnTournament]


async def engagements(host: Host, origin: Origin) -> Engagements:
    loaded = await table_queries.load_by_seat(host.db, origin.server_id, origin.person.user_id)
    server, player = loaded.server, loaded.player
    if server is None or player is None:
        return Engagements([], 0, [])
    rows = await table_queries.tables_of(host.db, player.id)
    challenges = await table_queries.slow_challenges(host.db, server.id, MOST_CHALLENGES_READ)
    rows += [row for row in challenges if invited_to(row) == player.id]
    rows.sort(key=lambda row: (not row.is_slow, not row.settings, row.deadline))
    tables = []
    for row in rows[:MOST_LISTED]:
        if game := game_of(host, row):
            table = await (await load_people(host, game, server, row, player)).look(host, player)
            invited = invited_to(row) if row.is_slow else None
            is_own_turn = player.id in (table.own.to_move, invited, *table.own.awaited)
            others = [
                each for each in (*table.own.seated, invited) if each and each not in (player.id, EVERYONE)
            ]
            tables.append(OwnTable(table, others, is_own_turn, row.is_slow, row.deadline or 0))
    tables.sort(key=lambda each: (not each.is_own_turn, each.deadline))
    entries = [
        OwnTournament(each.game, each.number, each.channel_id) for each in await entered_by(host.db, player)
    ]
    return Engagements(tables, len(rows) - len(tables), entries)
