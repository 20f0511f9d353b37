"""What an operator relies on: the health endpoints, and backups of a serving bot."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.faults import checks, tournaments
from tests.faults.crowd import Crowd
from tests.faults.rig import answer, rigged
from tests.support.process import tapete

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_a_serving_bot_is_healthy_and_ready(rig):
    await rig.readiness("ok")
    assert await rig.get("/healthz") == (200, "ok\n")


async def test_the_metrics_count_moves_and_refusals(rig):
    async def bets():
        await rig.idle()
        families = text_string_to_metric_families((await rig.get("/metrics"))[1])
        samples = [each for family in families for each in family.samples if each.name.endswith("_total")]
        return [
            sum(
                each.value for each in samples if each.labels == {"command": "reddog-bet", "outcome": outcome}
            )
            for outcome in ("ok", "refused")
        ]

    moves, refusals = await bets()
    for amount in ("10", "0", "5000"):
        await answer(await rig.slash(rig.ana, rig.channel("games"), "reddog bet", amount=amount))
    assert await bets() == [moves + 1, refusals + 2]


@pytest.mark.parametrize(
    ("database_url", "target"),
    [("sqlite", "sqlite"), ("sqlite", "postgres"), ("postgres", "sqlite")],
    indirect=["database_url"],
)
@pytest.mark.long
async def test_a_backup_made_under_load_is_restored_and_play_goes_on_there(rig, request, tmp_path, target):
    url = f"sqlite+aiosqlite:///{tmp_path}/restored.db"
    if target == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    channel = rig.channel("games")
    board = await rig.play(rig.ana, channel, "raton start")
    await tournaments.begin(rig, "eights")  # whose deck the restore calls off
    elsewhere = rig.stand_in.server("hall")  # so that no season closes the board
    async with Crowd(rig, seed=9, servers=[elsewhere]).playing() as crowd:
        await crowd.makes(10)
        before = {each.id for each in await checks.answered_moves(rig)}
        made = await tapete(tmp_path, "backup", "copy.db", TAPETE_DATABASE_URL=rig.database_url)
    assert made.returncode == 0, made.stderr

    restored = await tapete(tmp_path, "restore", "copy.db", TAPETE_DATABASE_URL=url)
    assert restored.returncode == 0, restored.stderr
    assert "Every balance agrees" in restored.stdout

    async with rigged(tmp_path, url) as there:
        kept = set(await there.column("SELECT id FROM moves"))
        assert before <= kept
        there.sent += [each for each in rig.sent if each.id in kept]
        there.asked += rig.asked
        there.erasures += [(erasure, None) for erasure, _ in rig.erasures]  # the backup may be older
        for each in rig.stand_in.channels.values():
            parent = each.parent and there.stand_in.channels[each.parent.id]
            there.stand_in.channel(there.stand_in.server(each.server.name), each.name, parent)
        await there.start()
        channel = there.channel("games")
        channel.messages[board["id"]] = board
        await there.press(there.ana, channel, board, "move")
        await there.play(there.ana, channel, "reddog bet", amount="10")
        await checks.all_is_well(there, all_answered=False)
        [begun] = [each for each in await tournaments.stored(there) if each.server_id == there.server.id]
        assert begun.ending == "won"
