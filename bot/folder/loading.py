"""Loading a game from its folder, which docs/game-folders.md describes."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from bot import shipped
from bot.engine.environment import Listing
from bot.engine.program import Program
from bot.facts import Fact, Value
from bot.folder.declarations import (
    Declarations,
    declaration_faults,
    read_declarations,
    unknown_templates,
)
from bot.folder.faces import face_faults, faces_in
from bot.folder.faults import BrokenGame, Fault, Place, located, require_none
from bot.folder.generated import WATCHED, argument_templates, wager_rules
from bot.folder.library import PART_DECLARATIONS, lenders, library_parts, stock_rules, with_lent_commands
from bot.folder.lint import phase_faults, redefinitions
from bot.folder.source import Construct, files_in, read_constructs
from bot.folder.text_faults import (
    has_room_for_a_pace,
    has_room_for_history,
    read_own_texts,
    size_faults,
    text_faults,
)
from bot.match.context import ASIDE, NOTE, REVEALED, STACK, TEAM
from bot.match.game import Command, Extension, Game
from bot.match.ratings import RATING_FUNCTIONS
from bot.texts import OWN_FOLDERS, Catalogue, text_files

FORMATS = (1, 2)
DECLARATIONS = "game.clp"
COMMON_FILES = ("listing", "protocol", "random", "piles", "chips", "screen", "wagers", "phases")
SECOND_FORMAT_FILES = ("teams", "reveals", "history", "offers", "sheet")

# The templates of rules/common/, by what becomes of them. A `seen-by` slot names its own audience.
KEPT = frozenset({"seat", "turn", "stage", "own-stage", "deadline", "finished", "net", "pile", "source"})
SHEET = frozenset({"host--sheet", "host--sheet-row"})
SCREEN = SHEET | {"heading", "zone", "grid", "piece", "line", "status", "tool", "private"}
FOR_ANY_VIEW = SCREEN | {"legal", "event", "result", "ping", "awaited", "quiet", "in-play"}
ADDRESSED = frozenset({REVEALED, NOTE, ASIDE, "host--unit"})
FOR_THE_HOST_ALONE = frozenset({"claim", "table", "for-chips-only", STACK, TEAM})
TOLD = FOR_ANY_VIEW | ADDRESSED | FOR_THE_HOST_ALONE
SHOWN = (KEPT - {"pile", "source"}) | FOR_ANY_VIEW | ADDRESSED


def game_folders(place: Path) -> list[Path]:
    return [folder for folder in sorted(place.glob("*")) if declarations_in(folder)]


def declarations_in(folder: Path) -> Path | None:
    return next((file for file in files_in(folder, ".clp") if file.name.lower() == DECLARATIONS), None)


def load_game(folder: Path, extension: Extension) -> Game:
    """The game has its folder's name. Whatever fault can be seen without playing raises `BrokenGame`."""
    folder = folder.resolve()
    declarations = _own_declarations(folder)
    declared = declarations.facts.one("game")
    parts = library_parts(declared["library"], declarations.form("game").slot("library").place)
    is_first_format = declared["format"] == 1
    lent = {} if is_first_format else lenders(declarations, parts)
    declarations = with_lent_commands(declarations, parts, lent) if lent else declarations
    require_none(declaration_faults(folder.name, declarations))
    declared, commands = declarations.facts.one("game"), declarations.commands
    of_parts = [each.one("part") for each in parts.values()]
    kept = KEPT.union(*(each["keeps"] for each in (declared, *of_parts)))
    shown = SHOWN.union(*(each["shows"] for each in (declared, *of_parts)))

    common = COMMON_FILES if is_first_format else (*COMMON_FILES, *SECOND_FORMAT_FILES)
    files = [shipped("rules") / "common" / f"{name}.clp" for name in common]
    files += [file for part in parts for file in _rule_files(part / PART_DECLARATIONS)]
    files += [*stock_rules(lent), *_rule_files(declarations.file)]
    is_watched = not is_first_format and any(each.matches(WATCHED) for each in read_constructs(files))
    templates = argument_templates(_defaults(commands, of_parts), is_watched, commands.values())
    sources: list[Path | str] = [*templates, *files, *wager_rules(commands.values())]
    constructs = read_constructs(sources)
    known = {each.name for each in constructs if each.kind == "deftemplate"}
    require_none(unknown_templates(declarations, known))
    require_none([*redefinitions(constructs), *phase_faults(constructs, kept)])

    rates_itself = declared["rated"] == "yes"
    functions = {**(RATING_FUNCTIONS if rates_itself else {}), **extension.functions}
    with located(declarations.file):
        program = Program([*sources, *_listings(kept, shown, parts)], functions)
    catalogue = _sound_catalogue(folder, parts, declarations, constructs)
    faces = {} if is_first_format else faces_in(folder)
    require_none(face_faults(faces))
    part_names = frozenset(part.name for part in parts)
    is_a_duel = "duels" in part_names and declared["table"] == "own"
    return Game(
        name=folder.name,
        folder=folder,
        format=declared["format"],
        version=declared["version"],
        shared=declared["table"] == "shared",
        turn_seconds=declared["turn-seconds"],
        sealed=declared["sealed"] != "no",
        seals_once=declared["sealed"] == "once",
        hidden_hands=declared["hands"] == "hidden",
        rated=declared["rated"] != "no",
        rates_itself=rates_itself,
        counts_after=declared["counts-after"],
        tells_its_history=declared["history"] == "told",
        history_file=None if declared["history-file"] == "none" else declared["history-file"],
        has_history_command=has_room_for_history(folder.name, declarations, catalogue),
        has_slow_games=is_a_duel and has_room_for_a_pace(folder.name, declarations, catalogue),
        parts=part_names,
        seats=tuple(declared["seats"]),
        commands=commands,
        openings=declarations.openings,
        tournament=declarations.tournament,
        kept=kept,
        shown=shown,
        hidden=frozenset(declared["hides"]),
        thinks_with=frozenset(declared["thinks-with"]),
        personal=frozenset(declared["personal"]),
        program=program,
        catalogue=catalogue,
        extension=extension,
        faces=faces,
    )


def _listings(kept: frozenset[str], shown: frozenset[str], parts: Iterable[Path]) -> Iterator[Listing]:
    """What the host reads back. A move's digest depends on the order of the templates."""
    yield Listing("kept", [*sorted(kept), "record", "transfer"])
    yield Listing("told", sorted((TOLD | shown) - kept))
    yield Listing("refusal", ["refusal", "host--breach", "host--revealed"])
    if any(part.name == "computers" for part in parts):
        yield Listing("choice", ["legal", "choice"])


def _own_declarations(folder: Path) -> Declarations:
    file = declarations_in(folder)
    if file is None:
        raise BrokenGame(Fault(Place(folder / DECLARATIONS), f"the folder has no {DECLARATIONS}"))
    declarations = read_declarations(file)
    if declarations.facts.one("game").get("format") not in FORMATS:
        text = f"it must declare (game (format {FORMATS[-1]}) ...), the latest format that this release reads"
        raise BrokenGame(Fault(declarations.place("game"), text))
    return declarations


def _sound_catalogue(
    folder: Path, parts: Iterable[Path], declarations: Declarations, constructs: list[Construct]
) -> Catalogue:
    own = {language: read_own_texts(file) for language, file in text_files(folder).items()}
    # These first, since a broken text would be reported as a missing one too.
    require_none(fault for texts in own.values() for fault in texts.faults)
    catalogue = Catalogue([folder, *parts, *OWN_FOLDERS], folder.name)
    require_none(text_faults(declarations, constructs, own, catalogue))
    require_none(size_faults(folder.name, declarations, catalogue))
    return catalogue


def _rule_files(declarations: Path) -> list[Path]:
    """`rules.clp` goes first, since the others may use its templates. They follow in alphabetical order."""
    files = (file for file in files_in(declarations.parent, ".clp") if file != declarations)
    return sorted(files, key=lambda file: file.name.lower() != "rules.clp")


def _defaults(commands: Mapping[str, Command], parts: Iterable[Fact]) -> dict[str, Value]:
    defaults: dict[str, Value] = {name: 0 for part in parts for name in part["arguments"]}
    for command in commands.values():
        for option in command.options:
            defaults |= dict.fromkeys(option.arguments, 0 if isinstance(option.default, int) else "none")
    return defaults
