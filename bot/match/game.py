"""A game, as its folder declares it, with any Python that the bot adds to it."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from bot.engine.environment import Function
from bot.engine.program import Program
from bot.facts import Fact, Value
from bot.match.options import FROM, Option
from bot.texts import Catalogue, Texts

PACE = "pace"


def emoji_name(game: str, face: Value) -> str:
    return f"{game}_{face}".replace("-", "_")


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    chequered: bool
    tokens: Mapping[int, str]
    """By square: 34 is row 3, column 4."""
    rows_are_numbered: bool = True
    grounds: Mapping[int, str] | None = None
    """By square, where a piece names its own. None unless it is drawn with the game's faces."""
    row_labels: tuple[Value, ...] = ()
    column_labels: tuple[Value, ...] = ()

    @property
    def bare_tokens(self) -> tuple[str, ...]:
        return ("empty", "unused") if self.chequered else ("empty",)

    def token_at(self, row: int, column: int) -> str:
        """On a chequered grid, a bare square of the colour of the corner 1 1 is `unused`."""
        bare = "unused" if self.chequered and (row + column) % 2 == 0 else "empty"
        return self.tokens.get(10 * row + column, bare)


@dataclass(frozen=True)
class Extension:
    functions: Mapping[str, Function] = field(default_factory=dict)
    """What its rules may call."""
    grid_styles: Mapping[str, Callable[[Grid], str]] = field(default_factory=dict)
    """Ways to draw its board besides emoji."""


@dataclass(frozen=True)
class Command:
    verb: str
    name: str | None
    """Of its slash command. None if it has only buttons."""
    options: tuple[Option, ...]
    seats: tuple[str, ...]
    private: bool
    takes_two_taps: bool
    buys_in: bool
    """Whether it brings more chips, so that the house's latest settings bind it even in a hand."""
    needs_other_seats: bool

    @property
    def defaults(self) -> dict[str, Value]:
        return {argument: option.default for option in self.options for argument in option.arguments}

    @cached_property
    def required_arguments(self) -> tuple[str, ...]:
        return tuple(name for option in self.options if option.required for name in option.arguments)

    @cached_property
    def is_spelled(self) -> bool:
        return any(option.type == "move" for option in self.options)

    def listed_in(self, legal: Fact) -> Option | None:
        """The option whose items this offer has in `among`. Format 1 may have an option of that name."""
        among = legal.get("among")
        return self.button_arguments.get(among[0]) if among and isinstance(among, list) else None

    def step_in(self, arguments: Mapping[str, Value]) -> tuple[int, int] | None:
        for option in self.options:
            if option.type == "step" and FROM in arguments and option.name in arguments:
                return int(arguments[FROM]), int(arguments[option.name])
        return None

    def missing(self, arguments: Container[str]) -> list[Option]:
        """The required options that these arguments leave open."""
        required = (option for option in self.options if option.required)
        return [option for option in required if any(name not in arguments for name in option.arguments)]

    def number_to_type(self, arguments: Container[str]) -> Option | None:
        """The one option that they leave open, if it is a number. A modal can ask for that."""
        match self.missing(arguments):
            case [option] if option.is_number:
                return option
        return None

    @cached_property
    def button_arguments(self) -> Mapping[str, Option]:
        """What a button's id holds, in order. Players come last, since the ids of release 0.1.0 have none."""
        options = sorted(self.options, key=lambda option: option.type == "player")
        return {argument: option for option in options for argument in option.arguments}


@dataclass(frozen=True)
class Opening:
    """A way to start the game from `/help`."""

    verb: str
    arguments: Mapping[str, Value]
    label: str = "play-button"


@dataclass(frozen=True)
class TournamentTerms:
    seats: int
    verb: str
    """What opens a table: a lobby's command, or else the challenge."""


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    folder: Path
    format: int
    version: int
    shared: bool
    """Whether a channel has one table of it, and not one for each player."""
    turn_seconds: int
    sealed: bool
    seals_once: bool
    """Whether one source serves a table to its end."""
    hidden_hands: bool
    rated: bool
    """Whether its tables tell of ratings, and it has a `top` command."""
    rates_itself: bool
    """Whether its rules work the ratings out, instead of the host."""
    counts_after: int
    """How many moves a beaten player must have made, for a game that was cut short to count."""
    tells_its_history: bool
    """Whether its events and notes are the whole story, with no changes of the cards or the seats."""
    history_file: str | None
    """How the name of a finished game's file ends, if it has one."""
    has_history_command: bool
    """False for a game that has its own command of that name, or no room for one more."""
    has_slow_games: bool
    """Whether its challenge gets the option `pace`."""
    parts: frozenset[str]
    """The library's parts that it uses, and those that they need."""
    seats: tuple[str, ...]
    commands: Mapping[str, Command]
    """By verb, in the order declared."""
    openings: tuple[Opening, ...]
    tournament: TournamentTerms | None
    kept: frozenset[str]
    shown: frozenset[str]
    hidden: frozenset[str]
    """The templates, besides `pile`, whose facts are secrets for `tapete check` to guard."""
    thinks_with: frozenset[str]
    """The templates that a computer is given. With none, it is given all that its seat may see."""
    personal: frozenset[str]
    program: Program
    catalogue: Catalogue
    extension: Extension
    faces: Mapping[str, Path]
    """Its own pictures, by the names of their emoji."""

    @property
    def has_practice_tables(self) -> bool:
        """Whether a channel can have tables with computers or of one, beside the one that it shares."""
        return self.shared and "computers" in self.parts

    @property
    def is_for_betting(self) -> bool:
        """Whether it is a game of bets, and not one that may be played for a stake."""
        options = (option for command in self.commands.values() for option in command.options)
        must_stake = any(
            option.wager == "house" or (option.is_a_stake and option.required) for option in options
        )
        return must_stake or not self.parts.isdisjoint({"bets", "stacks"})

    def texts(self, locale: str) -> Texts:
        return Texts(locale, self.catalogue)
