"""From a folder of rules and texts to a game. docs/game-folders.md describes the folder."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from bot.engine.environment import Listing
from bot.engine.program import Program
from bot.facts import Fact
from bot.match.constructs import Construct, read_constructs
from bot.match.declaration_faults import declaration_faults, suggestion, unknown_templates
from bot.match.declarations import Declarations, read_declarations
from bot.match.extension import Extension
from bot.match.faults import BrokenGame, Fault, Place, located, require_none
from bot.match.game import Command, Game
from bot.match.message import Value
from bot.match.ratings import RATING_FUNCTIONS
from bot.match.rule_faults import phase_faults, redefinitions
from bot.match.templates import generated
from bot.match.text_faults import read_own_texts, text_faults
from bot.paths import shipped
from bot.texts import OWN_FOLDERS, Catalogue

FORMAT = 1
DECLARATIONS = "game.clp"
PART_DECLARATIONS = "part.clp"
COMMON_FILES = ("listing", "protocol", "random", "piles", "chips", "screen", "wagers", "phases")

# The templates of rules/common/, by what becomes of them. A `seen-by` slot names its own audience.
KEPT = frozenset({"seat", "turn", "stage", "own-stage", "deadline", "finished", "net", "pile", "source"})
SCREEN = frozenset({"heading", "zone", "grid", "piece", "line", "status", "tool", "private"})
TOLD = SCREEN | {"legal", "event", "result", "ping", "awaited", "quiet", "in-play", "claim", "table"}
TOLD |= {"for-chips-only"}
SHOWN = (KEPT | TOLD) - {"pile", "source", "claim", "table", "for-chips-only"}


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
