"""Crazy Eights: the stock running out, each way that a game ends, and the places."""

import re

import pytest

from tests.support.club import FAIR
from tests.support.eights import CLUBS, DIAMONDS, HEARTS, LAST_ROW, Eights, cards_in, hand_of, shown


@pytest.fixture
def eights(club, stack):
    return Eights(club, stack)


@pytest.mark.parametrize("last", ["2s", "Qs", "As", "3s"])
async def test_the_first_with_no_cards_wins_the_antes_and_the_last_card_does_nothing(eights, ana, ben, last):
    await eights.start(f"Qc Qh 2h 2d 2c 8c {last}", "8d Ad Jd Kd 10d 9d 4s", ante="50", stock=f"{CLUBS} 7d")
    for card in ("Qc", "Qh", "2h", "2d", "2c"):
        await eights.play(ana, card)
    assert "Ana · one card" in await eights.play(ana, "8c", suit="spades")
    await eights.play(ben, "4s")
    table = await eights.play(ana, last)
    assert f"Ana plays `{shown(last)[0]}`.\nThat was their last card." in table
    assert "🏆 Ana wins" in table
    assert "🥇 Ana +50\n🥈 Ben −50" in table
    assert f"Ben: {50 + 1 + 10 + 10 + 10 + 9 + 27 + 7} points" in table
    assert [await ana.chips(), await ben.chips()] == [1050, 950]
    assert (await ben("eights draw")).refuses("not possible now")


async def test_the_other_places_go_by_fewest_points_in_hand(eights, ana, ben, cy):
    await eights.start("Qc Qd Qh Qs 3s", "8d Ad Ah As Ac", "Kc Kd Kh Ks 9d", stock="Jc Jd 10c 2c")
    for queen in ("Qc", "Qd", "Qh", "Qs"):
        await eights.play(ana, queen)
        await eights.draw_and_pass(cy)
    table = await eights.play(ana, "3s")
    assert "Ben: 54 points · Cy: 81 points" in table
    assert all(standing in table for standing in ("🥇 Ana", "🥈 Ben", "🥉 Cy"))
    assert set(shown("8d Ad Ah As Ac")) < cards_in(table)


async def test_the_game_ends_when_everyone_passes_with_nothing_to_draw_and_a_tie_splits_the_antes(
    club, eights, ana, ben, cy
):
    ranks = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
    spades = {"c": "As 2s 9s 10s", "d": "6s 7s 8s Qs", "h": "3s 4s 5s Js"}
    in_the_end = [[rank + suit for rank in ranks] + more.split() for suit, more in spades.items()]
    hands = [" ".join(cards[:5]) for cards in in_the_end]
    stock = " ".join(cards[drawn] for drawn in range(5, 17) for cards in in_the_end)
    await eights.start(*hands, top="Ks", stock=stock, ante="5")
    await eights.draw_and_pass(*[ana, ben, cy] * 12)
    assert "Draw" not in (hand := await ana("eights hand")).buttons
    assert "Pass" in hand.buttons
    assert (await ana("eights draw")).refuses("nothing to draw")
    assert "▶️ Ben" in await ana("eights pass")
    [table] = await club.wait(60)
    assert "Ben has nothing to draw.\nBen passes." in table
    table = await cy("eights pass")
    assert "Everyone passed with nothing to draw" in table
    assert "🏆 Ana, Cy win" in table
    assert "Ana: 149 points · Cy: 149 points · Ben: 200 points" in table
    assert re.search(r"🥇 Ana \+3.*\n🥇 Cy \+2.*\n🥉 Ben −5", table.text)
    assert [await each.chips() for each in (ana, ben, cy)] == [1003, 995, 1002]


async def test_the_discards_are_reshuffled_three_times_and_the_game_ends_instead_of_a_fourth(eights):
    ana, ben, _, di, ed, flo = await eights.run_out_of_stock()
    await eights.play(di, "Kc")
    table = await eights.move(ed, "draw")
    assert "The discards were shuffled into a new stock.\nEd draws a card." in table
    assert "King of Clubs." in table
    assert "Stock: 0" in table
    await eights.play(ed, "7c")
    await eights.move(flo, "draw")
    await eights.play(flo, "Kc")
    assert "Deck 4 is in play" in await ana.press(await eights.move(ana, "draw"), FAIR)
    await eights.play(ana, "7c")
    table = await eights.move(ben, "draw")
    assert "The stock ran out a fourth time" in table
    assert "🏆 Cy wins" in table
    assert "shuffled" not in table
    assert "Rematch" in table.buttons


@pytest.mark.long
async def test_a_two_draws_what_there_is_and_a_card_drawn_starts_the_passes_again(eights):
    ana, ben, cy, di, ed, flo = await eights.run_out_of_stock()
    for member in (di, ed, flo, ana, ben):
        await member("eights pass")
    table = await eights.play(cy, "2c")
    assert "Di draws a card.\nDi misses a turn." in table
    assert "7♣" in await hand_of(di)
    for member in (ed, flo, ana, ben, cy):
        assert "▶️" in await member("eights pass")
    assert "Everyone passed" in await di("eights pass")


async def test_a_leavers_hand_goes_under_the_stock(eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Ks")
    table = await eights.move(ben, "leave")
    assert "Stock: 41" in table
    assert cards_in(table) == {"7♣"}
    assert "You drew `K♠`" in await ana("eights draw")
    assert "▶️ Cy" in await ana("eights pass")


@pytest.mark.long
async def test_a_leavers_cards_can_be_drawn_before_the_passes_end_the_game(eights):
    ana, ben, cy, di, ed, flo = await eights.run_out_of_stock()
    for member in (di, ed, flo, ana, ben):
        await member("eights pass")
    assert "▶️ Di" in await eights.move(cy, "leave")
    assert "You drew `2♣`" in await di("eights draw")


async def test_a_player_who_leaves_after_drawing_hands_on_a_fresh_turn(eights, ana, ben):
    await eights.start(CLUBS, "7d 4d 5d 6d 9d", HEARTS)
    await ana("eights draw")
    assert "▶️ Ben" in await eights.move(ana, "leave")
    assert list((await ben("eights hand")).buttons) == ["7♦", "Draw", *LAST_ROW]


async def test_the_last_one_seated_wins_and_leavers_are_placed_last_without_their_antes(eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, "8c 8d 8h 8s Kh", ante="10")
    assert "Pot: 30" in await eights.move(ben, "leave")
    table = await eights.move(ana, "leave")
    assert "🏆 Cy wins" in table
    assert "🥇 Cy +20" in table
    assert "🥈 Ana −10\n🥉 Ben −10" in table
    assert [await each.chips() for each in (ana, ben, cy)] == [990, 990, 1020]
