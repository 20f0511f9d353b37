"""What a game's `game.clp`, or a library part's `part.clp`, declares, and what the bot cannot take."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from bot import shipped
from bot.engine.codec import INTEGER, SYMBOL
from bot.engine.environment import Environment, Listing
from bot.facts import Fact, Facts, from_fact
from bot.folder.faults import Fault, Place, located, read_text, require_none
from bot.folder.source import Form, read_forms
from bot.limits import LARGEST_INTEGER, LONGEST_CHOICE, MOST_IN_A_COMMAND
from bot.match.context import ACCEPT, CHALLENGE, DEAL, JOIN, OPEN, TIMEOUT
from bot.match.game import Command, Opening, TournamentTerms
from bot.match.options import KINDS, Option

FIXED_SLOTS = frozenset(
    {"is", "verb", "player", "stage", "all", "typed-percent", "again", "reason"}
    | {"range", "seen-by", "button", "tone", "label"}
)
"""Names that no option can have."""

NAME = re.compile("[a-z][a-z0-9-]{0,31}")
NAME_RULE = "must be up to 32 lower-case letters, digits and hyphens, and start with a letter"
BOTS_OWN_COMMANDS = frozenset({"chips", "house", "privacy", "help", "top", "profile", "night"})
LATER_COMMANDS = frozenset({"tables", "tournament"})
"""Hosts could load folders before the bot had these, so a game of such a name keeps it."""
STANDARD_COMMANDS = frozenset({"rules", "table", "hand", "verify", "top"})


@dataclass(frozen=True)
class Declarations:
    file: Path
    facts: Facts
    forms: tuple[Form, ...]
    """The facts as they are written."""

    @cached_property
    def commands(self) -> Mapping[str, Command]:
        return _commands(self.facts)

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

    @property
    def tournament(self) -> TournamentTerms | None:
        declared = self.facts.one("tournament")
        if not declared:
            return None
        usual = OPEN if OPEN in self.commands else CHALLENGE
        return TournamentTerms(declared["seats"], usual if declared["verb"] == "usual" else declared["verb"])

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
    declared = Listing("declarations", ["game", "part", "command", "option", "opening", "tournament"])
    with located(file):
        environment = Environment([common / "listing.clp", common / "declarations.clp", declared, file], {})
        facts = environment.call("written declarations")
    return Declarations(file, facts, forms)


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
            takes_two_taps=command["taps"] == 2,
            buys_in=command["buys-in"] == "yes",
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
    typed_as = declared["name"] if declared["typed-as"] == "same" else declared["typed-as"]
    return from_fact(KINDS[declared["type"]], {**declared, "default": default, "typed-as": typed_as})


def declaration_faults(name: str, declarations: Declarations) -> Iterator[Fault]:
    commands = declarations.commands
    for text in _game_faults(name, declarations):
        yield Fault(declarations.place("game"), text)
    game = declarations.facts.one("game")
    for template in game["hides"]:
        if template in game["shows"] or template not in game["keeps"]:
            text = f"hides names {template}, so keeps must name it too, and shows must not"
            yield Fault(declarations.form("game").slot("hides").place, text)
    for command in commands.values():
        for text in _command_faults(command, declarations):
            yield Fault(declarations.place("command", verb=command.verb), text)
        for position, option in enumerate(command.options):
            for text in _option_faults(option, command.options[:position]):
                yield Fault(declarations.place("option", verb=option.verb, name=option.name), text)
    for each in declarations.facts.all("option"):
        if each["verb"] not in commands:
            place = declarations.place("option", verb=each["verb"], name=each["name"])
            yield Fault(place, f"no command has the verb {each['verb']}{suggestion(each['verb'], commands)}")
    for opening in declarations.openings:
        for text in _opening_faults(opening, declarations):
            yield Fault(declarations.opening_place(opening), text)
    if terms := declarations.tournament:
        for text in _tournament_faults(terms, commands):
            yield Fault(declarations.place("tournament"), text)


def unknown_templates(declarations: Declarations, templates: Collection[str]) -> Iterator[Fault]:
    for slot in ("keeps", "shows", "hides", "thinks-with"):
        for name in declarations.facts.one("game")[slot]:
            if name not in templates:
                text = f"{slot} names {name}, which is no template{suggestion(name, templates)}"
                yield Fault(declarations.form("game").slot(slot).place, text)


def suggestion(misspelt: str, known: Collection[str]) -> str:
    return "".join(f": did you mean {name}?" for name in get_close_matches(misspelt, list(known), n=1))


def _game_faults(name: str, declarations: Declarations) -> Iterator[str]:
    if not NAME.fullmatch(name):
        yield f"the folder's name, {name}, is the game's command, so it {NAME_RULE}"
    if name in BOTS_OWN_COMMANDS:
        yield f"/{name} is a command of the bot's own: rename the folder"
    if len(declarations.facts.all("game")) > 1:
        yield "the game is declared twice"
    game = declarations.facts.one("game")
    if "turns" in game["library"] and game["turn-seconds"] <= 0:
        yield "a game that takes turns needs a clock, such as (turn-seconds 60)"
    most = MOST_IN_A_COMMAND - len(STANDARD_COMMANDS)
    if sum(command.name is not None for command in declarations.commands.values()) > most:
        yield f"a game can have {most} slash commands at most"


def _command_faults(command: Command, declarations: Declarations) -> Iterator[str]:
    verb, name = command.verb, command.name
    if not all(NAME.fullmatch(each) for each in (verb, name or verb)):
        yield f"a command's verb and name {NAME_RULE}"
    if verb == TIMEOUT:
        yield f"the verb {TIMEOUT} is the clock's"
    if name in STANDARD_COMMANDS:
        yield f"the bot gives games a command named {name}: give this one another (name ...)"
    if sum(each["verb"] == verb for each in declarations.facts.all("command")) > 1:
        yield f"two commands have the verb {verb}"
    if name and sum(each.name == name for each in declarations.commands.values()) > 1:
        yield f"two commands have the name {name}"
    if len(command.options) > 1 and any(option.type == "several" for option in command.options):
        yield "an option of the type several must be its command's only one"
    if command.takes_two_taps and len(command.required_arguments) < 2:
        yield "two taps take two required options, or a step or a move"
    if len(command.options) > MOST_IN_A_COMMAND:
        yield f"a command can have {MOST_IN_A_COMMAND} options at most"
    for kind in set(command.seats) - set(declarations.facts.one("game")["seats"]):
        yield f"the game declares no seat of the kind {kind}"


def _opening_faults(opening: Opening, declarations: Declarations) -> Iterator[str]:
    command = declarations.commands.get(opening.verb)
    if command is None:
        yield f"no command has the verb {opening.verb}{suggestion(opening.verb, declarations.commands)}"
        return
    options = command.button_arguments
    for name, value in opening.arguments.items():
        if name not in options:
            yield f"{opening.verb} has no option named {name}{suggestion(str(name), options)}"
        elif not options[name].takes(value):
            yield f"the option {name} cannot be {value}"
    if command.missing(opening.arguments) and not command.number_to_type(opening.arguments):
        yield "an opening must give every required option, but for one number that the player types"
    moves = [(each.verb, each.arguments) for each in declarations.openings]
    if moves.count((opening.verb, opening.arguments)) > 1:
        yield "this opening is declared twice"


def _tournament_faults(terms: TournamentTerms, commands: Mapping[str, Command]) -> Iterator[str]:
    is_a_duel = terms.verb == CHALLENGE
    for verb in (CHALLENGE, ACCEPT) if is_a_duel else (terms.verb, JOIN, DEAL):
        if verb not in commands:
            yield f"a tournament seats its players with the verb {verb}, which no command has"
    if is_a_duel and terms.seats != 2:
        yield "a challenge seats two, so its tournament must have (seats 2)"


def _option_faults(option: Option, earlier: tuple[Option, ...]) -> Iterator[str]:
    if not (NAME.fullmatch(option.name) and NAME.fullmatch(option.typed_as)):
        yield f"an option's name {NAME_RULE}"
    if option.name in FIXED_SLOTS:
        yield f"no option can be named {option.name}, which the bot uses in requests and legal moves"
    if any(
        option.name in (each.name, *each.arguments) or option.typed_as == each.typed_as for each in earlier
    ):
        yield f"{option.verb} has two options named {option.name}"
    if option.required and not all(each.required for each in earlier):
        yield f"the required option {option.name} must come before those that are not required"
    if option.least > option.most:
        yield f"the least of {option.name} is more than its most"
    sent = [option.least, option.most] if option.type == "integer" else option.choices
    if any(isinstance(each, int) and abs(each) > LARGEST_INTEGER for each in sent):
        yield f"{option.name} has a number beyond {LARGEST_INTEGER}, the largest that Discord takes"
    if any(len(str(choice)) > LONGEST_CHOICE for choice in option.choices):
        yield f"a choice of {option.name} has more than {LONGEST_CHOICE} characters"
    if option.units and option.type != "amount":
        yield f"{option.name} cannot have units, since it is no amount"
    if option.wager != "no" and option.type != "amount":
        yield f"{option.name} cannot be a wager, since it is no amount"
    has_default = option.default not in (0, "none")
    if option.type == "choice":
        if not 1 <= len(option.choices) <= MOST_IN_A_COMMAND or len(set(map(type, option.choices))) > 1:
            yield f"{option.name} needs 1 to {MOST_IN_A_COMMAND} choices, all numbers or all symbols"
        elif has_default and option.default not in option.choices:
            yield f"the default of {option.name}, {option.default}, is not among its choices"
    elif has_default and not (
        isinstance(option.default, int) and option.least <= option.default <= option.most
    ):
        yield f"the default of {option.name} must be a number from {option.least} to {option.most}"
