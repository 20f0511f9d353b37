"""What a typed number presses: the button, or the option of a menu, that was last shown with it.

An answer may be two messages with buttons, a private hand and the shared table. Their numbers run on from
the first to the second, so that no number in one answer means two things.
"""

from dataclasses import dataclass

from bot.playground.discord.messages import is_private
from bot.playground.discord.world import MENU, Json, controls


@dataclass(frozen=True)
class Choice:
    message: Json
    """As it was drawn, so that a press on a table that has just moved on is stale, as on Discord."""
    control: Json
    option: Json | None = None

    @property
    def label(self) -> str:
        return str((self.option or self.control).get("label", ""))

    @property
    def pressable(self) -> bool:
        return "custom_id" in self.control and not self.control.get("disabled")


def choices_of(message: Json, control: Json) -> list[Choice]:
    if control["type"] == MENU:
        return [Choice(message, control, option) for option in control["options"]]
    return [Choice(message, control)]


def choices(message: Json) -> list[Choice]:
    return [choice for control in controls(message) for choice in choices_of(message, control)]


class Numbers:
    def __init__(self) -> None:
        self._shown: dict[int, Choice] = {}
        self._in_this_answer: set[str] = set()  # ids of messages

    def start_again(self) -> None:
        """The next buttons belong to another answer."""
        self._in_this_answer.clear()

    def clear(self) -> None:
        self._shown.clear()

    def forget(self, message: Json) -> None:
        self._shown = {n: each for n, each in self._shown.items() if each.message["id"] != message["id"]}

    def give(self, message: Json) -> int:
        """The first number of a message that is about to be drawn."""
        if not (new := choices(message)):
            return 1
        self._shown = {n: each for n, each in self._shown.items() if self._stays(each.message, message)}
        taken = [n for n, each in self._shown.items() if each.message["id"] in self._in_this_answer]
        first = max(taken) + 1 if taken and min(taken) <= len(new) else 1
        self._shown |= dict(enumerate(new, first))
        self._in_this_answer.add(message["id"])
        return first

    def pressable(self) -> dict[str, Choice]:
        return {str(number): choice for number, choice in sorted(self._shown.items()) if choice.pressable}

    def messages(self) -> list[Json]:
        """Those whose buttons have numbers now."""
        return [each.message for each in self._shown.values()]

    def start_at_one(self) -> bool:
        return 1 in self._shown

    def are_just_those_of(self, message: Json) -> bool:
        return self._shown == dict(enumerate(choices(message), 1))

    def _stays(self, old: Json, new: Json) -> bool:
        """A private reply leaves the table the numbers that it does not need itself."""
        if is_private(old) == is_private(new):
            return False
        return is_private(new) or old["id"] in self._in_this_answer
