"""Settings that were stored before one of their fields was added."""

import sqlalchemy as sa

from bot.store import schema
from bot.store.queries import tables as table_queries
from tests.support.desk import balance, play


async def test_a_hand_in_play_takes_the_default_of_a_setting_that_it_did_not_store(host, stack):
    stack("6d Js 9c")
    dealt = await play(host, 1, "reddog", "bet", amount=10)
    older = dict((await table_queries.table_by_id(host.db, dealt.table_id)).settings)
    del older["gifts"]
    await host.db.execute(sa.update(schema.tables).values(settings=older))
    await play(host, 1, "reddog", "stand")
    assert await balance(host, 1) == 1010
