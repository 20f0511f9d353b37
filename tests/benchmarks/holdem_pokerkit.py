"""Seeded random hands of Hold'em against PokerKit. It exits 1 if any differs in a way that is not known.

python -m tests.benchmarks.holdem_pokerkit [HANDS]
"""

import sys
from collections import Counter

from tests.support.holdem_model import compare_hand

DIFFERED = "DIFFERED"


def main(hands: int = 20_000) -> int:
    verdicts: Counter[str] = Counter()
    for seed in range(hands):
        try:
            verdicts[compare_hand(seed)] += 1
        except AssertionError as difference:
            verdicts[DIFFERED] += 1
            print(difference, flush=True)
        if verdicts.total() % 1000 == 0:
            print(f"{verdicts.total()} hands so far, of which {verdicts[DIFFERED]} differed", flush=True)
    for verdict, count in verdicts.most_common():
        print(f"{count:>6} {verdict}")
    return 1 if verdicts[DIFFERED] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
