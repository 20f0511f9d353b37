import pytest

from tests.support.club import FAIR

TEN_CHIPS_WIN = dict(enumerate([115, 52, 31, 21, 15, 10, 7, 5, 3, 2, 1], 1))
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]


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


async def test_every_gap_pays_true_odds(ana, stack):
    for gap, winnings in TEN_CHIPS_WIN.items():
        stack(f"Ac {RANKS[gap + 1]}d 2h")
        hand = await ana("acey deal")
        before = await ana.chips()
        assert f"{8 * gap}%" in hand
        await ana("acey bet", amount="10")
        assert await ana.chips() - before == winnings


@pytest.mark.parametrize("third", ["6h", "Jh", "2c", "Ks"])
async def test_a_matching_or_outside_rank_loses_the_stake(ana, stack, third):
    stack(f"6d Js {third}")
    await ana("acey deal")
    assert "Ana loses 10 and has 990" in await ana("acey bet", amount="10")


async def test_pairs_and_neighbours_are_shuffled_again(ana, stack):
    stack("5c 5d", "8c 9d", "2c Kd 7h")
    assert "2 of Clubs and King of Diamonds" in await ana("acey deal")
    await ana("acey pass")
    assert "Shuffles: 3" in await ana("acey verify")


async def test_a_bet_with_no_cards_up_deals_and_asks(ana, stack):
    stack("6d Js 9c")
    offer = await ana("acey bet", amount="25")
    assert await ana.chips() == 1000
    assert list(offer.buttons)[1:3] == ["Pass", "Bet 25"]
    assert "Ana wins 53" in await ana.press(offer, "Bet 25")


async def test_a_bet_typed_just_after_another_players_deal_asks_too(club, ana, ben, stack):
    stack("6d Js 9c")
    await ana("acey deal")
    offer = await ben("acey bet", amount="7")
    assert "6 of Diamonds" in offer
    assert "Bet 7" in offer.buttons
    assert await ben.chips() == 1000
    await club.wait(3)
    await ben("acey bet", amount="7")
    assert await ben.chips() == 993


async def test_dealing_with_cards_up_only_shows_them(ana, ben):
    first = await ana("acey deal")
    assert (await ben("acey deal", cut="late")).text == first.text == (await ben("acey table")).text


async def test_the_card_turns_twenty_seconds_after_the_first_bet_and_the_absent_lose_their_seat(
    club, ana, ben, stack
):
    stack("6d Js 9c")
    await ben("acey join")
    await ana("acey deal")
    await club.wait(100)
    await ana("acey bet", amount="10")
    assert await club.wait(19) == []
    [result] = await club.wait(1)
    assert "Ana wins 21" in result
    again = await ana.press(result, "Deal")
    assert again.message.id == result.message.id
    assert "Third card" in await ana.press(again, "Pass")


async def test_an_absent_player_does_not_hold_up_one_who_passed(club, ana, ben):
    await ben("acey join")
    await ana("acey deal")
    await ana("acey pass")
    [result] = await club.wait(20)
    assert "Third card" in result
    assert "Deal" in result.buttons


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


async def test_the_last_hands_players_are_waited_for_only_for_a_while(club, ana, ben):
    await ana("acey deal")
    await ana("acey pass")
    await club.wait(300)
    assert "Waiting for Ben." in await ben("acey deal")


async def test_leaving_returns_a_bet_on_a_hidden_card(ana, ben):
    await ben("acey join")
    await ana("acey deal")
    await ana("acey bet", amount="100")
    assert "On the tables you have 100 chips more" in await ana("chips balance")
    await ana("acey leave")
    assert await ana.chips() == 1000


async def test_each_refusal_names_its_cause(ana, ben, stack):
    assert (await ana("acey pass")).refuses("No cards are up")
    assert (await ana("acey leave")).refuses("not at this table")
    assert (await ana("acey call", choice="high")).refuses("nothing to call")
    assert (await ana("acey deal", cut="two words")).refuses("one word")
    await ben("acey join")
    assert (await ben("acey join")).refuses("already have a seat")
    stack("Ac Kd")
    await ana("acey deal")
    assert (await ana("acey bet", amount="7")).refuses("at least 8")
    assert (await ana("acey bet", amount="1001")).refuses("you have 1,000")
    assert (await ana("acey pot")).refuses("in use")
    await ana("acey bet", amount="8")
    assert (await ana("acey bet", amount="8")).refuses("already bet")
    assert await ana.chips() == 992


@pytest.mark.long
async def test_a_crowd_still_fits_one_message(club, ana):
    await ana("acey deal")
    await club.wait(3)
    for number in range(40):
        last = await club.member(f"{number:_<32}")("acey bet", amount="10")
    assert "and 31 more" in last
    assert "and 32 more" in await ana("acey pass")


async def test_a_bet_that_is_taken_back_takes_its_clock_with_it(club, ana, ben):
    hand = await ana("acey deal")
    await ben.press(hand, "Bet 50")
    await ben("acey leave")
    await club.wait(200)
    assert "Third card" in await ana.press(hand, "Pass")


async def test_no_bet_is_offered_when_none_within_the_limit_can_win(ana, stack):
    await ana("house bets", largest="5")
    stack("Ac Kd")
    hand = await ana("acey deal")
    assert (list(hand.buttons), "only pass" in hand) == (["Wait for me", "Pass", FAIR], True)
    assert (await ana("acey bet", amount="5")).refuses("only pass")


async def test_a_newcomer_may_deal_from_a_finished_tables_button(club, ana, ben):
    rest = await ana("acey table")
    await club.wait(86_400)
    assert "% chance" in await ben.press(rest, "Deal")
    assert await ben.chips() == 1000


@pytest.mark.parametrize("label", ["Bet 10", "Pass"])
async def test_a_later_answer_does_not_restart_the_clock(club, ana, ben, cy, stack, label):
    stack("6d Js 9c")
    await cy("acey join")
    hand = await ana("acey deal")
    await ana.press(hand, "Bet 10")
    await club.wait(15)
    await ben.press(hand, label)
    [result] = await club.wait(5)
    assert "Third card" in result
