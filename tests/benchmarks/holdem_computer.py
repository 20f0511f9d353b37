"""python -m tests.benchmarks.holdem_computer [SCALE]: how well the computer plays.

Heads-up, every hand starts from stacks of 50 big blinds, and the button alternates. At a full table nine
computers start with as much, and the person folds. SCALE multiplies the numbers of hands and tables.
"""

import statistics
import sys
from collections.abc import Callable, Sequence
from random import Random

from tests.support.holdem import BLIND, Hand, seated

PERSON, COMPUTER, STACK = 1, "computer-1", 500
NINE_COMPUTERS = [f"computer-{number}" for number in range(1, 10)]
TABLES, HANDS_AT_A_TABLE = 200, 5
ACE = 14
BELOW_A_STRAIGHT = {"high-card", "pair", "two-pair", "three-of-a-kind"}
Opponent = Callable[[Hand, Random], str]


def ranks(cards: Sequence[int]) -> list[int]:
    return [(card - 2) % 13 + 2 for card in cards]


def own(hand: Hand, template: str):
    return next(each for each in hand.state.facts.all(template) if each["player"] == PERSON)


def hole_ranks(hand: Hand) -> list[int]:
    return ranks(own(hand, "pile")["items"])


def paired_ranks(hand: Hand) -> set[int]:
    """Those of the person's own cards that have a match, in their hand or on the board."""
    hole = hole_ranks(hand)
    return {rank for rank in hole if (hole + ranks(hand.board)).count(rank) > 1}


def has_top_pair_or_better(hand: Hand) -> bool:
    kind, paired = own(hand, "made")["kind"], paired_ranks(hand)
    if kind == "pair":
        return max(paired, default=0) >= max(ranks(hand.board))
    return kind not in BELOW_A_STRAIGHT or bool(paired)


def is_checked_to(hand: Hand) -> bool:
    """Before the flop, a call of the big blind counts."""
    return "check" in hand.verbs and bool(hand.state.facts.one("betting")["acted"])


def check_or_fold(hand: Hand) -> str:
    return "check" if "check" in hand.verbs else "fold"


def always_calls(hand: Hand, chance: Random) -> str:
    return "call"


def always_raises(hand: Hand, chance: Random) -> str:
    """By the least, or calls where it may not."""
    return str(hand.raises[0]) if hand.raises else "call"


def plays_at_random(hand: Hand, chance: Random) -> str:
    """Any of its legal kinds of move, and any legal amount."""
    verb = chance.choice(sorted(hand.verbs))
    return str(chance.randint(*hand.raises)) if verb == "raise" else verb


def sees_every_flop_and_then_pounces(hand: Hand, chance: Random) -> str:
    if not hand.board:
        return "call"
    return "all" if is_checked_to(hand) or has_top_pair_or_better(hand) else check_or_fold(hand)


def goes_all_in_with_any_pair_or_ace(hand: Hand, chance: Random) -> str:
    return "all" if paired_ranks(hand) or ACE in hole_ranks(hand) else check_or_fold(hand)


def bets_the_pot_when_checked_to(hand: Hand, chance: Random) -> str:
    """Otherwise it checks or calls."""
    if not (is_checked_to(hand) and hand.raises):
        return "call"
    pot = sum(stack["staked"] for stack in hand.state.facts.all("stack"))
    return str(min(hand.bets[PERSON] + pot, hand.raises[1]))


OPPONENTS: dict[Opponent, int] = {
    always_calls: 1000,
    always_raises: 1000,
    plays_at_random: 1000,
    sees_every_flop_and_then_pounces: 2000,
    goes_all_in_with_any_pair_or_ace: 10_000,
    bets_the_pot_when_checked_to: 1000,
}
"""With the number of hands for each. The less a player loses, the more it takes to show it."""


def winnings(opponent: Opponent, hands: int) -> list[float]:
    """The computer's in each hand, in big blinds."""
    chance, cards, won = Random(0), Random(0), []
    for number in range(hands):
        hand = Hand(seated({PERSON: STACK, COMPUTER: STACK}, button=number % 2), cards).deal()
        while hand.turn:
            hand.play(opponent(hand, chance))
        won.append((hand.stacks.get(COMPUTER, 0) - STACK) / BLIND)
    return won


def computers_out(tables: int) -> list[int]:
    """At each full table, after five hands."""
    cards, out = Random(0), []
    for _ in range(tables):
        table = Hand(seated(dict.fromkeys([PERSON, *NINE_COMPUTERS], STACK)), cards)
        for _ in range(HANDS_AT_A_TABLE):
            table.deal()
            while table.turn:
                table.play("fold")
        out.append(sum(not table.stacks.get(computer) for computer in NINE_COMPUTERS))
    return out


def standard_error(values: Sequence[float]) -> float:
    return statistics.stdev(values) / len(values) ** 0.5


def with_its_error(values: Sequence[float]) -> str:
    return f"{statistics.mean(values):5.2f} ± {standard_error(values):.2f}"


def main(scale: float = 1) -> None:
    print("Big blinds won in a hand, with the standard error:")
    for opponent, hands in OPPONENTS.items():
        won = winnings(opponent, round(hands * scale))
        name = opponent.__name__.replace("_", " ")
        print(f"{with_its_error(won)} over {len(won)} hands against one who {name}", flush=True)
    out = computers_out(round(TABLES * scale))
    print(f"Computers out of nine after {HANDS_AT_A_TABLE} hands:")
    print(f"{with_its_error(out)} over {len(out)} tables")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
