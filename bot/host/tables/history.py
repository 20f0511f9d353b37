"""Reading a past hand or game from what its moves told. No rule runs, so no later figure can get in."""

from bot.facts import Facts
from bot.host.core import Host, Origin, Refused
from bot.host.tables.finding import find_table
from bot.host.tables.request import Request
from bot.host.wallets import profiles_by_id
from bot.match.context import EVERYONE, LOOK
from bot.match.game import Game
from bot.match.history import History, HistoryKey
from bot.match.state import State
from bot.match.view import view
from bot.store.queries import history as history_queries
from bot.store.rows import HistoryRow

MOST_STEPS = 1000


async def find_history(host: Host, origin: Origin, game: Game, hand: int | None) -> HistoryKey:
    """At the player's table, or else in their channel. Where there are no decks, `hand` counts games back."""
    loaded, table = await find_table(host, origin, Request(game.name, LOOK))
    reader, found = loaded.player.id if loaded.player else 0, None
    if table and (game.sealed or not hand) and (table.decks or not game.sealed):
        found = await history_queries.at_table(host.db, table.id, hand or 0)
    if found is None:
        which = {"number": hand or 0} if game.sealed else {"skipped": (hand or 1) - 1}
        found = await history_queries.latest(host.db, origin.channel_id, game.name, reader, **which)
    if found is None:
        raise Refused("past-unknown" if hand else "past-none")
    return _key(found)


async def history_at(host: Host, table_id: int, at: int) -> HistoryKey:
    """The one that a table had come to by that time."""
    found = await history_queries.under_way(host.db, table_id, at)
    if found is None:
        raise Refused("past-gone")
    return _key(found)


async def read_history(host: Host, origin: Origin, game: Game, key: HistoryKey) -> History:
    """The number 0 stands for the table's latest."""
    loaded, table = await find_table(host, origin, Request(game.name, LOOK, table_id=key.table_id))
    reader = loaded.player.id if loaded.player else 0
    row = table and await history_queries.at_table(host.db, table.id, key.number)
    if not row or row.reader_id not in (0, reader):
        raise Refused("past-gone")
    until = await history_queries.following(host.db, row)
    told = await history_queries.told(host.db, row, until, game.version, MOST_STEPS + 1)
    steps = [view(game, State(Facts(facts)), reader or EVERYONE) for facts in told[-MOST_STEPS:]]
    if not steps:
        raise Refused("past-gone")
    named = State(Facts(each for step in steps for each in step.facts)).people
    earlier, later = await history_queries.neighbours(host.db, row, reader)
    return History(
        game=game,
        key=_key(row),
        at=row.at,
        steps=steps,
        is_whole=len(told) <= MOST_STEPS,
        people=await profiles_by_id(host.db, named),
        earlier=_key(earlier) if earlier else None,
        later=_key(later) if later else None,
        was_closed=bool(table and not table.facts and until is None),
    )


def _key(row: HistoryRow) -> HistoryKey:
    return HistoryKey(row.table_id, row.number)
