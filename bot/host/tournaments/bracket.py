"""Who plays whom, who goes on, and the final places and prizes. All of it is pure."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import ceil, inf
from random import Random

PERCENTS = {2: (100,), 4: (65, 35), 7: (50, 30, 20)}
"""The shares of the best places, by the fewest entrants for which they hold."""


@dataclass
class Heat:
    """One table of a round, or a bye."""

    players: list[int]
    goes_on: int
    """How many."""
    number: int = 0
    """Tables are numbered through the whole tournament. A bye has none."""
    thread_id: int = 0
    table_id: int = 0
    false_starts: int = 0
    draws: int = 0
    out: list[int] = field(default_factory=list)
    """Those who have lost their seats while the others play on."""
    places: list[int] = field(default_factory=list)
    """Of `players`, once it is decided."""
    going_on: list[int] = field(default_factory=list)
    is_by_lot: bool = False

    def keeps(self, player: int) -> bool:
        """Whether they still play here, or have gone on."""
        return player in self.going_on if self.places else player in self.players and player not in self.out

    def decide(self, places: Mapping[int, int], gone: Collection[int], chance: Random) -> None:
        """Whoever has no place is last, and a tie for the last place that goes on is settled by lot."""
        self.places = [places.get(player) or len(self.players) for player in self.players]
        place_of = dict(zip(self.players, self.places, strict=True))
        staying = [player for player in self.players if player not in gone]
        best_first = sorted(staying, key=lambda player: (place_of[player], chance.random()))
        self.going_on, out = best_first[: self.goes_on], best_first[self.goes_on :]
        self.is_by_lot = bool(out) and place_of[out[0]] == place_of[self.going_on[-1]]
        if self.is_by_lot and len(self.players) == 2:
            self.places = [1 if player in self.going_on else 2 for player in self.players]


Round = list[Heat]


def next_round(players: Sequence[int], seats: int, earlier: Sequence[Round], chance: Random) -> Round:
    """Evenly over the fewest tables. A bye goes to one of those who have had the fewest."""
    heats_so_far = [heat for heats in earlier for heat in heats]
    byes = Counter(heat.players[0] for heat in heats_so_far if len(heat.players) == 1)
    in_order = iter(sorted(players, key=lambda player: (-byes[player], chance.random())))
    sizes = _evenly(len(players), ceil(len(players) / seats))
    first_number = max((heat.number for heat in heats_so_far), default=0) + 1
    return [
        Heat(list(islice(in_order, size)), goes_on, number if size > 1 else 0)
        for number, (size, goes_on) in enumerate(
            zip(sizes, _going_on(sizes, seats), strict=True), first_number
        )
    ]


def _going_on(sizes: Sequence[int], seats: int) -> list[int]:
    """So that the last table is as full as it can be, given that every table puts somebody out."""
    tables = len(sizes)
    if tables == 1:
        return [1]
    if tables <= seats:
        wanted = _evenly(seats, tables)
    elif tables == seats + 1:  # one from each would be one too many for the last table, and too few for two
        wanted = [2] * tables
    else:
        wanted = [1] * tables
    return [min(count, max(size - 1, 1)) for count, size in zip(wanted, sizes, strict=True)]


def _evenly(count: int, parts: int) -> list[int]:
    """The larger parts come first."""
    return [count // parts + (part < count % parts) for part in range(parts)]


def final_places(rounds: Sequence[Round], withdrawn: Collection[int] = ()) -> dict[int, int]:
    """By the round reached, and then by how far each fell short of going on. Equals share a place.

    Whoever has withdrawn has given up their place, and comes last.
    """
    reached: dict[int, tuple[int, float]] = {}
    for number, heats in enumerate(rounds):
        is_the_final = len(heats) == 1
        for heat in heats:
            for player, place in zip(heat.players, heat.places, strict=True):
                has_gone_on = player in heat.going_on and not is_the_final
                reached[player] = (-number - 1, inf) if has_gone_on else (-number, place - heat.goes_on)
    reached |= dict.fromkeys(withdrawn, (1, 0))
    best_first = sorted(reached.values())
    return {
        player: best_first.index(reached[player]) + 1 for player in sorted(reached, key=reached.__getitem__)
    }


def prizes_by_place(chips: int, entrants: int) -> list[int]:
    """The winner gets what is left by rounding."""
    percents = PERCENTS[max(fewest for fewest in PERCENTS if fewest <= max(entrants, 2))]
    others = [chips * percent // 100 for percent in percents[1:]]
    return [chips - sum(others), *others]


def prizes(chips: int, places: Mapping[int, int]) -> dict[int, int]:
    """Those who share a place share the prizes that it spans. The first listed gets any odd chips."""
    by_place, sharing = prizes_by_place(chips, len(places)), Counter(places.values())
    won = {
        player: sum(by_place[place - 1 : place - 1 + sharing[place]]) // sharing[place]
        for player, place in places.items()
    }
    won[min(places, key=places.__getitem__)] += chips - sum(won.values())
    return won


def going_on(heats: Iterable[Heat], withdrawn: Collection[int]) -> list[int]:
    return [player for heat in heats for player in heat.going_on if player not in withdrawn]
