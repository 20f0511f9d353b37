"""Broken Fluent, missing texts, and descriptions that Discord would refuse.

A message that the rules work out at the table, and do not name in so many words, shows only in play.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.engine.codec import SYMBOL
from bot.folder.declarations import STANDARD_COMMANDS, Declarations, suggestion
from bot.folder.faults import Fault, Place, read_text
from bot.folder.source import Construct, Form
from bot.limits import (
    LONGEST_CHOICE,
    LONGEST_COMMAND,
    LONGEST_COMMAND_DESCRIPTION,
    LONGEST_DESCRIPTION,
    LONGEST_LABEL,
    MOST_IN_A_COMMAND,
)
from bot.match.context import CHALLENGE
from bot.match.game import PACE
from bot.match.history import history_command_text
from bot.texts import ENGLISH, BrokenText, Catalogue, Texts, parse_fluent, text_files

# The most that Discord takes of each. A title is on a button in `/help`.
REQUIRED = {
    "title": LONGEST_LABEL,
    "summary": LONGEST_COMMAND_DESCRIPTION,
    "help": 1000,
    "rule-book": LONGEST_DESCRIPTION,
}

MESSAGE_SLOTS = {
    "legal": "label",
    "ping": "text",
    **dict.fromkeys(("refusal", "event", "heading", "zone", "line", "status", "host--note"), "says"),
    **dict.fromkeys(("host--unit", "host--sheet-row"), "says"),
}


@dataclass(frozen=True)
class OwnTexts:
    """One of the game's own files."""

    messages: Mapping[str, Place]
    references: Sequence[tuple[Place, str]]
    """To other messages."""
    terms: Sequence[str]
    used_terms: Sequence[tuple[Place, str]]
    faults: Sequence[Fault]


class _References(Visitor):
    def __init__(self) -> None:
        self.found: list[ast.MessageReference] = []
        self.terms: list[ast.TermReference] = []

    def visit_TermReference(self, node: ast.TermReference) -> None:
        self.terms.append(node)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.found.append(node)


def read_own_texts(file: Path) -> OwnTexts:
    text = read_text(file)

    def place(node: ast.SyntaxNode) -> Place:
        return Place(file, text.count("\n", 0, node.span.start if node.span else 0) + 1)

    messages: dict[str, Place] = {}
    faults = []
    references = _References()
    for entry in parse_fluent(text).body:  # cached, so the catalogue does not parse it again
        if isinstance(entry, ast.Junk):
            faults.append(_broken(entry, place(entry)))
        elif isinstance(entry, ast.Message):
            if entry.id.name in messages:
                faults.append(Fault(place(entry.id), f"the text {entry.id.name} is given twice"))
            messages.setdefault(entry.id.name, place(entry.id))
            references.visit(entry)
    return OwnTexts(
        messages=messages,
        references=[(place(each), each.id.name) for each in references.found],
        terms=[entry.id.name for entry in parse_fluent(text).body if isinstance(entry, ast.Term)],
        used_terms=[(place(each), each.id.name) for each in references.terms],
        faults=faults,
    )


def _broken(junk: ast.Junk, start: Place) -> Fault:
    for offset, line in enumerate((junk.content or "").splitlines()):
        if line.lstrip(" ").startswith("\t"):
            return Fault(Place(start.file, start.line + offset), "this line is indented by a tab: use spaces")
    return Fault(start, f"broken Fluent: {junk.annotations[0].message}")


def text_faults(
    declarations: Declarations,
    constructs: Sequence[Construct],
    own: Mapping[str, OwnTexts],
    catalogue: Catalogue,
) -> Iterator[Fault]:
    """`own` is by language. Only English must be whole, since the others fall back on it."""
    english = own[ENGLISH].messages if ENGLISH in own else {}
    # Not `catalogue.has`: the bot has a `help` of its own.
    yield from (_missing(declarations.place("game"), name) for name in REQUIRED if name not in english)
    for place, name in spoken(constructs):
        if name not in REQUIRED and not catalogue.has(name):
            yield _missing(place, name)
    for language, texts in own.items():
        for place, name in texts.references:
            if name not in texts.messages and not catalogue.has(name):
                yield _missing(place, name)
        for key, longest, declared_at in _fixed_texts(declarations):
            name = key.partition(".")[0]
            written_at = texts.messages.get(name)
            if not catalogue.has(name):
                yield _missing(declared_at, name)
            elif written_at or language == ENGLISH:
                yield from _fit(Texts(language, catalogue), key, longest, written_at or declared_at)
        for name in filter(texts.messages.__contains__, _choice_names(declarations)):
            if language != ENGLISH:  # where a choice is named as it is typed
                yield from _fit(Texts(language, catalogue), name, LONGEST_CHOICE, texts.messages[name])


def _choice_names(declarations: Declarations) -> list[str]:
    options = (
        option for command in declarations.commands.values() if command.name for option in command.options
    )
    return [f"choice-{choice}" for option in options for choice in option.choices]


def size_faults(name: str, declarations: Declarations, catalogue: Catalogue) -> Iterator[Fault]:
    """Of the game's whole slash command. One that is too large would have every game's commands refused."""
    size = _command_size(name, declarations, catalogue)
    if size > LONGEST_COMMAND:
        text = (
            f"its commands come to {size} characters with their options, and Discord takes {LONGEST_COMMAND}"
        )
        yield Fault(declarations.place("game"), text)


def has_room_for_history(name: str, declarations: Declarations, catalogue: Catalogue) -> bool:
    """Folders are older than this command, so they need leave no room for it."""
    names = [command.name for command in declarations.commands.values() if command.name]
    fits = _size_with_history(name, declarations, catalogue) <= LONGEST_COMMAND
    return fits and "history" not in names and len(names) + len(STANDARD_COMMANDS) < MOST_IN_A_COMMAND


def has_room_for_a_pace(name: str, declarations: Declarations, catalogue: Catalogue) -> bool:
    """The same goes for this option of the challenge, whose name a folder may have taken."""
    challenge = declarations.commands.get(CHALLENGE)
    if challenge is None or len(challenge.options) == MOST_IN_A_COMMAND:
        return False
    size = len(PACE) + _longest(catalogue, "pace-option")
    size += sum(len(each) + _longest(catalogue, f"choice-{each}") for each in ("live", "slow"))
    fits = _size_with_history(name, declarations, catalogue) + size <= LONGEST_COMMAND
    return fits and all(option.typed_as != PACE for option in challenge.options)


def _size_with_history(name: str, declarations: Declarations, catalogue: Catalogue) -> int:
    key = history_command_text(declarations.facts.one("game")["sealed"] != "no")
    size = len("history") + len("hand") + _longest(catalogue, key) + _longest(catalogue, f"{key}.hand")
    return _command_size(name, declarations, catalogue) + size


def _command_size(name: str, declarations: Declarations, catalogue: Catalogue) -> int:
    longest = partial(_longest, catalogue)
    size = len(name) + longest("summary") + len("hand") + longest("command-verify.hand")
    size += sum(len(each) + longest(f"command-{each}") for each in STANDARD_COMMANDS)
    for command in filter(lambda each: each.name, declarations.commands.values()):
        key = f"command-{command.name}"
        size += len(str(command.name)) + longest(key)
        for option in command.options:
            size += len(option.typed_as) + longest(f"{key}.{option.typed_as}")
            size += sum(len(str(each)) + longest(f"choice-{each}", str(each)) for each in option.choices)
    return size


def _longest(catalogue: Catalogue, key: str, otherwise: str = "") -> int:
    languages = [Texts(language, catalogue) for language in catalogue.languages]
    translated = [t(key, game=t("title")) for t in languages if t.has(key.partition(".")[0])]
    return max(map(len, [otherwise, *translated]))


def term_faults(folder: Path) -> Iterator[Fault]:
    """A message with an unknown term comes in English, so the game still loads, and only its check fails."""
    own = {language: read_own_texts(file) for language, file in text_files(folder).items()}
    for texts in own.values():
        known = {"game", *texts.terms, *own[ENGLISH].terms}
        for place, name in texts.used_terms:
            if name not in known:
                yield Fault(
                    place, f"there is no term -{name}{suggestion(f'-{name}', [f'-{each}' for each in known])}"
                )


def _missing(place: Place, name: str) -> Fault:
    return Fault(place, f"the text {name} is missing from {ENGLISH}.ftl")


def _fixed_texts(declarations: Declarations) -> Iterator[tuple[str, int, Place]]:
    """Those that are shown with no table, each with its greatest length and the declaration that needs it."""
    for key, longest in REQUIRED.items():
        yield key, longest, declarations.place("game")
    for key in (*(f"command-{name}" for name in sorted(STANDARD_COMMANDS)), "command-verify.hand"):
        yield key, LONGEST_COMMAND_DESCRIPTION, declarations.place("game")  # a game may reword them
    for opening in declarations.openings:
        yield opening.label, LONGEST_LABEL, declarations.opening_place(opening)
    for command in declarations.commands.values():
        if command.name:
            key, place = f"command-{command.name}", declarations.place("command", verb=command.verb)
            for each in (key, *(f"{key}.{option.typed_as}" for option in command.options)):
                yield each, LONGEST_COMMAND_DESCRIPTION, place


def _fit(t: Texts, key: str, longest: int, place: Place) -> Iterator[Fault]:
    is_description = longest == LONGEST_COMMAND_DESCRIPTION
    try:
        text = t(key, game=t("title") if t.has("title") else "") if is_description else t(key)
    except BrokenText as error:
        yield _missing(place, key) if error.is_missing and error.key == key else Fault(place, str(error))
        return
    if not 1 <= len(text) <= longest:
        yield Fault(place, f"the text {key} has {len(text)} characters, and must have 1 to {longest}")


@dataclass(frozen=True)
class Naming:
    """A function's argument that names a message, once this prefix is put before it."""

    position: int
    prefix: str


LEDGER_REASONS = {"collect": {Naming(2, "reason-")}, "pay": {Naming(2, "reason-")}}


def spoken(constructs: Sequence[Construct]) -> Iterator[tuple[Place, str]]:
    """`refuse`, `say` and the rest are known by what they assert, and so is a game's own like function."""
    functions = {name: set(namings) for name, namings in LEDGER_REASONS.items()}
    for construct in constructs:
        parameters = construct.parameters
        for action in construct.actions:
            for prefix, word in list(_named_by(action, functions)):
                if word in parameters:
                    functions.setdefault(construct.name, set()).add(Naming(parameters.index(word), prefix))
                elif SYMBOL.fullmatch(word):
                    yield action.place, prefix + word


def _named_by(action: Form, functions: Mapping[str, set[Naming]]) -> Iterator[tuple[str, str]]:
    if action.head == "assert":
        for fact in action.forms:
            if fact.head in MESSAGE_SLOTS:
                yield from _first_words(fact.slot(MESSAGE_SLOTS[fact.head]).items, "")
    for naming in functions.get(action.head, ()):
        yield from _first_words(action.items[naming.position :], naming.prefix)


def _first_words(items: Sequence[Form | str], prefix: str) -> Iterator[tuple[str, str]]:
    """Each symbol or variable that the first item can come to, with the prefix that it has by then."""
    match items:
        case [str(word), *_]:
            yield prefix, word
        case [Form(head="create$", items=inner), *_]:
            yield from _first_words(inner, prefix)
        case [Form(head="sym-cat", items=[str(start), end]), *_] if SYMBOL.fullmatch(start):
            yield from _first_words([end], prefix + start)
        case [Form(head="if", items=[_, "then", one, "else", other]), *_]:
            yield from _first_words([one], prefix)
            yield from _first_words([other], prefix)
