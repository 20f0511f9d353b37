"""Past hands and games. Each query goes straight to its rows, however old their table is."""

import sqlalchemy as sa

from bot.facts import Fact
from bot.store.database import Database
from bot.store.queries import load_first, select
from bot.store.rows import HistoryRow
from bot.store.schema import histories, moves

# A search through a channel's past reads no more rows than this.
MOST_SEARCHED = 2000


async def at_table(db: Database, table: int, number: int) -> HistoryRow | None:
    """With the number 0, its latest."""
    query = select(HistoryRow).filter_by(table_id=table, **({"number": number} if number else {}))
    return await load_first(db, HistoryRow, query.order_by(histories.c.number.desc()).limit(1))


async def following(db: Database, history: HistoryRow) -> HistoryRow | None:
    """At the same table."""
    query = select(HistoryRow).where(
        histories.c.table_id == history.table_id, histories.c.number > history.number
    )
    return await load_first(db, HistoryRow, query.order_by(histories.c.number).limit(1))


async def under_way(db: Database, table: int, at: int) -> HistoryRow | None:
    """The last that had begun by that time."""
    query = select(HistoryRow).where(histories.c.table_id == table, histories.c.at <= at)
    return await load_first(db, HistoryRow, query.order_by(histories.c.number.desc()).limit(1))


def _in_channel(channel: int, game: str, reader: int) -> sa.Select[tuple[int]]:
    """The ids of those that this player may read."""
    is_open_to_them = histories.c.reader_id.in_([0, reader])
    return sa.select(histories.c.id).filter_by(channel_id=channel, game=game).where(is_open_to_them)


async def latest(
    db: Database, channel: int, game: str, reader: int, number: int = 0, skipped: int = 0
) -> HistoryRow | None:
    """Of a channel's, or of those with this number."""
    recent = _in_channel(channel, game, reader).order_by(histories.c.id.desc())
    recent = recent.limit(MOST_SEARCHED if number else min(skipped + 1, MOST_SEARCHED))
    query = select(HistoryRow).where(histories.c.id.in_(recent.correlate(None)))
    query = query.filter_by(**({"number": number} if number else {}))
    return await load_first(db, HistoryRow, query.order_by(histories.c.id.desc()).offset(skipped).limit(1))


async def neighbours(
    db: Database, history: HistoryRow, reader: int
) -> tuple[HistoryRow | None, HistoryRow | None]:
    """The one before it in its channel, and the one after."""
    own = sa.select(histories.c.id).filter_by(table_id=history.table_id, number=history.number)
    own_id = own.correlate(None).scalar_subquery()
    others = _in_channel(history.channel_id, history.game, reader)
    before = others.where(histories.c.id < own_id).order_by(histories.c.id.desc())
    after = others.where(histories.c.id > own_id).order_by(histories.c.id)
    return await _first_of(db, before), await _first_of(db, after)


async def _first_of(db: Database, ids: sa.Select[tuple[int]]) -> HistoryRow | None:
    query = select(HistoryRow).where(histories.c.id.in_(ids.limit(1).correlate(None)))
    return await load_first(db, HistoryRow, query)


async def told(
    db: Database, history: HistoryRow, until: HistoryRow | None, rules_version: int, most: int
) -> list[list[Fact]]:
    """By each of its last moves, oldest first. Other rules' messages may have no texts today."""
    query = sa.select(moves.c.told).filter_by(table_id=history.table_id, rules_version=rules_version)
    query = query.where(moves.c.number >= history.first_move)
    if until:
        query = query.where(moves.c.number < until.first_move)
    return [facts for (facts,) in reversed(await db.rows(query.order_by(moves.c.number.desc()).limit(most)))]
