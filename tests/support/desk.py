"""The host without Discord, for tests of many things at once."""

import itertools

import sqlalchemy as sa

from bot.host import chips
from bot.host.core import Origin, Person
from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.store import schema

SERVER = 1 << 40
_interactions = itertools.count(1)


def person(user):
    return Person(user, f"player {user}")


def origin(user, channel=1, server=SERVER):
    return Origin(next(_interactions), person(user), server, channel)


async def play(host, user, game, verb, channel=1, **arguments):
    return await tables.play(host, origin(user, channel), Request(game, verb, arguments))


async def balance(host, user):
    return (await chips.balance(host, origin(user))).chips


async def everything(db):
    """Every row of every table, but for the addresses of messages, which last a quarter of an hour."""
    return {
        name: [tuple(row) for row in await db.rows(sa.select(table).order_by(*table.primary_key))]
        for name, table in schema.metadata.tables.items()
        if table is not schema.addresses
    }
