"""Recomputing a spent source through the rules that drew from it."""

from dataclasses import dataclass
from functools import cache

from bot import shipped
from bot.engine.environment import Environment, Listing
from bot.engine.program import Program
from bot.engine.stream import Stream
from bot.facts import Value, fact

FULL_DECK = tuple(range(1, 53))


@dataclass(frozen=True)
class Recipe:
    """With its secret, all that decides what a source gives."""

    kind: str = "pile"
    start: tuple[Value, ...] = FULL_DECK
    shuffles: int = 1
    size: int = 0
    draws: int = 0
    """How many to take from a shoe, or to roll. A pile is given whole."""


@dataclass(frozen=True)
class CheckedSource:
    """A spent source whose secret may be shown, with what that secret gives."""

    game: str
    table_id: int
    number: int
    spent_at: int
    secret: str
    cut: str
    promised: bool
    recipe: Recipe
    drawn: tuple[Value, ...]
    recomputed: tuple[Value, ...]

    @property
    def matches(self) -> bool:
        return self.recomputed[: len(self.drawn)] == self.drawn


@cache
def dealer() -> Program:
    """The common rules for shuffling, with no game."""
    files = [
        shipped("rules") / "common" / f"{name}.clp" for name in ("listing", "protocol", "random", "piles")
    ]
    return Program([*files, Listing("sources", ["source"])], {})


def recompute(recipe: Recipe, stream: Stream, environment: Environment) -> list[Value]:
    """In the order of drawing. `environment` is one of the `dealer`'s."""
    account = fact("source", number=1, pile="checked", kind=recipe.kind, size=recipe.size)
    draws = recipe.draws
    if recipe.kind == "pile":
        account = {**account, "start": list(recipe.start), "shuffles": recipe.shuffles}
        draws = len(recipe.start)
    return list(environment.call(f"recompute {draws}", [account], lambda _: stream).one("source")["drawn"])
