"""python -m tests.benchmarks.chess_model [counts] [games]: the shipped rules against reference figures.

`counts` counts the sequences of three half-moves from four positions, by whole steps. `games` compares 500
seeded random games with python-chess. Their facts stay in the environment from move to move, which is much
quicker. The tests play a few of them by whole steps.
"""

import sys
from collections import Counter
from types import SimpleNamespace

from bot.engine.codec import decode, encode, listing_function
from bot.match.context import Action
from bot.match.state import State
from tests.support.chess import (
    SEQUENCES,
    between_friends,
    compare_a_random_game,
    context,
    rules,
    sequences,
    set_up,
)

GAMES = 500
COMPARED = {
    "legal": dict.fromkeys(("verb", "player", "from", "to", "extra"), False),
    "man": dict.fromkeys(("square", "colour", "kind"), False),
    "host--note": {"says": True, "in-file": False},
    "drawn": {"by": False},
    "ending": {"how": False},
    "finished": {},
}
OFFER = "(make-offers) (written compared)"


class LiveTable:
    def __init__(self):
        self._game, _ = rules()
        self._environment = self._game.program.build_with([listing_function("compared", COMPARED)])

    def begin(self):
        known = [*context().facts, *between_friends().facts.only(self._game.kept)]
        return State(self._environment.call(f"progn {OFFER}", known))

    def make(self, _, legal):
        action = Action("move", legal["player"], {name: legal[name] for name in ("from", "to", "extra")})
        accepted = encode({**action.as_fact(), "is": "action"})
        play = f"(sweep-away legal moved event host--note) (assert {accepted})"
        facts = decode(self._environment.evaluate(f"(progn {play} (run-phase MAIN) {OFFER})"))
        return SimpleNamespace(state=State(facts), said=facts.all("host--note"))


def counts():
    for fen, (*_, expected) in SEQUENCES.items():
        counted = sequences(set_up(fen), 3)
        print(f"{counted:,} from {fen}")
        assert counted == expected


def games():
    table = LiveTable()
    played = [compare_a_random_game(seed, table.begin, table.make) for seed in range(GAMES)]
    print(f"{GAMES} games agree, in {sum(length for _, length in played):,} half-moves")
    print(dict(Counter(ending for ending, _ in played).most_common()))


if __name__ == "__main__":
    for name in sys.argv[1:] or ("counts", "games"):
        {"counts": counts, "games": games}[name]()
