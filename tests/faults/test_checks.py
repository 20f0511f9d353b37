"""The checks pass on a quiet day, and each notices the fault that it is there for."""

import pytest

from tests.faults import checks
from tests.faults.crowd import Crowd
from tests.faults.rig import answer, buttons, until

pytestmark = pytest.mark.asyncio(loop_scope="session")

BOOK_AGAIN = """INSERT INTO transfers (server_id, source, target, chips, at, reason, game, note)
    SELECT server_id, source, target, chips, at, reason, game, note FROM transfers WHERE reason = '{}'"""
PLANTED = {
    "answered moves were lost": "DELETE FROM moves WHERE name = 'give'",
    "a refused move counted": """INSERT INTO moves
        (id, server_id, at, number, name, secret, cut, digest, inputs)
        SELECT {refused}, id, 0, 0, 'give', '', '', '', '[]' FROM servers""",
    "nobody sent these moves": """INSERT INTO moves
        (id, server_id, at, number, name, secret, cut, digest, inputs)
        SELECT -1, id, 0, 0, 'close', '', '', '', '[]' FROM servers""",
    "an open table has no deadline": "UPDATE tables SET closed_at = NULL",
    "chips were left in escrow": "UPDATE tables SET balance = 1",
    "the ledger's gifts are not": BOOK_AGAIN.format("gift"),
    "not one welcome each": BOOK_AGAIN.format("welcome"),
    "a table does not replay": BOOK_AGAIN.format("bet"),
    "the audit fails": "UPDATE players SET balance = balance + 1",
}


@pytest.mark.both_databases
async def test_the_crowd_plays_each_of_its_games_and_all_is_well(rig):
    async def all_were_played():
        played = await rig.sql("SELECT game, name FROM moves LEFT JOIN tables ON tables.id = table_id")
        return {("acey", "bet"), ("raton", "move"), ("reddog", "bet"), (None, "give")} <= set(played)

    async with Crowd(rig).playing():
        await until(all_were_played, "a move of each kind")
    await checks.all_is_well(rig)


@pytest.mark.parametrize("complaint", PLANTED)
async def test_a_fault_planted_in_the_database_is_noticed(rig, complaint):
    channel = rig.channel("games")
    await rig.play(rig.ana, channel, "reddog bet", amount="10")
    await rig.play(rig.ana, channel, "chips give", player=rig.ben, amount="5")
    await answer(refused := await rig.slash(rig.ana, channel, "chips give", player=rig.ben, amount="9999"))
    await checks.no_table_is_stuck(rig)

    await rig.sql(PLANTED[complaint].format(refused=refused.id))
    with pytest.raises(AssertionError, match=complaint):
        await checks.all_is_well(rig)


async def test_a_second_live_message_is_noticed(rig, monkeypatch):
    channel = rig.channel("games")
    rig.stand_in.messages.post(channel, await rig.play(rig.ana, channel, "acey deal"))
    await rig.idle()
    monkeypatch.setattr("tests.faults.rig.PATIENCE_SECONDS", 0.2)
    with pytest.raises(AssertionError, match="one live message"):
        await checks.no_table_has_two_live_messages(rig)


async def test_a_private_answer_may_be_a_move_and_a_public_one_a_refusal(rig):
    channel = rig.channel("games")
    first = await rig.play(rig.ana, channel, "raton start")
    await rig.play(rig.ana, channel, "raton move", to="2 3")
    await rig.play(rig.ana, channel, "acey deal")
    await answer(stale := await rig.click(rig.ana, channel, first, buttons(first, "move")[0]))
    await answer(joining := await rig.slash(rig.ben, channel, "acey join"))
    assert (stale.private, await rig.verdict(stale)) == (False, "refusal")
    assert (joining.private, await rig.verdict(joining)) == (True, "move")
    await checks.all_is_well(rig)


async def test_a_secret_planted_in_the_log_is_noticed(rig):
    await rig.play(rig.ana, rig.channel("games"), "acey deal")
    [secrets] = await rig.sql("SELECT secret, random_secret FROM moves")
    for secret in (rig.stand_in.token, *secrets):
        rig.bot.log.write_text(f'{{"event": "POST /webhooks/1/2-{secret}"}}\n')
        with pytest.raises(AssertionError, match="a secret is in the log"):
            await checks.the_log_has_no_secret_or_surprise(rig)
