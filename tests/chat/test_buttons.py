"""A button does what its label says, or nothing."""

import random

from bot.chat.slash import BUTTONS
from tests.support.stage import button_ids, staged, text


async def test_an_old_bet_again_button_never_stakes_another_amount(club, ana, stack):
    stack("2c 3d")
    stack("2c 3d")
    small, large = await ana("reddog bet", amount="10"), await ana("reddog bet", amount="900")
    await club.wait(86_400)
    assert await club.open_tables() == []
    stack("2c Kd 2h")
    await ana.press(await ana.press_late(small, "Bet 10 again"), "Stand")
    assert await ana.chips() == 990
    stack("2c Kd")
    await ana.press(large, "Bet 900 again")
    assert await ana.chips() == 90


async def test_a_claim_button_gives_its_own_amount_or_none(ana):
    balance = await ana("chips balance")
    await ana("house chips", daily="5")
    assert (await ana.press(balance, "Claim 200 chips")).refuses("is now 5 chips")
    assert "1,005" in await ana.press(await ana("chips balance"), "Claim 5 chips")


async def test_any_id_with_a_known_action_is_played_or_politely_refused(database_url, caplog):
    async with staged(database_url, 1_800_000_000) as stage:
        board = await stage.slash("Ana", "here", "raton move", to="2 3")
        table = button_ids(board)["Style"].split(":")[1]
        parts = [table, table, table, "0", "1", str(2**63), "raton", "ludo", "move", "", "A", "٣", "(x)"]
        rng = random.Random(1)
        ids = [[action, *rng.choices(parts, k=count)] for action in sorted(BUTTONS) for count in (0, 1, 2, 4)]
        ids += [["play", game, table, "0", "leave", "x"] for game in ("ludo", "acey")]
        answers = [await stage.click("Ben", "here", board, ":".join(each)[:100]) for each in ids]
    refusals = ["out of date" in text(answer) for answer in answers]
    assert len(ids) // 2 < sum(refusals) < len(ids)
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []


async def test_an_id_that_lacks_a_required_option_is_out_of_date(database_url, caplog):
    async with staged(database_url, 1_800_000_000) as stage:
        board = await stage.slash("Ana", "here", "raton move", to="2 3")
        for custom_id in ("play:reddog:0:0:bet", "play:raton:0:0:move:14", "play:eights:0:0:play:any:clubs"):
            assert "out of date" in text(await stage.click("Ben", "here", board, custom_id)), custom_id
    assert [record.getMessage() for record in caplog.records if record.levelname == "ERROR"] == []
