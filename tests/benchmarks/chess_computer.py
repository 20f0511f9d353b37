"""python -m tests.benchmarks.chess_computer: how the computer does at Chess against a random player."""

import sys

from tests.support.chess import results_against_a_random_player

GAMES, FEWEST_WON, MOST_LOST = 200, 160, 2

if __name__ == "__main__":
    results = results_against_a_random_player(GAMES)
    print(f"Of {GAMES} games:", ", ".join(f"{count} {result}" for result, count in results.most_common()))
    sys.exit(results["won"] < FEWEST_WON or results["lost"] > MOST_LOST)
