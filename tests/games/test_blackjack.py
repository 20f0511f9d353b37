"""Blackjack through Discord and the host. Its rules are tested by its scenarios."""

import asyncio
import re
import time

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.host.replay.report import describe_replay
from bot.host.restore import restore_afresh
from bot.store import schema
from bot.store.backup import backup
from tests.faults.rig import until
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


async def test_a_new_season_returns_every_stake_but_a_busts(club, blackjack, ana, ben):
    await blackjack.deal("8 8", "6 5", dealer="10 7", then="10 10 10 9", bet="100")
    await ana("blackjack split")
    await ana("blackjack hit")
    await ben("blackjack double")
    await ana.press(await ana("house season"), "Start season 2")
    assert "Collected 100 → 900 · Blackjack: table closed" in await ana("chips history")
    history = await ben("chips history")
    assert "Collected 200 → 1,000 · Blackjack: table closed" in history
    assert "−100 → 800 · Blackjack: doubled" in history
    assert await club.open_tables() == []


@pytest.mark.long
async def test_a_restore_returns_every_stake_but_a_busts(tmp_path, monkeypatch):
    old, new, now = f"sqlite:///{tmp_path}/old.db", f"sqlite:///{tmp_path}/new.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        Shoes(monkeypatch).stack_shoe("8 8", dealer="10 7", then="10 10 10")
        await stage.slash("Ana", "cards", "blackjack bet", amount="100")
        await stage.slash("Ana", "cards", "blackjack split")
        await stage.slash("Ana", "cards", "blackjack hit")
        await backup(old, tmp_path / "backup.db")
    assert await restore_afresh(tmp_path / "backup.db", new) == 1
    async with staged(new, now, channels=["cards"]) as stage:
        await until(lambda: stage.channel("cards").messages, "the notice")
        assert "900 chips" in text(await stage.slash("Ana", "cards", "chips balance"))
        assert "no hand in play" in text(await stage.slash("Ana", "cards", "blackjack stand"))


async def test_an_erased_players_hand_stands_and_what_it_wins_goes_to_the_house(club, blackjack, ana, ben):
    await blackjack.deal("10 2", "10c 9c", dealer="10 7")
    await ben.press(await ben("privacy forget"), "Erase everything")
    assert "✅ Former player `10♣` `9♣` 19 (+10)" in await ana("blackjack stand")
    erased = await club.host.db.rows(schema.players.select().where(schema.players.c.user_id.is_(None)))
    assert [player.balance for player in erased] == [0]
