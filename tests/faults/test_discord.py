"""Discord repeats itself, hangs up, and refuses."""

import random

import pytest

from tests.faults.api import CALLBACK, POST
from tests.faults.checks import all_is_well, no_table_is_stuck, t
from tests.faults.crowd import Crowd
from tests.faults.rig import buttons, text, until

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.long]


async def test_interactions_delivered_again_count_once(rig):
    rng = random.Random(2)
    async with Crowd(rig, seed=2).playing() as crowd:
        for _ in range(8):
            await crowd.makes(3)
            for exchange in [*rig.sent[-8:], *rng.sample(rig.sent, 4)]:  # in flight, and long done
                await rig.stand_in.repeat(exchange)
    await all_is_well(rig)


@pytest.mark.long
async def test_a_dropped_gateway_resumes_and_misses_nothing(rig):
    async with Crowd(rig, seed=3).playing() as crowd:
        for _ in range(3):
            await crowd.makes(8)
            await rig.stand_in.drop()
            await rig.connected()
        await crowd.makes(8)
    await all_is_well(rig)


@pytest.mark.long
async def test_a_rate_limited_answer_is_sent_again(rig):
    async with Crowd(rig, seed=4).playing() as crowd:
        with rig.api.failing("(POST|PATCH) .*", 429, one_in=5) as failure:
            await crowd.makes(25)
    assert failure.refused
    await all_is_well(rig)


@pytest.mark.long
async def test_refusals_and_server_errors_cost_no_move(rig):
    api, writes = rig.api, "(POST|PATCH|DELETE) .*"
    async with Crowd(rig, seed=5).playing() as crowd:
        with (
            api.failing(POST, 403, 50013),
            api.failing(writes, 404, 10062, one_in=11),
            api.failing(writes, 500, one_in=13),
            api.failing(writes, 503, one_in=17),
        ):
            await crowd.makes(15)
            await rig.expire()
            await crowd.makes(15)
            await until(lambda: {403, 404} <= {line.get("status") for line in rig.log()}, "both to be logged")
    await all_is_well(rig, all_answered=False)


async def test_a_press_on_a_board_just_deleted_is_answered_with_a_new_board(rig):
    channel = rig.channel("games")
    board = await rig.play(rig.ana, channel, "raton start")
    channel.messages.clear()
    click = await rig.click(rig.ana, channel, board, buttons(board, "move")[0])

    await rig.idle()
    [board] = channel.messages.values()
    assert click.id in await rig.column("SELECT id FROM moves")
    await rig.press(rig.ana, channel, board, "move")
    await all_is_well(rig)


async def test_a_slow_refusal_is_told_even_if_its_placeholder_was_deleted(rig):
    channel = rig.channel("games")
    with rig.rules_held():
        bet = await rig.slash(rig.ana, channel, "reddog bet", amount="5000")
        await until(lambda: channel.messages, "the placeholder")
        channel.messages.clear()
    await all_is_well(rig)
    assert bet.private


async def test_when_the_reply_fails_the_stake_stands_and_the_table_and_history_show_it(rig):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "acey deal")
    await rig.play(rig.ben, channel, "acey join")
    await rig.idle()
    channel.messages.clear()
    with rig.api.failing(CALLBACK, 404, 10062):
        await rig.slash(rig.ana, channel, "acey bet", amount="137")
        [table] = await until(lambda: list(channel.messages.values()), "the table to be posted")

    assert "137" in text(table)
    assert "−137" in text(await rig.look(rig.ana, channel, "chips history"))
    await all_is_well(rig, all_answered=False)


async def test_a_time_out_settles_where_the_bot_cannot_post_and_is_not_tried_again(rig):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "acey deal")
    await rig.play(rig.ben, channel, "acey join")
    await rig.play(rig.ana, channel, "acey bet", amount="100")
    await rig.idle()
    channel.messages.clear()  # or the time-out would edit the table, which takes no permission
    with rig.api.failing(POST, 403, 50013):
        await no_table_is_stuck(rig)
        assert t("balance-is", chips=1000) not in text(await rig.look(rig.ana, channel, "chips balance"))
        await rig.play(rig.ben, channel, "acey deal")  # answers need no permission
        await until(lambda: rig.api.count(POST), "the bot to try")
        await all_is_well(rig)
    assert rig.api.count(POST) == 1
