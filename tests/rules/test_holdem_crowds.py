"""Texas Hold'em at full tables, and at seeded ones where people come, go and run out of time at any moment.

`step` itself checks after every action that the claims add up to the escrow.
"""

from random import Random

import pytest

from bot.check.trial import Trial
from bot.match.state import Outcome
from bot.screens.table import shared_screen
from bot.screens.words import Words
from tests.support.holdem import DRY_BOARD, PAIRS, Hand
from tests.support.holdem_model import random_move

NAMES = ["Ana", "Ben", "Cy", "Di", "Eva", "Flo"]
OPENINGS = {
    "cash": ("open", {"chips": "200"}),
    "practice": ("open", {"chips": "200", "computers": 2}),
    "tournament": ("tournament", {}),
}
LONG_RUNS = [pytest.param(seed, 40, marks=pytest.mark.long) for seed in range(1, 16)]


def hand_of(trial):
    outcomes = (each.outcome for each in reversed(trial.bench.taken))
    return Hand(next(each.state for each in outcomes if isinstance(each, Outcome)))


def send(trial, player, verb, **options):
    [person] = [each for each in trial.people.values() if each.user_id == player]
    seen = trial.send(person, f"holdem {verb}", options)
    assert not seen.refusal, seen.screen


def sit_down(trial, names, verb="open", **options):
    first, *others = (trial.person(name).user_id for name in names)
    send(trial, first, verb, **options)
    for player in others:
        send(trial, player, "join")


def play(trial, moves):
    for move in moves.split():
        if move.isdigit():
            send(trial, hand_of(trial).turn, "raise", to=move)
        else:
            send(trial, hand_of(trial).turn, move)


def time_out(trial):
    trial.skip(hand_of(trial).state.deadline - trial.host.now())


def disturb(trial, chance):
    anyone = trial.person(chance.choice(NAMES))
    match chance.choices(["leave", "join", "time-out", "break"], [3, 3, 4, 0.3])[0]:
        case "leave":
            send(trial, chance.choice(sorted(hand_of(trial).state.seated_people)), "leave")
        case "join":
            trial.send(anyone, "holdem join", {})  # which may be refused
        case "time-out":
            time_out(trial)
        case "break":
            trial.set_wallet(anyone, break_until=trial.host.now() + 3600)


def lines(trial):
    return shared_screen(trial.drawn[-1]).text.replace("**", "").replace("\u00a0", " ").splitlines()


@pytest.mark.parametrize(("seed", "steps"), [(0, 15), *LONG_RUNS])
@pytest.mark.parametrize("kind", OPENINGS)
def test_play_never_sticks_and_chips_only_move(games, kind, seed, steps):
    chance, (verb, options) = Random(seed), OPENINGS[kind]
    with Trial(games["holdem"], seed) as trial:
        sit_down(trial, NAMES[: chance.randint(2, 6)], verb, **options)
        send(trial, 1, "deal")
        for _ in range(steps):
            hand = hand_of(trial)
            assert bool(hand.state.facts.one("betting")) == bool(hand.turn and hand.verbs)
            if hand.state.is_finished:
                assert not hand.turn
                break
            if chance.random() < 0.3:
                disturb(trial, chance)
            elif hand.turn:
                play(trial, random_move(hand, chance))
            else:
                time_out(trial)
        while not (state := hand_of(trial).state).is_finished:
            send(trial, min(state.seated_people), "leave")
        assert sum(map(trial.chips, trial.people.values())) == 1000 * len(trial.people)
        assert not state.facts.all("net"), "somebody never got their result"


@pytest.mark.long
@pytest.mark.parametrize("last", [20, 41])
def test_a_closed_table_names_19_people_and_adds_up_those_who_lost_least(games, last):
    """Each visitor loses 20 chips more than their number to player 1."""
    with Trial(games["holdem"]) as trial:
        sit_down(trial, ["Ana"])
        for visitor in range(2, last + 1):
            send(trial, trial.person(f"V{visitor}").user_id, "join")
            send(trial, 1, "deal")
            play(trial, f"{'call' if hand_of(trial).turn == 1 else ''} {20 + visitor} call")
            send(trial, visitor, "leave")
            assert len(hand_of(trial).state.people) <= 20
        send(trial, 1, "leave")
        *named, others = (status for _, status in trial.drawn[-1].public.statuses)
    lost = [20 + visitor for visitor in range(2, last + 1)]
    assert [each.details["chips"] for each in named] == [sum(lost), *lost[-18:]]
    said = [Words(trial.game.texts(locale), {}).say(others).replace("\u00a0", " ") for locale in ("en", "es")]
    assert said == [f"Everyone else −{sum(lost[:-18])}", f"El resto −{sum(lost[:-18])}"]


def test_whoever_has_come_back_is_not_counted_with_the_others_though_they_had_won_least(games):
    """Cy comes back with nothing won, and each of 19 visitors loses 10 chips to Ben."""
    with Trial(games["holdem"]) as trial:
        sit_down(trial, ["Ana", "Ben"])
        cy = trial.person("Cy").user_id
        for number in range(1, 20):
            visitor = trial.person(f"V{number}").user_id
            send(trial, visitor, "join")
            send(trial, 1, "deal")
            play(trial, "call call check")
            while turn := hand_of(trial).turn:
                play(trial, "check" if turn == 2 else "fold")
            if number == 19:
                for verb in ("join", "leave", "join"):
                    send(trial, cy, verb)
            send(trial, visitor, "leave")
        assert cy in {each["player"] for each in hand_of(trial).state.facts.all("got-up")}
        for player in (1, 2, cy):
            send(trial, player, "leave")
        said = [status.name for _, status in trial.drawn[-1].public.statuses]
        assert not [line for line in lines(trial) if " more" in line]
        assert "Everyone else −30" in lines(trial)
    assert said == ["sat-here"] * 19 + ["other-leavers"]


def test_a_join_button_that_names_no_price_as_in_an_earlier_release_can_be_too_late(games):
    with Trial(games["holdem"]) as trial:
        sit_down(trial, ["Ana", "Ben"])
        table, cy = trial.drawn[-1], trial.person("Cy")
        send(trial, 1, "deal")
        assert trial.press(cy, f"play:holdem:{table.table_id}:{table.public.stage}:join").refusal
        assert trial.chips(cy) == 1000
        assert not trial.press(cy, f"play:holdem:{table.table_id}:{hand_of(trial).state.stage}:join").refusal


@pytest.mark.long
def test_a_hand_of_ten_fits_a_phone_in_spanish_and_all_in_is_still_offered(games):
    with Trial(games["holdem"]) as trial:
        trial.locale = "es-ES"
        names = [f"Maximiliano Fernánde{letter}" for letter in "abcdefghij"]
        sit_down(trial, names)
        trial.bench.restack(" ".join([*PAIRS, DRY_BOARD]).split())
        send(trial, 1, "deal")
        play(trial, "call " * 9 + "check " * 31)
        time_out(trial)
        play(trial, "40" + " call" * 7)
        assert [line for line in lines(trial) if len(line.replace("\ufe0f", "")) > 33] == []
        to_act = trial.person(names[hand_of(trial).turn - 1])
        assert "All-in 485" in [button.label for button in trial.buttons(to_act, trial.drawn[-1])]
