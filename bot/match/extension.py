"""The Python that a game shipped with the bot may add to its folder."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bot.engine.environment import Function


@dataclass(frozen=True)
class Grid:
    rows: int
    columns: int
    chequered: bool
    tokens: Mapping[int, str]
    """By square: 34 is row 3, column 4."""
    rows_are_numbered: bool = True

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
