import asyncio
import gc
import json
import logging
import os
import random
from datetime import timedelta
from functools import lru_cache
from pathlib import Path
from types import SimpleNamespace

import pytest
from discord import app_commands

from bot.chat import client, timers, welcome
from bot.chat.send import outbox
from bot.chat.slash import Translator
from bot.engine import stream
from bot.engine.pool import Engine
from bot.games import load_games
from bot.host.core import Host
from bot.serve import NEW_OBJECTS_BETWEEN_COLLECTIONS
from bot.store import connect
from bot.store.audit import audit
from bot.store.connect import is_sqlite, parse_url
from bot.store.database import Database
from tests.support.club import TICK_SECONDS, Club, new_bot
from tests.support.decks import Stacker
from tests.support.postgres import Cluster
from tests.support.rule_coverage import RuleCoverage


def pytest_addoption(parser):
    parser.addoption(
        "--postgres", metavar="BIN", help="also test on PostgreSQL, whose programs are in this folder"
    )
    parser.addoption("--long", action="store_true", help="also run the slow, exhaustive tests")


def pytest_xdist_auto_num_workers():
    """Many tests wait for a timer or for another process."""
    return os.cpu_count() + 1


def pytest_generate_tests(metafunc):
    """Tests marked `both_databases` get a second run on PostgreSQL, when it is to be had."""
    wanted = (
        metafunc.definition.get_closest_marker("both_databases") and "database_url" in metafunc.fixturenames
    )
    if wanted and metafunc.config.getoption("postgres"):
        metafunc.parametrize("database_url", ["sqlite", "postgres"], indirect=True)


@pytest.fixture(scope="session")
def postgres(request):
    if not request.config.getoption("postgres"):
        pytest.skip("needs --postgres")
    cluster = Cluster(request.config.getoption("postgres"))
    cluster.start()
    yield cluster
    cluster.remove()


@pytest.fixture
def database_url(request, tmp_path):
    if getattr(request, "param", "sqlite") == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite+aiosqlite:///{tmp_path}/tapete.db"


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_configure(config):
    config.pluginmanager.register(RuleCoverage(), "rule-coverage")
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)  # before the tests' imports, which make millions


@pytest.fixture(scope="session", autouse=True)
def rule_coverage(request):
    coverage = request.config.pluginmanager.get_plugin("rule-coverage")
    with pytest.MonkeyPatch.context() as patch:
        coverage.install(patch)
        yield coverage


@pytest.fixture(scope="session", autouse=True)
def seldom_collected():
    """As in a bot that serves. Otherwise the collector walks every collected test again and again."""
    gc.freeze()


@pytest.fixture(scope="session")
def translated_commands():
    """discord.py asks for every description in each of its thirty languages, for each new client."""
    translate, known = app_commands.Group.get_translated_payload, {}

    async def remembered(group, tree, translator):
        if not isinstance(translator, Translator):  # another bot's, as in the playground's tests
            return await translate(group, tree, translator)
        key = group._locale_description.extras["catalogue"], json.dumps(group.to_dict(tree))
        if key not in known:
            known[key] = json.dumps(await translate(group, tree, translator))
        return json.loads(known[key])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app_commands.Group, "get_translated_payload", remembered)
        yield


@pytest.fixture(scope="session", autouse=True)
def commands_built_once():
    """Hundreds of clients have the same games."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(client, "game_commands", lru_cache(maxsize=32)(client.game_commands))
        yield


@pytest.fixture(scope="session", autouse=True)
def queries_compiled_once():
    """Each test has an SQLite file of its own, for which SQLAlchemy would compile every query anew."""
    reader, first, compiled = connect.reader, connect.reader(connect.file_url(Path("unopened"))), {}

    def sharing(url):
        engine = reader(url)
        if is_sqlite(url):
            engine.sync_engine.dialect = first.dialect  # which is part of the cache's keys
            engine.update_execution_options(compiled_cache=compiled)
        return engine

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(connect, "reader", sharing)
        yield


@pytest.fixture(autouse=True)
def seeded_secrets(monkeypatch):
    source = random.Random(0)
    monkeypatch.setattr(
        stream, "secrets", SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
    )


@pytest.fixture(autouse=True)
def unpaced_outbox(monkeypatch):
    monkeypatch.setattr(outbox, "SECONDS_APART", 0)


@pytest.fixture
def stack(monkeypatch):
    """`stack("6d Js 9c")` puts those cards on top of the next deck."""
    stacker = Stacker(stream.Stream.words)
    monkeypatch.setattr(stream.Stream, "words", lambda *arguments: stacker.words(*arguments))
    return stacker.stack


@pytest.fixture(scope="session")
def engine():
    engine = Engine()
    yield engine
    engine.close()


@pytest.fixture(scope="session")
def games(rule_coverage, translated_commands):
    return load_games()


class Clock:
    now = 1_800_000_000  # 08:00 UTC

    def __call__(self):
        return self.now


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """The bytes of a new SQLite database."""
    file = tmp_path_factory.mktemp("migrated") / "tapete.db"

    async def create():
        async with Database(f"sqlite+aiosqlite:///{file}"):
            pass

    asyncio.run(create())
    return file.read_bytes()


@pytest.fixture
async def host(database_url, migrated_file, engine, games):
    """Whatever a test does, the books must balance afterwards."""
    url = parse_url(database_url)
    if is_sqlite(url) and not Path(url.database).exists():
        Path(url.database).write_bytes(migrated_file)
    async with Database(database_url) as db:
        yield Host(db, engine, games, Clock())
        assert (await audit(db)).faults == []


@pytest.fixture
def simcord_bot(host, monkeypatch):
    for interval in ("SWEEP_SECONDS", "SLOW_SWEEP_SECONDS"):
        monkeypatch.setattr(timers, interval, TICK_SECONDS)
    monkeypatch.setattr(welcome, "JUST_JOINED", timedelta.min)  # or every channel would start with one
    return new_bot(host)


@pytest.fixture
async def club(simcord_env, host, caplog):
    """The bot answers every fault politely, so it is the log that shows one."""
    simcord_env.settle_timeout = 30
    yield Club(simcord_env, host)
    assert [
        record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR
    ] == []


@pytest.fixture
def ana(club):
    return club.ana


@pytest.fixture
def ben(club):
    return club.ben


@pytest.fixture
def cy(club):
    return club.cy
