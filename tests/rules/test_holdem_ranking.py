"""Texas Hold'em: the best five cards, through the shipped rules, against PokerKit's ranking."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from random import Random

import pytest
from pokerkit import StandardHighHand

from bot.facts import fact
from tests.support.decks import card
from tests.support.holdem import rules
from tests.support.holdem_model import names


def made(cards):
    """The first two are the player's own, and the rest are the board."""
    facts = [
        fact("pile", name="hole", player=1, items=list(cards[:2])),
        fact("hand", board=list(cards[2:])),
        fact("rank-the-hands"),
    ]
    [best] = rules()[1].call("progn (run-phase MAIN) (written kept)", facts).all("made")
    return best


def made_of(cards):
    return made([card(name) for name in cards.split()])


BEST_FIRST = [
    ("As Ks Qs Js 10s 9s Ah", "straight-flush", [14, 13, 12, 11, 10]),
    ("9h 5h 6h 7h 8h 10c Ah", "straight-flush", [9, 8, 7, 6, 5]),
    ("Ac 2c 3c 4c 5c 6d Kc", "straight-flush", [5, 4, 3, 2, 14]),
    ("9c 9d 9h 9s 3c 3d Qh", "four-of-a-kind", [9, 9, 9, 9, 12]),
    ("9c 9d 9h 9s 3c 3d 3h", "four-of-a-kind", [9, 9, 9, 9, 3]),
    ("8c 8d 8h 4c 4d 4h As", "full-house", [8, 8, 8, 4, 4]),
    ("4c 4d 4h Ac Ad Kh Ks", "full-house", [4, 4, 4, 14, 14]),
    ("Ad 2d 9d Jd 4d 7d Ks", "flush", [14, 11, 9, 7, 4]),
    ("5h 6h 7h 8h 9c Kh 2c", "flush", [13, 8, 7, 6, 5]),
    ("Ac Kd Qh Js 10c 10d 10h", "straight", [14, 13, 12, 11, 10]),
    ("Ac 2d 3h 4s 5c 6d Kh", "straight", [6, 5, 4, 3, 2]),
    ("Ac 2d 3h 4s 5c Ad Kh", "straight", [5, 4, 3, 2, 14]),
    ("7c 7d 7h Ks 2c 9d 4h", "three-of-a-kind", [7, 7, 7, 13, 9]),
    ("Qc Qd 8h 8s 5c 5d 3h", "two-pair", [12, 12, 8, 8, 5]),
    ("Qc Qd 8h 8s 3c 3d 4h", "two-pair", [12, 12, 8, 8, 4]),
    ("Jc Jd Ah 9s 7c 4d 2h", "pair", [11, 11, 14, 9, 7]),
    ("Kc Qc Jc 9c Ad 2d 4h", "high-card", [14, 13, 12, 11, 9]),
    ("Qc Kd Ah 2s 3c 8d 9h", "high-card", [14, 13, 12, 9, 8]),
]


@pytest.mark.parametrize(("cards", "kind", "ranks"), BEST_FIRST)
def test_the_best_five_of_seven_are_found(cards, kind, ranks):
    best = made_of(cards)
    assert (best["kind"], best["ranks"]) == (kind, ranks)


def test_better_hands_are_stronger():
    strengths = [made_of(cards)["strength"] for cards, _, _ in BEST_FIRST]
    assert all(better > worse for better, worse in pairwise(strengths))


def test_suits_and_a_sixth_card_break_no_tie():
    assert made_of("Ac Kd 9h 7s 5c 4d 2h")["strength"] == made_of("Ah Ks 9h 7s 5c 3d 2h")["strength"]


def one_hand_of_each_strength():
    for ranks in combinations_with_replacement(range(1, 14), 5):
        if len(set(ranks)) > 1:  # equal ranks are neighbours, so they get different suits
            yield [rank + 13 * (place % 4) for place, rank in enumerate(ranks)]
    yield from combinations(range(1, 14), 5)


def assert_ordered_as_by_pokerkit(hands):
    ours = [made(cards)["strength"] for cards in hands]
    theirs = [StandardHighHand.from_game(names(cards)).entry.index for cards in hands]
    pairs = sorted(set(zip(theirs, ours, strict=True)))
    assert all(low[0] < high[0] and low[1] < high[1] for low, high in pairwise(pairs))
    return len(pairs)


@pytest.mark.long
def test_all_7462_strengths_are_ordered_rightly():
    hands = list(one_hand_of_each_strength())
    assert assert_ordered_as_by_pokerkit(hands) == 7462
    assert Counter(made(cards)["kind"] for cards in hands) == {
        "straight-flush": 10,
        "four-of-a-kind": 156,
        "full-house": 156,
        "flush": 1277,
        "straight": 10,
        "three-of-a-kind": 858,
        "two-pair": 858,
        "pair": 2860,
        "high-card": 1277,
    }


@pytest.mark.parametrize("count", [150, pytest.param(3000, marks=pytest.mark.long)])
def test_random_sevens_are_ordered_by_their_best_five(count):
    """Two suits, or six ranks, make the rare hands common."""
    chance = Random(count)
    decks = [range(1, 53), range(1, 27), [each for each in range(1, 53) if (each - 1) % 13 < 6]]
    assert_ordered_as_by_pokerkit([chance.sample(chance.choice(decks), 7) for _ in range(count)])
