"""Players, their ledgers, and the servers that they play in."""

from collections.abc import Collection
from itertools import cycle

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.queries import load, load_first, select
from bot.store.rows import ErasureRow, MoveRow, PlayerRow, ServerRow, TransferRow
from bot.store.schema import erasures, moves, players, servers, transfers

# Every move at a table of several reads its players, so that query has a fixed number of places.
_PLACES = [f"id{place}" for place in range(10)]
_FEW_PLAYERS = select(PlayerRow).where(players.c.id.in_([sa.bindparam(place) for place in _PLACES]))


async def players_by_id(db: Database, ids: Collection[int]) -> list[PlayerRow]:
    if not ids:
        return []
    if len(ids) > len(_PLACES):
        return await load(db, PlayerRow, select(PlayerRow).where(players.c.id.in_(ids)))
    rows = await db.hot_rows(_FEW_PLAYERS, **dict(zip(_PLACES, cycle(ids), strict=False)))
    return [PlayerRow(*row) for row in rows]


async def players_without(db: Database, server: int, balance: int, most: int) -> list[PlayerRow]:
    """Some who hold another balance. Each side is read by itself, so that the index skips the rest."""
    query = select(PlayerRow).where(players.c.server_id == server, players.c.user_id.is_not(None)).limit(most)
    richer = await load(db, PlayerRow, query.where(players.c.balance > balance))
    return richer or await load(db, PlayerRow, query.where(players.c.balance < balance))


async def move_by_id(db: Database, move: int) -> MoveRow | None:
    return await load_first(db, MoveRow, select(MoveRow).where(moves.c.id == move))


async def erasures_by_digest(db: Database, *digests: str) -> dict[str, ErasureRow]:
    found = await load(db, ErasureRow, select(ErasureRow).where(erasures.c.digest.in_(digests)))
    return {erasure.digest: erasure for erasure in found}


async def ledger(db: Database, account: int, most: int | None = None) -> list[TransferRow]:
    """An account's transfers, newest first. Each side is cut short on its own index before they merge."""
    sides = [
        sa.select(transfers.c.id)
        .where(side == account)
        .order_by(transfers.c.id.desc())
        .limit(most)
        .subquery()
        for side in (transfers.c.source, transfers.c.target)
    ]
    ids = sa.union_all(*(sa.select(side.c.id) for side in sides))
    query = select(TransferRow).where(transfers.c.id.in_(ids)).order_by(transfers.c.id.desc()).limit(most)
    return await load(db, TransferRow, query)


# The rest cross servers: they serve a person's own data, or whoever runs the bot.


async def players_of_user(db: Database, user: int) -> list[PlayerRow]:
    return await load(db, PlayerRow, select(PlayerRow).where(players.c.user_id == user))


async def servers_starting_a_season(db: Database) -> list[ServerRow]:
    return await load(db, ServerRow, select(ServerRow).where(servers.c.new_season_channel_id > 0))
