"""Texas Hold'em: seeded tables at which people join, leave, take breaks and run out of time at any moment.

`step` itself checks after every action that the claims add up to the escrow.
"""

from contextlib import suppress
from random import Random

import pytest

from tests.support.holdem import Refused, Table
from tests.support.holdem_model import random_move

PEOPLE = range(1, 7)
OPENINGS = {
    "cash": ("open", {"chips": 200}),
    "practice": ("open", {"chips": 200, "computers": 2}),
    "tournament": ("tournament", {}),
}


def disturb(table, chance):
    seated = sorted(table.state.seated_people)
    match chance.choices(["leave", "join", "time-out", "break"], [3, 3, 4, 0.3])[0]:
        case "leave":
            table.do(chance.choice(seated), "leave")
        case "join":
            with suppress(Refused):
                table.do(chance.choice(PEOPLE), "join")
        case "time-out":
            table.time_out()
        case "break":
            table.breaks.add(chance.choice(PEOPLE))


@pytest.mark.parametrize("seeds", [range(1), pytest.param(range(1, 16), marks=pytest.mark.long)])
@pytest.mark.parametrize("kind", OPENINGS)
def test_play_never_sticks_and_chips_only_move(kind, seeds):
    for seed in seeds:
        chance, (verb, options) = Random(seed), OPENINGS[kind]
        table = Table(seed).do(1, verb, **options)
        for person in PEOPLE[1 : chance.randint(2, 6)]:
            table.do(person, "join")
        table.deal()
        for _ in range(40):
            if table.state.is_finished:
                break
            if chance.random() < 0.3:
                disturb(table, chance)
            elif table.turn:
                table.play(random_move(table, chance))
            else:
                table.time_out()
            assert bool(table.fact("betting")) == bool(table.turn and table.verbs), seed
            assert not table.state.is_finished or not table.turn, seed
        while not table.state.is_finished:
            table.do(min(table.state.seated_people), "leave")
        assert table.won.total() == 0, seed
        assert not table.state.facts.all("net"), f"seed {seed}: somebody never got their result"
