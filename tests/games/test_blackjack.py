"""Blackjack through Discord: what the table shows, its buttons, and checking its shoe."""

import asyncio
import re

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.host.replay.report import describe_replay
from tests.support.blackjack import Blackjack, Shoes
from tests.support.eights import CARD, shown
from tests.support.stage import button_ids, staged, text


@pytest.fixture
def blackjack(club, monkeypatch):
    return Blackjack(club, monkeypatch)


async def test_a_round_by_button_from_an_empty_table(blackjack, ana):
    empty = await ana("blackjack table")
    blackjack.stack_shoe("Ah 5c", dealer="6d Js", then="2c Kd")
    dealt = await ana.press(empty, "Bet 50")
    assert "`6♦` `??`\nThe dealer shows 6." in dealt
    assert "👉 Ana `A♥` `5♣` 6/16 (50)" in dealt
    assert list(dealt.buttons)[:4] == ["Hit", "Stand", "Hint", "Double 50"]

    hint = await ana.press(dealt, "Hint")
    assert hint.private
    assert "`A♥` `5♣` against `6♦`: double. One card cannot bust you, and the dealer will bust 42%" in hint

    over = await ana.press(dealt, "Double 50")
    assert "`6♦` `J♠` `K♦`\nThe dealer busts with 26.\nAna has 1,100 chips." in over
    assert "✅ Ana `A♥` `5♣` `2♣` 18 (+100)" in over
    assert await ana.chips() == 1100


async def test_ten_rounds_alone_take_one_tap_for_each_decision(blackjack, ana):
    table = await ana("blackjack table")
    for bet in ("Bet 50", *["Bet 50 again"] * 9):
        blackjack.stack_shoe("10 9", dealer="10 8")
        table = await ana.press(await ana.press(table, bet), "Stand")
    assert await ana.chips() == 1500


async def test_taps_on_one_drawing_all_count_and_a_double_tap_draws_once(database_url, monkeypatch):
    shoes = Shoes(monkeypatch)
    async with staged(database_url, 1_800_000_000) as stage:
        shoes.stack_shoe("10 7", dealer="10 7")
        shoes.stack_shoe("2c 3c", "2d 3d", dealer="10 7", then="4c 4c 5c")
        await stage.slash("Ana", "cards", "blackjack bet", amount="10")
        waiting = await stage.slash("Ben", "cards", "blackjack bet", amount="10")
        assert "🪑 **Ben** waits, nothing staked" in text(waiting)
        table = await stage.slash("Ana", "cards", "blackjack stand")
        for label in ("Bet 10", "Hit"):
            drawn = button_ids(table)[label]
            await asyncio.gather(*(stage.click(who, "cards", table, drawn) for who in ("Ana", "Ana", "Ben")))
            table = await stage.slash("Cy", "cards", "blackjack table")
    assert CARD.findall(text(table)) == shown("10c 2c 3c 4c 2d 3d 4c")


async def test_a_full_table_has_a_line_for_each_hand_and_keeps_them_while_others_bet(blackjack, ben):
    assert (
        "✋ Ana `8♠` `Q♣` 18 (50)\n"
        "👉 ↳ `8♦` `3♣` 11 (50)\n"
        "💥 Ben `K♥` `6♣` `9♥` 25 (−50)\n"
        "🌟 Cy `A♠` `Q♦` 21 (50)\n"
        "✋ Dolores `6♥` `5♠` `10♠` 21 (100)\n"
        "✋ Eduardo `10♦` `9♣` 19 (50)\n"
        "👉 Florentina `A♥` `6♦` 7/17 (50)\n"
        "👉 Gus `4♣` `3♥` `5♦` 12 (50)\n"
    ) in await blackjack.full_table()
    over = await blackjack.finish_full_table()
    assert "The dealer has 18." in over
    assert "🤝 Ana `8♠` `Q♣` 18 (tie)\n❌ ↳ `8♦` `3♣` 11 (−50)\n💥 Ben" in over
    betting = await ben.press(over, "Bet 10")
    assert "Bets close" in betting
    assert "(−50)\n🪙 Ben bets 10\n🌟 Cy `A♠` `Q♦` 21 (+75)\n" in betting


async def test_with_more_than_nine_hands_a_split_takes_one_line_and_all_is_in_spanish(club, blackjack):
    club.locale = club.server_locale = "es-ES"
    await blackjack.deal(*["9c 9d"] * 5, dealer="10 8", then="9h 10 10 2c " + "10 7 " * 4)
    ana, *others = blackjack.people
    for member in (ana, ana, *others[:3]):
        table = await member("blackjack split")
    assert "👉 Ana `9♣` `10♣` 19 (1 de 3)\n👉 Ben `9♣` `10♣` 19 (1 de 2)\n" in table
    for _ in range(3):
        table = await ana("blackjack stand")
    assert "✋ Ana 19, 19, 11 (30)\n" in table
    await club.wait(60)
    assert "✅ Ana 19, 19, 11 (+10)\n🤝 Ben 19, 16 (empate)\n" in await ana("blackjack table")


async def test_the_shoe_is_secret_until_the_round_ends_and_then_anyone_can_check_it(ana, ben):
    promised = re.search(r"[0-9a-f]{32}", (await ana("blackjack table")).text)[0]
    dealt = await ana("blackjack bet", amount="10")
    assert len(CARD.findall(dealt.text)) == 3
    assert (await ben("blackjack verify")).refuses("no such deck")

    over = await ana("blackjack stand")
    up, hole, *draws, first, second = CARD.findall(over.text)
    in_order = [first, up, second, hole, *draws]
    checked = await ben("blackjack verify")
    assert "Shoe 1\n✅" in checked
    assert CARD.findall(checked.text) == in_order

    command = re.search(r"`tapete (verify \w+ --shoe 6 --draws \d+)`", checked.text)[1].split()
    result = await asyncio.to_thread(CliRunner().invoke, app, [*command, "--expect", promised])
    assert (result.exit_code, CARD.findall(result.output)) == (0, in_order)


async def test_a_restart_keeps_the_hole_card_and_the_buttons(club, blackjack, ana):
    dealt = await blackjack.deal("10c 2c", dealer="As 9h", then="9d")
    assert "The dealer shows an ace." in dealt
    await club.restart()
    assert CARD.findall((await ana.press(dealt, "Hit")).text) == shown("As 9h 10c 2c 9d")
    assert await ana.chips() == 1010


async def test_a_replay_withholds_the_hole_card_until_it_is_turned(club, ana):
    async def replayed():
        host, [table] = club.host, await club.open_tables()
        report, is_the_same = await describe_replay(host.db, host.games, table.id, host.now())
        assert is_the_same
        return report

    await ana("blackjack bet", amount="10")
    assert not re.search(r"\(pile|\(drawn", await replayed())
    await ana("blackjack stand")
    assert "(pile (name hole)" in await replayed()
