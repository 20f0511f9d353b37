import re
from collections import Counter
from math import ceil
from random import Random

import pytest

from bot import shipped
from bot.host.tournaments import bracket
from bot.host.tournaments.bracket import Heat


def played_out(entrants, seats, chance):
    """With random places, of which some are shared."""
    rounds, players = [], list(range(1, entrants + 1))
    while not rounds or len(rounds[-1]) > 1:
        rounds.append(bracket.next_round(players, seats, rounds, chance))
        yield players, rounds
        for heat in rounds[-1]:
            scores = {player: chance.randrange(2 * seats) for player in heat.players}
            places = {each: 1 + sum(other > own for other in scores.values()) for each, own in scores.items()}
            heat.decide(places, (), chance)
        players = bracket.going_on(rounds[-1], ())


@pytest.mark.parametrize("seats", [2, 3, 6, 10, 20])
def test_the_seating_holds_for_2_to_128_entrants(seats):
    for entrants in range(2, 129):
        for players, rounds in played_out(entrants, seats, Random(entrants)):
            sizes = [len(heat.players) for heat in rounds[-1]]
            assert sorted(player for heat in rounds[-1] for player in heat.players) == sorted(players)
            assert len(sizes) == ceil(len(players) / seats)
            assert max(sizes) - min(sizes) <= 1
            assert max(sizes) <= seats
            assert all(1 <= heat.goes_on < max(len(heat.players), 2) for heat in rounds[-1])
            assert sizes.count(1) == (seats == 2 and len(players) % 2)
        heats = [heat for heats in rounds for heat in heats]
        assert seats ** (len(rounds) - 1) < entrants <= seats ** len(rounds)
        # With one too many for a table, each of two must still put somebody out.
        assert sizes == [min(entrants, seats) - (entrants == seats + 1 > 3)]
        numbers = [heat.number for heat in heats if len(heat.players) > 1]
        assert numbers == list(range(1, len(numbers) + 1))

        places = bracket.final_places(rounds)
        reached = Counter(player for heat in heats for player in heat.players)
        assert sorted(places) == list(range(1, entrants + 1))
        in_order = sorted(places, key=places.get)
        assert [reached[each] for each in in_order] == sorted(reached.values(), reverse=True)
        assert all(place == 1 + sum(other < place for other in places.values()) for place in places.values())
        assert sum(bracket.prizes(7 * entrants, places).values()) == 7 * entrants


def test_a_second_bye_goes_to_nobody_while_another_has_had_none():
    for seed in range(30):
        *_, (_, rounds) = played_out(9, 2, Random(seed))
        byes = [heat.players[0] for heats in rounds for heat in heats if len(heat.players) == 1]
        assert len(byes) == len(set(byes)) == 3


def test_those_who_go_on_are_the_best_who_have_not_left_and_a_tie_is_drawn_fairly():
    drawn = Counter()
    for seed in range(200):
        heat = Heat([1, 2, 3, 4, 5], goes_on=2)
        heat.decide({1: 1, 2: 2, 3: 3, 4: 3}, {1}, Random(seed))
        assert (heat.going_on[0], heat.is_by_lot, heat.places) == (2, True, [1, 2, 3, 3, 5])
        drawn[heat.going_on[1]] += 1
    assert drawn.keys() == {3, 4}
    assert min(drawn.values()) > 70


def test_those_who_are_out_in_one_round_are_placed_by_how_far_short_they_fell():
    first = [Heat([1, 2, 3, 4], 2), Heat([5, 6, 7], 1)]
    final = [Heat([1, 2, 5], 1)]
    for heat in (*first, *final):
        heat.decide({player: place for place, player in enumerate(heat.players, 1)}, (), Random(0))
    assert bracket.final_places([first, final]) == {1: 1, 2: 2, 5: 3, 3: 4, 6: 4, 4: 6, 7: 6}


@pytest.mark.parametrize(
    ("places", "won"),
    [
        ([1, 2, 3], [1001, 0, 0]),
        ([1, 2, 3, 3], [651, 350, 0, 0]),
        ([1, 2, 3, 3, 5, 5, 5], [501, 300, 100, 100, 0, 0, 0]),
        ([1, 1, 3, 4, 5, 6, 7], [401, 400, 200, 0, 0, 0, 0]),
    ],
)
def test_prizes(places, won):
    assert list(bracket.prizes(1001, dict(enumerate(places))).values()) == won


def test_the_shares_are_holdems():
    rules = (shipped("rules") / "holdem" / "tournament-places.clp").read_text()
    found = re.findall(r"entrants (\d+) to \d+ share ([\d ]+)", rules)
    assert {int(fewest): tuple(map(int, shares.split())) for fewest, shares in found} == bracket.PERCENTS
