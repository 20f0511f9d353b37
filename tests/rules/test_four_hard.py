"""Four in a Row: the hard level, which is yellow. The comments count rows from the foot."""

import random
from itertools import product

import pytest

from tests.support.four import BEATS_NORMAL, computer_drops, scores_on_both_sides, wins_of_a_line


def columns(picture, seeds=4):
    drops = computer_drops(picture, "hard", seeds)
    assert {reason for _, reason in drops} == {"look-ahead"}
    return {column for column, _ in drops}


def test_it_never_plays_under_the_opponents_winning_square():
    assert 4 not in columns("bbb.... yby...y")


def test_it_makes_two_threats_at_once():
    assert columns("b..b... bb.yy..") == {6}


def test_it_stops_two_threats_even_in_the_opening():
    assert columns("...y... ..bb...", seeds=12) == {2, 5}


def test_it_sees_two_threats_that_follow_a_forced_block():
    """Blue's 3 would force a block in 2, and its next 3 would threaten both ends of row 2."""
    assert columns("...y... ...bb.. y..bby.") <= {2, 3, 6}


def test_it_follows_forced_blocks_to_a_win():
    """After 6, blue must block in 6, yellow in 5 and blue in 3, and yellow wins on top of that."""
    assert columns("...b... ...y... ...b... ...y... ..bbyy. .ybbby.") == {6}


def test_when_every_drop_loses_it_holds_out_longest():
    """After 6 blue needs three more discs, and after any other column two at most."""
    assert columns("..yby.. ..bbb.. ..yyy.. ..bby.. bybbyy. yybbbyb") == {6}


def test_one_winning_square_in_an_even_row_is_better_than_two_in_an_odd_row():
    """Column 5 makes one in row 4, and column 2 would make two in row 3."""
    assert columns("..yy... .bby... bybb...") == {5}


def test_a_winning_square_above_the_other_colours_is_no_use():
    """Column 3 makes one in row 4 of column 5, so blue gains nothing by making one in row 5 there."""
    assert columns("...b... ...y... .b.y... .ybb...") == {3}


def test_it_answers_the_centre_there_or_on_either_side():
    assert columns("...b...", seeds=20) == {3, 4, 5}


@pytest.mark.parametrize(
    "picture", ["b......", ".b.....", "..b....", "...b... ...y... ...b... ...y... ...b..."]
)
def test_no_opening_drop_is_certain(picture):
    assert len(columns(picture, seeds=10)) > 1


def test_later_it_still_varies_between_drops_that_are_nearly_as_good():
    assert len(columns("...b... ...y... ...b... ...y... b..b.y.", seeds=10)) > 1


def test_the_line_that_beats_normal_does_not_beat_it():
    assert wins_of_a_line(BEATS_NORMAL, "normal", 2, random.Random(0)) == 2
    assert wins_of_a_line(BEATS_NORMAL, "hard", 6, random.Random(0)) == 0


@pytest.mark.long
def test_it_scores_three_quarters_against_normal():
    scores = scores_on_both_sides("hard", "normal", product(range(2, 7), repeat=2))
    assert sum(scores) >= 0.75 * len(scores)
