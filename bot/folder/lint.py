"""Rules that act outside their phase, and constructs that replace others.

A change that is made in a roundabout way, such as by `assert-string`, is not seen here. The step stops it.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from bot.folder.faults import Fault
from bot.folder.source import Construct, Form

Changes = Mapping[str, set[str | int]]
"""By function: the templates that it changes, and the positions of the arguments whose facts it changes."""

QUERIES = ("do-for-fact", "do-for-all-facts", "delayed-do-for-all-facts")
NOUNS = {
    "defrule": "rule",
    "deffunction": "function",
    "deftemplate": "template",
    "deffacts": "deffacts",
    "defglobal": "global",
}


def redefinitions(constructs: Sequence[Construct]) -> Iterator[Fault]:
    """CLIPS keeps the later of the two, and says nothing."""
    first: dict[tuple[str, str, str], Construct] = {}
    for each in constructs:
        earlier = first.setdefault((each.kind, each.module, each.name), each)
        if earlier is not each and each.kind in NOUNS:
            text = f"the {NOUNS[each.kind]} {each.name} would replace the one at {earlier.place}: rename it"
            yield Fault(each.place, text)


def phase_faults(constructs: Sequence[Construct], kept: Collection[str]) -> Iterator[Fault]:
    stored = {*kept, "record", "transfer"}
    functions: dict[str, set[str | int]] = {}
    for each in constructs:  # a function is defined before it is called, so one pass is enough
        if each.kind == "deffunction":
            functions[each.name] = {changed for _, changed in _changes(each, functions)}
        elif each.kind == "defrule":
            yield from _out_of_phase(each, functions, stored)


def _out_of_phase(rule: Construct, functions: Changes, stored: set[str]) -> Iterator[Fault]:
    phase = next(filter(rule.matches, ("request", "offer", "report")), None)
    for action, changed in _changes(rule, functions) if phase else ():
        if phase == "request" and changed == "transfer":
            advice = "assert a wager here, and move them in the rule that plays the action"
            yield Fault(action.place, f"the request rule {rule.name} moves chips: {advice}")
        elif phase != "request" and changed in stored:
            advice = f"its {action.head} belongs in a rule that plays an action"
            yield Fault(action.place, f"the {phase} rule {rule.name} changes the table: {advice}")


def _changes(construct: Construct, functions: Changes) -> Iterator[tuple[Form, str | int]]:
    variables = _fact_variables(construct)
    for action in construct.actions:
        for changed in _changed_by(action, functions):
            yield action, variables.get(changed, changed)


def _changed_by(action: Form, functions: Changes) -> list[str]:
    """Templates, and variables that hold facts."""
    match action.head:
        case "assert":
            return [fact.head for fact in action.forms]
        case "retract" | "sweep-away":
            return action.words
        case "modify" | "duplicate":
            return action.words[:1]
    called = functions.get(action.head, set())
    passed = [item for position, item in enumerate(action.items) if position in called]
    return [each for each in (*called, *passed) if isinstance(each, str)]


def _fact_variables(construct: Construct) -> dict[str, str | int]:
    """Each with its fact's template, or with its position if it is a parameter."""
    variables: dict[str, str | int] = {name: position for position, name in enumerate(construct.parameters)}
    items = construct.conditions
    for variable, arrow, pattern in zip(items, items[1:], items[2:], strict=False):
        if arrow == "<-" and isinstance(pattern, Form):
            variables[str(variable)] = pattern.head
    for action in construct.actions:
        if action.head in QUERIES and action.forms:
            variables |= {member.head: member.words[0] for member in action.forms[0].forms if member.words}
    return variables
