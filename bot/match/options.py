"""The kinds of option that a game's command can have. bot/chat/table/options.py reads them from Discord."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from bot.facts import Value
from bot.match.context import NOBODY, is_computer

FROM = "from"
"""The argument for where a piece starts, which an option of the type `step` or `move` gives too."""
EXTRA = "extra"
"""The argument for whatever else tells two moves apart, which an option of the type `move` gives too."""
SQUARES = tuple(10 * row + column for row in range(1, 10) for column in range(1, 10))


@dataclass(frozen=True)
class Option(ABC):
    verb: str
    name: str
    typed_as: str
    """Its name in the slash command."""
    type: str
    required: bool
    default: Value
    """What the rules get when it is left out."""
    choices: tuple[Value, ...]
    least: int
    most: int
    wager: str
    """Whom an amount is staked against: `house`, `players` or `no`."""
    units: bool
    """Whether an amount may be typed in the units that the rules offer."""
    is_number: ClassVar[bool] = False
    """Whether a modal can ask for it."""

    @property
    def arguments(self) -> tuple[str, ...]:
        """The slots that it fills."""
        return (self.name,)

    @property
    def is_a_stake(self) -> bool:
        """The library's lobby and duels make a wager of these two by their own rules."""
        return self.type == "amount" and (self.wager != "no" or self.name in ("ante", "stake"))

    def takes(self, value: Value) -> bool:
        """Whether the value is of its kind. The rules say whether it is legal."""
        return isinstance(value, int)

    def detail(self, argument: str) -> str:
        """The name by which a button's label gets that argument, which says how it is drawn."""
        return argument

    @abstractmethod
    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        """What somebody might type who knows nothing of the game, for `tapete check`."""


class AmountOption(Option):
    is_number = True

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {self.name: chance.choice((1, 10, 10, 10, 25, 25, 100, 10**6))}


class IntegerOption(Option):
    is_number = True

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        low = [min(self.least + more, self.most) for more in range(3)]
        return {self.name: chance.choice([*low, self.most])}


class ChoiceOption(Option):
    def takes(self, value: Value) -> bool:
        return value in self.choices

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {self.name: chance.choice(self.choices)}


class CardOption(Option):
    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {self.name: chance.randint(1, 52)}


class PlayerOption(Option):
    def takes(self, value: Value) -> bool:
        """Only a button can name a computer."""
        return isinstance(value, int) or is_computer(value)

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {self.name: chance.choice(people)}


class SeatOption(PlayerOption):
    """Whoever sits at the table, be it a person or a computer. A game may also offer `nobody`."""

    def takes(self, value: Value) -> bool:
        return value == NOBODY or super().takes(value)

    def detail(self, argument: str) -> str:
        return f"{argument}-player"


class WordOption(Option):
    """A player's own text, so it never reaches the rules. It cuts the shuffle."""

    @property
    def arguments(self) -> tuple[str, ...]:
        return ()

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {}


class StepOption(Option):
    @property
    def arguments(self) -> tuple[str, ...]:
        return FROM, self.name

    def detail(self, argument: str) -> str:
        return f"{argument}-square"

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {FROM: chance.choice([0, chance.choice(SQUARES)]), self.name: chance.choice(SQUARES)}


class MoveOption(Option):
    """Typed in the game's own words, which its catalogue gives each legal move."""

    @property
    def arguments(self) -> tuple[str, ...]:
        return FROM, self.name, EXTRA

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return dict.fromkeys(self.arguments, 0)


class SeveralOption(Option):
    """From `least` to `most` of the items on offer, as a number with a bit for each."""

    def takes(self, value: Value) -> bool:
        return isinstance(value, int) and (value == 0 or self.least <= value.bit_count() <= self.most)

    def sample(self, chance: Random, people: Sequence[int]) -> dict[str, Value]:
        return {self.name: 0}


KINDS: dict[str, type[Option]] = {
    "amount": AmountOption,
    "integer": IntegerOption,
    "choice": ChoiceOption,
    "card": CardOption,
    "player": PlayerOption,
    "seat": SeatOption,
    "word": WordOption,
    "step": StepOption,
    "move": MoveOption,
    "several": SeveralOption,
}
