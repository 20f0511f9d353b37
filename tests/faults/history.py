"""Every stored table, played again from its log. The checks learn from it what was true after each move."""

import functools
from dataclasses import dataclass
from unittest.mock import patch

from bot.engine.environment import Environment
from bot.games import load_games
from bot.host.replay.rerun import Replayed, run_again
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import TableRow
from tests.faults.rig import sender


@functools.cache
def games():
    return load_games()


@dataclass(frozen=True)
class History:
    table: TableRow
    steps: list[Replayed]


async def histories(rig):
    """One at a time, since a long run's would not fit in memory. No table may be in play meanwhile."""
    erased = set(await rig.column("SELECT id FROM players WHERE user_id IS NULL"))
    async with Database(rig.database_url, read_only=True) as db:
        for table_id in await rig.column("SELECT id FROM tables"):
            table = await table_queries.table_by_id(db, table_id)
            moves = await table_queries.moves_at(db, table_id)
            newest_first = await wallet_queries.ledger(db, table_id)
            # The trace of each rule is for people to read, and makes a replay ten times as slow.
            with patch.object(Environment, "trace", lambda _: []):
                steps = list(run_again(games()[table.game], table, moves, newest_first[::-1], erased))
            yield History(table, steps)


async def owners(rig):
    """Whose each wallet is, or was before its erasure, by who sent its moves."""
    senders = {each.id: sender(each) for each in (*rig.sent, *rig.asked)}
    moves = await rig.sql("SELECT id, player_id FROM moves WHERE id > 0")
    return {wallet: senders[move] for move, wallet in moves if move in senders}
