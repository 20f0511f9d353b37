"""The costliest steps of Texas Hold'em. Each set-up returns the work to time."""

from collections.abc import Callable
from functools import partial

from bot.match.step import computers_action, step, take_action
from tests.support.holdem import PAIRS, Hand, action, dealt, rules, seated


def last_move(hand: Hand, verb: str) -> Callable[[], object]:
    return partial(step, *hand.arguments(action(hand.turn, verb)))


def ten_way_showdown() -> Callable[[], object]:
    """The last check on the river."""
    return last_move(dealt([500] * 10, *PAIRS).play("call " * 9 + "check " * 30), "check")


def ten_way_all_in() -> Callable[[], object]:
    """The last call before the flop: it deals the board, ranks ten hands and awards nine pots."""
    return last_move(dealt([1000, *range(100, 1000, 100)], *PAIRS).play("all " * 9), "call")


def computers_move() -> Callable[[], object]:
    """What `step` does for each computer, here the first of nine to act on the flop: view, choose, play."""
    players = [1, *(f"computer-{number}" for number in range(1, 10))]
    hand = Hand(seated(dict.fromkeys(players, 500)), cards=" ".join(PAIRS))
    (game, environment), context = rules(), hand.context()
    outcome = take_action(game, hand.state, action(1, "deal"), context, environment)
    for verb in ["call"] * 9 + ["check"]:
        next_move = action(outcome.state.facts.one("turn")["player"], verb)
        outcome = take_action(game, outcome.state, next_move, context, environment, so_far=outcome)
    state = outcome.state

    def move() -> object:
        choice = computers_action(game, state, context, 1, environment)
        return take_action(game, state, choice, context, environment)

    return move


CASES: dict[str, Callable[[], Callable[[], object]]] = {
    "holdem-showdown": ten_way_showdown,
    "holdem-all-in": ten_way_all_in,
    "holdem-computer": computers_move,
}
