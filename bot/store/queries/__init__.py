"""The queries, by feature. Each that a command can reach is confined to one server."""

from dataclasses import fields
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.store.database import Database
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


async def find(db: Database, kind: type[Row], **equal_to: int | str) -> list[Row]:
    return await load(db, kind, select(kind).filter_by(**equal_to))
