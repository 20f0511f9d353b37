"""Something wrong that play has shown, traced to a file and a line by taking the step again."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import suppress

from bot.check.table import FIRING, LOOKING, Attempt, Runner
from bot.engine import RuleError
from bot.engine.codec import INTEGER
from bot.facts import Fact, fact
from bot.folder.faults import Fault, Place
from bot.folder.loading import DECLARATIONS
from bot.folder.source import Construct

Clue = Callable[[Fact], bool]
"""Picks out the facts that are to blame."""

CHANGE = re.compile(r"==> f-\d+ +\(([^\s)]+)(.*)")
PLAYED = re.compile(r"<== f-\d+ +\(action ")
SLOT = re.compile(r"\(([^\s()]+)([^()]*)\)")
LISTS = ("says", "label", "items", "cards", "range")
MARKERS = ("offer", "report", "request", "action")
"""No rule asserts these, so what follows one is not the work of the rule that fired before it."""


class Finding(Exception):
    """With no clue, the rule that fired last is to blame."""

    def __init__(self, text: str, clue: Clue = lambda _: False) -> None:
        super().__init__(text)
        self.clue = clue


def any_of(templates: Container[str]) -> Clue:
    return lambda fact: fact["is"] in templates


def like(wanted: Fact) -> Clue:
    """A trace leaves out the slots that a `modify` did not touch, so those count as equal."""
    return lambda fact: all(fact.get(slot, value) == value for slot, value in wanted.items())


def from_error(error: RuleError) -> Finding:
    return Finding(str(error), lambda found: any(like(suspect)(found) for suspect in error.suspects))


def blame(finding: Finding, move: Attempt, rules: Sequence[Construct]) -> Fault:
    by_name = {rule.name: rule for rule in rules}
    trace = list(_trace(move))
    suspects = [rule for rule, asserted in trace if asserted and finding.clue(asserted)]
    fired = [by_name[rule] for rule, _ in trace]
    own = [rule for rule in fired if rule.place.file.parent == move.game.folder]
    culprits = [by_name[rule] for rule in suspects] or own or fired
    if not culprits:
        return Fault(Place(move.game.folder / DECLARATIONS), f"{finding} (at `{move.action.verb}`)")
    return Fault(culprits[-1].place, f"{finding} (rule {culprits[-1].name}, at `{move.action.verb}`)")


def _trace(move: Attempt) -> Iterator[tuple[str, Fact]]:
    """Each rule as it fires, with an empty fact, then with each fact that it asserts, modifies or plays."""
    runner = Runner(move.game)
    traces = runner.environment.trace()
    with suppress(RuleError):
        if move.action == LOOKING:
            runner.look(move.state, move.context)
        else:
            list(runner.moves(move))
    for printed in traces:
        rule = ""
        for line in printed.splitlines():
            if firing := FIRING.match(line):
                rule = firing[1]
                yield rule, {}
            elif rule and PLAYED.match(line):
                yield rule, fact("action")
            elif change := CHANGE.match(line):
                rule = "" if change[1] in MARKERS else rule
                if rule:
                    yield rule, _read_fact(change[1], change[2])


def _read_fact(template: str, slots: str) -> Fact:
    read: dict[str, object] = {"is": template}
    for name, text in SLOT.findall(slots):
        values = [int(word) if INTEGER.fullmatch(word) else word for word in text.split()]
        read[name] = values[0] if len(values) == 1 and name not in LISTS else values
    return read
