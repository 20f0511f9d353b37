"""Facts as plain data: `{"is": "seat", "player": 7, "kind": "game"}`.

A slot holds an integer, a symbol (as `str`) or a list of those, so facts survive JSON unchanged.
"""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

Fact = Mapping[str, Any]

Value = int | str

Typed = TypeVar("Typed")


def fact(template: str, /, **slots: object) -> Fact:
    return {"is": template, **slots}


class Facts(tuple[Fact, ...]):
    _by_template: dict[str, list[Fact]] | None = None

    def all(self, template: str) -> Sequence[Fact]:
        if self._by_template is None:  # a move asks for dozens of templates
            by_template: dict[str, list[Fact]] = {}
            for each in self:
                by_template.setdefault(each["is"], []).append(each)
            self._by_template = by_template
        return self._by_template.get(template, [])

    def one(self, template: str) -> Fact:
        """The first such fact, or an empty (and so false) one."""
        found = self.all(template)
        return found[0] if found else {}

    def only(self, templates: Container[str]) -> "Facts":
        return Facts([each for each in self if each["is"] in templates])

    def without(self, templates: Container[str]) -> "Facts":
        return Facts([each for each in self if each["is"] not in templates])


def to_fact(value: Any) -> Fact:
    kind: type = type(value)
    slots = {slot: _to_slot(getattr(value, name)) for name, slot, _ in _fields(kind)}
    return {"is": _template(kind), **slots}


def from_fact(kind: type[Typed], fact: Fact) -> Typed:
    """A fact that was stored before a field was added has no slot for it, and the field's default applies."""
    as_type: type = kind
    given = {
        name: _from_slot(fact[slot], is_bool) for name, slot, is_bool in _fields(as_type) if slot in fact
    }
    return kind(**given)


def all_of(kind: type[Typed], facts: Facts) -> tuple[Typed, ...]:
    as_type: type = kind
    return tuple(from_fact(kind, each) for each in facts.all(_template(as_type)))


@cache
def _template(kind: type) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


@cache
def _fields(kind: type) -> list[tuple[str, str, bool]]:
    return [(each.name, each.name.replace("_", "-"), each.type is bool) for each in fields(kind)]


def _to_slot(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return list(value) if isinstance(value, tuple) else value


def _from_slot(value: object, is_bool: bool) -> object:
    if is_bool:
        return value == "yes"
    return tuple(value) if isinstance(value, list) else value
