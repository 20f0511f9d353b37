"""Finding the games. A folder here holds the Python that the shipped game of the same name adds."""

import logging
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from bot import shipped
from bot.engine import RuleError
from bot.folder.loading import DECLARATIONS, declarations_in, game_folders, load_game
from bot.games import raton as raton
from bot.match.game import Extension, Game

EXTENSIONS = {"raton": raton.EXTENSION}
LATER_GAMES = frozenset({"chess", "generala", "werewolf"})
"""Hosts could load folders before these were shipped, and may have their own of the same name."""

log = logging.getLogger(__name__)


def load_folder(folder: Path) -> Game:
    return load_game(folder, EXTENSIONS.get(folder.resolve().name, Extension()))


def load_games(places: Iterable[Path] = ()) -> dict[str, Game]:
    """The shipped games, and those in these folders."""
    return _with_those_in(places, _shipped_games())


def reload_games(places: Iterable[Path]) -> dict[str, Game]:
    """The same, but the shipped games too are read anew."""
    return _with_those_in(places, _shipped_games.__wrapped__())


@cache
def _shipped_games() -> dict[str, Game]:
    return _with_those_in([shipped("rules")], {})


def _with_those_in(places: Iterable[Path], loaded: Mapping[str, Game]) -> dict[str, Game]:
    games = dict(loaded)
    for place in places:
        folders = [place] if declarations_in(place) else game_folders(place)
        if not folders:
            raise RuleError(f"TAPETE_GAMES names {place}, where no folder has a {DECLARATIONS}")
        for game in map(load_folder, folders):
            other = games.get(game.name)
            if other and game.name in LATER_GAMES and other is loaded.get(game.name):
                log.warning(
                    "%s keeps the name /%s, so the bot's own game is left out", game.folder, game.name
                )
            elif other:
                raise RuleError(f"{game.folder} has the same name as {other.folder}: rename it")
            games[game.name] = game
    return games
