"""Queries of results, totals, nights and the admins' log. Each reads a few rows of one index."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.reads import Row, load, load_first, select
from bot.store.rows import AdminAction, Player
from bot.store.schema import activity, admin_actions, meetings, nights, ratings, results, titles
from bot.store.score_rows import Meeting, Night, Rating, Result, Title

# Spelled as in the index of places, which a bound value would not match.
_IS_NO_HAND = results.c.kind != sa.literal_column("'hand'")
_LATEST_FIRST = (results.c.at.desc(), results.c.id.desc())
_OWN = (results.c.server_id == sa.bindparam("server")) & (results.c.player_id == sa.bindparam("player"))


async def find(db: Database, kind: type[Row], **equal_to: int | str) -> list[Row]:
    return await load(db, kind, select(kind).filter_by(**equal_to))


async def places_at(db: Database, table: int) -> list[Result]:
    """Oldest first."""
    query = select(Result).where(results.c.table_id == table, _IS_NO_HAND)
    return await load(db, Result, query.order_by(results.c.id))


async def ratings_of(db: Database, players: Collection[int], game: str) -> dict[int, Rating]:
    query = select(Rating).where(ratings.c.player_id.in_(players), ratings.c.game == game)
    return {rating.player_id: rating for rating in await load(db, Rating, query)}


async def meetings_among(db: Database, players: Collection[int], scope: str) -> dict[tuple[int, int], int]:
    query = select(Meeting).filter_by(scope=scope)
    query = query.where(meetings.c.player_id.in_(players), meetings.c.other_id.in_(players))
    return {(each.player_id, each.other_id): each.times for each in await load(db, Meeting, query)}


async def latest_results(db: Database, player: Player, most: int) -> list[Result]:
    query = select(Result).where(_OWN).order_by(*_LATEST_FIRST).limit(most)
    return await load(db, Result, query, server=player.server_id, player=player.id)


async def first_result(db: Database, player: Player) -> Result:
    query = select(Result).where(_OWN).order_by(results.c.at, results.c.id).limit(1)
    [first] = await load(db, Result, query, server=player.server_id, player=player.id)
    return first


async def balances_at(db: Database, player: Player, times: Sequence[int]) -> list[int]:
    """The wallet after the player's last result up to each time. None may be before their first."""
    latest = sa.select(results.c.balance).where(_OWN).order_by(*_LATEST_FIRST).limit(1)
    query = sa.select(*(latest.where(results.c.at <= time).scalar_subquery() for time in times))
    [balances] = await db.rows(query, server=player.server_id, player=player.id)
    return list(balances)


async def games_played(db: Database, server: int, period: str) -> dict[str, tuple[int, int]]:
    """By game, how many hands or games were played, and by how many people."""
    query = sa.select(activity.c.game, activity.c.plays, activity.c.players)
    found = await db.rows(query.filter_by(server_id=server, period=period))
    return {game: (plays, players) for game, plays, players in found}


async def latest_night(db: Database, server: int) -> Night | None:
    query = select(Night).filter_by(server_id=server).order_by(nights.c.number.desc())
    return await load_first(db, Night, query.limit(1))


async def due_nights(db: Database, now: int, shard_count: int, shards: Collection[int]) -> list[Night]:
    on_shards = (nights.c.shard_key % shard_count).in_(shards)
    return await load(db, Night, select(Night).where(nights.c.due_at <= now, on_shards))


async def latest_titles(db: Database, server: int, skip: int, most: int) -> list[Title]:
    order = (titles.c.at, titles.c.contest, titles.c.number, titles.c.player_id)
    query = select(Title).filter_by(server_id=server).order_by(*(column.desc() for column in order))
    return await load(db, Title, query.offset(skip).limit(most))


async def latest_actions(db: Database, server: int, skip: int, most: int) -> list[AdminAction]:
    query = select(AdminAction).filter_by(server_id=server).order_by(admin_actions.c.id.desc())
    return await load(db, AdminAction, query.offset(skip).limit(most))


async def actions_by_id(db: Database, ids: Collection[int]) -> list[AdminAction]:
    return await load(db, AdminAction, select(AdminAction).where(admin_actions.c.id.in_(ids))) if ids else []
