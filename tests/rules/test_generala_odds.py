"""Generala's counts, through the shipped rules, and the buttons of every first roll."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from bot.check.screens import table_view
from bot.match.context import EVERYONE
from bot.match.view import Profile
from bot.screens.screen import Menu
from bot.screens.table import shared_screen
from tests.support.generala import (
    COMPUTER,
    PERSON,
    boxes,
    choice,
    computers_total,
    faces,
    roll,
    rules,
    started,
    throws,
    worth,
)

# A generala wins at once, so four of a kind is on offer in only 150 of its 156 first rolls.
FIRST_ROLLS = {("straight", 25): 240, ("full-house", 35): 300, ("four-of-a-kind", 45): 150, "won": 6}


def outcomes(state):
    combinations = [(box, points) for box, points in worth(state).items() if points and box in boxes()[6:]]
    return ["won"] if state.is_finished else combinations


@cache
def first_rolls():
    """Each is thrown in one of its orders, and stands for them all."""
    chance = Random(0)
    return [(roll(started(PERSON), tuple(chance.sample(dice, 5))), orders) for dice, orders in throws(5)]


@pytest.mark.long
def test_the_counts_of_the_7776_first_rolls():
    counts = Counter()
    for state, orders in first_rolls():
        counts.update(dict.fromkeys(outcomes(state), orders))
    assert counts == FIRST_ROLLS


@pytest.mark.long
def test_the_counts_of_all_rolls_where_a_generala_ends_nothing():
    rolled, counts = roll(started(PERSON), (1, 2, 3, 4, 6)), Counter()
    for dice, orders in throws(5):
        counts.update(dict.fromkeys(outcomes(roll(rolled, dice)), orders))
    assert counts == {
        ("straight", 20): 240,
        ("full-house", 30): 300,
        ("four-of-a-kind", 40): 156,
        ("generala", 50): 6,
    }


@pytest.mark.long
def test_ones_to_sixes_score_the_sum_of_those_dice():
    for state, _ in first_rolls():
        if not state.is_finished:
            sums = [number * faces(state).count(number) for number in range(1, 7)]
            assert [worth(state)[box] for box in boxes()[:6]] == sums


def chance_of_a_generala(state, keep, known):
    """With that box alone open, as the computer plays on. Dice of one shape have one chance."""
    chance, thrown = Fraction(0), 5 - keep.bit_count()
    for dice, orders in throws(thrown):
        after = roll(state, dice, keep)
        rolls, shape = after.facts.one("dice")["rolls"], tuple(sorted(Counter(faces(after)).values()))
        if after.is_finished or worth(after)["generala"]:
            chance += orders
        elif rolls < 3:
            kept = choice(after).arguments["keep"]
            assert [len({face for place, face in enumerate(faces(after)) if kept >> place & 1})] == [1]
            assert kept.bit_count() == shape[-1]
            if (rolls, shape[-1]) not in known:
                known[rolls, shape[-1]] = chance_of_a_generala(after, kept, known)
            chance += orders * known[rolls, shape[-1]]
    return chance / 6**thrown


@pytest.mark.long
def test_keeping_the_commonest_number_gives_a_generala_in_347897_of_7558272_turns():
    assert chance_of_a_generala(started(COMPUTER, ("generala",)), 0, {}) == Fraction(347_897, 7_558_272)


@pytest.mark.parametrize(
    ("open_boxes", "dice", "kept"),
    [
        (("ones",), (2, 2, 3, 5, 5), ()),
        (("twos", "generala"), (2, 2, 3, 5, 5), (2, 2)),
        (("ones", "generala"), (2, 2, 3, 5, 5), (5, 5)),
        (("sixes", "ones"), (2, 2, 2, 5, 6), (6,)),
        (("full-house",), (4, 4, 4, 4, 6), (4, 4, 4)),
        (("straight",), (1, 1, 3, 3, 4), (1, 3, 4)),
        (("straight",), (1, 2, 3, 3, 3), (1, 2, 3)),
        (("straight", "threes"), (1, 2, 3, 3, 6), (3, 3)),
    ],
)
def test_the_computer_keeps_only_what_an_open_box_can_use(open_boxes, dice, kept):
    keep = choice(roll(started(COMPUTER, open_boxes), dice)).arguments["keep"]
    assert tuple(face for place, face in enumerate(dice) if keep >> place & 1) == kept


@pytest.mark.long
def test_the_computer_scores_well_over_a_hundred():
    totals = list(filter(None, map(computers_total, range(10))))
    assert sum(totals) / len(totals) > 100


@pytest.mark.long
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
def test_all_ten_boxes_always_fit_as_buttons(locale):
    """Were there no room, the renderer would fold them into a menu."""
    for state, _ in first_rolls():
        if not state.is_finished:
            table = table_view(rules()[0], state, EVERYONE, locale)
            rows = shared_screen(replace(table, people={PERSON: Profile(PERSON, "Ana")})).rows
            buttons = [button for row in rows if not isinstance(row, Menu) for button in row]
            assert sum(":score:" in each.custom_id for each in buttons) == 10
