"""The blinds of a cash table, at seeded ones where people join, leave, sit out and come back at any moment.

It goes by what History notes and by the bets on the table, not by where the rules say that the blinds are.
"""

from collections import Counter
from random import Random

import pytest

from bot.check.trial import Trial
from bot.match.context import NOTE
from bot.match.message import read_message
from bot.match.state import Outcome

NAMES = ["Ana", "Ben", "Cy", "Di", "Eva", "Flo"]
BLIND = 10
LONG_RUNS = [pytest.param(seed, 60, marks=pytest.mark.long) for seed in range(1, 7)]


class Books:
    def __init__(self):
        self.hands, self.entries = 0, 0
        self._last_big = None
        self._since_paying = {}
        """For each player with a right to be dealt in, how often each other has had the big blind since."""

    def note_seats(self, seated):
        """A leaver starts afresh, and a newcomer is free only before the first hand."""
        if not self.hands:
            self._since_paying = {player: Counter() for player in seated}
        for leaver in self._since_paying.keys() - seated:
            del self._since_paying[leaver]
            for since in self._since_paying.values():
                del since[leaver]

    def note_deal(self, outcome):
        notes = [read_message(each["says"]) for each in outcome.said if each["is"] == NOTE]
        posts = [each.details for each in notes if each.name == "posted"]
        [big] = [each["player"] for each in posts if each["as"] == "big"]
        bets = {
            each["player"]: each["bet"] for each in outcome.state.facts.all("stack") if each["state"] == "in"
        }
        assert {player: bet for player, bet in bets.items() if bet} == {
            each["player"]: each["chips"] for each in posts
        }
        assert bets[big] == BLIND
        assert big != self._last_big, "somebody had the big blind twice running"
        for since in self._since_paying.values():
            since[big] += 1
        for player, bet in bets.items():
            if bet == BLIND:
                self._since_paying[player] = Counter()
            assert player in self._since_paying, "a newcomer was dealt in for nothing"
            assert max(self._since_paying[player].values(), default=0) < 2, (
                "somebody let a whole round go by unpaid"
            )
        self._last_big, self.hands = big, self.hands + 1
        self.entries += sum(each["as"] == "entry" for each in posts)


def come_and_go(game, seed, hands):
    chance, books = Random(seed), Books()
    with Trial(game, seed) as trial:
        people = {person.user_id: person for person in map(trial.person, NAMES)}

        def send(player, verb):
            trial.send(people[player], f"holdem {verb}", {})
            outcome = trial.bench.taken.pop().outcome
            if not isinstance(outcome, Outcome):
                return None
            if verb == "deal":
                books.note_deal(outcome)
            books.note_seats(outcome.state.seated_people)
            return outcome.state

        state = send(1, "open")
        while books.hands < hands:
            seated, anyone = sorted(state.seated_people), chance.choice(list(people))
            if chance.random() < 0.45:
                verb = chance.choices(["join", "leave", "sitout", "back"], [3, 2 * (len(seated) > 1), 1, 2])[
                    0
                ]
                state = send(anyone, verb) or state
            elif turn := state.facts.one("turn"):
                state = send(turn["player"], "fold")
            else:
                state = send(chance.choice(seated), "deal") or state
    return books


@pytest.mark.parametrize(("seed", "hands"), [(0, 25), *LONG_RUNS])
def test_nobody_has_the_big_blind_twice_running_or_is_dealt_in_without_paying_their_way(games, seed, hands):
    assert come_and_go(games["holdem"], seed, hands).entries
