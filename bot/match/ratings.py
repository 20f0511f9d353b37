"""A rating is the points shown, then mu and sigma in thousandths."""

from collections.abc import Iterable
from statistics import fmean

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.engine.environment import Function

MODEL = PlackettLuce()
Strength = tuple[int, ...]


def new_rating() -> tuple[int, ...]:
    return _stored(MODEL.rating())


def rating_after(own: Strength, rank: int, rivals: Iterable[tuple[int, Strength]]) -> tuple[int, ...]:
    """After a game against these rivals, each with their rank. A lower rank is better.

    A shared place is worth the mean of the places that it spans. openskill is never shown a tie, since its
    own way with one can give third place more than a shared first.
    """
    in_order = sorted(rivals)
    strengths = [strength for _, strength in in_order]
    ahead = sum(theirs < rank for theirs, _ in in_order)
    level = sum(theirs == rank for theirs, _ in in_order)
    outcomes = []
    for position in range(ahead, ahead + level + 1):
        rated = _rate_in_order([*strengths[:position], own, *strengths[position:]])
        outcomes.append(rated[position])
    mu = fmean(each.mu for each in outcomes)
    sigma = fmean(each.sigma for each in outcomes)
    return _stored(MODEL.rating(mu, sigma))


def rate(*ratings: int) -> tuple[int, ...]:
    """The winner's and the loser's ratings, before and after."""
    winner, loser = _rate_in_order([ratings[:3], ratings[3:]])
    return _stored(winner) + _stored(loser)


def _rate_in_order(best_first: Iterable[Strength]) -> list[PlackettLuceRating]:
    teams = [[MODEL.rating(mu / 1000, sigma / 1000)] for _, mu, sigma in best_first]
    return [rating for [rating] in MODEL.rate(teams)]


def _stored(rating: PlackettLuceRating) -> tuple[int, ...]:
    # One sigma of caution: with the usual three, a newcomer's points barely fall after a loss.
    points = rating.ordinal(z=1, alpha=30, target=500)
    return round(points), round(rating.mu * 1000), round(rating.sigma * 1000)


RATING_FUNCTIONS: dict[str, Function] = {"new-rating": new_rating, "rate": rate}
"""For the rules of a game that rates itself."""
