"""A table's state, what comes out of a step, and what the rules say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property

from bot.engine import RuleError
from bot.facts import Facts, Value, all_of
from bot.match.context import Player, Record
from bot.match.game import Game

LISTS = ("cards", "players")
"""A detail with one of these names takes all the values after it."""

# What the last steps said, which is shown until the next, and what the host needs should it close the table.
ALSO_STORED = frozenset({"earlier", "event", "result", "claim", "in-play"})


@dataclass(frozen=True)
class Message:
    name: str
    details: Mapping[str, Value | tuple[Value, ...]] = field(default_factory=dict)

    @property
    def people(self) -> set[int]:
        named = [value for name, value in self.details.items() if is_of_kind(name, "player")]
        listed = self.details.get("players")
        everyone = [*named, *listed] if isinstance(listed, tuple) else named
        return {player for player in everyone if isinstance(player, int)}


@cache
def is_of_kind(detail: str, kind: str) -> bool:
    """A detail's name says how it is drawn: `player` and `mouse-player` are both players."""
    return detail == kind or detail.endswith(f"-{kind}")


def read_message(says: Sequence[Value]) -> Message:
    """From a `says` slot: the message's name, then names and values in turn."""
    if not says:
        raise RuleError("a fact says nothing")
    name, rest = says[0], iter(says[1:])
    details: dict[str, Value | tuple[Value, ...]] = {}
    for detail in rest:
        value = tuple(rest) if detail in LISTS else next(rest, None)
        if not isinstance(detail, str) or value is None:
            raise RuleError(f"the details of the message {name} are not names and values in turn")
        details[detail] = value
    return Message(str(name), details)


@dataclass(frozen=True)
class Claim:
    player: int
    chips: int


@dataclass(frozen=True)
class Source:
    number: int
    kind: str
    """`pile`, `shoe` or `dice`."""
    size: int
    """A shoe's decks, or a die's sides."""
    shuffles: int
    spent: bool
    start: tuple[int | str, ...]
    drawn: tuple[int | str, ...]


@dataclass(frozen=True)
class Transfer:
    source: Player
    target: Player
    chips: int
    reason: str


@dataclass(frozen=True)
class Result:
    player: Player
    place: int
    net: int


@dataclass(frozen=True, repr=False)
class State:
    """It holds every secret of the table. Only a `view` of it may be drawn.

    Fresh from `step` or `look` it also has the offers and the report, which are not stored.
    """

    facts: Facts = field(default_factory=Facts)

    def stored(self, game: Game) -> Facts:
        return self.facts.only(game.kept | ALSO_STORED)

    @property
    def seated(self) -> list[Player]:
        return [seat["player"] for seat in self.facts.all("seat")]

    @property
    def seated_people(self) -> set[int]:
        return {player for player in self.seated if isinstance(player, int)}

    @cached_property
    def people(self) -> frozenset[int]:
        """Everyone whom it names."""
        named = {each["player"] for each in self.facts if isinstance(each.get("player"), int)}
        spoken_of = [read_message(each["says"]).people for each in self.facts if each.get("says")]
        return frozenset(named.union(*spoken_of))

    @cached_property
    def claims(self) -> tuple[Claim, ...]:
        return all_of(Claim, self.facts)

    @property
    def sources(self) -> tuple[Source, ...]:
        return all_of(Source, self.facts)

    @property
    def stage(self) -> int:
        return int(self.facts.one("stage").get("number", 0))

    @property
    def wait(self) -> tuple[int | None, int]:
        """What tells one wait for the players from the next. One player's move among many changes neither."""
        return self.deadline, self.stage - self.facts.one("stage").get("own-moves", 0)

    @property
    def in_play(self) -> bool:
        return bool(self.facts.one("in-play"))

    @property
    def is_finished(self) -> bool:
        return bool(self.facts.one("finished"))

    @property
    def deadline(self) -> int | None:
        at: int | None = self.facts.one("deadline").get("at")
        return None if self.is_finished else at


@dataclass(frozen=True, repr=False)
class Outcome:
    """The events, and the deadline, are in its state."""

    state: State
    transfers: tuple[Transfer, ...]
    results: tuple[Result, ...]
    records: tuple[Record, ...]
    """Those that changed."""
    spent: tuple[Source, ...]
    """The sources that nothing more will be drawn from."""
    next_source: int


@dataclass(frozen=True)
class Refusal:
    """Nothing changed."""

    message: Message
    is_error: bool = True
    """False for the answer to a question, such as a hint."""
