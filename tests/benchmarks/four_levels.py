"""python -m tests.benchmarks.four_levels: how often each level of Four in a Row beats a random player."""

from tests.support.four import wins_against_a_random_player

GAMES = 2000

if __name__ == "__main__":
    for level in ("easy", "normal"):
        print(f"{level}: {wins_against_a_random_player(level, GAMES) / GAMES:.1%} of {GAMES:,} games")
