"""The host without Discord, for tests of many things at once."""

import itertools

import sqlalchemy as sa

from bot.host import chips, tables
from bot.host.core import Person, Visit
from bot.host.tables import Command
from bot.store import schema

SERVER = 1 << 40
_interactions = itertools.count(1)


def person(user):
    return Person(user, f"player {user}")


def visit(user, channel=1, server=SERVER):
    return Visit(next(_interactions), person(user), server, channel)


async def play(host, user, game, name, *args, channel=1, **options):
    return await tables.play(host, visit(user, channel), Command(game, name, args, **options))


async def balance(host, user):
    return (await chips.wallet(host, visit(user)))[1].balance


async def everything(db):
    """Every row of every table."""
    return {
        name: [tuple(row) for row in await db.rows(sa.select(table).order_by(*table.primary_key))]
        for name, table in schema.metadata.tables.items()
    }
