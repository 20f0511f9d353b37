"""The steps of Chess whose times are compared with an Acey-Deucey deal's."""

from collections.abc import Callable
from functools import partial

from bot.match.state import State
from tests.support.chess import MIDDLE_GAME, against_the_computer, between_friends, make, moves, rules, set_up


def castle(table: Callable[[], State]) -> Callable[[], object]:
    """With all 32 men on the board. White has 48 moves, and Black then has 43."""
    state = set_up(MIDDLE_GAME, table())
    return partial(make, State(state.stored(rules()[0])), moves(state)["e1g1"])


CASES: dict[str, Callable[[], Callable[[], object]]] = {
    "chess-move": partial(castle, between_friends),
    "chess-reply": partial(castle, against_the_computer),
}
