import random

import pytest

from bot.games.raton import solver
from bot.games.raton.solver import Position
from tests.support.raton import OPENING, OPENINGS, computer_move, explore, rules, winner


def assert_legal_and_explained(decisions):
    assert all(move in position.moves() for position, (move, _) in decisions.items())
    for reason in {reason for _, reason in decisions.values()}:
        assert all(
            "8 1" in rules()[0].texts(language)(f"why.{reason}", move="8 1") for language in ("en", "es")
        )


def test_the_perfect_cats_never_lose_and_use_no_solved_table(monkeypatch):
    def unavailable(*_):
        raise AssertionError("the solver was asked")

    monkeypatch.setattr(solver, "outcome", unavailable)
    decisions, chances = explore("perfect", OPENINGS)
    assert chances == [1, 1, 1, 1]
    assert len(decisions) == 263
    assert_legal_and_explained(decisions)


@pytest.mark.parametrize(
    ("starts", "percent_won"),
    [
        pytest.param([Position(34, (32, 45, 54, 56), "mouse")], [86.5], id="late in a game"),
        pytest.param(OPENINGS, [99.45, 99.17, 98.76, 98.56], id="from each start", marks=pytest.mark.long),
    ],
)
def test_the_classic_cats_against_every_mouse_line(starts, percent_won):
    decisions, chances = explore("classic", starts)
    assert [round(100 * chance, 2) for chance in chances] == percent_won
    assert {reason for _, reason in decisions.values()} == {"trap", "wall", "pincer", "cover", "farthest"}
    assert_legal_and_explained(decisions)


def test_a_kitten_wanders_but_always_takes_a_trap():
    reasons = {computer_move(OPENING.after((14, 23)), "kitten")[1] for _ in range(30)}
    assert reasons == {"wander", "wall"}
    cornered = Position(12, (21, 34, 76, 78), "cats")
    assert {computer_move(cornered, "kitten") for _ in range(30)} == {((34, 23), "trap")}


def test_the_perfect_mouse_punishes_every_mistake():
    source = random.Random(2)
    for _ in range(40):
        position, slipped = OPENING, False
        while not winner(position):
            slipped = slipped or solver.outcome(position).winner == "mouse"
            if position.to_move == "mouse":
                move, _ = computer_move(position, "perfect")
            else:
                careful = source.random() < 0.9 and solver.winning_moves(position)
                move = source.choice(careful or list(position.moves()))
            position = position.after(move)
        assert (winner(position) == "mouse") == slipped


def test_a_lost_mouse_sets_a_problem():
    position = Position(34, (72, 74, 85, 87), "mouse").after((34, 45)).after((85, 76))

    def share_of_right_answers(move):
        return len(solver.winning_moves(position.after(move))) / len(list(position.after(move).moves()))

    move, reason = computer_move(position, "perfect")
    shares = [share_of_right_answers(each) for each in position.moves()]
    assert (reason, share_of_right_answers(move)) == ("problem", min(shares))
    assert min(shares) < max(shares)


@pytest.mark.parametrize(
    ("level", "least", "most"), [("kitten", 200, 200), ("classic", 30, 70), ("perfect", 0, 0)]
)
def test_how_often_the_mouse_wanders_in_two_hundred_moves(level, least, most):
    assert least <= [computer_move(OPENING, level)[1] for _ in range(200)].count("wander") <= most
