"""python -m tests.benchmarks.steps [CASE…]: what a step of the rules costs, in Acey-Deucey deals.

Each case is timed in turn with the deal, round after round, so that a noisy machine slows both alike.
It exits 1 if a case costs more than its budget.
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from itertools import count

from bot.games import load_games
from bot.match.context import Action, Secrets
from bot.match.state import Outcome, State
from bot.match.step import step
from tests.benchmarks import chess_steps, four_steps, holdem_steps
from tests.support.blackjack import Table
from tests.support.small_games import SECRETS, context

ROUNDS = 25
STEPS_IN_A_ROUND = 40
MOST_DEALS = 5
LARGER_BUDGETS = {"four-hard-reply": 20, "four-hard-threats": 20, "chess-move": 10, "chess-reply": 50}

games = cache(load_games)


def with_fresh_cards(game, state, action, known, environment) -> Callable[[], object]:
    """The same step with another secret each time, since the codec remembers the facts that it has read."""
    numbers = count()

    def work():
        secrets = Secrets(SECRETS.random, f"{next(numbers):064x}")
        return step(game, state, action, replace(known, secrets=secrets), environment)

    outcome = work()
    assert isinstance(outcome, Outcome)
    assert outcome.next_source > known.next_source, "the step dealt nothing"
    return work


def acey_deal() -> Callable[[], object]:
    game = games()["acey"]
    return with_fresh_cards(game, State(), Action("deal", 1), context(), game.program.build())


def blackjack_deal() -> Callable[[], object]:
    """The last of seven players bets."""
    game = games()["blackjack"]
    with Table(game) as table:
        table.seat(7)
        for player in range(1, 8):
            table.play(player, "bet", amount=10)
        last = table.last_attempt
    return with_fresh_cards(game, last.state, last.action, last.context, game.program.build())


CASES: dict[str, Callable[[], Callable[[], object]]] = {
    "blackjack-deal": blackjack_deal,
    **holdem_steps.CASES,
    **four_steps.CASES,
    **chess_steps.CASES,
}
"""By name, the set-up that returns the work to time."""


def seconds_for(work: Callable[[], object]) -> float:
    started = time.process_time()
    for _ in range(STEPS_IN_A_ROUND):
        work()
    return (time.process_time() - started) / STEPS_IN_A_ROUND


def measure(name: str) -> float:
    """Prints the case's line, and returns the median of its rounds' ratios."""
    baseline, work = acey_deal(), CASES[name]()
    rounds = [(seconds_for(work), seconds_for(baseline)) for _ in range(ROUNDS)]
    low, ratio, high = statistics.quantiles([case / deal for case, deal in rounds], n=4)
    case, deal = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{name}: {ratio:.2f} deals (quartiles {low:.2f} and {high:.2f}; {case:.2f} against {deal:.2f} ms)")
    return ratio


if __name__ == "__main__":
    names = sys.argv[1:] or list(CASES)
    if unknown := set(names) - CASES.keys():
        sys.exit(f"There is no case {min(unknown)}. The cases are: {' '.join(CASES)}")
    if too_slow := [name for name in names if measure(name) > LARGER_BUDGETS.get(name, MOST_DEALS)]:
        sys.exit(f"Over budget: {' '.join(too_slow)}")
