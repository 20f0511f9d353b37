"""Why a rule did not fire in a step.

The step is taken again with probes beside the rule: one for its first pattern, one for its first two, and so
on. They go before any other rule of its module, so each fires if that much of the rule could have.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from bot.engine import RuleError
from bot.engine.environment import FIRING
from bot.folder.faults import Place
from bot.folder.source import Construct, Form
from bot.match.step import step
from bot.workshop.bench import Attempt

FIRST = 10000  # the highest salience
GROUPS = ("not", "and", "or", "exists", "forall", "logical")
PROBE = "host--probe-"
CANDIDATE = re.compile(r"<candidate (\d+)>(.*?)</candidate>", re.DOTALL)


@dataclass(frozen=True)
class Pattern:
    form: Form
    variable: str
    """That its fact is bound to, if any."""

    def __str__(self) -> str:
        return f"{self.variable} <- {self.form}" if self.variable else str(self.form)

    @property
    def place(self) -> Place:
        return self.form.place

    @property
    def template(self) -> str:
        """The first that it asks about. A test has none."""
        return "" if self._first.head == "test" else self._first.head

    @property
    def any_such_fact(self) -> str:
        return f"({self.template} $?)" if self._first.words else f"({self.template})"

    @property
    def _first(self) -> Form:
        return next(each for each in self.form.walk() if each.head not in GROUPS)


@dataclass(frozen=True)
class Why:
    firings: int
    had_the_focus: bool
    unmatched: Pattern | None
    """The first that never matched together with all those before it."""
    facts: list[str]
    """Of that pattern's template, while those before it matched."""
    overtaken_by: str
    """The rule that fired next, when all its patterns matched."""


def explain_rule(rule: Construct, attempt: Attempt) -> Why:
    patterns = _patterns(rule)
    probes = [_probe(rule, patterns, length) for length in range(len(patterns) + 1)]
    listers = [_lister(rule, patterns, place) for place, each in enumerate(patterns) if each.template]
    environment = attempt.game.program.build_with([*probes, *listers])
    environment.evaluate("(watch rules)")
    with environment.listening() as calls, suppress(RuleError):
        step(attempt.game, attempt.state, attempt.action, attempt.context, environment)
    printed = "".join(calls)
    fired = FIRING.findall(printed)
    matched = [length for length in range(len(probes)) if f"{PROBE}{length}" in fired]
    reached = max(matched, default=0)
    after = fired[fired.index(f"{PROBE}{reached}") :] if matched else []
    facts = (" ".join(text.split()) for place, text in CANDIDATE.findall(printed) if int(place) == reached)
    return Why(
        firings=fired.count(rule.name),
        had_the_focus=bool(matched),
        unmatched=patterns[reached] if reached < len(patterns) else None,
        facts=list(dict.fromkeys(facts)),
        overtaken_by=next((name for name in after if not name.startswith(PROBE)), ""),
    )


def _patterns(rule: Construct) -> list[Pattern]:
    items = rule.conditions
    return [
        Pattern(item, str(items[place - 2]) if items[place - 1] == "<-" else "")
        for place, item in enumerate(items)
        if isinstance(item, Form) and item.head != "declare"
    ]


def _probe(rule: Construct, patterns: list[Pattern], length: int) -> str:
    is_self_starting = any(form.head == "auto-focus" and "TRUE" in form.words for form in rule.form.walk())
    takes_the_focus = "(auto-focus TRUE)" if is_self_starting and length == len(patterns) else ""
    return f"""(defrule {rule.module}::{PROBE}{length} (declare (salience {FIRST}) {takes_the_focus})
                 {" ".join(map(str, patterns[:length]))} =>)"""


def _lister(rule: Construct, patterns: list[Pattern], place: int) -> str:
    """Prints each fact that the pattern in this place has to choose from."""
    return f"""(defrule {rule.module}::{PROBE}list-{place} (declare (salience {FIRST}))
                 {" ".join(map(str, patterns[:place]))} ?host--fact <- {patterns[place].any_such_fact}
                 => (print "<candidate {place}>") (ppfact ?host--fact t) (println "</candidate>"))"""
