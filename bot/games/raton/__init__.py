"""Mouse and Cats."""

from bot.chat.game import Game
from bot.games.raton import coach  # noqa: F401 - declares its commands
from bot.games.raton.commands import RATON
from bot.games.raton.functions import FUNCTIONS
from bot.games.raton.screen import advise, draw, is_puzzle

GAME = Game(RATON, draw, FUNCTIONS, advise, is_private=is_puzzle)
