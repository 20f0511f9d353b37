"""Tables with their seats, moves, decks and messages. No write here is a move, or changes a version."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

import sqlalchemy as sa

from bot.store import schema
from bot.store.database import Database
from bot.store.queries import Shards, columns, load, load_first, on_shards, select
from bot.store.retention import delete_rows
from bot.store.rows import (
    PRACTICE_PLACE,
    SHARED_PLACE,
    DeckRow,
    MoveRow,
    PlayerRow,
    SeatRow,
    ServerRow,
    TableRow,
)
from bot.store.schema import decks, moves, players, seats, servers, tables

_NO_SEAT = ""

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
    sa.select(*columns(ServerRow), *columns(PlayerRow), *columns(TableRow), seats.c.kind, servers.c.deleting)
    .select_from(
        _SERVER_AND_PLAYER.outerjoin(seats, _SEATED).outerjoin(tables, tables.c.id == seats.c.table_id)
    )
    .where(servers.c.id == sa.bindparam("server"))
)
_BY_TABLE = (
    sa.select(
        *columns(ServerRow), *columns(PlayerRow), *columns(TableRow), sa.literal(_NO_SEAT), servers.c.deleting
    )
    .select_from(
        _SERVER_AND_PLAYER.outerjoin(
            tables, (tables.c.id == sa.bindparam("table")) & (tables.c.server_id == servers.c.id)
        )
    )
    .where(servers.c.id == sa.bindparam("server"))
)
_PLAYER_AT, _TABLE_AT = len(fields(ServerRow)), len(fields(ServerRow)) + len(fields(PlayerRow))

ROWS_AT_A_TIME = 500


@dataclass
class Loaded:
    """What a step starts from, read in one round trip."""

    server: ServerRow | None
    player: PlayerRow | None
    tables: dict[str, TableRow]
    """By kind of seat."""

    @property
    def table(self) -> TableRow | None:
        """The one that was asked for by its id."""
        return self.tables.get(_NO_SEAT)


async def _load(db: Database, query: sa.Executable, server: int, **values: object) -> Loaded:
    rows = await db.hot_rows(query, server=server, **values)
    if not rows:
        return Loaded(None, None, {})
    *first, is_deleting = rows[0]
    if is_deleting:  # half of the server's data may be gone, so it starts afresh once the rest is
        await db.finish_deleting(server)
        return await _load(db, query, server, **values)
    return Loaded(
        ServerRow(*first[:_PLAYER_AT]),
        PlayerRow(*first[_PLAYER_AT:_TABLE_AT]) if first[_PLAYER_AT] else None,
        {kind: TableRow(*row[_TABLE_AT:]) for *row, kind, _ in rows if row[_TABLE_AT]},
    )


async def load_by_seat(
    db: Database, server: int, user: int, channel: int = 0, game: str = "", shared: bool = False
) -> Loaded:
    return await _load(db, _BY_SEAT, server, user=user, channel=channel, game=game, shared=shared)


async def load_by_table(db: Database, server: int, user: int, table: int) -> Loaded:
    return await _load(db, _BY_TABLE, server, user=user, table=table)


async def practice_table(db: Database, channel: int, game: str) -> TableRow | None:
    """Of a channel's, the one that is furthest down its chat."""
    places = sa.select(seats.c.table_id).filter_by(player_id=PRACTICE_PLACE, channel_id=channel, game=game)
    query = select(TableRow).where(tables.c.id.in_(places)).order_by(tables.c.message_id.desc())
    return await load_first(db, TableRow, query.limit(1))


_SEATS_OF = select(SeatRow).where(seats.c.player_id == sa.bindparam("player"))


async def seats_of(db: Database, player_ids: Collection[int]) -> list[SeatRow]:
    return [
        SeatRow(*row) for player in set(player_ids) for row in await db.hot_rows(_SEATS_OF, player=player)
    ]


async def tables_of(db: Database, player: int) -> list[TableRow]:
    mine = sa.select(seats.c.table_id).where(seats.c.player_id == player)
    return await load(db, TableRow, select(TableRow).where(tables.c.id.in_(mine)))


_HEATS_OF = select(TableRow).where(
    tables.c.id.in_(_SEATS_OF.with_only_columns(seats.c.table_id)), tables.c.tournament_id != 0
)


async def heats_of(db: Database, player: int) -> list[TableRow]:
    """Their tables in tournaments."""
    return [TableRow(*row) for row in await db.hot_rows(_HEATS_OF, player=player)]


async def open_tables(
    db: Database, server: int, most: int | None = None, **equal_to: int | str
) -> list[TableRow]:
    query = select(TableRow).filter_by(server_id=server, closed_at=None, **equal_to)
    return await load(db, TableRow, query.limit(most))


async def slow_challenges(db: Database, server: int, most: int) -> list[TableRow]:
    """Those that wait for their answer, which would be their second step."""
    return await open_tables(db, server, most, is_slow=True, version=1)


async def richest_tables(db: Database, server: int, most: int) -> list[TableRow]:
    """The open ones that hold the most chips."""
    query = select(TableRow).filter_by(server_id=server, closed_at=None).where(tables.c.balance > 0)
    return await load(db, TableRow, query.order_by(tables.c.balance.desc()).limit(most))


async def channels_of(db: Database, table_ids: Collection[int]) -> dict[int, int]:
    """Of those that have not been pruned."""
    found = await db.rows(sa.select(tables.c.id, tables.c.channel_id).where(tables.c.id.in_(table_ids)))
    return dict(map(tuple, found))


async def due_tables(
    db: Database, now: int, shards: Shards, most: int, skip: Collection[int] = (), by: str = "deadline"
) -> list[TableRow]:
    """By a column of times. The latest comes first: somebody is waiting for it, unlike for a backlog."""
    query = select(TableRow).where(tables.c[by] <= now, on_shards(tables, shards), tables.c.id.not_in(skip))
    return await load(db, TableRow, query.order_by(tables.c[by].desc()).limit(most))


async def next_deadline(db: Database) -> int | None:
    [[deadline]] = await db.rows(sa.select(sa.func.min(tables.c.deadline)))
    return None if deadline is None else int(deadline)


async def last_move(db: Database, table: int) -> MoveRow:
    query = select(MoveRow).where(moves.c.table_id == table).order_by(moves.c.number.desc())
    [move] = await load(db, MoveRow, query.limit(1))
    return move


async def latest_verbs(db: Database, table: int, most: int) -> list[tuple[int | None, str]]:
    """Who did what at a table, newest first. A time-out is nobody's."""
    query = sa.select(moves.c.player_id, moves.c.name).where(moves.c.table_id == table)
    latest = query.order_by(moves.c.number.desc()).limit(most)
    return [(player, verb) for player, verb in await db.rows(latest)]


async def other_seats(db: Database, player: int, game: str, table: int) -> list[tuple[str, int]]:
    """The kind of each seat that a player holds at another table of the game, and how many sit there."""
    mine = seats.alias()
    query = sa.select(mine.c.kind, sa.func.count()).join(seats, seats.c.table_id == mine.c.table_id)
    query = query.where(mine.c.player_id == player, mine.c.game == game, mine.c.table_id != table)
    query = query.where(seats.c.player_id > SHARED_PLACE).group_by(mine.c.table_id, mine.c.kind)
    return [(kind, people) for kind, people in await db.rows(query)]


async def deck(db: Database, server: int, revealed_by: int | None, **equal_to: int | str) -> DeckRow | None:
    """The latest spent deck whose columns have these values."""
    query = select(DeckRow).filter_by(server_id=server, **equal_to)
    if revealed_by is not None:
        query = query.where(decks.c.reveal_at <= revealed_by)
    return await load_first(db, DeckRow, query.order_by(decks.c.at.desc(), decks.c.number.desc()).limit(1))


async def tables_with_a_deck(db: Database, most: int) -> list[TableRow]:
    has_deck = tables.c.sources[(0, "number")].as_integer().is_not(None)
    return await load(
        db, TableRow, select(TableRow).where(tables.c.closed_at.is_(None), has_deck).limit(most)
    )


async def table_by_id(db: Database, table: int) -> TableRow | None:
    return await load_first(db, TableRow, select(TableRow).where(tables.c.id == table))


async def moves_at(db: Database, table: int, after: int = 0, most: int | None = None) -> list[MoveRow]:
    query = select(MoveRow).where(moves.c.table_id == table, moves.c.number > after)
    return await load(db, MoveRow, query.order_by(moves.c.number).limit(most))


async def hidden_decks(db: Database, table: int, now: int) -> list[DeckRow]:
    """Those of a table that are spent, but may not be shown yet."""
    return await load(db, DeckRow, select(DeckRow).where(decks.c.table_id == table, decks.c.reveal_at > now))


async def latest_tables(db: Database, count: int) -> list[TableRow]:
    played = sa.select(moves.c.table_id).where(moves.c.table_id.is_not(None)).order_by(moves.c.id.desc())
    ids = list(dict.fromkeys(table for (table,) in await db.rows(played.limit(50 * count))))[:count]
    found = await load(db, TableRow, select(TableRow).where(tables.c.id.in_(ids)))
    return sorted(found, key=lambda table: ids.index(table.id))


async def names_at(db: Database, table: int) -> list[str]:
    """Of those who have moved at a table. An erased player's is empty."""
    movers = sa.select(moves.c.player_id).where(moves.c.table_id == table)
    query = sa.select(players.c.name).where(players.c.id.in_(movers)).order_by(players.c.name)
    return [name for (name,) in await db.rows(query)]


async def drop_deadline(db: Database, closed_table: int, address: Mapping[str, Any]) -> None:
    """The address takes its place as the mark that the table's messages have yet to show it closed."""
    await db.execute(
        tables.update().where(tables.c.id == closed_table).values(deadline=None),
        schema.addresses.delete().where(schema.addresses.c.id == address["id"]),
        schema.addresses.insert().values(address),
    )


async def move_reminder(db: Database, table: int, due_at: int, next_at: int | None) -> None:
    await db.execute(
        tables.update().where(tables.c.id == table, tables.c.remind_at == due_at).values(remind_at=next_at)
    )


async def addresses(db: Database, shards: Shards, since: int, until: int) -> Sequence[Any]:
    stored = schema.addresses
    query = sa.select(stored).join(tables, tables.c.id == stored.c.table_id)
    query = query.where(stored.c.at.between(since, until), on_shards(tables, shards))
    return await db.rows(query.order_by(stored.c.at.desc(), stored.c.id.desc()))


async def drop_addresses(db: Database, before: int) -> None:
    await delete_rows(db, schema.addresses, schema.addresses.c.at < before)


async def renew_secrets(db: Database, new_secret: Callable[[], str]) -> None:
    """Replaces every open table's next secret. No bot may be serving from the database."""
    open_ids = [key for (key,) in await db.rows(sa.select(tables.c.id).where(tables.c.closed_at.is_(None)))]
    for start in range(0, len(open_ids), ROWS_AT_A_TIME):
        renewals = [
            tables.update().where(tables.c.id == key).values(next_secret=new_secret(), promised=False)
            for key in open_ids[start : start + ROWS_AT_A_TIME]
        ]
        await db.execute(*renewals)
