"""The costliest steps of Texas Hold'em. Each set-up returns the work to time."""

from collections.abc import Callable
from functools import partial

from bot.match.state import State
from bot.match.step import computers_action, step, take_action
from tests.support.holdem import PAIRS, Table, cash_table


def last_move(table: Table, verb: str) -> Callable[[], object]:
    stored, action = State(table.state.stored(table.game)), table.action(table.turn, verb)
    return partial(step, table.game, stored, action, table.context(), table.environment)


def ten_way_showdown() -> Callable[[], object]:
    """The last check on the river."""
    table = cash_table(*[500] * 10).deal(*PAIRS).play("call " * 9 + "check " * 30)
    return last_move(table, "check")


def ten_way_all_in() -> Callable[[], object]:
    """The last call before the flop: it deals the board, ranks ten hands and awards nine pots."""
    table = cash_table(1000, *range(100, 1000, 100)).deal(*PAIRS).play("all " * 9)
    return last_move(table, "call")


def computers_move() -> Callable[[], object]:
    """What `step` does for each computer, here the first of nine to act on the flop: view, choose, play."""
    table = Table().do(1, "open", computers=9)
    game, environment, context = table.game, table.environment, table.context(deck=" ".join(PAIRS))
    outcome = take_action(game, table.state, table.action(1, "deal"), context, environment)
    for verb in ["call"] * 9 + ["check"]:
        action = table.action(outcome.state.facts.one("turn")["player"], verb)
        outcome = take_action(game, outcome.state, action, context, environment, so_far=outcome)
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
