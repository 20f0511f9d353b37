"""The process ends, kindly or not, and another takes its place."""

import signal

import pytest

from bot.limits import HOUR
from tests.faults.api import CALLBACK, CHANNEL_EDIT, POST
from tests.faults.checks import all_is_well, answered_moves, t
from tests.faults.rig import USUAL_TIMERS, answer, buttons, text, until
from tests.faults.screens import the_messages_catch_up

pytestmark = [pytest.mark.asyncio(loop_scope="session"), pytest.mark.both_databases]


@pytest.mark.long
async def test_a_crash_in_mid_game_cannot_be_seen(rig):
    """The same cards, pot, turn and board; old buttons work; nothing is played or synced again."""
    ana, ben, hand, pot, board = rig.ana, rig.ben, *map(rig.channel, ("hand", "pot", "board"))
    cards = await rig.play(ana, hand, "acey deal")
    await rig.play(ana, pot, "acey pot", ante="10")
    await rig.play(ben, pot, "acey join")
    turn = await rig.play(ana, pot, "acey deal")
    first = await rig.play(ana, board, "raton start")
    second = await rig.press(ana, board, first, "move")
    await rig.play(ana, hand, "chips give", player=ben, amount="7")
    await rig.sql("UPDATE tables SET deadline = deadline + 3600")  # however slow the restart

    async def seen():
        looks = [(hand, "acey table"), (pot, "acey table"), (board, "raton board")]
        messages = [await rig.look(ana, *each) for each in looks]
        return [(each["embeds"], each["components"]) for each in messages]

    before, moves = await seen(), await rig.sql("SELECT id FROM moves ORDER BY id")
    await rig.kill()
    await rig.start()
    assert await seen() == before
    assert rig.api.count("PUT .*/commands") == 0

    callbacks = rig.api.count(CALLBACK)
    for exchange in rig.sent:
        await rig.stand_in.repeat(exchange)
    await until(lambda: rig.api.count(CALLBACK) >= callbacks + len(rig.sent), "the repeats to be dealt with")
    await rig.idle()
    assert await rig.sql("SELECT id FROM moves ORDER BY id") == moves
    assert rig.api.count(POST) == 0

    stale = await rig.click(ana, board, first, buttons(first, "move")[0])
    await rig.idle()
    assert await rig.verdict(stale) == "refusal"
    assert t("no-stale") in text(list(board.messages.values())[-1])
    await rig.press(ana, board, second, "move")
    await rig.press(ana, hand, cards, "bet")
    tries = [await rig.click(each, pot, turn, buttons(turn)[0]) for each in (ana, ben)]
    for each in tries:
        await answer(each)
    assert "move" in [await rig.verdict(each) for each in tries]  # it was the turn of one of them
    await all_is_well(rig)


@pytest.mark.long
async def test_a_table_that_was_being_posted_at_a_crash_is_not_posted_again(rig):
    channel = rig.channel("games")
    with rig.api.failing(CALLBACK, 404, 10062), rig.api.silent(POST, takes_effect=True):
        await rig.slash(rig.ana, channel, "acey deal")
        posted = await until(lambda: list(channel.messages), "the table to be posted")
        await rig.kill()
    await rig.start()
    await until(lambda: rig.api.count(POST) > 1, "the bot to look for its post")
    await the_messages_catch_up(rig)
    assert list(channel.messages) == posted


@pytest.mark.long
@pytest.mark.parametrize("dies_again", [False, True])
async def test_an_edit_of_the_dead_bot_that_lands_after_the_next_move_is_put_right(rig, dies_again):
    channel = rig.channel("games")
    with rig.api.failing(CALLBACK, 404, 10062):  # so that no stored token leads to the table
        await rig.slash(rig.ana, channel, "acey bet", amount="10")
        await until(lambda: rig.sql("SELECT 1 FROM tables WHERE message_id > 0"), "the table to be posted")
    with_no_address = "SELECT 1 FROM tables WHERE id NOT IN (SELECT table_id FROM addresses)"
    with_no_mark = "SELECT 1 FROM tables WHERE id NOT IN (SELECT table_id FROM addresses WHERE kind = '')"
    await until(lambda: rig.sql(with_no_address), "the failed answer to be given up")
    await rig.kill()
    await rig.expire()
    [table] = channel.messages.values()
    dealt = text(table)

    with rig.api.delaying(CHANNEL_EDIT, times=1) as held:
        await rig.start({"bot.chat.timers.SWEEP_SECONDS": HOUR})  # it dies with only the step's mark stored
        await until(lambda: held.seen, "the time-out's edit")
        await rig.kill()
        await rig.start(USUAL_TIMERS)
        await until(lambda: text(*channel.messages.values()) != dealt, "the new bot to show the time-out")
        await rig.press(rig.ana, channel, *channel.messages.values(), "")
        if dies_again:
            await until(lambda: rig.sql(with_no_mark), "the new bot to store what it has shown")
            await rig.kill()
    if dies_again:
        await rig.start()
    await the_messages_catch_up(rig)


@pytest.mark.long
async def test_sigterm_finishes_the_moves_in_flight_and_exits_0(rig):
    with rig.rules_held():
        bets = [await rig.slash(rig.ana, rig.channel(name), "reddog bet", amount="10") for name in "abc"]
        await rig.look(rig.ben, rig.channel("a"), "help")  # by now the bets have been let in
        rig.bot.process.send_signal(signal.SIGTERM)
        await rig.readiness("stopping")
        late = await rig.slash(rig.ben, rig.channel("a"), "reddog bet", amount="10")
        assert text(await answer(late)) == t("no-restarting")
        assert late.private
    await until(lambda: not rig.running, "the bot to exit")

    assert rig.bot.process.returncode == 0
    assert await answered_moves(rig) == bets
    await rig.start()
    await all_is_well(rig)
