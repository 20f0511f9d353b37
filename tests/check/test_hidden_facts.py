"""No screen can give a card away, because none is handed the facts that hold one."""

from bot.host.tables import play as tables
from bot.host.tables.request import Request
from bot.store.queries import tables as table_queries
from tests.support.desk import SERVER, origin, play

HIDDEN = {"pile", "source"}


def templates(facts):
    return {each["is"] for each in facts}


async def test_no_way_of_seeing_a_table_gives_its_deck(host):
    played = await play(host, 1, "acey", "deal")
    looked = await tables.look(host, origin(1), Request("acey", "look"))
    [stored] = await table_queries.open_tables(host.db, SERVER)

    assert templates(stored.facts) >= HIDDEN
    for seen in (played.public, played.own, looked.public, looked.own):
        assert seen.zones
        assert not templates(seen.facts) & HIDDEN
