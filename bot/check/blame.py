"""From a finding to a file and a line: the step is taken again, with CLIPS tracing rules and facts."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from bot.check.finding import Finding, like
from bot.check.runner import FIRING, LOOKING, Move, Runner
from bot.engine.codec import INTEGER
from bot.engine.errors import RuleError
from bot.facts import Fact, fact
from bot.match.constructs import Construct
from bot.match.faults import Fault, Place
from bot.match.loading import DECLARATIONS

CHANGE = re.compile(r"==> f-\d+ +\(([^\s)]+)(.*)")
PLAYED = re.compile(r"<== f-\d+ +\(action ")
SLOT = re.compile(r"\(([^\s()]+)([^()]*)\)")
LISTS = ("says", "label", "items", "cards", "range")
MARKERS = ("offer", "report", "request", "action")
"""No rule asserts these, so what follows one is not the work of the rule that fired before it."""


def from_error(error: RuleError) -> Finding:
    return Finding(str(error), lambda found: any(like(suspect)(found) for suspect in error.suspects))


def blame(finding: Finding, move: Move, rules: Sequence[Construct]) -> Fault:
    by_name = {rule.name: rule for rule in rules}
    trace = list(_trace(move))
    suspects = [rule for rule, asserted in trace if asserted and finding.clue(asserted)]
    fired = [by_name[rule] for rule, _ in trace]
    own = [rule for rule in fired if rule.place.file.parent == move.game.folder]
    culprits = [by_name[rule] for rule in suspects] or own or fired
    if not culprits:
        return Fault(Place(move.game.folder / DECLARATIONS), f"{finding} (at `{move.action.verb}`)")
    return Fault(culprits[-1].place, f"{finding} (rule {culprits[-1].name}, at `{move.action.verb}`)")


def _trace(move: Move) -> Iterator[tuple[str, Fact]]:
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
