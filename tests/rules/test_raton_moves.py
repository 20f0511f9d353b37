import functools
import random

from bot.games.raton import solver
from bot.games.raton.solver import SQUARES, Position
from tests.support.raton import OPENING, OPENINGS, legal_steps, winner


def test_the_move_generator_gives_the_reference_counts():
    steps = functools.cache(lambda position: legal_steps(position))

    def count(position, depth):
        return sum(count(position.after(step), depth - 1) for step in steps(position)) if depth else 1

    assert [count(OPENING, depth) for depth in range(1, 9)] == [2, 14, 56, 344, 1032, 6264, 23387, 141427]


def test_the_solver_gives_the_reference_figures():
    assert [solver.outcome(opening) for opening in OPENINGS] == [("cats", 44)] * 4
    assert sum(found.sum() for found in solver.reachable(14).values()) == 895_280
    for square in (23, 25, 27):
        position = Position(square, OPENING.cats, "cats")
        assert set(position.moves()) - set(solver.winning_moves(position)) == {(83, 72)}


def test_the_solved_table_follows_from_the_rules_own_moves():
    source = random.Random(1)
    for _ in range(1500):
        mouse, *cats = source.sample(SQUARES, 5)
        position = Position(mouse, tuple(sorted(cats)), source.choice(["mouse", "cats"]))
        steps = legal_steps(position)
        assert steps == sorted(position.moves())
        after = [solver.outcome(position.after(step)) for step in steps]
        wins = [plies for side, plies in after if side == position.to_move]
        if not steps:
            expected = (winner(position), 0)
        else:
            expected = (position.to_move, min(wins) + 1) if wins else (after[0].winner, max(after).plies + 1)
        assert solver.outcome(position) == expected


def test_a_year_of_puzzles_each_have_one_winning_first_move_and_take_three_to_five():
    puzzles = [solver.puzzle(day) for day in range(20_800, 21_165)]
    assert len(set(puzzles)) == 365
    assert {solver.outcome(position).plies for position in puzzles} == {5, 7, 9}
    for position in puzzles:
        steps = legal_steps(position)
        assert len(steps) >= 3
        assert [solver.outcome(position.after(step)).winner for step in steps].count(position.to_move) == 1
