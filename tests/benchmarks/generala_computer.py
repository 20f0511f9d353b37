"""python -m tests.benchmarks.generala_computer: the computer's average total, through the shipped rules."""

from statistics import mean, stdev

from tests.support.generala import computers_total

GAMES = 1000

if __name__ == "__main__":
    totals = [total for total in map(computers_total, range(GAMES)) if total is not None]
    error = stdev(totals) / len(totals) ** 0.5
    print(f"{mean(totals):.1f} points, with a standard error of {error:.1f}")
    print(f"{len(totals):,} of {GAMES:,} games lasted ten rounds, and a first roll's generala won the rest")
