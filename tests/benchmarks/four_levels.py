"""python -m tests.benchmarks.four_levels: the strength of each level of Four in a Row, with standard errors.

It exits 1 if `hard` scores under 75% against `normal`, or if a line beats it again more than half the time.
"""

import random
import statistics
import sys
from itertools import cycle, product

from tests.support.four import (
    BEATS_NORMAL,
    game_between,
    scores_on_both_sides,
    wins_against_a_random_player,
    wins_of_a_line,
)

GAMES = 2000
OPENINGS = 4 * list(product(range(1, 8), repeat=2))
LINES, REPLAYS = 20, 20


def report(what: str, scores: list[float]) -> float:
    mean, error = statistics.mean(scores), statistics.stdev(scores) / len(scores) ** 0.5
    print(f"{what}: {100 * mean:.2f} ± {100 * error:.2f}% of {len(scores):,} games", flush=True)
    return mean


def as_scores(wins: int, games: int) -> list[float]:
    return [1] * wins + [0] * (games - wins)


def lines_that_beat_hard(source: random.Random) -> list[tuple[int, ...]]:
    """Blue's columns in games that it won from the empty board, playing as `normal` and `hard` by turns."""
    lines, levels = set(), cycle(("normal", "hard"))
    while len(lines) < LINES:
        winner, columns = game_between(next(levels), "hard", source)
        if winner == "blue":
            lines.add(tuple(columns[::2]))
    return sorted(lines)


def most_wins_of_a_line() -> int:
    source = random.Random(0)
    wins = [wins_of_a_line(line, "hard", REPLAYS, source) for line in lines_that_beat_hard(source)]
    print(f"{LINES} lines that beat hard, each played {REPLAYS} times more, win {sorted(wins)} times")
    mean, error = statistics.mean(wins) / REPLAYS, statistics.stdev(wins) / REPLAYS / LINES**0.5
    print(f"such a line beats hard again: {100 * mean:.2f} ± {100 * error:.2f}%")
    known = wins_of_a_line(BEATS_NORMAL, "hard", REPLAYS, source)
    report(f"the line {BEATS_NORMAL} beats hard", as_scores(known, REPLAYS))
    return max(*wins, known)


if __name__ == "__main__":
    for level in ("easy", "normal", "hard"):
        report(f"{level} beats a random player", as_scores(wins_against_a_random_player(level, GAMES), GAMES))
    score = report("hard scores against normal", scores_on_both_sides("hard", "normal", OPENINGS))
    if most_wins_of_a_line() > REPLAYS / 2 or score < 0.75:
        sys.exit("The hard level is too weak, or too easy to learn.")
