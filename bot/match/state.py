"""A table's state, and what comes out of a step."""

from dataclasses import dataclass, field
from functools import cached_property

from bot.facts import Fact, Facts, all_of
from bot.match.context import EVERYONE, TEAM, Player, Record, Stack
from bot.match.game import Game
from bot.match.message import Message, read_message

# What the last steps said, which is shown until the next, and what the host needs should it close the table.
ALSO_STORED = frozenset({"earlier", "event", "result", "claim", "in-play"})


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

    @property
    def teams(self) -> dict[Player, str]:
        """As its report has them."""
        return {each["player"]: each["team"] for each in self.facts.all(TEAM)}

    def audiences_of(self, viewer: Player) -> set[Player]:
        """The names by which a fact can be addressed to them."""
        heard = (each for each in self.facts.all(TEAM) if each["player"] == viewer and each["hears"] == "yes")
        return {EVERYONE, viewer, *(each["team"] for each in heard)}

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
    stack: Stack
    """What is left of it."""
    said: tuple[Fact, ...] = ()
    """The events and History's notes, in their order."""


@dataclass(frozen=True)
class Refusal:
    """Nothing changed."""

    message: Message
    is_error: bool = True
    """False for the answer to a question, such as a hint."""
    revealed: tuple[Fact, ...] = ()
    """What the rules say that it shows on purpose."""
