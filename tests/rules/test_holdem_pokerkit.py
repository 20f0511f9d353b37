"""Texas Hold'em against PokerKit, and each place where PokerKit 0.7.7 is known to play otherwise."""

from collections import Counter

import pytest

from tests.support.holdem import PAIRS, dealt
from tests.support.holdem_model import AGREED, Model, compare_hand

pytestmark = pytest.mark.filterwarnings("ignore:A card being dealt")


def both(stacks, moves, *hands):
    table = dealt(stacks, *(hands or PAIRS[: len(stacks)]))
    model = Model(table, stacks)
    for move in moves.split():
        table.play(move)
        model.play(move)
    return table, model


@pytest.mark.long
def test_random_hands_agree():
    verdicts = Counter(compare_hand(seed) for seed in range(200))
    assert verdicts[AGREED] >= 175, verdicts


@pytest.mark.parametrize(
    ("stacks", "moves"),
    [((500, 14, 500), "call 14 call"), ((14, 500, 500), "call call check check check 4")],
    ids=["a limper", "a checker"],
)
def test_a_first_short_all_in_reopens_the_betting_only_in_pokerkit(stacks, moves):
    table, model = both(stacks, moves)
    assert (table.turn, table.raises) == (model.turn, None)
    assert model.raises


def test_once_short_all_ins_have_reopened_the_betting_another_closes_it_only_in_pokerkit():
    table, model = both((150, 210, 220, 1000, 1000), "100 call 150 210 220")
    assert (table.turn, table.raises) == (model.turn, (310, 1000))
    assert model.raises is None
    assert model.has_closed_the_betting_again()


def test_the_whole_big_blind_is_owed_when_its_player_has_less_but_not_in_pokerkit():
    table, model = both((500, 500, 7), "")
    assert (table.to_call, table.raises) == (10, (20, 500))
    assert (model.to_call, model.raises) == (7, (17, 500))


def test_each_side_pot_gives_out_its_own_odd_chip_but_pokerkit_merges_them_first():
    hands = "As Kh", "Ah Ks", "4d 5h", "4h 5d", "4s 5s"
    table, model = both((12, 100, 100, 11, 13), "11 13 call 100 call", *hands)
    assert model.merges_odd_chips()
    assert (table.stacks, model.stacks) == ({2: 119, 3: 117}, {2: 118, 3: 118})
