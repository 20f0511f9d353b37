"""The queries, by feature. Each that a command can reach is confined to one server."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.writes import TABLES

Row = TypeVar("Row")
Shards = tuple[int, Collection[int]]
"""How many there are, and those that this process serves."""


def columns(kind: type) -> list[sa.Column[Any]]:
    return [TABLES[kind].c[each.name] for each in fields(kind)]


def on_shards(table: sa.Table, shards: Shards) -> sa.ColumnElement[bool]:
    count, served = shards
    return (table.c.shard_key % count).in_(served)


def select(kind: type) -> sa.Select[Any]:
    return sa.select(*columns(kind))


async def load(db: Database, kind: type[Row], query: sa.Executable, **values: object) -> list[Row]:
    return [kind(*row) for row in await db.rows(query, **values)]


async def load_first(db: Database, kind: type[Row], query: sa.Executable) -> Row | None:
    return next(iter(await load(db, kind, query)), None)


async def find(db: Database, kind: type[Row], **equal_to: int | str) -> list[Row]:
    return await load(db, kind, select(kind).filter_by(**equal_to))


async def find_first(db: Database, kind: type[Row], **equal_to: int | str) -> Row | None:
    return next(iter(await find(db, kind, **equal_to)), None)
