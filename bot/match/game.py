"""A game, as its folder declares it."""

from collections.abc import Container, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from bot.engine.program import Program
from bot.match.extension import Extension
from bot.match.message import Value
from bot.texts import Catalogue, Texts

OptionType = Literal["amount", "integer", "choice", "card", "player", "word", "step"]
FROM = "from"
"""The argument for where a piece starts, which an option of the type `step` gives beside its own."""


@dataclass(frozen=True)
class Option:
    verb: str
    name: str
    type: OptionType
    required: bool
    default: Value
    """What the rules get when it is left out."""
    choices: tuple[Value, ...]
    least: int
    most: int

    @cached_property
    def arguments(self) -> tuple[str, ...]:
        """The slots that it fills. A word is a player's own text, so it fills none: it cuts the shuffle."""
        if self.type == "word":
            return ()
        return (FROM, self.name) if self.type == "step" else (self.name,)

    def takes(self, value: Value) -> bool:
        """Whether the value is of its kind. The rules say whether it is legal."""
        return value in self.choices if self.type == "choice" else isinstance(value, int)


@dataclass(frozen=True)
class Command:
    verb: str
    name: str | None
    """Of its slash command. None if it has only buttons."""
    options: tuple[Option, ...]
    seats: tuple[str, ...]
    private: bool
    needs_other_seats: bool

    @property
    def defaults(self) -> dict[str, Value]:
        return {argument: option.default for option in self.options for argument in option.arguments}

    @cached_property
    def required_arguments(self) -> tuple[str, ...]:
        return tuple(name for option in self.options if option.required for name in option.arguments)

    def missing(self, arguments: Container[str]) -> list[Option]:
        """The required options that these arguments leave open."""
        required = (option for option in self.options if option.required)
        return [option for option in required if any(name not in arguments for name in option.arguments)]

    def number_to_type(self, arguments: Container[str]) -> Option | None:
        """The one option that they leave open, if it is a number. A modal can ask for that."""
        match self.missing(arguments):
            case [Option(type="amount" | "integer") as option]:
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


@dataclass(frozen=True, eq=False)
class Game:
    name: str
    folder: Path
    version: int
    shared: bool
    """Whether a channel has one table of it, and not one for each player."""
    turn_seconds: int
    sealed: bool
    hidden_hands: bool
    rated: bool
    """Whether its tables tell of ratings, and it has a `top` command."""
    rates_itself: bool
    """Whether its rules work the ratings out, instead of the host."""
    counts_after: int
    """How many moves a beaten player must have made, for a game that was cut short to count."""
    parts: frozenset[str]
    """The library's parts that it uses, and those that they need."""
    seats: tuple[str, ...]
    commands: Mapping[str, Command]
    """By verb, in the order declared."""
    openings: tuple[Opening, ...]
    kept: frozenset[str]
    shown: frozenset[str]
    personal: frozenset[str]
    program: Program
    catalogue: Catalogue
    extension: Extension

    def texts(self, locale: str) -> Texts:
        return Texts(locale, self.catalogue)
