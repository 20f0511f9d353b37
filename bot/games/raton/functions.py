"""What the rules may call: the solved game, and the rating library. Integers in, integers out."""

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.engine.environment import Function
from bot.games.raton import solver

MODEL = PlackettLuce()


def solved_after(start: int, target: int, mouse: int, *cats: int) -> tuple[int, ...]:
    """After this move: whether the mouse wins, in how many plies, the replies, and those that win."""
    position = solver.Position(mouse, cats, "").after((start, target))
    winner, plies = solver.outcome(position)
    return int(winner == "mouse"), plies, len(list(position.moves())), len(solver.winning_moves(position))


def daily_puzzle(day: int) -> tuple[int, ...]:
    position = solver.puzzle(day)
    return int(position.to_move == "mouse"), position.mouse, *position.cats


def new_rating() -> tuple[int, ...]:
    return _stored(MODEL.rating())


def rate(*ratings: int) -> tuple[int, ...]:
    """The winner's and the loser's ratings, before and after."""
    teams = [[MODEL.rating(mu / 1000, sigma / 1000)] for _, mu, sigma in (ratings[:3], ratings[3:])]
    [winner], [loser] = MODEL.rate(teams)
    return _stored(winner) + _stored(loser)


def _stored(rating: PlackettLuceRating) -> tuple[int, ...]:
    # One sigma of caution: with the usual three, a newcomer's points barely fall after a loss.
    points = rating.ordinal(z=1, alpha=30, target=500)
    return round(points), round(rating.mu * 1000), round(rating.sigma * 1000)


FUNCTIONS: dict[str, Function] = {
    "solved-after": solved_after,
    "daily-puzzle": daily_puzzle,
    "new-rating": new_rating,
    "rate": rate,
}
