"""Something wrong that play has shown, traced to a file and a line by taking the step again."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import zip_longest

from bot.check.runner import Runner
from bot.engine import RuleError
from bot.engine.codec import INTEGER
from bot.engine.environment import FIRING
from bot.facts import Fact, fact
from bot.folder.faults import Fault, Place
from bot.folder.loading import DECLARATIONS
from bot.folder.source import Construct
from bot.match.game import Game
from bot.workshop.bench import Attempt

Clue = Callable[[Fact], bool]
"""Picks out the facts that are to blame."""

Trace = list[tuple[str, Fact]]
"""Each rule as it fires, with an empty fact, then with each fact that it asserts, modifies or plays."""

CHANGE = re.compile(r"==> f-\d+ +\(([^\s)]+)(.*)")
PLAYED = re.compile(r"<== f-\d+ +\(action ")
SLOT = re.compile(r"\(([^\s()]+)([^()]*)\)")
LISTS = ("says", "label", "items", "cards", "range")
MARKERS = ("offer", "report", "request", "watched", "action")
"""No rule asserts these, so what follows one is not the work of the rule that fired before it."""


def nothing(_: Fact) -> bool:
    return False


class Finding(Exception):
    """With no clue, no rule is blamed: the cause is as likely to be a rule that is missing."""

    def __init__(self, text: str, clue: Clue = nothing) -> None:
        super().__init__(text)
        self.clue = clue


class Leak(Finding):
    """Two runs of one action, which a viewer should not be able to tell apart."""

    def __init__(self, who_sees: str, other: Attempt, as_seen: Callable[[Fact], Fact | None]) -> None:
        """`as_seen` gives what the viewer learns from a fact, if anything."""
        super().__init__("a secret leaks")
        self.who_sees, self.other, self.as_seen = who_sees, other, as_seen

    def describe(self, telling: Fact) -> str:
        """`telling` is the first fact that differs, if one is known."""
        message = _message_of(telling)
        what = f"the `{telling['is']}` that" if telling else "what"
        what = "the size of a pile that" if "size" in telling and telling["is"] == "pile" else what
        said = f" (the message `{message}`)" if message else ""
        leak = f"{what} {self.who_sees}{said} depends on what is hidden from them"
        return f"{self}: {leak}. {advice(self.other.game)}"


def advice(game: Game) -> str:
    declaring = "say so with reveal" + (", which needs format 2" if game.format == 1 else "")
    return f"Keep it from them with seen-by or announce-to, or if they are meant to know, {declaring}"


def _message_of(told: Fact) -> str:
    return str(next(iter(told.get("says") or told.get("label") or ()), ""))


def any_of(templates: Container[str]) -> Clue:
    return lambda fact: fact["is"] in templates


def like(wanted: Fact) -> Clue:
    """A trace leaves out the slots that a `modify` did not touch, so those count as equal."""
    return lambda fact: all(fact.get(slot, value) == value for slot, value in wanted.items())


def from_error(error: RuleError) -> Finding:
    return Finding(str(error), lambda found: any(like(suspect)(found) for suspect in error.suspects))


def blame(finding: Finding, move: Attempt | None, game: Game, rules: Sequence[Construct]) -> Fault:
    """Only one of the game's own rules is named. The library's merely pass on what those have done."""
    own = {rule.name: rule for rule in rules if rule.place.file.parent == game.folder}
    name, telling = _culprit(finding, move) if move else ("", {})
    text = finding.describe(telling) if isinstance(finding, Leak) else str(finding)
    at = [f"at `{move.action.verb}`"] if move else []
    notes = ", ".join([f"rule {name}", *at] if name in own else at)
    place = _place_in(own[name], _message_of(telling)) if name in own else Place(game.folder / DECLARATIONS)
    return Fault(place, f"{text} ({notes})" if notes else text)


def _place_in(rule: Construct, message: str) -> Place:
    """The line that names the message, or else the rule's first."""
    names = {message, message.removeprefix("no-")}
    return next((form.place for form in rule.actions if names.intersection(form.words[:2])), rule.place)


def _culprit(finding: Finding, move: Attempt) -> tuple[str, Fact]:
    """For a leak, also the fact that tells."""
    trace, error = _trace(move)
    if isinstance(finding, Leak):
        return _first_to_differ(trace, _trace(finding.other)[0], finding.as_seen)
    if suspects := [rule for rule, changed in trace if changed and finding.clue(changed)]:
        return suspects[-1], {}
    if error is None or error.suspects or not trace:
        return "", {}
    return error.rule or trace[-1][0], {}


def _first_to_differ(one: Trace, other: Trace, as_seen: Callable[[Fact], Fact | None]) -> tuple[str, Fact]:
    """Later rules only show what this one has let out."""
    seen, seen_otherwise = (
        [(rule, known) for rule, changed in trace if changed and (known := as_seen(changed))]
        for trace in (one, other)
    )
    for mine, theirs in zip_longest(seen, seen_otherwise):
        if mine and mine not in seen_otherwise:
            return mine[0], mine[1]
        if theirs and theirs not in seen:
            return theirs[0], theirs[1]
    return "", {}


def _trace(move: Attempt) -> tuple[Trace, RuleError | None]:
    runner = Runner(move.game)
    printed, failure = runner.environment.trace(), None
    try:
        list(runner.moves(move))
    except RuleError as error:
        failure = error
    return [change for call in printed for change in _changes(call)], failure


def _changes(printed: str) -> Iterator[tuple[str, Fact]]:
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
