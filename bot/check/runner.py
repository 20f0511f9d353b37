"""Taking an action again outside the host, under a time limit, to compare it or to watch its rules."""

import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TypeVar

from bot.engine import RuleError
from bot.engine.environment import FIRING, Environment
from bot.folder.source import Construct
from bot.match.game import Game
from bot.match.state import Outcome, Refusal
from bot.match.step import MOST_COMPUTER_MOVES, computers_action, take_action
from bot.workshop.bench import Attempt

SECONDS_FOR_A_RUN = 10
Returned = TypeVar("Returned")


class Runner:
    def __init__(self, game: Game, watched: Iterable[Construct] = ()) -> None:
        self._game = game
        self.environment = game.program.build()
        self._fired: set[str] = set()
        self._watched = {rule.name: f"{rule.module}::{rule.name}" for rule in watched}
        self._switch("watch", list(self._watched))

    def run(self, work: Callable[[Environment], Returned]) -> Returned:
        # A loop in a function fires no rule, so the firing limit would never stop it.
        watchdog = threading.Timer(SECONDS_FOR_A_RUN, self.environment.halt_after, [0])
        watchdog.start()
        try:
            return work(self.environment)
        except RuleError:
            self.environment = self._game.program.build()  # one that has failed stays failed
            raise
        finally:
            watchdog.cancel()
            self._fired.update(FIRING.findall(self.environment.printed))

    def take(self, move: Attempt) -> Outcome | Refusal:
        work = partial(take_action, move.game, move.state, move.action, move.context)
        return self.run(partial(work, so_far=move.so_far, number=move.number))

    def moves(self, move: Attempt) -> Iterator[tuple[Attempt, Outcome | Refusal]]:
        """What `step` does, with a pause after each action."""
        for number in range(1, MOST_COMPUTER_MOVES):
            outcome = self.take(move)
            yield move, outcome
            if isinstance(outcome, Refusal):
                return
            choice = self.run(partial(computers_action, move.game, outcome.state, move.context, number))
            if choice is None:
                return
            move = replace(move, state=outcome.state, action=choice, so_far=outcome, number=number)

    def newly_fired(self) -> set[str]:
        """Of the watched rules. Tracing is slow, so these are watched no longer."""
        fired = self._watched.keys() & self._fired
        self._fired.clear()
        self._switch("unwatch", list(fired))
        return fired

    def _switch(self, verb: str, names: list[str]) -> None:
        if names:
            self.environment.evaluate(f"({verb} rules {' '.join(self._watched[name] for name in names)})")
