"""Facts as plain data: `{"is": "seat", "player": 7, "kind": "game"}`.

A slot holds an integer, a symbol (as `str`) or a list of those, so facts survive JSON unchanged.
"""

from collections.abc import Container, Mapping, Sequence
from typing import Any

Fact = Mapping[str, Any]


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
