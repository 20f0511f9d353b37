"""Each folder here is a game's commands, screens and texts, and offers them as `GAME`."""

import importlib
import pkgutil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.game import Game


def find_games() -> dict[str, "Game"]:
    names = (module.name for module in pkgutil.iter_modules(__path__))
    return {name: importlib.import_module(f"{__name__}.{name}").GAME for name in names}
