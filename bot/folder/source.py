"""CLIPS source as forms and constructs that know their lines, which CLIPS itself forgets."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from bot.folder.faults import BrokenGame, Fault, Place, read_text

TOKEN = re.compile(r'"(?:\\.|[^"\\])*"|;[^\n]*|[()&|~\n]|[^\s()&|~";]+', re.DOTALL)

GENERATED = Path(__file__).with_name("generated.py")
"""Where the sources that are no file come from."""
GROUPS = ("and", "or", "exists", "logical")


@dataclass(frozen=True)
class Form:
    """A pair of parentheses. Its head is the word that opens it, if one does."""

    place: Place
    head: str
    items: tuple["Form | str", ...]

    def __str__(self) -> str:
        """As CLIPS source, on one line."""
        text = last = self.head
        for item in self.items:
            is_joined = (
                item in ("&", "|") or last in ("", "&", "|", "~") or (last in (":", "=") and text != last)
            )
            last = str(item)
            text += last if is_joined else f" {last}"
        return f"({text})"

    @property
    def forms(self) -> list["Form"]:
        return [item for item in self.items if isinstance(item, Form)]

    @property
    def words(self) -> list[str]:
        return [item for item in self.items if isinstance(item, str)]

    def slot(self, name: str) -> "Form":
        """An empty one if it is not given."""
        return next((form for form in self.forms if form.head == name), Form(self.place, name, ()))

    def walk(self) -> Iterator["Form"]:
        """Itself, and every form inside it."""
        yield self
        for form in self.forms:
            yield from form.walk()


def files_in(folder: Path, suffix: str) -> list[Path]:
    """In alphabetical order. A suffix may have capitals, as it often does on Windows."""
    files = (
        file for file in folder.glob("*") if file.suffix.lower() == suffix and not file.name.startswith(".")
    )
    return sorted(files, key=lambda file: file.name)


@lru_cache(maxsize=128)  # every game has the common files
def read_forms(text: str, file: Path) -> tuple[Form, ...]:
    line = 1
    opened: list[tuple[int, list[Form | str]]] = []
    items: list[Form | str] = []
    for token in TOKEN.findall(text):
        if token == "(":
            opened.append((line, items))
            items = []
        elif token == ")":
            if not opened:
                raise BrokenGame(Fault(Place(file, line), "this parenthesis closes nothing"))
            start, outer = opened.pop()
            outer.append(_form(Place(file, start), items))
            items = outer
        elif token[0] not in ";\n":
            items.append(token)
        line += token.count("\n")
    if opened:
        raise BrokenGame(Fault(Place(file, opened[0][0]), "this parenthesis is never closed"))
    return tuple(item for item in items if isinstance(item, Form))


def _form(place: Place, items: list[Form | str]) -> Form:
    if items and isinstance(items[0], str):
        return Form(place, items[0], tuple(items[1:]))
    return Form(place, "", tuple(items))


@dataclass(frozen=True)
class Construct:
    kind: str
    """Such as `defrule`."""
    module: str
    name: str
    form: Form

    @property
    def place(self) -> Place:
        return self.form.place

    @property
    def parameters(self) -> list[str]:
        """A function's. `$?rest` is given as `?rest`, which is how its body names it."""
        if self.kind != "deffunction" or not self.form.forms:
            return []
        listed = self.form.forms[0]
        return [name.removeprefix("$") for name in (listed.head, *listed.words) if name]

    @property
    def conditions(self) -> tuple[Form | str, ...]:
        items = self.form.items
        return items[: items.index("=>")] if "=>" in items else ()

    @property
    def actions(self) -> list[Form]:
        """Every form, however deep, on a rule's right side or in a function's body."""
        if self.kind not in ("defrule", "deffunction"):
            return []
        body = (item for item in self.form.items[len(self.conditions) :] if isinstance(item, Form))
        return [form for statement in body for form in statement.walk()]

    def matches(self, template: str) -> bool:
        """Whether a rule has this pattern, other than under a `not`."""
        return _has_pattern(self.conditions, template)


def read_constructs(sources: Iterable[Path | str]) -> list[Construct]:
    """In the order that they are loaded."""
    return [construct for source in sources for construct in _constructs(source)]


def rules_in(files: Iterable[Path]) -> list[Construct]:
    return [each for each in read_constructs(files) if each.kind == "defrule"]


def _constructs(source: Path | str) -> Iterator[Construct]:
    text, file = (read_text(source), source) if isinstance(source, Path) else (source, GENERATED)
    module = "MAIN"
    for form in read_forms(text, file):
        if form.head == "defglobal":
            names = [name for name, after in zip(form.items, form.items[1:], strict=False) if after == "="]
            yield from (Construct(form.head, module, str(name), form) for name in names)
        elif form.head == "defmodule" and form.words:
            module = form.words[0]
        elif form.words:
            qualifier, _, name = form.words[0].rpartition("::")
            module = qualifier or module  # naming a module makes it the current one
            yield Construct(form.head, module, name, form)


def _has_pattern(conditions: Iterable[Form | str], template: str) -> bool:
    forms = [each for each in conditions if isinstance(each, Form)]
    return any(
        form.head == template or (form.head in GROUPS and _has_pattern(form.items, template))
        for form in forms
    )
