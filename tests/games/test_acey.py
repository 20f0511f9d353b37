"""Acey-Deucey through Discord: its messages, pings and seals. Its rules are tested by its scenarios."""

import pytest

from tests.support.club import FAIR


async def test_two_players_share_a_hand(club, ana, ben, stack):
    stack("Js 6d 9c")
    await ben("acey join")
    hand = await ana("acey deal")
    assert "6 of Diamonds and Jack of Spades" in hand
    assert "32%" in hand
    assert "10 wins 21" in hand
    waiting = await ana("acey bet", amount="10")
    assert "Waiting for Ben" in waiting
    assert "20 s to answer" in waiting
    assert "9♣" not in waiting
    result = await ben.press(waiting, "Bet 50")
    assert "Third card: 9 of Clubs" in result
    assert result.message.id == waiting.message.id
    assert (await ana.chips(), await ben.chips()) == (1021, 1106)


async def test_a_time_out_and_the_next_deal_edit_the_same_message(club, ana, ben, stack):
    stack("6d Js 9c")
    await ben("acey join")
    await ana("acey deal")
    await ana("acey bet", amount="10")
    [result] = await club.wait(20)
    assert "Ana wins 21" in result
    assert (await ana.press(result, "Deal")).message.id == result.message.id


async def test_cards_without_a_bet_expire_quietly_and_then_the_table(club, ana):
    hand = await ana("acey deal")
    [expired] = await club.wait(300)
    assert "No cards are up" in expired
    assert (expired.message.id, expired.content) == (hand.message.id, "")
    late = await ana.press_late(hand, "Pass")
    assert late.refuses("turn is over")
    rest = await ana("acey table")
    await club.wait(300)
    assert club.shown()[-1].message.id == rest.message.id
    assert await club.open_tables() == []
    assert "% chance" in await ana.press(rest, "Deal")


@pytest.mark.long
async def test_a_crowd_still_fits_one_message(club, ana):
    await ana("acey deal")
    await club.wait(3)
    for number in range(40):
        last = await club.member(f"{number:_<32}")("acey bet", amount="10")
    assert "and 31 more" in last
    assert "and 32 more" in await ana("acey pass")


@pytest.fixture
def start(ana, ben, stack):
    """Ana and Ben, in that order, at a pot of 200."""

    async def start(cards, rounds=5):
        lobby = await ben.press(await ana("acey pot", ante="100", rounds=rounds), "Join")
        stack(cards)
        return await ana.press(lobby, "Start")

    return start


async def test_a_pot_game_by_button_edits_the_table_and_pings_nobody(club, start, ana, ben):
    turn = await start("3c 9d Kh 2c Kd", rounds=1)
    following = await ana.type_in(turn, "Other…", "10")
    assert "▶️ Ben" in following
    assert (following.message.id, following.content) == (turn.message.id, "")
    assert "The last of the pot is shared: 210." in await ben.press(following, "Pass")
    assert (await ana.chips(), await ben.chips()) == (995, 1005)
    assert await club.open_tables() == []


async def test_neighbours_end_the_turn_and_the_next_player_is_awaited(club, start, ben):
    turn = await start("7c 8d 2c Kd")
    assert "Ana: no gap in `7♣` `8♦`" in turn
    assert "▶️ Ben" in turn
    [call] = await club.wait(15)
    assert call.content == f"<@{ben.id}>, your turn. 45 s left."
    [posted] = [each for each in club.env.http_requests if each.path.endswith("/messages")]
    assert posted.json["allowed_mentions"]["users"] == [str(ben.id)]


async def test_a_thin_deck_is_reshuffled_and_only_then_revealed(start, ana, ben):
    turn, shown = await start("3c 9d", rounds=20), ""
    while "shuffled anew" not in turn:
        assert (await ana("acey verify")).refuses("no such deck")
        shown = turn.text.split("🔒")[1]
        turn = await (ana if "▶️ Ana" in turn else ben)("acey pass")
    assert f"Deck 2 is in play. The table showed its seal before the deal:\n`{shown}" in await ana.press(
        turn, FAIR
    )
    assert "✅" in await ana("acey verify")
