import pytest

from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import PlayerRow, new_id
from tests.faults.checks import the_audit_passes
from tests.faults.rig import answer, until

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases, pytest.mark.long]

WALLETS = 20_000
WALLETS_AT_A_TIME = 1000  # on a busy machine, one commit of them all would outlast the store's patience


async def test_a_season_survives_kill_9_half_way(rig):
    admin, channel = rig.stand_in.person("boss", admin=True), rig.channel("general")
    await rig.play(admin, channel, "acey pot", ante="10")
    async with Database(rig.database_url) as db:
        for first in range(1, WALLETS + 1, WALLETS_AT_A_TIME):
            change = Change(0)
            for user in range(first, first + WALLETS_AT_A_TIME):
                change.transfer(
                    None, PlayerRow(new_id(), rig.server.id, user, f"player {user}"), 7, "welcome"
                )
            await db.commit(change)

    async def wallets_reset():
        [count] = await rig.column("SELECT count(*) FROM transfers WHERE reason = 'season'")
        return count

    async def is_over():
        return await rig.column("SELECT new_season_channel_id FROM servers") == [None]

    question = await rig.look(admin, channel, "house season")
    await rig.stand_in.click(admin, channel, question, "season:1")
    await until(wallets_reset, "the season to begin")
    await rig.kill()
    assert await wallets_reset() < WALLETS
    await the_audit_passes(rig)

    await rig.start()
    await until(is_over, "the season to be finished")
    assert await rig.column("SELECT DISTINCT balance FROM players") == [1000]
    assert await rig.column("SELECT season FROM servers") == [2]
    assert await rig.column("SELECT count(*) FROM transfers WHERE reason = 'season'") == [WALLETS]
    assert "1,200" in (await answer(await rig.slash(admin, channel, "chips daily")))["content"]
    await the_audit_passes(rig)
