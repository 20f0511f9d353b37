"""python -m tests.benchmarks.holdem_computer [HANDS]: what the computer wins heads-up.

Every hand starts from stacks of 50 big blinds, and the button alternates.
"""

import statistics
import sys
from collections.abc import Callable
from random import Random

from tests.support.holdem import BLIND, Hand, seated

PERSON, COMPUTER, STACK = 1, "computer-1", 500
Opponent = Callable[[Hand, Random], str]


def always_calls(hand: Hand, chance: Random) -> str:
    return "call"


def always_raises(hand: Hand, chance: Random) -> str:
    """By the least, or calls where it may not."""
    return str(hand.raises[0]) if hand.raises else "call"


def plays_at_random(hand: Hand, chance: Random) -> str:
    """Any of its legal kinds of move, and any legal amount."""
    verb = chance.choice(sorted(hand.verbs))
    return str(chance.randint(*hand.raises)) if verb == "raise" else verb


OPPONENTS = (always_calls, always_raises, plays_at_random)


def winnings(opponent: Opponent, hands: int) -> list[float]:
    """The computer's in each hand, in big blinds."""
    chance, cards, won = Random(0), Random(0), []
    for number in range(hands):
        hand = Hand(seated({PERSON: STACK, COMPUTER: STACK}, button=number % 2), cards).deal()
        while hand.turn:
            hand.play(opponent(hand, chance))
        won.append((hand.stacks.get(COMPUTER, 0) - STACK) / BLIND)
    return won


def main(hands: int = 1000) -> None:
    print(f"Big blinds won in a hand, over {hands} hands, with the standard error:")
    for opponent in OPPONENTS:
        won = winnings(opponent, hands)
        error = statistics.stdev(won) / hands**0.5
        name = opponent.__name__.replace("_", " ")
        print(f"{statistics.mean(won):+6.2f} ± {error:.2f} against one who {name}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
