"""Loading a game, and writing the constructs by which its rules name its own arguments.

docs/game-folders.md describes the folder.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from bot import shipped
from bot.engine.environment import Listing
from bot.engine.program import Program
from bot.facts import Fact, Value
from bot.folder.declarations import (
    Declarations,
    declaration_faults,
    read_declarations,
    suggestion,
    unknown_templates,
)
from bot.folder.faults import BrokenGame, Fault, Place, located, require_none
from bot.folder.lint import phase_faults, redefinitions
from bot.folder.source import Construct, read_constructs
from bot.folder.text_faults import read_own_texts, text_faults
from bot.match.game import Command, Extension, Game
from bot.match.ratings import RATING_FUNCTIONS
from bot.texts import OWN_FOLDERS, Catalogue

FORMAT = 1
DECLARATIONS = "game.clp"
PART_DECLARATIONS = "part.clp"
COMMON_FILES = ("listing", "protocol", "random", "piles", "chips", "screen", "wagers", "phases")

# The templates of rules/common/, by what becomes of them. A `seen-by` slot names its own audience.
KEPT = frozenset({"seat", "turn", "stage", "own-stage", "deadline", "finished", "net", "pile", "source"})
SCREEN = frozenset({"heading", "zone", "grid", "piece", "line", "status", "tool", "private"})
TOLD = SCREEN | {"legal", "event", "result", "ping", "awaited", "quiet", "in-play", "claim", "table"}
TOLD |= {"for-chips-only", "host--stack"}
SHOWN = (KEPT | TOLD) - {"pile", "source", "claim", "table", "for-chips-only", "host--stack"}


def game_folders(place: Path) -> list[Path]:
    return [file.parent for file in sorted(place.glob(f"*/{DECLARATIONS}"))]


def load_game(folder: Path, extension: Extension) -> Game:
    """The game has its folder's name. Whatever fault can be seen without playing raises `BrokenGame`."""
    folder = folder.resolve()
    declarations = _sound_declarations(folder)
    declared, commands = declarations.facts.one("game"), declarations.commands
    parts = _library_parts(declared["library"], declarations.form("game").slot("library").place)
    kept = KEPT.union(*(each["keeps"] for each in (declared, *parts.values())))
    shown = SHOWN.union(*(each["shows"] for each in (declared, *parts.values())))
    sources: list[Path | str] = [*generated(_defaults(commands, parts))]
    sources += [shipped("rules") / "common" / f"{name}.clp" for name in COMMON_FILES]
    sources += [file for part in parts for file in _rule_files(part / PART_DECLARATIONS)]
    sources += _rule_files(declarations.file)
    constructs = read_constructs(sources)
    templates = {each.name for each in constructs if each.kind == "deftemplate"}
    require_none(
        [
            *unknown_templates(declarations, templates),
            *redefinitions(constructs),
            *phase_faults(constructs, kept),
        ]
    )
    rates_itself = declared["rated"] == "yes"
    functions = {**(RATING_FUNCTIONS if rates_itself else {}), **extension.functions}
    with located(declarations.file):
        program = Program([*sources, *_listings(kept, shown, parts)], functions)
    return Game(
        name=folder.name,
        folder=folder,
        version=declared["version"],
        shared=declared["table"] == "shared",
        turn_seconds=declared["turn-seconds"],
        sealed=declared["sealed"] == "yes",
        hidden_hands=declared["hands"] == "hidden",
        rated=declared["rated"] != "no",
        rates_itself=rates_itself,
        counts_after=declared["counts-after"],
        parts=frozenset(part.name for part in parts),
        seats=tuple(declared["seats"]),
        commands=commands,
        openings=declarations.openings,
        kept=kept,
        shown=shown,
        thinks_with=frozenset(declared["thinks-with"]),
        personal=frozenset(declared["personal"]),
        program=program,
        catalogue=_sound_catalogue(folder, parts, declarations, constructs),
        extension=extension,
    )


def _listings(kept: frozenset[str], shown: frozenset[str], parts: Iterable[Path]) -> Iterator[Listing]:
    """What the host reads back. A move's digest depends on the order of the templates."""
    yield Listing("kept", [*sorted(kept), "record", "transfer"])
    yield Listing("told", sorted((TOLD | shown) - kept))
    yield Listing("refusal", ["refusal", "host--breach"])
    if any(part.name == "computers" for part in parts):
        yield Listing("choice", ["legal", "choice"])


def _sound_declarations(folder: Path) -> Declarations:
    file = folder / DECLARATIONS
    if not file.is_file():
        raise BrokenGame(Fault(Place(file), f"the folder has no {DECLARATIONS}"))
    declarations = read_declarations(file)
    if declarations.facts.one("game").get("format") != FORMAT:
        text = f"it must declare (game (format {FORMAT}) ...), the format that this release reads"
        raise BrokenGame(Fault(declarations.place("game"), text))
    require_none(declaration_faults(folder.name, declarations))
    return declarations


def _sound_catalogue(
    folder: Path, parts: Iterable[Path], declarations: Declarations, constructs: list[Construct]
) -> Catalogue:
    own = {file.stem: read_own_texts(file) for file in folder.glob("*.ftl")}
    # These first, since a broken text would be reported as a missing one too.
    require_none(fault for texts in own.values() for fault in texts.faults)
    catalogue = Catalogue([folder, *parts, *OWN_FOLDERS], folder.name)
    require_none(text_faults(declarations, constructs, own, catalogue))
    return catalogue


def _rule_files(declarations: Path) -> list[Path]:
    """`rules.clp` goes first, since the others may use its templates. They follow in alphabetical order."""
    files = (file for file in declarations.parent.glob("*.clp") if file != declarations)
    return sorted(files, key=lambda file: (file.name != "rules.clp", file.name))


def _library_parts(names: Iterable[str], asked_at: Place) -> dict[Path, Fact]:
    """By folder. Each comes after those that it needs."""
    library = shipped("rules") / "library"
    parts: dict[Path, Fact] = {}
    for name in names:
        folder = library / name
        if not folder.is_dir():
            known = [each.name for each in library.iterdir()]
            raise BrokenGame(Fault(asked_at, f"there is no library part {name}{suggestion(name, known)}"))
        part = _read_part(folder)
        parts |= _library_parts(part["needs"], asked_at)
        parts[folder] = part
    return parts


@cache
def _read_part(folder: Path) -> Fact:
    return read_declarations(folder / PART_DECLARATIONS).facts.one("part")


def _defaults(commands: Mapping[str, Command], parts: Mapping[Path, Fact]) -> dict[str, Value]:
    defaults: dict[str, Value] = {name: 0 for part in parts.values() for name in part["arguments"]}
    for command in commands.values():
        for option in command.options:
            defaults |= dict.fromkeys(option.arguments, 0 if isinstance(option.default, int) else "none")
    return defaults


def generated(defaults: Mapping[str, Value]) -> list[str]:
    """`defaults` has each argument, with its value in an action that does not take it."""
    given = " ".join(f"(slot {name} (default {value}))" for name, value in defaults.items())
    open_to_any = " ".join(f"(slot {name} (default any))" for name in defaults)
    # The verb comes first, so that a test of an argument is only tried on that verb's requests.
    action_slots = f"""
        (slot verb (type SYMBOL)) (slot player (type INTEGER SYMBOL)) (slot stage (type INTEGER))
        (slot all (allowed-values no yes)) (slot again (allowed-values no yes))
        (slot reason (type SYMBOL) (default none)) (slot typed-percent (type INTEGER)) {given}"""
    legal_slots = f"""
        (slot verb (type SYMBOL)) (slot player (type INTEGER SYMBOL) (default everyone)) {open_to_any}
        (multislot range) (slot seen-by (default everyone))
        (slot button (allowed-values yes no ask-first under-reply))
        (slot tone (allowed-values main plain go danger))
        (multislot label)"""
    names = ("verb", "player", "stage", "all", "again", "reason", "typed-percent", *defaults)
    asked = " ".join(f"?request:{name}" for name in names)
    copied = " ".join(f"({name} (nth$ {place} ?values))" for place, name in enumerate(names, 1))
    return [
        f"(deftemplate request {action_slots})",
        f"(deftemplate action {action_slots})",
        f"(deftemplate legal {legal_slots})",
        f"(defglobal ?*arguments* = (create$ {' '.join(defaults)}))",
        f"""(deffunction accept "Turns the request into the action with the same arguments." ()
              (do-for-fact ((?request request)) TRUE
                (bind ?values (create$ {asked}))
                (retract ?request)
                (assert (action {copied}))))""",
    ]
