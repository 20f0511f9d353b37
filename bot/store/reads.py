"""Queries for play. Each that a command can reach is confined to one server."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from itertools import cycle
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.rows import SHARED_PLACE, Deck, Erasure, Move, Player, Seat, Server, Table, Transfer
from bot.store.schema import decks, erasures, moves, players, seats, servers, tables, transfers
from bot.store.writes import TABLES

Row = TypeVar("Row")


def columns(kind: type) -> list[sa.Column[Any]]:
    return [TABLES[kind].c[each.name] for each in fields(kind)]


def select(kind: type) -> sa.Select[Any]:
    return sa.select(*columns(kind))


async def load(db: Database, kind: type[Row], query: sa.Executable, **values: object) -> list[Row]:
    return [kind(*row) for row in await db.rows(query, **values)]


async def load_first(db: Database, kind: type[Row], query: sa.Executable) -> Row | None:
    return next(iter(await load(db, kind, query)), None)


_NO_SEAT = ""


@dataclass
class Loaded:
    """What a step starts from, read in one round trip."""

    server: Server | None
    player: Player | None
    tables: dict[str, Table]
    """By kind of seat."""

    @property
    def table(self) -> Table | None:
        """The one that was asked for by its id."""
        return self.tables.get(_NO_SEAT)


_SERVER_AND_PLAYER = servers.outerjoin(
    players, (players.c.server_id == servers.c.id) & (players.c.user_id == sa.bindparam("user"))
)
_SEATED = (
    (
        seats.c.player_id
        == sa.case((sa.bindparam("shared", type_=sa.Boolean), SHARED_PLACE), else_=players.c.id)
    )
    & (seats.c.channel_id == sa.bindparam("channel"))
    & (seats.c.game == sa.bindparam("game"))
)
_BY_SEAT = (
    sa.select(*columns(Server), *columns(Player), *columns(Table), seats.c.kind, servers.c.deleting)
    .select_from(
        _SERVER_AND_PLAYER.outerjoin(seats, _SEATED).outerjoin(tables, tables.c.id == seats.c.table_id)
    )
    .where(servers.c.id == sa.bindparam("server"))
)
_BY_TABLE = (
    sa.select(*columns(Server), *columns(Player), *columns(Table), sa.literal(_NO_SEAT), servers.c.deleting)
    .select_from(
        _SERVER_AND_PLAYER.outerjoin(
            tables, (tables.c.id == sa.bindparam("table")) & (tables.c.server_id == servers.c.id)
        )
    )
    .where(servers.c.id == sa.bindparam("server"))
)
_PLAYER_AT, _TABLE_AT = len(fields(Server)), len(fields(Server)) + len(fields(Player))


async def _load(db: Database, query: sa.Executable, server: int, **values: object) -> Loaded:
    rows = await db.hot_rows(query, server=server, **values)
    if not rows:
        return Loaded(None, None, {})
    *first, is_deleting = rows[0]
    if is_deleting:  # half of the server's data may be gone, so it starts afresh once the rest is
        await db.finish_deleting(server)
        return await _load(db, query, server, **values)
    return Loaded(
        Server(*first[:_PLAYER_AT]),
        Player(*first[_PLAYER_AT:_TABLE_AT]) if first[_PLAYER_AT] else None,
        {kind: Table(*row[_TABLE_AT:]) for *row, kind, _ in rows if row[_TABLE_AT]},
    )


async def load_by_seat(
    db: Database, server: int, user: int, channel: int = 0, game: str = "", shared: bool = False
) -> Loaded:
    return await _load(db, _BY_SEAT, server, user=user, channel=channel, game=game, shared=shared)


async def load_by_table(db: Database, server: int, user: int, table: int) -> Loaded:
    return await _load(db, _BY_TABLE, server, user=user, table=table)


# Every move at a table of several reads its players, so that query has a fixed number of places.
_PLACES = [f"id{place}" for place in range(10)]
_FEW_PLAYERS = select(Player).where(players.c.id.in_([sa.bindparam(place) for place in _PLACES]))


async def players_by_id(db: Database, ids: Collection[int]) -> list[Player]:
    if not ids:
        return []
    if len(ids) > len(_PLACES):
        return await load(db, Player, select(Player).where(players.c.id.in_(ids)))
    rows = await db.hot_rows(_FEW_PLAYERS, **dict(zip(_PLACES, cycle(ids), strict=False)))
    return [Player(*row) for row in rows]


async def players_without(db: Database, server: int, balance: int, most: int) -> list[Player]:
    """Some who hold another balance. Each side is read by itself, so that the index skips the rest."""
    query = select(Player).where(players.c.server_id == server, players.c.user_id.is_not(None)).limit(most)
    richer = await load(db, Player, query.where(players.c.balance > balance))
    return richer or await load(db, Player, query.where(players.c.balance < balance))


async def seats_of(db: Database, player_ids: Collection[int]) -> list[Seat]:
    return await load(db, Seat, select(Seat).where(seats.c.player_id.in_(player_ids)))


async def tables_of(db: Database, player: int) -> list[Table]:
    mine = sa.select(seats.c.table_id).where(seats.c.player_id == player)
    return await load(db, Table, select(Table).where(tables.c.id.in_(mine)))


async def open_tables(
    db: Database, server: int, most: int | None = None, **equal_to: int | str
) -> list[Table]:
    query = select(Table).filter_by(server_id=server, closed_at=None, **equal_to)
    return await load(db, Table, query.limit(most))


async def richest_tables(db: Database, server: int, most: int) -> list[Table]:
    """The open ones that hold the most chips."""
    query = select(Table).filter_by(server_id=server, closed_at=None).where(tables.c.balance > 0)
    return await load(db, Table, query.order_by(tables.c.balance.desc()).limit(most))


async def channels_of(db: Database, table_ids: Collection[int]) -> dict[int, int]:
    """Of those that have not been pruned."""
    found = await db.rows(sa.select(tables.c.id, tables.c.channel_id).where(tables.c.id.in_(table_ids)))
    return dict(map(tuple, found))


async def due_tables(
    db: Database,
    now: int,
    shard_count: int,
    shards: Collection[int],
    most: int,
    skip: Collection[int] = (),
    by: str = "deadline",
) -> list[Table]:
    """By a column of times. The latest comes first: somebody is waiting for it, unlike for a backlog."""
    on_shards = (tables.c.shard_key % shard_count).in_(shards)
    query = select(Table).where(tables.c[by] <= now, on_shards, tables.c.id.not_in(skip))
    return await load(db, Table, query.order_by(tables.c[by].desc()).limit(most))


async def move_by_id(db: Database, move: int) -> Move | None:
    return await load_first(db, Move, select(Move).where(moves.c.id == move))


async def last_move(db: Database, table: int) -> Move:
    query = select(Move).where(moves.c.table_id == table).order_by(moves.c.number.desc())
    [move] = await load(db, Move, query.limit(1))
    return move


async def latest_verbs(db: Database, table: int, most: int) -> list[tuple[int | None, str]]:
    """Who did what at a table, newest first. A time-out is nobody's."""
    query = sa.select(moves.c.player_id, moves.c.name).where(moves.c.table_id == table)
    latest = query.order_by(moves.c.number.desc()).limit(most)
    return [(player, verb) for player, verb in await db.rows(latest)]


async def erasures_by_digest(db: Database, *digests: str) -> dict[str, Erasure]:
    found = await load(db, Erasure, select(Erasure).where(erasures.c.digest.in_(digests)))
    return {erasure.digest: erasure for erasure in found}


async def other_seats(db: Database, player: int, game: str, table: int) -> list[tuple[str, int]]:
    """The kind of each seat that a player holds at another table of the game, and how many sit there."""
    mine = seats.alias()
    query = sa.select(mine.c.kind, sa.func.count()).join(seats, seats.c.table_id == mine.c.table_id)
    query = query.where(mine.c.player_id == player, mine.c.game == game, mine.c.table_id != table)
    query = query.where(seats.c.player_id != SHARED_PLACE).group_by(mine.c.table_id, mine.c.kind)
    return [(kind, people) for kind, people in await db.rows(query)]


async def deck(db: Database, server: int, revealed_by: int | None, **equal_to: int | str) -> Deck | None:
    """The latest spent deck whose columns have these values."""
    query = select(Deck).filter_by(server_id=server, **equal_to)
    if revealed_by is not None:
        query = query.where(decks.c.reveal_at <= revealed_by)
    return await load_first(db, Deck, query.order_by(decks.c.at.desc(), decks.c.number.desc()).limit(1))


async def ledger(db: Database, account: int, most: int | None = None) -> list[Transfer]:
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
    query = select(Transfer).where(transfers.c.id.in_(ids)).order_by(transfers.c.id.desc()).limit(most)
    return await load(db, Transfer, query)


# The rest cross servers: they serve a person's own data, or whoever runs the bot.


async def players_of_user(db: Database, user: int) -> list[Player]:
    return await load(db, Player, select(Player).where(players.c.user_id == user))


async def servers_starting_a_season(db: Database) -> list[Server]:
    return await load(db, Server, select(Server).where(servers.c.new_season_channel_id > 0))


async def tables_with_a_deck(db: Database, most: int) -> list[Table]:
    has_deck = tables.c.sources[(0, "number")].as_integer().is_not(None)
    return await load(db, Table, select(Table).where(tables.c.closed_at.is_(None), has_deck).limit(most))


async def table_by_id(db: Database, table: int) -> Table | None:
    return await load_first(db, Table, select(Table).where(tables.c.id == table))


async def moves_at(db: Database, table: int, after: int = 0, most: int | None = None) -> list[Move]:
    query = select(Move).where(moves.c.table_id == table, moves.c.number > after)
    return await load(db, Move, query.order_by(moves.c.number).limit(most))


async def hidden_decks(db: Database, table: int, now: int) -> list[Deck]:
    """Those of a table that are spent, but may not be shown yet."""
    return await load(db, Deck, select(Deck).where(decks.c.table_id == table, decks.c.reveal_at > now))


async def latest_tables(db: Database, count: int) -> list[Table]:
    played = sa.select(moves.c.table_id).where(moves.c.table_id.is_not(None)).order_by(moves.c.id.desc())
    ids = list(dict.fromkeys(table for (table,) in await db.rows(played.limit(50 * count))))[:count]
    found = await load(db, Table, select(Table).where(tables.c.id.in_(ids)))
    return sorted(found, key=lambda table: ids.index(table.id))


async def names_at(db: Database, table: int) -> list[str]:
    """Of those who have moved at a table. An erased player's is empty."""
    movers = sa.select(moves.c.player_id).where(moves.c.table_id == table)
    query = sa.select(players.c.name).where(players.c.id.in_(movers)).order_by(players.c.name)
    return [name for (name,) in await db.rows(query)]
