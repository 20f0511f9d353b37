"""What is wrong with a game's folder, and where."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bot.engine import RuleError

CLIPS_ERROR = re.compile(
    r"\[\w+\] (?:WARNING: )?(?P<file>[^\[]+?\.clp), Line (?P<line>\d+): (?P<text>.*?)(?: ERROR:|$)"
)


@dataclass(frozen=True, order=True)
class Place:
    file: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Fault:
    place: Place
    text: str
    screen: str = ""
    """What was seen instead, if a scenario's line differs."""

    def __str__(self) -> str:
        return f"{self.place}: {self.text}"

    def in_full(self) -> str:
        return "\n".join([str(self), *(f"    {line}" for line in self.screen.splitlines() if line)])


class BrokenGame(RuleError):
    """Its message is one line, with the first fault."""

    def __init__(self, *faults: Fault) -> None:
        self.faults = faults
        more = f" (`tapete check` lists {len(faults) - 1} more)" if len(faults) > 1 else ""
        super().__init__(f"{faults[0]}{more}")


def require_none(faults: Iterable[Fault]) -> None:
    if found := sorted(set(faults)):
        raise BrokenGame(*found)


@contextmanager
def located(otherwise: Path) -> Iterator[None]:
    """Turns CLIPS's own complaint about a file into a fault. Some of its complaints name no line."""
    try:
        yield
    except RuleError as error:
        if found := CLIPS_ERROR.search(str(error)):
            raise BrokenGame(Fault(Place(Path(found["file"]), int(found["line"])), found["text"])) from None
        raise BrokenGame(Fault(Place(otherwise), str(error))) from None


def read_text(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BrokenGame(Fault(Place(file), f"it cannot be read: {error.strerror}")) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BrokenGame(Fault(Place(file, line), "this is not UTF-8")) from None
