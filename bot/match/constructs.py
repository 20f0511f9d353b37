"""The rules, functions, templates and the like that a game's sources define."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from bot.match.faults import Place, read_text
from bot.match.forms import Form, read_forms

GENERATED = Path(__file__).with_name("templates.py")
"""Where the sources that are no file come from."""
GROUPS = ("and", "or", "exists", "logical")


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
