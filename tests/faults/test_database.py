"""The database is locked, full or gone, and then is back."""

import asyncio
import re
import resource
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.ext.asyncio import create_async_engine

from tests.faults.checks import NO_DATABASE, all_is_well
from tests.faults.crowd import Crowd
from tests.faults.rig import PATIENCE_SECONDS, answer_so_far, rigged, text, until
from tests.support.postgres import Relay

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def apology(rig):
    """Waits for a player to be told, privately, that the database is out of reach."""

    async def find():
        for exchange in rig.sent:
            if (
                exchange.private
                and (message := await answer_so_far(exchange))
                and NO_DATABASE in text(message)
            ):
                return text(message)
        return None

    return await until(find, "an apology")


@pytest.mark.long
async def test_a_locked_database_is_explained_and_play_resumes(rig):
    async with Crowd(rig, seed=6).playing() as crowd:
        await crowd.makes(10)
        path = rig.folder / "tapete.db"
        with closing(sqlite3.connect(path, timeout=60, check_same_thread=False)) as other:
            await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            await apology(rig)
        await crowd.makes(20)
    await all_is_well(rig)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_full_disk_is_explained_with_a_reference_to_the_log_and_play_resumes(rig):
    pid, size = rig.bot.process.pid, resource.RLIMIT_FSIZE
    usual = resource.prlimit(pid, size)
    async with Crowd(rig, seed=7).playing() as crowd:
        await crowd.makes(10)
        resource.prlimit(pid, size, (500_000, usual[1]))  # room for the log, but not for the database
        try:
            told = await apology(rig)
        finally:
            resource.prlimit(pid, size, usual)
        await crowd.makes(20)

    reference = re.search("`([0-9a-f]+)`", told)[1]
    [line] = [line for line in rig.log() if line.get("reference") == reference]
    assert (line["level"], line["server"]) == ("error", rig.server.id)
    assert "disk" in line["event"]
    await all_is_well(rig)
    assert await rig.column("PRAGMA integrity_check") == ["ok"]


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
@pytest.mark.parametrize("mode", ["fast", "immediate"])
async def test_postgres_restarts_under_load_and_play_resumes(rig, postgres, mode):
    await rig.readiness("ok")
    async with Crowd(rig, seed=8).playing() as crowd:
        await crowd.makes(20)
        await asyncio.to_thread(postgres.stop, mode)
        try:
            await apology(rig)
            await rig.readiness("no database")
            assert await rig.get("/healthz") == (200, "ok\n")
        finally:
            await asyncio.to_thread(postgres.start)
        await crowd.makes(20)
    await rig.readiness("ok")
    await all_is_well(rig)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_postgres_may_be_down_as_a_shard_gets_ready(rig, postgres):
    await rig.kill()
    await rig.start()
    await asyncio.to_thread(postgres.stop)  # discord.py waits two seconds for more servers
    try:
        await rig.readiness("no database")
    finally:
        await asyncio.to_thread(postgres.start)
    await all_is_well(rig)


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_lock_in_postgres_is_not_waited_for_without_end(rig):
    engine = create_async_engine(rig.database_url)
    try:
        async with engine.begin() as other:
            await other.exec_driver_sql("LOCK TABLE moves IN EXCLUSIVE MODE")
            await rig.slash(rig.ana, rig.channel("games"), "reddog bet", amount="10")
            await apology(rig)
    finally:
        await engine.dispose()
    await rig.play(rig.ana, rig.channel("games"), "reddog bet", amount="10")
    await all_is_well(rig)


async def test_postgres_connections_go_silent_and_the_bot_recovers_and_can_be_stopped(postgres, tmp_path):
    async with Relay(postgres.new_database()) as relay, rigged(tmp_path, relay.url) as rig:
        await rig.start()
        await rig.readiness("ok")
        await rig.play(rig.ana, rig.channel("games"), "reddog bet", amount="10")

        relay.go_silent()
        assert await rig.get("/readyz") == (503, "no database\n")
        await rig.play(rig.ben, rig.channel("games"), "reddog bet", amount="10")
        await rig.readiness("ok")
        await all_is_well(rig)

        relay.go_silent()
        assert await asyncio.wait_for(rig.bot.stop(), PATIENCE_SECONDS) == 0
