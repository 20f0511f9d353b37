"""Red Dog through Discord. Its rules are tested by its scenarios."""


async def test_a_hand_by_button_and_then_the_rules_in_private(ana, stack):
    stack("7c Jd 8h")
    hand = await ana("reddog bet", amount="10")
    result = await ana.press(hand, "Raise 10 chips")
    assert (result.message.id, await ana.chips()) == (hand.message.id, 1040)
    rules = await ana.press(result, "Rules")
    assert rules.private
    assert "Ace is high" in rules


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
