"""A table and the people round it, kept in memory as the host would keep them, under a time limit."""

import json
import re
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import TypeVar

from bot.engine import RuleError
from bot.engine.environment import Environment
from bot.engine.stream import Stream
from bot.facts import Facts
from bot.folder.source import Construct
from bot.limits import DAY
from bot.match.context import (
    CEILING,
    EVERYONE,
    LOOK,
    NOBODY,
    Action,
    Context,
    OtherSeat,
    Player,
    Record,
    Secrets,
    Settings,
    Wallet,
)
from bot.match.game import Game
from bot.match.state import Outcome, Refusal, State
from bot.match.step import MOST_COMPUTER_MOVES, computers_action, look, take_action
from bot.match.view import Fairness, Profile, SealedSource, TableView, view

SECONDS_FOR_A_RUN = 10
FIRING = re.compile(r"^FIRE +\d+ (\S+): ", re.MULTILINE)
LOOKING = Action(LOOK, NOBODY)
"""Stands for a look at the table, in which no action is taken."""
Returned = TypeVar("Returned")

# Ids and names are as long as they can be, since they count towards Discord's limits.
LONG_ID = 9 * 10**18
PEOPLE = tuple(LONG_ID + number for number in range(1, 5))
PROFILES = {person: Profile(person, f"Player {person % 10} ".ljust(32, "w")) for person in PEOPLE}


@dataclass(frozen=True)
class Attempt:
    """All that goes into one action. A computer's comes after others in its step."""

    game: Game
    state: State
    action: Action
    context: Context
    so_far: Outcome | None = None
    number: int = 0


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

    def look(self, state: State, context: Context) -> State:
        return self.run(partial(look, self._game, state, context))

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


class TrialTable:
    def __init__(self, game: Game, chance: Random, records: dict[tuple[int, str], Record]) -> None:
        self.game, self._chance, self._records = game, chance, records
        self.state = State()
        """With its offers and its report."""
        self.now = 1_800_000_000 + chance.randrange(3) * DAY
        self.settings = _settings(game, chance)
        self.wallets = {person: _wallet(person, chance) for person in PEOPLE}
        self.nets: Counter[Player] = Counter()
        """What each person has won since their last result."""
        self.is_new = True
        self._next_source = 1
        self._streams: dict[int, Stream] = {}

    @property
    def stored(self) -> State:
        if self.is_new:
            return State()
        return State(Facts(json.loads(json.dumps(self.state.stored(self.game)))))

    def move(self, action: Action) -> Attempt:
        command = self.game.commands.get(action.verb)
        named = [action.player, *action.arguments.values()]
        context = self.context(*named)
        if command and command.needs_other_seats and self._chance.random() < 0.3:
            context = replace(context, other_seats=(OtherSeat(self._chance.choice(self.game.seats), 2),))
        return Attempt(self.game, self.stored, action, context)

    def context(self, *named: Player) -> Context:
        people = sorted(self.wallets.keys() & {*self.state.people, *named})
        return Context(
            table_id=LONG_ID,
            now=self.now,
            next_source=self._next_source,
            settings=self.settings,
            wallets=tuple(self.wallets[person] for person in people),
            secrets=Secrets(self._secret(), self._secret(), in_use=dict(self._streams)),
            records=tuple(record for record in self._records.values() if record.player in people),
        )

    def commit(self, context: Context, outcome: Outcome) -> None:
        self._streams |= context.streams_up_to(outcome.next_source)
        self.is_new = False
        self.state, self._next_source = outcome.state, outcome.next_source
        self._records |= {(record.player, record.key): record for record in outcome.records}
        for transfer in outcome.transfers:
            self._credit(transfer.source, -transfer.chips)
            self._credit(transfer.target, transfer.chips)

    def take_a_break(self, person: int) -> None:
        self.wallets[person] = replace(self.wallets[person], break_until=self.now + DAY)

    def _secret(self) -> str:
        return self._chance.randbytes(32).hex()

    def _credit(self, account: Player, chips: int) -> None:
        if isinstance(account, int):
            self.wallets[account] = replace(self.wallets[account], chips=self.wallets[account].chips + chips)
            self.nets[account] += chips


def table_view(game: Game, state: State, viewer: Player, locale: str) -> TableView:
    sources = [SealedSource(source.number, "0" * 64, "", promised=True) for source in state.sources]
    fairness = Fairness(sources[-1] if sources else None, 1, "0" * 64) if game.sealed else Fairness()
    public, own = view(game, state, EVERYONE), view(game, state, viewer)
    return TableView(LONG_ID, LONG_ID, locale, public, own, partial(view, game, state), PROFILES, fairness)


def _settings(game: Game, chance: Random) -> Settings:
    usual = Settings(1, CEILING, CEILING, betting=True, gifts=True, turn_seconds=game.turn_seconds)
    unusual = [replace(usual, smallest_bet=5, largest_bet=50), replace(usual, betting=False, gifts=False)]
    return chance.choices([usual, *unusual], [7, 2, 1])[0]


def _wallet(person: int, chance: Random) -> Wallet:
    return Wallet(person, chance.choices([1000, 30, 0], [16, 3, 1])[0], 0, chance.random() < 0.05)
