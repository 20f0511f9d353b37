"""The steps of Four in a Row whose times are compared with an Acey-Deucey deal's."""

from collections.abc import Callable
from functools import partial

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
# After blue's drop in column 4 many of its next drops force a block, so `hard` weighs 380 futures, where it
# usually weighs about 70.
FULL_OF_THREATS = """
    ..b....
    ybbbyyy
"""


def drop_and_reply(level: str, picture: str, column: int) -> Callable[[], object]:
    game, environment = rules()
    state = State(with_discs(against_the_computer(level), pictured(picture)).stored(game))
    action, given = Action("drop", BLUE, {"column": column}), context()
    return lambda: step(game, state, action, given, environment)


CASES: dict[str, Callable[[], Callable[[], object]]] = {
    "four-reply": partial(drop_and_reply, "normal", MID_GAME, 7),
    "four-hard-reply": partial(drop_and_reply, "hard", MID_GAME, 7),
    "four-hard-threats": partial(drop_and_reply, "hard", FULL_OF_THREATS, 4),
}
