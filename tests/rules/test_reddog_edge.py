import itertools
from fractions import Fraction

import pytest

from bot.match.context import HOUSE, Action
from bot.match.state import State
from bot.match.step import step
from tests.support.small_games import StackedSecrets, context


@pytest.mark.long
def test_the_house_edge_is_exactly_523_in_16575(games):
    game = games["reddog"]
    environment = game.program.build()

    def kept_by_the_house(top):
        stacked = context(secrets=StackedSecrets(top))
        outcome = step(game, State(), Action("bet", 1, {"amount": 1}), stacked, environment)
        transfers = outcome.transfers
        if outcome.state.in_play:
            verb = "raise" if outcome.state.facts.one("hand")["spread"] >= 7 else "stand"
            transfers += step(game, outcome.state, Action(verb, 1), stacked, environment).transfers
        won = sum(each.chips for each in transfers if each.target == HOUSE)
        lost = sum(each.chips for each in transfers if each.source == HOUSE)
        return won - lost

    edge = Fraction()
    for ranks in itertools.product(range(13), repeat=3):
        ways = 4 * (4 - ranks[:1].count(ranks[1])) * (4 - ranks[:2].count(ranks[2]))
        top = [13 * suit + rank + 1 for suit, rank in enumerate(ranks)]
        edge += Fraction(ways * kept_by_the_house(top), 52 * 51 * 50)
    assert edge == Fraction(523, 16575)
