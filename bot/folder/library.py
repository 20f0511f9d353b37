"""The library parts that a game uses, and the commands and rules that they lend a folder of format 2."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from bot import shipped
from bot.facts import Fact, Facts
from bot.folder.declarations import Declarations, read_declarations, suggestion
from bot.folder.faults import BrokenGame, Fault, Place

PART_DECLARATIONS = "part.clp"

Parts = Mapping[Path, Facts]
"""What each declares, by its folder. Each comes after those that it needs."""


def library_parts(names: Iterable[str], asked_at: Place) -> Parts:
    library = shipped("rules") / "library"
    parts: dict[Path, Facts] = {}
    for name in names:
        folder = library / name
        if not folder.is_dir():
            known = [each.name for each in library.iterdir()]
            raise BrokenGame(Fault(asked_at, f"there is no library part {name}{suggestion(name, known)}"))
        declared = _read_part(folder)
        parts |= library_parts(declared.one("part")["needs"], asked_at)
        parts[folder] = declared
    return parts


@cache
def _read_part(folder: Path) -> Facts:
    return read_declarations(folder / PART_DECLARATIONS).facts


def lenders(declarations: Declarations, parts: Parts) -> dict[str, Path]:
    """For each verb that the game leaves to a part, that part. Of two that have it, the later one."""
    unwanted = {*declarations.commands, *declarations.facts.one("game")["without"]}
    lent = {each["verb"]: folder for folder, declared in parts.items() for each in declared.all("command")}
    return {verb: folder for verb, folder in lent.items() if verb not in unwanted}


def stock_rules(lent: Mapping[str, Path]) -> list[Path]:
    """A command comes with its rules, so a game that declares the verb itself gets none of them."""
    files = (folder / "commands" / f"{verb}.clp" for verb, folder in lent.items())
    return [file for file in files if file.is_file()]


def with_lent_commands(declarations: Declarations, parts: Parts, lent: Mapping[str, Path]) -> Declarations:
    """They come after the game's own. The game may add an option to one, or declare an option anew."""
    own, game = declarations.facts, declarations.facts.one("game")
    offered = Facts(each for declared in parts.values() for each in declared if each.get("verb") in lent)
    commands = [
        each for verb, folder in lent.items() for each in parts[folder].all("command") if each["verb"] == verb
    ]
    options = [each for each in offered.all("option") if each["type"] != "word" or game["sealed"] != "no"]
    anew = {_name(each): each for each in own.all("option")}
    options = [anew.get(_name(each), each) for each in options]
    openings = [] if own.all("opening") else offered.all("opening")
    kinds = [kind for declared in parts.values() for kind in declared.one("part")["seats"]]
    game = {**game, "seats": list(dict.fromkeys([*game["seats"], *kinds]))}
    rest = [each for each in own if each is not own.one("game") and each not in options]
    return replace(declarations, facts=Facts([game, *options, *rest, *commands, *openings]))


def _name(option: Fact) -> tuple[str, str]:
    return option["verb"], option["name"]
