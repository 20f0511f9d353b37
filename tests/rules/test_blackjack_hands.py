"""Blackjack's rule book, sentence by sentence: the hands, the dealer and what is paid. A bet is 10."""

from dataclasses import replace

import pytest

from bot.match.context import EVERYONE
from bot.match.state import Claim, Result
from bot.match.view import view
from tests.support.blackjack import Table
from tests.support.decks import card

ALL_FOUR = {"hit", "stand", "double", "split"}


@pytest.fixture
def table(games):
    return Table(games["blackjack"])


def cards(names):
    return list(map(card, names.split()))


def test_the_deal_goes_twice_round_the_table_with_the_dealer_last(table):
    table.deal("2c 3c", "4c 5c", dealer="6c 7c")
    assert list(table.state.sources[0].drawn) == cards("2c 4c 6c 3c 5c 7c")
    assert (table.hands(1), table.hands(2)) == ([cards("2c 3c")], [cards("4c 5c")])
    assert table.dealers_cards == cards("6c")


def test_every_round_has_a_fresh_shoe_of_six_decks(table):
    spent = []
    for _ in range(2):
        table.deal("Ks Ks", dealer="Ks Ks")  # twice four of a card, of which one shoe has six
        table.play(1, "stand")
        spent += table.outcome.spent
    assert [(each.number, each.kind, each.size) for each in spent] == [(1, "shoe", 6), (2, "shoe", 6)]
    assert [list(each.drawn) for each in spent] == [cards("Ks Ks Ks Ks")] * 2


@pytest.mark.parametrize(
    ("hand", "dealer", "then", "won", "place"),
    [
        ("10 9", "10 8", "", 10, 1),
        ("10 8", "10 9", "", -10, 2),
        ("10 8", "9 9", "", 0, 0),
        ("K Q", "J 10", "", 0, 0),
        ("A 9", "10 9", "", 10, 1),
        ("2 3", "10 6", "6", 10, 1),
        ("10 10", "10 6", "5", -10, 2),
    ],
)
def test_the_higher_total_wins_even_money_and_a_tie_returns_the_stake(table, hand, dealer, then, won, place):
    table.deal(hand, dealer=dealer, then=then)
    table.play(1, "stand")
    assert table.won() == won
    assert table.outcome.results == (Result(1, place, won),)


def test_an_ace_counts_1_once_11_would_bust(table):
    table.deal("A 5", dealer="10 7", then="10 A")
    table.play(1, "hit", "hit", "stand")
    assert table.won() == 0


@pytest.mark.parametrize(
    ("dealer", "then", "drawn"),
    [
        ("10 7", "", 0),
        ("6 A", "", 0),
        ("2 4", "A", 1),
        ("10 6", "A", 1),
        ("5 A", "10 2", 2),
        ("2 2", "2 2 2 2 2 2 2", 7),
    ],
)
def test_the_dealer_draws_to_16_and_stands_on_every_17(table, dealer, then, drawn):
    table.deal("10 9", dealer=dealer, then=then)
    table.play(1, "stand")
    assert len(table.dealers_cards) == 2 + drawn
    assert table.won() == 10


def test_a_bust_loses_though_the_dealer_busts_too(table):
    table.deal("10 6", "10 2", dealer="10 6", then="6 6")
    table.play(1, "hit")
    assert table.state.claims == (Claim(2, 10),)
    table.play(2, "stand")
    assert (table.won(1), table.won(2)) == (-10, 10)


@pytest.mark.parametrize(("verb", "won"), [("hit", -10), ("double", -20)])
def test_the_dealer_draws_nothing_against_busts_and_blackjacks_alone(table, verb, won):
    table.deal("10 6", "A K", dealer="2 3", then="10")
    table.play(1, verb)
    assert len(table.dealers_cards) == 2
    assert (table.won(1), table.won(2)) == (won, 15)


@pytest.mark.parametrize(("bet", "won"), [(1, 1), (2, 3), (15, 22), (100, 150)])
def test_blackjack_pays_three_to_two_rounded_down(table, bet, won):
    table.deal("A J", dealer="A 9", bet=bet)
    assert table.won() == won


def test_blackjack_beats_a_dealers_21_of_three_cards_and_another_21_ties_it(table):
    table.deal("A K", "5 6", dealer="5 6", then="10 10")
    table.play(2, "hit")
    assert (table.won(1), table.won(2)) == (15, 0)


@pytest.mark.parametrize("dealer", ["A K", "10 A", "Q A"])
def test_a_dealers_blackjack_ends_the_round_before_anyone_can_stake_more(table, dealer):
    table.deal("6 5", "A 10", "K K", dealer=dealer)
    assert table.state.facts.one("zone")["says"][0] == "dealer-has-blackjack"
    assert [table.won(player) for player in (1, 2, 3)] == [-10, 0, -10]


@pytest.mark.parametrize(("hand", "then"), [("10 6", "5"), ("A 5", "5")])
def test_21_stands_by_itself_and_pays_even_money(table, hand, then):
    table.deal(hand, dealer="10 10", then=then)
    table.play(1, "hit")
    assert table.won() == 10


def test_there_is_no_insurance_and_no_surrender(table):
    table.deal("8 8", dealer="A 9")
    assert table.moves(1) == ALL_FOUR


def test_the_hole_card_changes_nothing_that_anyone_sees(games):
    def seen(hole):
        table = Table(games["blackjack"])
        table.deal("8c 8d", "10c 2c", dealer=f"As {hole}", then="3c 4c")
        table.play(1, "split")
        views = [view(games["blackjack"], table.state, viewer).facts for viewer in (EVERYONE, 1, 2)]
        return views, table.answer(2, "hint")

    assert seen("5h") == seen("9s")


@pytest.mark.parametrize(
    ("hand", "then", "won"), [("6 5", "9", 20), ("2 3", "2", -20), ("K Q", "2", -20), ("A 5", "2", 0)]
)
def test_any_two_cards_may_double_for_exactly_one_more(table, hand, then, won):
    table.deal(hand, dealer="10 8", then=then)
    table.play(1, "double")
    assert [len(each) for each in table.hands(1)] == [3]
    assert table.won() == won


def test_a_doubled_bust_loses_though_the_dealer_busts_with_more(table):
    table.deal("10 2", "10 2", dealer="10 6", then="10 10")
    table.play(2, "stand")
    table.play(1, "double")
    assert (table.won(1), table.won(2)) == (-20, 10)


def test_no_double_and_no_split_after_a_hit(table):
    table.deal("2 2", dealer="10 8", then="2")
    table.play(1, "hit")
    assert table.moves(1) == {"hit", "stand"}
    assert (table.refusal(1, "double"), table.refusal(1, "split")) == ("no-late-double", "no-not-a-pair")


@pytest.mark.parametrize(("hand", "may"), [("8 8", True), ("K 10", True), ("J Q", True), ("9 10", False)])
def test_equal_values_may_be_split(table, hand, may):
    table.deal(hand, dealer="10 8")
    assert ("split" in table.moves(1)) == may


def test_split_hands_are_played_in_order_may_double_and_give_one_result(table):
    table.deal("8c 8d", dealer="10 8", then="3c 9d Kc")
    table.play(1, "split")
    assert table.hands(1) == [cards("8c 3c"), cards("8d 9d")]
    table.play(1, "double")
    assert table.hands(1) == [cards("8c 3c Kc"), cards("8d 9d")]
    assert table.won() == -30
    table.play(1, "stand")
    assert table.outcome.results == (Result(1, 1, 20 - 10),)


def test_splits_stop_at_four_hands_and_equal_hands_are_all_paid(table):
    table.deal("9c 9c", dealer="10 7", then="9c 9c 9c 9c 9d 9d")
    table.play(1, "split", "split", "split")
    assert table.moves(1) == ALL_FOUR - {"split"}
    assert table.refusal(1, "split") == "no-more-hands"
    table.play(1, *["stand"] * 4)
    assert table.won() == 40


def test_aces_split_once_and_get_one_card_each(table):
    table.deal("Ac Ad", dealer="10 7", then="Ah 2c")
    table.play(1, "split")
    assert table.hands(1) == [cards("Ac Ah"), cards("Ad 2c")]
    assert not table.state.in_play


@pytest.mark.parametrize(("hand", "then"), [("A A", "K K"), ("K K", "A A")])
@pytest.mark.parametrize(("dealer", "draws", "won"), [("10 10", "", 20), ("10 6", "5", 0)])
def test_21_after_a_split_is_not_blackjack(table, hand, then, dealer, draws, won):
    table.deal(hand, dealer=dealer, then=f"{then} {draws}")
    table.play(1, "split")
    assert table.won() == won


@pytest.mark.parametrize("verb", ["double", "split"])
@pytest.mark.parametrize(
    ("wallet", "refusal"), [({"chips": 9}, "no-too-few-chips"), ({"break_until": 9999}, "no-on-a-break")]
)
def test_a_further_stake_takes_the_chips_and_no_break(table, verb, wallet, refusal):
    table.deal("8 8", dealer="10 7")
    table.wallets[1] = replace(table.wallets[1], **wallet)
    assert table.refusal(1, verb) == refusal
    table.play(1, "stand")


def test_the_limits_bind_only_the_first_bet(table):
    table.deal("8 8", dealer="10 7", then="3 3 10", bet=100)
    table.settings = replace(table.settings, largest_bet=50)
    table.play(1, "split", "double")
    assert table.won() == -300


def test_a_closed_table_owes_every_stake_but_a_busts(table):
    table.deal("8 8", "A K", "6 5", "10 6", dealer="10 7", then="10 10 10 2 10")
    table.play(1, "split", "hit")
    table.play(3, "double")
    table.play(4, "hit")
    assert {claim.player: claim.chips for claim in table.state.claims} == {1: 10, 2: 10, 3: 20}
