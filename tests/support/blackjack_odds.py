"""What a Blackjack hand is worth, by going through every way that six decks can fall.

A hand is a sorted tuple of values. A move's worth is in first bets, and covers only the deals in which the
dealer has no blackjack: nobody moves in the others. All is exact but a split, each of whose hands is worked
out as if the others had drawn nothing.
"""

from collections import Counter
from functools import cache
from itertools import combinations_with_replacement

import numpy as np

from tests.support.blackjack_model import ACE, MOST_HANDS, TEN, against, is_blackjack, total

VALUES = range(ACE, TEN + 1)
SIX_DECKS = {value: 96 if value == TEN else 24 for value in VALUES}
TWO_CARDS = list(combinations_with_replacement(VALUES, 2))
BUST = 22
MOST_DRAWS = 13
# DRAWS[n, k] is the number of ways to draw k of n cards, in order.
DRAWS = np.array([[np.prod(np.arange(n, n - k, -1.0)) for k in range(MOST_DRAWS)] for n in range(313)])


def chance(value, gone):
    return (SIX_DECKS[value] - gone.count(value)) / (312 - len(gone))


def chance_of_hand(hand, up):
    first, second = hand
    return chance(first, (up,)) * chance(second, (up, first)) * (1 if first == second else 2)


def with_card(hand, value):
    return tuple(sorted((*hand, value)))


@cache
def dealers_draws(up):
    """Every set of cards that the dealer may draw, with the number of orders in which it can come."""
    ended, drawing = Counter(), Counter({(): 1})
    while drawing:
        drawn, orders = drawing.popitem()
        for value in VALUES:
            more = with_card(drawn, value)
            if not is_blackjack((up, *more)):
                (ended if total((up, *more)) >= 17 else drawing)[more] += orders
    counts = np.array([[drawn.count(value) for drawn in ended] for value in VALUES])
    totals = np.array([min(total((up, *drawn)), BUST) for drawn in ended])
    return counts, counts.sum(axis=0), np.array(list(ended.values())), totals


@cache
def dealers_totals(up, players_cards=()):
    """The chance of each total from 17 to a bust. What is missing from their sum is a blackjack."""
    counts, lengths, orders, totals = dealers_draws(up)
    gone = (up, *players_cards)
    chances = orders / DRAWS[312 - len(gone)].take(lengths)
    for value, of_that_value in zip(VALUES, counts, strict=True):
        chances *= DRAWS[SIX_DECKS[value] - gone.count(value)].take(of_that_value)
    return dict(enumerate(np.bincount(totals, chances)[17:].tolist(), start=17))


def no_blackjack(up, players_cards):
    makes_it = {ACE: TEN, TEN: ACE}.get(up)
    return 1 - chance(makes_it, (up, *players_cards)) if makes_it else 1


def moves_for(hand):
    if len(hand) > 2:
        return ("hit", "stand")
    return ("hit", "stand", "double", "split") if hand[0] == hand[1] else ("hit", "stand", "double")


class Odds:
    """`strategy(hand, up, moves)` gives the moves worth trying, and the best of those is played."""

    def __init__(self, strategy):
        self._strategy = strategy
        self._played = cache(self._played)

    def of_the_game(self):
        deals = ((hand, up) for hand in TWO_CARDS for up in VALUES)
        return sum(chance(up, ()) * chance_of_hand(hand, up) * self._dealt(hand, up) for hand, up in deals)

    def of_move(self, move, hand, up, aside=()):
        """`aside` is the other card of a pair that was split."""
        gone = tuple(sorted((*hand, *aside)))
        if move == "stand" and total(hand) > 21:
            return -no_blackjack(up, gone)
        if move == "stand":
            return sum(p * against(total(hand), dealers) for dealers, p in dealers_totals(up, gone).items())
        if move == "split":
            return self._split(hand[0], up)
        draws = [(chance(value, (up, *gone)), with_card(hand, value)) for value in VALUES]
        if move == "double":
            return 2 * sum(p * self.of_move("stand", more, up, aside) for p, more in draws)
        return sum(p * self._played(more, up, moves_for(more), aside) for p, more in draws)

    def _dealt(self, hand, up):
        goes_on = no_blackjack(up, hand)
        if is_blackjack(hand):
            return 1.5 * goes_on
        return self._played(hand, up, moves_for(hand)) - (1 - goes_on)

    def _played(self, hand, up, moves, aside=()):
        tried = self._strategy(hand, up, moves) if total(hand) < 21 else ["stand"]
        return max(self.of_move(move, hand, up, aside) for move in tried)

    def _split(self, pair, up):
        def with_second_card(value):
            hand = with_card((pair,), value)
            if pair == ACE:
                return self.of_move("stand", hand, up, (pair,))
            return self._played(hand, up, ("hit", "stand", "double"), (pair,))

        chances = {value: chance(value, (up, pair, pair)) for value in VALUES}
        any_hand = sum(p * with_second_card(value) for value, p in chances.items())
        if pair == ACE:
            return 2 * any_hand
        unpaired = (any_hand - chances[pair] * with_second_card(pair)) / (1 - chances[pair])

        def worth(to_draw, hands):
            if to_draw == 0 or hands == MOST_HANDS:
                return to_draw * any_hand
            again = chance(pair, (up, *[pair] * hands))
            rest = worth(to_draw - 1, hands)
            paired = max(worth(to_draw + 1, hands + 1), with_second_card(pair) + rest)
            return again * paired + (1 - again) * (unpaired + rest)

        return worth(2, 2)
