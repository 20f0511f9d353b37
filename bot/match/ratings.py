"""A rating is the points shown, then mu and sigma in thousandths."""

from collections.abc import Sequence

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.engine.environment import Function

MODEL = PlackettLuce()


def new_rating() -> tuple[int, ...]:
    return _stored(MODEL.rating())


def rate_by_rank(ratings: Sequence[Sequence[int]], ranks: Sequence[int]) -> list[tuple[int, ...]]:
    """The ratings after a game. A lower rank is better, and equal ones are a draw."""
    teams = [[MODEL.rating(mu / 1000, sigma / 1000)] for _, mu, sigma in ratings]
    return [_stored(rating) for [rating] in MODEL.rate(teams, ranks=list(ranks))]


def rate(*ratings: int) -> tuple[int, ...]:
    """The winner's and the loser's ratings, before and after."""
    winner, loser = rate_by_rank([ratings[:3], ratings[3:]], [1, 2])
    return winner + loser


def _stored(rating: PlackettLuceRating) -> tuple[int, ...]:
    # One sigma of caution: with the usual three, a newcomer's points barely fall after a loss.
    points = rating.ordinal(z=1, alpha=30, target=500)
    return round(points), round(rating.mu * 1000), round(rating.sigma * 1000)


RATING_FUNCTIONS: dict[str, Function] = {"new-rating": new_rating, "rate": rate}
"""For the rules of a game that rates itself."""
