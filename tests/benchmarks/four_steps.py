"""The step of Four in a Row whose time is compared with an Acey-Deucey deal's."""

from collections.abc import Callable

from bot.match.context import Action
from bot.match.state import State
from bot.match.step import step
from tests.support.four import BLUE, against_the_computer, context, pictured, rules, with_discs

# Half full. After blue's drop in column 7 neither side can win at once, so every strategy is weighed.
MID_GAME = """
    ...y...
    ..bb...
    ..yyb..
    ..bby..
    .byyb..
    ybbyyb.
"""


def drop_and_reply() -> Callable[[], object]:
    game, environment = rules()
    state = State(with_discs(against_the_computer("normal"), pictured(MID_GAME)).stored(game))
    action, given = Action("drop", BLUE, {"column": 7}), context()
    return lambda: step(game, state, action, given, environment)


CASES: dict[str, Callable[[], Callable[[], object]]] = {"four-reply": drop_and_reply}
