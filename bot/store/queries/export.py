"""All of a player's history, oldest first, in pages that hold neither the database nor the loop for long."""

from collections.abc import AsyncIterator
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.queries import columns, load, select
from bot.store.rows import AdminActionRow, MoveRow, PlayerRow, ResultRow, TournamentRow, TransferRow
from bot.store.schema import admin_actions, moves, results, tournaments, transfers

ROWS_IN_A_PAGE = 500
TOURNAMENTS_IN_A_PAGE = 20
Row = TypeVar("Row", MoveRow, AdminActionRow, TournamentRow)


async def ledger_pages(db: Database, player: PlayerRow) -> AsyncIterator[list[TransferRow]]:
    later = sa.select(transfers.c.id).where(transfers.c.id > sa.bindparam("after"))
    later = later.order_by(transfers.c.id).limit(ROWS_IN_A_PAGE)
    # Each side is cut short on its own index before they merge.
    sides = [later.where(side == player.id).subquery() for side in (transfers.c.source, transfers.c.target)]
    ids = sa.union_all(*(sa.select(side.c.id) for side in sides))
    query = sa.select(transfers.c.id, *columns(TransferRow)).where(transfers.c.id.in_(ids))
    query = query.order_by(transfers.c.id).limit(ROWS_IN_A_PAGE)
    last_id = 0
    while rows := await db.rows(query, after=last_id):
        yield [TransferRow(*values) for _, *values in rows]
        last_id = rows[-1].id


def move_pages(db: Database, player: PlayerRow) -> AsyncIterator[list[MoveRow]]:
    """A player's move has its interaction's id, and those grow with time."""
    query = select(MoveRow).filter_by(server_id=player.server_id, player_id=player.id)
    return _by_id(db, MoveRow, query, moves.c.id)


def action_pages(db: Database, user: int) -> AsyncIterator[list[AdminActionRow]]:
    return _by_id(db, AdminActionRow, select(AdminActionRow).filter_by(user_id=user), admin_actions.c.id)


async def tournament_pages(db: Database, player: PlayerRow) -> AsyncIterator[list[TournamentRow]]:
    """Those that the player opened or entered."""
    query = select(TournamentRow).filter_by(server_id=player.server_id)
    async for page in _by_id(db, TournamentRow, query, tournaments.c.number, TOURNAMENTS_IN_A_PAGE):
        if own := [each for each in page if player.id in (each.opener_id, *each.entrants, *each.turned_away)]:
            yield own


async def result_pages(db: Database, player: PlayerRow) -> AsyncIterator[list[ResultRow]]:
    order = (results.c.at, results.c.id)
    query = sa.select(results.c.id, *columns(ResultRow)).order_by(*order).limit(ROWS_IN_A_PAGE)
    query = query.filter_by(server_id=player.server_id, player_id=player.id)
    last = (0, 0)
    while rows := await db.rows(query.where(sa.tuple_(*order) > last)):
        yield [ResultRow(*values) for _, *values in rows]
        last = (rows[-1].at, rows[-1].id)


async def _by_id(
    db: Database, kind: type[Row], query: sa.Select[Any], key: sa.Column[int], most: int = ROWS_IN_A_PAGE
) -> AsyncIterator[list[Row]]:
    query = query.order_by(key).limit(most)
    page = await load(db, kind, query)
    while page:
        yield page
        page = await load(db, kind, query.where(key > getattr(page[-1], key.name)))
