import pytest

from tests.support.club import FAIR


@pytest.mark.parametrize(
    ("cards", "button", "gain"),
    [
        ("7c 8d", None, 0),
        ("7c 7d 2h", None, 0),
        ("7c 7d 7h", None, 110),
        ("7c 9d 8h", "Stand", 50),
        ("7c 10d 8h", "Stand", 40),
        ("7c Jd 8h", "Raise 10 chips", 40),
        ("2c Ad Kh", "Raise 10 chips", 20),
        ("7c Jd Jh", "Raise 10 chips", -20),
    ],
)
async def test_what_a_bet_of_ten_pays(ana, stack, cards, button, gain):
    stack(cards)
    hand = await ana("reddog bet", amount="10")
    result = await ana.press(hand, button) if button else hand
    assert await ana.chips() == 1000 + gain
    assert list(result.buttons) == ["Rules", "Bet 10 again", "Bet 50", "Bet 100", "Other…", FAIR]


async def test_a_hand_is_its_players_alone_and_stands_when_time_is_up(club, ana, ben, stack):
    stack("2c Kd 5h")
    hand = await ana("reddog bet", amount="all")
    assert "80%, paying 1 to 1" in hand
    assert (await ben.press(hand, "Stand")).refuses("for the players of that game")
    again = await ana("reddog bet", amount="1")
    assert again.refuses("already playing")
    assert f"/{hand.message.id})" in again
    assert club.table().buttons == hand.buttons
    [result] = await club.wait(60)
    assert "Ana wins 1,000" in result


async def test_a_raise_may_pass_the_largest_bet_even_one_lowered_since_the_deal(ana, stack):
    await ana("house bets", largest="100")
    stack("2c Kd 5h")
    hand = await ana("reddog bet", amount="100")
    await ana("house bets", largest="50")
    assert "Ana wins 200" in await ana.press(hand, "Raise 100 chips")


async def test_a_raise_is_refused_if_the_chips_have_gone_since_the_deal(ana, ben, stack):
    stack("2c Kd 5h")
    hand = await ana("reddog bet", amount="400")
    await ana("chips give", player=ben, amount="300")
    assert (await ana.press(hand, "Raise 400 chips")).refuses("you have 300")
