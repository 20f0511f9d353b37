"""The author's hand on a host: its chance, its clock, and what its rules did in the latest step.

The playground, scenarios and `tapete check` each have one. A bot that serves Discord has none.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random

from bot.chat.table.options import parse_card
from bot.engine import RuleError
from bot.engine.codec import INTEGER, SYMBOL
from bot.engine.environment import Environment
from bot.facts import Value
from bot.host.core import ONE_SHARD, Croupier, Host, Refused
from bot.host.tables import unattended
from bot.host.tables.unattended import Closing
from bot.match.context import Action, Context, Stack
from bot.match.game import Game
from bot.match.state import Outcome, Refusal, State
from bot.match.view import TableView
from bot.screens.cards import typed_symbol

MOST_STACKED = 500
LONGEST_ITEM = 18
DUE_AT_ONCE = 100


@dataclass(frozen=True, repr=False)
class Attempt:
    """All that goes into one action. A computer's comes after others in its step."""

    game: Game
    state: State
    action: Action
    context: Context
    so_far: Outcome | None = None
    number: int = 0


@dataclass(frozen=True, repr=False)
class Taken:
    attempt: Attempt
    outcome: Outcome | Refusal | RuleError
    printed: str


class Bench(Croupier):
    def __init__(self, clock: Callable[[], float], seed: int | None = None) -> None:
        self._clock, self.skipped_seconds = clock, 0.0
        self.taken: list[Taken] = []
        """Whoever reads these clears them."""
        self._typed: list[str] = []
        self.sow(seed)

    def now(self) -> float:
        return self._clock() + self.skipped_seconds

    def sow(self, seed: int | None) -> None:
        # Apart, so that a refusal or one more move does not change the next deck.
        self._decks, self._choices = (Random(None if seed is None else f"{seed} {use}") for use in "ab")

    def sealed_secret(self) -> str:
        return self._decks.randbytes(32).hex()

    def random_secret(self) -> str:
        return self._choices.randbytes(32).hex()

    def take(
        self, game: Game, state: State, action: Action, context: Context, environment: Environment
    ) -> Outcome | Refusal:
        attempt = Attempt(game, state, action, context)
        with environment.listening() as printed:
            try:
                outcome = super().take(game, state, action, context, environment)
            except RuleError as error:
                self.taken.append(Taken(attempt, error, "".join(printed)))
                raise
        self.taken.append(Taken(attempt, outcome, "".join(printed)))
        if isinstance(outcome, Outcome) and context.stack.items:
            self.stack = outcome.stack
        return outcome

    def restack(self, typed: list[str]) -> None:
        """In place of whatever was left of the last stack. If it is refused, that one stays."""
        if len(typed) > MOST_STACKED:
            raise Refused("long-stack", most=MOST_STACKED)
        self.stack, self._typed = Stack(tuple(map(read_item, typed))), typed

    def require_stack_drawn(self) -> None:
        """Raises once if the rules have drawn something else than was stacked."""
        stack = self.stack
        if stack.missed != Stack.missed:
            self.stack = Stack()
            raise Refused("stack-missed", item=self._typed[-len(stack.items)], source=stack.missed)

    async def skip(
        self, host: Host, seconds: float, show: Callable[[TableView | Closing], Awaitable[None]]
    ) -> None:
        """It stops at each deadline on the way, as each time-out sets the next."""
        end = self.skipped_seconds + seconds
        while (deadline := await unattended.next_deadline(host)) and deadline - self._clock() <= end:
            self.skipped_seconds = max(self.skipped_seconds, deadline - self._clock())
            for place in await unattended.due(host, ONE_SHARD, DUE_AT_ONCE):
                if news := await unattended.time_out(host, place):
                    await show(news)
        self.skipped_seconds = end


def read_item(typed: str) -> Value:
    """A card, a number, or a token of the game's own."""
    if INTEGER.fullmatch(typed) and len(typed) <= LONGEST_ITEM:
        return int(typed)
    try:
        card = parse_card(typed)
    except Refused:
        card = 0
    # A token may happen to spell a card in some language, as `rd` does.
    if card and (typed == typed_symbol(card).lower() or not SYMBOL.fullmatch(typed)):
        return card
    if not SYMBOL.fullmatch(typed):
        raise Refused("unreadable-item", item=typed[:LONGEST_ITEM])
    return typed
