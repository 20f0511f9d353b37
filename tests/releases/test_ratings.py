"""Mouse and Cats as it was stored when its own rules kept the ratings."""

import pytest
import sqlalchemy as sa

from bot.host.core import Host
from bot.host.replay.report import describe_replay
from bot.host.scores import rankings
from bot.limits import DAY
from bot.match.ratings import rate
from bot.store import connect, migrate, schema
from bot.store.connect import parse_url
from bot.store.database import Database
from tests.support.desk import everything, origin, person, play
from tests.support.raton import COUNTING

pytestmark = pytest.mark.both_databases

NOW = 1_800_000_000
RECORDS = {
    1: {"rating": [1147, 29_400, 7_800], "tally": [2, 0]},
    2: {"rating": [884, 20_600, 7_800], "tally": [0, 2]},
}


async def begin(host):
    await play(host, 1, "raton", "challenge", opponent=person(2), stake=10)
    await play(host, 2, "raton", "challenge", opponent=person(1), stake=10)
    for square, (start, target) in COUNTING:
        await play(host, 1, "raton", "move", to=square)
        shown = await play(host, 2, "raton", "move", **{"from": start, "to": target})
    return shown


async def store_as_version_2(url, rows):
    """The second player has lost two rated games to the first today."""
    engine = connect.writer(parse_url(url))
    async with engine.begin() as connection:
        await connection.run_sync(migrate.upgrade, "0004")
        old = sa.MetaData()
        await connection.run_sync(old.reflect)
        for name in ("servers", "players", "tables", "seats", "moves", "transfers"):
            names = [column.name for column in schema.metadata.tables[name].c]
            for row in rows[name]:
                values = {
                    key: value for key, value in zip(names, row, strict=True) if key in old.tables[name].c
                }
                if name == "transfers":
                    del values["id"]
                if values.get("rules_version"):
                    values["rules_version"] = 2
                if name == "players":
                    [other] = [each[0] for each in rows[name] if each[0] != values["id"]]
                    today = [NOW // DAY, other, other]
                    values["records"] = {"raton": RECORDS[values["user_id"]] | {"rated-today": today}}
                await connection.execute(old.tables[name].insert(), values)
    await engine.dispose()


async def test_a_game_in_play_goes_on_to_its_rating_and_the_days_limit_holds(
    database_url, engine, games, tmp_path
):
    async with Database(f"sqlite:///{tmp_path}/new.db") as db:
        table_id = (await begin(Host(db, engine, games, lambda: NOW))).table_id
        await store_as_version_2(database_url, await everything(db))
    async with Database(database_url) as db:
        host = Host(db, engine, games, lambda: NOW)
        await play(host, 2, "raton", "leave")
        report, same = await describe_replay(db, games, table_id, NOW)
        assert (same, "rule  the-winner-takes-both-stakes" in report) == (True, True), report
        await begin(host)
        assert (await play(host, 2, "raton", "leave")).ratings[0].name == "unrated"
        ana, ben = (each.figures for each in (await rankings.ratings(host, origin(1), "raton")).leaders)
        assert (ana["won"], ben["lost"]) == (3, 3)
        assert (ana["points"], ben["points"]) == rate(*RECORDS[1]["rating"], *RECORDS[2]["rating"])[::3]
