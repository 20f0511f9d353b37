"""Random pot tables, with leavers, time-outs and restarts."""

import asyncio
import itertools
from contextlib import closing, suppress

import pytest
import sqlalchemy as sa
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from bot.engine.pool import Engine
from bot.host.amount import Amount
from bot.host.core import Host, Refused
from bot.host.tables import play as tables
from bot.host.tables import unattended
from bot.host.tables.request import Request
from bot.store import schema
from bot.store.audit import audit
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from tests.conftest import Clock
from tests.support.desk import origin

EVENTS = st.lists(
    st.sampled_from(["offer"] * 8 + ["all"] * 4 + ["time-out"] * 2 + ["leave", "restart"]),
    min_size=10,
    max_size=30,
)
_servers = itertools.count(1)


async def evening(database_url, engine, games, players, ante, rounds, events, source):
    server, clock, events = next(_servers), Clock(), iter(events)

    async def play(host, user, verb, **arguments):
        with suppress(Refused):
            await tables.play(host, origin(user, server, server), Request("acey", verb, arguments))

    async def at_the_pot(host):
        table = await tables.look(host, origin(0, server, server), Request("acey", "look"))
        return table if table and table.public.facts.one("pot") else None

    async def play_until_restart(host):
        while table := await at_the_pot(host):
            event = next(events, "time-out")
            moves = [each for each in table.public.legal if each.player in table.people]
            legal = source.choice([each for each in moves if each.has_button and not each.range])
            assert (
                table.public.facts.one("pot")["chips"]
                == (await table_queries.open_tables(host.db, server))[0].balance
            )
            if event == "restart":
                return False
            if event == "time-out":
                clock.now += 60
                await unattended.time_out(host, unattended.TableKey(server, server, table.table_id))
            elif event == "leave":
                await play(host, source.randrange(players), "leave")
            elif event == "all":
                await play(host, table.people[legal.player].user_id, "bet", amount=Amount(percent=100))
            else:
                await play(host, table.people[legal.player].user_id, legal.verb, **legal.arguments)
        return True

    async with Database(database_url) as db:
        host = Host(db, engine, games, clock)
        await play(host, 0, "open", ante=ante, rounds=rounds)
        for user in range(1, players):
            await play(host, user, "join")
        await play(host, 0, "deal")
        over = await play_until_restart(host)
    while not over:
        async with Database(database_url) as db:
            with closing(Engine()) as fresh:
                over = await play_until_restart(Host(db, fresh, games, clock))
    async with Database(database_url) as db:
        wallets = sa.select(schema.players.c.balance).filter_by(server_id=server)
        assert sum(chips for (chips,) in await db.rows(wallets)) == 1000 * players
        assert await table_queries.open_tables(db, server) == []
        escrow = sa.select(schema.tables.c.balance).where(schema.tables.c.server_id == server)
        assert {chips for (chips,) in await db.rows(escrow)} == {0}
        assert (await audit(db)).faults == []


@pytest.mark.both_databases
@seed(1)
@settings(max_examples=8, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(
    players=st.integers(2, 8),
    ante=st.sampled_from([1, 7, 300, 1000]),
    rounds=st.integers(1, 6),
    events=EVENTS,
    source=st.randoms(),
)
def test_the_players_chips_sum_to_the_same_and_escrow_ends_at_zero(
    database_url, engine, games, players, ante, rounds, events, source
):
    asyncio.run(evening(database_url, engine, games, players, ante, rounds, events, source))
