"""Four in a Row: each rule of the computer, which is yellow, on a position where it alone decides."""

import pytest

from tests.support.four import computer_drops, wins_against_a_random_player

MUST_BLOCK = "......b y.....b y.....b"
CENTRE_IS_UNDER_BLUES_WIN = "bbb.... yby...y"
# By how the two threats arise. Each has the one column that makes them.
FORKS = {
    "in two columns": ("...b... bb.yy..", 6),
    "one of them above the disc": (".....y. .....b. ....yb. bbybyyb", 5),
    "one above the other": ("..y.... ..b.... ..y..y. bybbbyb", 5),
    "under two winning squares": ("...y... bb.b... yy.y... yb.bybb", 3),
}
BLUES_FORKS = {
    "in two columns": ("...bb.y", 3),
    "one of them above the disc": ("b...... b...... yb..... ybyby..", 2),
    "one above the other": ("...b... ...y... ...b..b .y.ybyb", 6),
}


def choices(picture, level="normal", seeds=8):
    return set(computer_drops(picture, level, seeds))


def mirrored(picture):
    return " ".join(row[::-1] for row in picture.split())


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_wins_rather_than_block(level):
    assert choices("y.....b y.....b y..b..b", level) == {(1, "win")}


def test_it_wins_in_a_gap_on_a_diagonal():
    assert choices("y...... b...... bby.... bybyb..") == {(2, "win")}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_always_blocks(level):
    assert choices(MUST_BLOCK, level, seeds=20) == {(7, "block")}


def test_it_blocks_rather_than_make_two_threats():
    assert choices("b...... b...b.. b...yy.") == {(1, "block")}


def test_it_blocks_even_under_another_winning_square():
    assert choices("....y.. ....y.. ....b.. ....y.. .bb.b.. .byby..") == {(4, "block")}


def test_it_sees_no_threat_in_a_line_that_it_has_blocked():
    assert choices("...ybbb") == {(4, "centre")}


def test_easy_misses_the_block_half_the_time():
    columns = [column for column, _ in computer_drops(MUST_BLOCK, "easy", seeds=200)]
    assert 85 <= columns.count(7) <= 115


def test_it_never_plays_under_the_opponents_winning_square():
    assert choices(CENTRE_IS_UNDER_BLUES_WIN) == {(3, "centre"), (5, "centre")}


def test_not_even_to_make_two_threats_or_to_stop_them():
    assert choices("...y... ...b... ..ybb.. ybybyb.") == {(4, "centre")}
    assert choices("...b..b ...y.by ...b.by .yyb.yb") == {(4, "centre")}


def test_with_no_safe_column_it_still_moves():
    assert choices("byby.yb byyb.bb bbby.by yybybyb yybyyyb byybybb") == {(5, "chance")}


@pytest.mark.parametrize(("picture", "column"), FORKS.values(), ids=FORKS)
def test_it_makes_two_threats_at_once(picture, column):
    assert choices(picture, seeds=2) == {(column, "two-threats")}
    assert choices(mirrored(picture), seeds=2) == {(8 - column, "two-threats")}


@pytest.mark.parametrize(("picture", "column"), BLUES_FORKS.values(), ids=BLUES_FORKS)
def test_it_stops_two_threats(picture, column):
    assert choices(picture, seeds=2) == {(column, "stop-two-threats")}
    assert choices(mirrored(picture), seeds=2) == {(8 - column, "stop-two-threats")}


def test_its_own_two_threats_come_before_stopping_the_opponents():
    assert choices("y...b.. b...bb. bb..yy. yybyyb.") == {(3, "two-threats")}


def test_one_threat_is_not_worth_leaving_the_centre_for():
    assert choices("y...... y.b...b") == {(4, "centre")}


def test_it_prefers_the_centre_and_then_either_side_of_it():
    assert choices("b......") == {(4, "centre")}
    assert choices("...y... ...b... ...y... ...b... ...y... b..b...") == {(3, "centre"), (5, "centre")}


@pytest.mark.parametrize("picture", [CENTRE_IS_UNDER_BLUES_WIN, FORKS["in two columns"][0], "...bb.y"])
def test_easy_knows_only_winning_and_blocking(picture):
    assert {column for column, _ in choices(picture, "easy", seeds=40)} == set(range(1, 8))


def test_normal_beats_a_random_player_95_times_in_100():
    assert wins_against_a_random_player("normal", 20) >= 19
