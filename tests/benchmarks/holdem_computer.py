"""python -m tests.benchmarks.holdem_computer [HANDS]: what the computer wins heads-up.

Every hand starts from stacks of 50 big blinds, and the button alternates.
"""

import statistics
import sys
from collections.abc import Callable
from random import Random

from tests.support.holdem import Table

PERSON, STACK, BLIND = 1, 500, 10
Opponent = Callable[[Table, Random], str]


def always_calls(table: Table, chance: Random) -> str:
    return "call"


def always_raises(table: Table, chance: Random) -> str:
    """By the least, or calls where it may not."""
    return str(table.raises[0]) if table.raises else "call"


def plays_at_random(table: Table, chance: Random) -> str:
    """Any of its legal kinds of move, and any legal amount."""
    verb = chance.choice(sorted(table.verbs))
    return str(chance.randint(*table.raises)) if verb == "raise" else verb


OPPONENTS = (always_calls, always_raises, plays_at_random)


def winnings(opponent: Opponent, hands: int) -> list[float]:
    """The computer's in each hand, in big blinds."""
    chance, table, won = Random(0), Table().do(PERSON, "open", computers=1), []
    before_the_deal = table.state
    for number in range(hands):
        table.state = before_the_deal
        table.set_hand(button=number % 2).deal()
        while table.turn:
            table.play(opponent(table, chance))
        won.append((table.stacks.get("computer-1", 0) - STACK) / BLIND)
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
