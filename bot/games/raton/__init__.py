"""What Mouse and Cats adds in Python: the solver, the coach and two board styles."""

from bot.games.raton import coach, old_buttons, sharing, styles  # noqa: F401  (they declare buttons)
from bot.games.raton.boards import GRID_STYLES
from bot.games.raton.functions import FUNCTIONS
from bot.match.extension import Extension

EXTENSION = Extension(FUNCTIONS, GRID_STYLES)
