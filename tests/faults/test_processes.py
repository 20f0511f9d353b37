"""Two unchanged `tapete run` processes on one PostgreSQL database."""

import pytest

from tests.faults import tournaments
from tests.faults.checks import all_is_well
from tests.faults.crowd import Crowd
from tests.faults.rig import rigged, text, until

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def let_a_bet_time_out(rig, channels):
    """Returns every drawing of a result, as it goes on growing."""
    results = []

    def note(_, message):
        results.extend([message] * ("Third card" in text(message)))

    rig.stand_in.messages.watchers.append(note)
    for channel in channels:
        await rig.play(rig.ana, channel, "acey deal")
        await rig.play(rig.ben, channel, "acey join")
        await rig.play(rig.ana, channel, "acey bet", amount="20")
    await rig.expire()
    await until(lambda: len(results) >= len(channels), "the time-outs to be shown")
    return results


async def fired_one_deadline(rig, bot):
    return 'tapete_deadlines_total{outcome="ok"} 1.0' in (await rig.get("/metrics", bot))[1]


async def test_two_processes_start_together_migrate_once_and_serve_a_shard_each(tmp_path, postgres):
    async with rigged(tmp_path, postgres.new_database(), shards=2) as rig:
        far = rig.stand_in.server("far", shard=1)
        for shard in (0, 1):
            await rig.launch(TAPETE_SHARD_COUNT=2, TAPETE_SHARD_IDS=shard)
        await rig.connected()
        assert len(await rig.sql("SELECT * FROM alembic_version")) == 1
        first, second = rig.stand_in.logins()
        assert second - first > 3  # their turns are six seconds apart, and a busy machine may be late

        results = await let_a_bet_time_out(rig, [rig.channel("games"), rig.stand_in.channel(far, "games")])
        assert [await fired_one_deadline(rig, bot) for bot in rig.bots] == [True, True]
        assert len(results) == len(await rig.sql("SELECT id FROM moves WHERE name = 'timeout'")) == 2

        async with Crowd(rig, seed=10, servers=[rig.server, far]).playing() as crowd:
            await crowd.makes(80)
            await crowd.has_won_a_tournament()
        await crowd.calls_off_the_long_games()
        await all_is_well(rig)
        assert [await bot.stop() for bot in rig.bots] == [0, 0]


async def test_two_processes_that_overlap_on_one_shard_never_pay_twice(tmp_path, postgres):
    """Both get every interaction and find every deadline, as in a careless upgrade."""
    async with rigged(tmp_path, postgres.new_database()) as rig:
        await rig.launch()
        await rig.connected()
        async with Crowd(rig, seed=11).playing() as crowd:
            await rig.launch()
            await rig.connected(connections=2)
            won_by_one = len(await tournaments.won(rig))
            for _ in range(3):
                await crowd.makes(30)
                await rig.expire()
            await crowd.has_won_a_tournament(more_than=won_by_one)
        await crowd.calls_off_the_long_games()
        await all_is_well(rig, overlapping=True)
        assert rig.api.count(f"POST .*/interactions/{rig.sent[-1].id}/.*") >= 2  # both did answer
        assert [await bot.stop() for bot in rig.bots] == [0, 0]
