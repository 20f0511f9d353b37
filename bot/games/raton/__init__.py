"""What Mouse and Cats adds in Python. Its rules may call the solver: integers in, and integers out."""

from bot.engine.environment import Function
from bot.games.raton import coach as coach  # which declares its commands and buttons
from bot.games.raton import solver
from bot.games.raton.styles import GRID_STYLES
from bot.match.game import Extension


def solved_after(start: int, target: int, mouse: int, *cats: int) -> tuple[int, ...]:
    """After this move: whether the mouse wins, in how many plies, the replies, and those that win."""
    position = _position(start == mouse, mouse, cats).after((start, target))
    winner, plies = solver.outcome(position)
    return int(winner == "mouse"), plies, len(list(position.moves())), len(solver.winning_moves(position))


def daily_puzzle(day: int) -> tuple[int, ...]:
    position = solver.puzzle(day)
    return int(position.to_move == "mouse"), position.mouse, *position.cats


def can_force_a_win(mouse_to_move: int, mouse: int, *cats: int) -> tuple[int]:
    """Whether the side to move can."""
    position = _position(mouse_to_move, mouse, cats)
    return (int(solver.outcome(position).winner == position.to_move),)


def best_move(mouse_to_move: int, mouse: int, *cats: int) -> tuple[int, ...]:
    """Its two squares, whether the side to move wins, and in how many of its own moves the game ends."""
    position = _position(mouse_to_move, mouse, cats)
    winner, plies = solver.outcome(position)
    return *solver.best_move(position), int(winner == position.to_move), (plies + 1) // 2


def _position(mouse_to_move: int, mouse: int, cats: tuple[int, ...]) -> solver.Position:
    return solver.Position(mouse, cats, "mouse" if mouse_to_move else "cats")


FUNCTIONS: dict[str, Function] = {
    "solved-after": solved_after,
    "daily-puzzle": daily_puzzle,
    "can-force-a-win": can_force_a_win,
    "best-move": best_move,
}

EXTENSION = Extension(FUNCTIONS, GRID_STYLES)
