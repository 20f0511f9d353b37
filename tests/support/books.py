"""Wallets, ledgers and finished tables, for tests of the store."""

import sqlalchemy as sa

from bot.host.tables import play as tables
from bot.host.tables import unattended
from bot.host.tables.request import Request
from bot.store.change import Change
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import PlayerRow, ServerRow, new_id
from tests.support.desk import SERVER


async def wallets(db, count, server=SERVER):
    """A new server whose players hold 100 chips each, in the order of their user ids."""
    change = Change(0)
    change.save(ServerRow(server, direct=False, has_bot=True))
    for user in range(count):
        change.transfer(None, PlayerRow(new_id(), server, user, "somebody"), 100, "welcome")
    await db.commit(change)
    return [(await table_queries.load_by_seat(db, server, user)).player for user in range(count)]


async def finished_table(host, origin):
    """The id of a Red Dog table at which 10 chips were bet, and whose player was then unseated."""
    shown = await tables.play(host, origin, Request("reddog", "bet", {"amount": 10}))
    [player_id] = shown.people
    place = unattended.TableKey(origin.server_id, origin.channel_id, shown.table_id)
    await unattended.unseat(host, place, player_id)
    return shown.table_id


def spending(player, chips):
    change = Change(0)
    change.transfer(player, None, chips, "take")
    return change


async def balances(db, players):
    found = {
        each.id: each.balance
        for each in await wallet_queries.players_by_id(db, [each.id for each in players])
    }
    return [found[each.id] for each in players]


async def count(db, table):
    [(rows,)] = await db.rows(sa.select(sa.func.count()).select_from(table))
    return rows
