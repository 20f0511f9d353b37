"""Four in a Row: where discs fall and which lines win, through the shipped rules."""

from itertools import combinations, pairwise

import pytest

from bot.match.context import Action
from bot.match.step import take_action
from tests.support import four
from tests.support.four import BLUE, YELLOW, between_friends, discs, drop, with_discs

DRAWN_GAME = "547125662261271266215743771576315353334444"
POSITIONS = [7, 49, 238, 1120, 4263, 16422]
SQUARES = [(row, column) for row in range(1, 7) for column in range(1, 8)]


def is_a_line(squares):
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(squares)}
    return len(steps) == 1 and max(map(abs, *steps)) == 1


LINES = [[10 * row + column for row, column in each] for each in combinations(SQUARES, 4) if is_a_line(each)]


def play(columns):
    state = between_friends()
    for column in columns:
        state = drop(state, int(column))
    return state


def winning_squares(state):
    return {piece["square"] for piece in state.facts.all("piece") if piece["token"].startswith("winning")}


def blue_drops_on(square, blue):
    """On a board that has these blue discs, and yellow ones wherever else that square needs support."""
    support = dict.fromkeys(range(square + 10, 70, 10), "yellow")
    return drop(with_discs(between_friends(), support | dict.fromkeys(blue, "blue")), square % 10)


def successors(states):
    """By position, as a sorted tuple of discs."""
    game, environment = four.rules()
    context, reached = four.context(), {}
    for state in states:
        for column in four.open_columns(state):
            action = Action("drop", state.facts.one("turn")["player"], {"column": column})
            after = take_action(game, state, action, context, environment).state
            reached[tuple(sorted(discs(after).items()))] = after
    return reached


def mirrored(position):
    return tuple(sorted((square + 8 - 2 * (square % 10), colour) for square, colour in position))


def test_the_first_positions_are_as_many_as_the_reference_counts():
    states = [between_friends()]
    for count in POSITIONS[:3]:
        states = successors(states).values()
        assert len(states) == count


@pytest.mark.long
def test_so_are_the_positions_after_up_to_six_discs():
    """To halve the time, only one of two mirror images is played on from."""
    states = [between_friends()]
    for count in POSITIONS:
        reached = successors(states)
        assert len({*reached, *map(mirrored, reached)}) == count
        states = {min(position, mirrored(position)): state for position, state in reached.items()}.values()


def test_each_of_the_69_lines_wins_and_is_marked():
    assert len(LINES) == 69
    for first, *others in LINES:
        state = blue_drops_on(first, others)
        assert state.facts.one("ending")["winner"] == "blue"
        assert winning_squares(state) == {first, *others}


@pytest.mark.parametrize(
    ("square", "blue"),
    [
        (64, [65, 66]),
        (61, [62, 63, 65]),
        (61, [55, 56, 57]),
        (61, [37, 46, 55]),
        (61, [57, 46, 35]),
        (67, [61, 52, 43]),
    ],
)
def test_three_discs_a_gap_or_a_line_round_the_edge_do_not_win(square, blue):
    assert not blue_drops_on(square, blue).is_finished


def test_a_disc_that_makes_several_lines_wins_once_and_marks_them_all():
    state = blue_drops_on(63, [61, 62, 64, 65, 54, 45, 36])
    assert winning_squares(state) == {61, 62, 63, 64, 65, 54, 45, 36}
    assert len(state.facts.all("result")) == 2


def test_a_draw_places_neither_player():
    last_but_one = play(DRAWN_GAME[:-1])
    assert not last_but_one.is_finished
    outcome = four.act(last_but_one, YELLOW, "drop", column=int(DRAWN_GAME[-1]))
    assert outcome.state.is_finished
    assert {(each.player, each.place) for each in outcome.results} == {(BLUE, 0), (YELLOW, 0)}
