"""A new game's folder, copied from the small game beside this file or from a shipped one."""

import re
import shutil
from pathlib import Path

from bot import shipped
from bot.folder.declarations import BOTS_OWN_COMMANDS, LATER_COMMANDS, NAME, NAME_RULE, suggestion
from bot.folder.loading import game_folders
from bot.games import EXTENSIONS

STARTER = Path(__file__).with_name("starter")
TAKEN = BOTS_OWN_COMMANDS | LATER_COMMANDS
COMMAND_ROOT = re.compile(r"^(?:[^\s>]+> *)?/([\w-]+)", re.MULTILINE)


class CannotWrite(Exception):
    """Nothing was written."""


def write_game(folder: Path, like: str | None) -> None:
    """The folder's name is the game's."""
    name, games = folder.resolve().name, {each.name: each for each in game_folders(shipped("rules"))}
    if not NAME.fullmatch(name):
        raise CannotWrite(f"{name} will be the game's command, so it {NAME_RULE}.")
    if name in TAKEN or name in games:
        raise CannotWrite(f"The bot already has /{name}, so choose another name.")
    if like in EXTENSIONS:
        raise CannotWrite(f"{like} leans on Python of its own, which a folder cannot hold. Choose another.")
    if like and like not in games:
        others = ", ".join(sorted(games.keys() - EXTENSIONS.keys()))
        raise CannotWrite(
            f"There is no game {like}{suggestion(like, games) or '.'} These can be copied: {others}."
        )
    source = games[like] if like else STARTER
    try:
        shutil.copytree(source, folder, copy_function=shutil.copyfile)
    except OSError as error:
        raise CannotWrite(f"Cannot write {folder}: {error.strerror}.") from None
    for file in folder.glob("tests/*.txt"):
        file.write_text(renamed(file.read_text("utf-8"), name), "utf-8")


def renamed(scenarios: str, game: str) -> str:
    """Renaming a folder renames its game, and its scenarios follow."""
    roots = [root for root in COMMAND_ROOT.findall(scenarios) if root == game or root not in TAKEN]
    if not roots or game in roots:
        return scenarios
    return re.sub(rf"(/|/house clock |game:){roots[0]}(?!\S)", rf"\g<1>{game}", scenarios)
