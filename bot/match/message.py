"""What the rules say: the name of a text, and the details that fill it in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from bot.engine import RuleError
from bot.facts import Value

LISTS = ("cards", "players", "all-players", "drawn-faces")
"""A detail with one of these names takes all the values after it."""


@dataclass(frozen=True)
class Message:
    name: str
    details: Mapping[str, Value | tuple[Value, ...]] = field(default_factory=dict)

    @property
    def people(self) -> set[int]:
        named = [value for name, value in self.details.items() if is_of_kind(name, "player")]
        listed = self.details.get("players") or self.details.get("all-players")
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
