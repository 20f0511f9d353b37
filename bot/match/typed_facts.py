"""The contract's dataclasses as facts and back. `Wallet.break_until` is a `wallet`'s `break-until`."""

import re
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar

from bot.facts import Fact, Facts

Typed = TypeVar("Typed")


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
