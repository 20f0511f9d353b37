import itertools

import pytest

from bot.engine.stream import Stream, new_secret
from bot.facts import fact
from tests.support.decks import Words


def shuffled(environment, stream, **piles):
    given = [
        each
        for name, items in piles.items()
        for each in (fact("pile", name=name, items=items), fact("shuffle", pile=name))
    ]
    answer = environment.run("MAIN", given, ["pile", "shuffle-done"], stream).facts
    assert {done["pile"] for done in answer.all("shuffle-done")} == set(piles)
    return {pile["name"]: pile["items"] for pile in answer.all("pile")}


def test_a_shuffled_deck_is_52_different_cards(environment):
    decks = [shuffled(environment, Stream(new_secret()), deck=list(range(1, 53)))["deck"] for _ in range(20)]
    assert all(sorted(deck) == list(range(1, 53)) for deck in decks)
    assert len(set(map(tuple, decks))) == 20


def test_every_order_of_a_small_pile_is_exactly_as_likely(environment):
    every_draw = itertools.product(range(4), range(3), range(2))
    orders = [
        tuple(shuffled(environment, Words(list(words)), pile=[1, 2, 3, 4])["pile"]) for words in every_draw
    ]
    assert sorted(orders) == sorted(itertools.permutations([1, 2, 3, 4]))


def test_words_that_would_bias_a_draw_are_skipped(environment):
    # 2**32 is 1 more than a multiple of 3, so for three items just the last word is biased.
    assert shuffled(environment, Words([2**32 - 1] * 70 + [1, 0]), pile=[1, 2, 3])["pile"] == [3, 1, 2]
    assert shuffled(environment, Words([2**32 - 2, 1]), pile=[1, 2, 3])["pile"] == [1, 2, 3]


def test_several_piles_of_any_size_and_kind(environment):
    piles = {"none": [], "one": ["red"], "two": [1, 2], "tokens": ["red", "red", "blue", "green"]}
    result = shuffled(environment, Stream(new_secret()), **piles)
    assert {name: sorted(items) for name, items in result.items()} == {
        name: sorted(items) for name, items in piles.items()
    }


@pytest.mark.parametrize("players", [1, 2, 7])
def test_the_deal_waits_for_the_shuffle_and_serves_all_who_sit_down(environment, players):
    stream, deck = Stream(new_secret()), list(range(1, 53))
    seats = [fact("seat", player=100 - order, order=order) for order in reversed(range(players))]
    given = [
        fact("shuffle", pile="deck"),
        fact("pile", name="deck", items=deck),
        *seats,
        fact("deal", each=3),
    ]
    dealt = environment.run("MAIN", given, ["dealt"], stream).facts
    assert [each["player"] for each in dealt] == [100 - order for order in range(players)]
    assert [card for each in dealt for card in each["cards"]] == shuffled(environment, stream, deck=deck)[
        "deck"
    ][: 3 * players]
