"""Seeded random hands of Hold'em against PokerKit. It exits 1 if any differs in a way that is not known.

python -m tests.benchmarks.holdem_pokerkit [HANDS]
"""

import sys
from collections import Counter
from multiprocessing import Pool

from tests.support.holdem_model import compare_hand

DIFFERED = "DIFFERED"


def verdict_on(seed: int) -> str:
    try:
        return compare_hand(seed)
    except AssertionError as difference:
        print(difference, flush=True)
        return DIFFERED


def main(hands: int = 20_000) -> int:
    verdicts: Counter[str] = Counter()
    with Pool() as pool:
        for verdict in pool.imap(verdict_on, range(hands), chunksize=50):
            verdicts[verdict] += 1
            if verdicts.total() % 1000 == 0 or verdicts.total() == hands:
                print(f"After {verdicts.total()} hands: {dict(verdicts.most_common())}", flush=True)
    return 1 if verdicts[DIFFERED] else 0


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
