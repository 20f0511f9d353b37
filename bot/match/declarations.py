"""Reading what a game's `game.clp`, or a library part's `part.clp`, declares."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from bot.engine.codec import INTEGER, SYMBOL
from bot.engine.environment import Environment, Listing
from bot.facts import Fact, Facts
from bot.match.faults import Fault, Place, located, read_text, require_none
from bot.match.forms import Form, read_forms
from bot.match.game import Command, Opening, Option
from bot.match.typed_facts import from_fact
from bot.paths import shipped


@dataclass(frozen=True)
class Declarations:
    file: Path
    facts: Facts
    commands: Mapping[str, Command]
    forms: tuple[Form, ...]
    """The facts as they are written."""

    @property
    def openings(self) -> tuple[Opening, ...]:
        """With none declared, the first command that a button could send."""
        declared = [_opening(each) for each in self.facts.all("opening")]
        possible = [
            Opening(command.verb, {})
            for command in self.commands.values()
            if command.name and (not command.missing({}) or command.number_to_type({}))
        ]
        return tuple(declared or possible[:1])

    def form(self, template: str, **slots: str) -> Form:
        """The last such one: where there are two, the second is the mistake."""
        for form in reversed(self.forms):
            if form.head == template and all(form.slot(name).words == [slots[name]] for name in slots):
                return form
        return Form(Place(self.file), template, ())

    def place(self, template: str, **slots: str) -> Place:
        return self.form(template, **slots).place

    def opening_place(self, opening: Opening) -> Place:
        """Several openings may have one verb."""
        arguments = [str(word) for pair in opening.arguments.items() for word in pair]
        for form in reversed(self.forms):
            written = form.head, form.slot("verb").words, form.slot("with").words
            if written == ("opening", [opening.verb], arguments):
                return form.place
        return self.place("opening", verb=opening.verb)


def read_declarations(file: Path) -> Declarations:
    forms = tuple(fact for deffacts in read_forms(read_text(file), file) for fact in deffacts.forms)
    require_none(_unreadable(forms))
    common = shipped("rules") / "common"
    declared = Listing("declarations", ["game", "part", "command", "option", "opening"])
    with located(file):
        environment = Environment([common / "listing.clp", common / "declarations.clp", declared, file], {})
        facts = environment.call("written declarations")
    return Declarations(file, facts, _commands(facts), forms)


def _unreadable(forms: tuple[Form, ...]) -> Iterator[Fault]:
    for slot in (slot for form in forms for slot in form.forms):
        for word in slot.words:
            if not (SYMBOL.fullmatch(word) or INTEGER.fullmatch(word)):
                yield Fault(slot.place, f"{word} is neither an integer nor a lower-case symbol")


def _commands(declared: Facts) -> dict[str, Command]:
    options = [_option(each) for each in declared.all("option")]
    return {
        command["verb"]: Command(
            verb=command["verb"],
            name={"same": command["verb"], "none": None}.get(command["name"], command["name"]),
            options=tuple(option for option in options if option.verb == command["verb"]),
            seats=tuple(command["seats"]),
            private=command["private"] == "yes",
            needs_other_seats=command["needs-other-seats"] == "yes",
        )
        for command in declared.all("command")
    }


def _opening(declared: Fact) -> Opening:
    names, values = declared["with"][::2], declared["with"][1::2]
    return Opening(declared["verb"], dict(zip_longest(names, values, fillvalue="none")), declared["label"])


def _option(declared: Fact) -> Option:
    is_symbol = declared["type"] == "choice" and not all(
        isinstance(each, int) for each in declared["choices"]
    )
    default = 0 if declared["default"] == "none" and not is_symbol else declared["default"]
    return from_fact(Option, {**declared, "default": default})
