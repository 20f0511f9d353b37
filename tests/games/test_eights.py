"""Crazy Eights: the deal, the cards, drawing and the clock."""

import pytest

from tests.support.club import FAIR
from tests.support.eights import CLUBS, DIAMONDS, HEARTS, LAST_ROW, Eights, hand_of, shown


@pytest.fixture
def eights(club, stack):
    return Eights(club, stack)


async def test_two_players_get_seven_cards_each_and_one_is_turned_up(eights, ana, ben):
    table = await eights.start(f"{CLUBS} Jc Kc", f"{DIAMONDS} Jd Kd", top="7s")
    assert "7 of Spades." in table
    assert "Stock: 37" in table
    assert "▶️ Ana · 7 cards\nBen · 7 cards" in table
    assert await hand_of(ben) == set(shown(f"{DIAMONDS} Jd Kd"))


async def test_more_players_get_five(eights, cy):
    assert "Stock: 36" in await eights.start(CLUBS, DIAMONDS, HEARTS)
    assert await hand_of(cy) == set(shown(HEARTS))


@pytest.mark.parametrize(
    ("top", "playable"), [("8s", ["K♠"]), ("2s", ["2♦", "K♠"]), ("Qs", ["Q♦", "K♠"]), ("As", ["A♦", "K♠"])]
)
async def test_the_card_turned_up_counts_only_as_its_suit_and_rank(eights, ana, top, playable):
    table = await eights.start("Ad 2d Qd Ks 3c", DIAMONDS, HEARTS, top=top)
    assert "▶️ Ana · 5 cards" in table
    assert list((await ana("eights hand")).buttons) == [*playable, "Draw", *LAST_ROW]
    assert "▶️ Ben · 5 cards" in await eights.play(ana, "Ks")


async def test_a_card_must_match_the_top_ones_suit_or_rank(eights, ana, ben, cy):
    await eights.start("3c 7s Ks Kd Kh", DIAMONDS, HEARTS)
    refusal = await ana("eights play", card="Ks")
    assert refusal.refuses("matches neither")
    assert "You can play 3♣, 7♠." in refusal
    assert (await ana("eights play", card="4c")).refuses("You do not hold `4♣`")
    table = await eights.play(ana, "3c")
    assert "Ana plays `3♣`." in table
    assert "Ana · 4 cards\n▶️ Ben" in table
    assert "3 of Diamonds." in await eights.play(ben, "3d")
    assert list((await cy("eights hand")).buttons) == ["3♥", "Draw", *LAST_ROW]


async def test_an_eight_goes_on_anything_and_names_the_suit(eights, ana, ben):
    await eights.start("8s 4c 5c 6c 9c", "3d 4s 5h 6d 9d", "3h 4h 7h 6h 9h")
    assert (await ana("eights play", card="8s")).refuses("must name a suit")
    table = await eights.play(ana, "8s", suit="hearts")
    assert "The suit to follow is hearts." in table
    assert "Ana plays `8♠` and names hearts." in table
    assert (await ben("eights play", card="4s")).refuses("matches neither")
    assert "suit to follow" not in await eights.play(ben, "5h")


async def test_only_an_eight_names_a_suit(eights, ana, ben):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    assert "Ana plays `3♣`." in await eights.play(ana, "3c", suit="diamonds")
    assert (await ben("eights play", card="4d")).refuses("matches neither")


async def test_several_eights_share_four_buttons_and_any_of_them_may_be_typed(club, eights, ana, ben, cy):
    await eights.start("8c 8d 8s Kd Kh", "8h 4d 5d 6d 9d", HEARTS)
    hand = await ana("eights hand")
    suits = ["8 → clubs", "8 → diamonds", "8 → hearts", "8 → spades"]
    assert list(hand.buttons) == [*suits, "Draw", *LAST_ROW]
    await ana.press(hand, "8 → spades")
    assert "Ana plays `8♣` and names spades." in club.table()
    await eights.play(ben, "8h", suit="hearts")
    await eights.play(cy, "3h")
    assert "Ana plays `8♠`" in await eights.play(ana, "8s", suit="clubs")


async def test_a_two_makes_the_next_player_draw_two_and_miss_their_turn(eights, ana, ben, cy):
    await eights.start("2c 4c 5c 6c 9c", "2d 4d 5d 6d 9d", "2h 4h 5h 6h 9h", stock="Js Ks")
    table = await eights.play(ana, "2c")
    assert "Ben draws 2 cards.\nBen misses a turn." in table
    assert "Ben · 7 cards\n▶️ Cy · 5 cards" in table
    assert await hand_of(ben) == set(shown("2d 4d 5d 6d 9d Js Ks"))
    assert "▶️ Ben · 7 cards" in await eights.play(cy, "2h")


async def test_a_queen_skips_the_next_player(eights, ana):
    await eights.start("Qc 4c 5c 6c 9c", DIAMONDS, HEARTS)
    table = await eights.play(ana, "Qc")
    assert "Ben misses a turn." in table
    assert "Ben · 5 cards\n▶️ Cy" in table


async def test_an_ace_reverses_the_order_until_the_next_one(eights, ana, ben, cy):
    assert "Ben · 5 cards · next" in await eights.start("Ac 4c 5c 6c 9c", "Ad 4d 5d 6d 9d", "3c 4h 5h 6h 9h")
    table = await eights.play(ana, "Ac")
    assert "Ben · 5 cards · next" in table
    assert "▶️ Cy" in table
    assert "▶️ Ben" in await eights.draw_and_pass(cy)
    assert "▶️ Cy" in await eights.play(ben, "Ad")
    assert "▶️ Ana" in await eights.draw_and_pass(cy)


async def test_a_two_and_a_queen_follow_the_reversed_order(eights, ana, cy):
    await eights.start("Ac Qc 5c 6c 9c", DIAMONDS, "2c 4h 5h 6h 9h")
    await eights.play(ana, "Ac")
    assert "▶️ Ana · 4 cards\nBen · 7 cards" in await eights.play(cy, "2c")
    assert "▶️ Ben" in await eights.play(ana, "Qc")


@pytest.mark.parametrize(("card", "to_move"), [("2c", "Ana"), ("Qc", "Ana"), ("Ac", "Ben")])
async def test_between_two_a_skip_gives_another_turn_and_an_ace_does_not(eights, ana, card, to_move):
    await eights.start(f"{CLUBS} Kc {card}", f"{DIAMONDS} Jd Kd")
    assert f"▶️ {to_move}" in await eights.play(ana, card)


async def test_a_player_may_draw_one_card_and_play_it(eights, ana):
    await eights.start("3c 8c 5c 6c 9c", DIAMONDS, HEARTS, stock="Kc")
    assert (await ana("eights pass")).refuses("Draw a card before you pass")
    hand = await ana("eights draw")
    assert "You drew `K♣`." in hand
    assert list(hand.buttons) == ["K♣", "Pass", *LAST_ROW]
    assert (await ana("eights draw")).refuses("drawn already")
    assert (await ana("eights play", card="3c")).refuses("only that card")
    assert (await ana("eights play", card="8c", suit="clubs")).refuses("only that card")
    table = await eights.play(ana, "Kc")
    assert "Ana · 5 cards\n▶️ Ben" in table
    assert list(table.buttons) == ["My hand", FAIR]


async def test_a_drawn_card_that_does_not_follow_can_only_be_kept(eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Ks")
    assert list((await ana("eights draw")).buttons) == ["Pass", *LAST_ROW]
    assert (await ana("eights play", card="Ks")).refuses("matches neither")
    table = await eights.move(ana, "pass")
    assert "Ana · 6 cards\n▶️ Ben" in table
    assert list(table.buttons) == ["My hand", FAIR]


async def test_only_the_player_to_move_may_move(club, eights, ben):
    await eights.start(CLUBS, "7d 4d 5d 6d 9d", HEARTS)
    assert (await ben("eights play", card="7d")).refuses("It is Ana's turn")
    assert (await ben("eights pass")).refuses("It is Ana's turn")
    assert (await ben("eights draw")).refuses("It is Ana's turn")
    assert (await club.member("Di")("eights draw")).refuses("not playing in this game")


async def test_a_time_out_draws_and_passes(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS, stock="Kc")
    [reminder] = await club.wait(59)
    assert reminder.text == f"<@{ana.id}>, your turn. 1 s left."
    [table] = await club.wait(1)
    assert "Ana ran out of time.\nAna draws a card.\nAna passes." in table
    assert "▶️ Ben" in table
    assert await hand_of(ana) == set(shown(f"{CLUBS} Kc"))


async def test_a_time_out_after_a_draw_only_passes(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    await ana("eights draw")
    [table] = await club.wait(60)
    assert "Ana ran out of time.\nAna passes." in table
    assert "Ana · 6 cards\n▶️ Ben" in table


async def test_two_time_outs_in_a_row_lose_the_seat(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    await club.wait(60)
    await eights.draw_and_pass(ben, cy)
    [table] = await club.wait(60)
    assert "Ana ran out of time twice" in table
    assert "Stock: 39" in table
    assert "\n\n▶️ Ben · 6 cards\nCy · 6 cards" in table
    assert (await ana("eights draw")).refuses("not playing")


async def test_a_move_between_two_time_outs_keeps_the_seat(club, eights, ana, ben, cy):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    await club.wait(60)
    await eights.draw_and_pass(ben, cy, ana, ben, cy)
    [table] = await club.wait(60)
    assert "Ana · 8 cards\n▶️ Ben" in table


async def test_a_new_clock_waits_for_the_next_game(club, eights, ana):
    await eights.start(CLUBS, DIAMONDS, HEARTS)
    assert "Crazy Eights 300 s" in await ana("house clock", game="eights", seconds=300)
    await eights.play(ana, "3c")
    [table] = await club.wait(60)
    assert "Ben ran out of time." in table
