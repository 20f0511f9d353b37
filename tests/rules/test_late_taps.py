"""Late taps that no shipped game's screen can make. The others are in each game's `tests/late-taps.txt`."""

import shutil
from pathlib import Path

import pytest

from bot.check.trial import Trial
from bot.games import load_folder
from bot.screens.screen import custom_id

LIAR = Path(__file__).parents[1] / "folders" / "games" / "liar"
NAMES = ["Ana", "Ben", "Cy"]


def send(trial, name, verb, **options):
    seen = trial.send(trial.person(name), f"{trial.game.name} {verb}", options)
    assert not seen.refusal, seen.screen


def bare(trial, verb, stages_ahead=0):
    """A button with no arguments, as release 8856506 made every Join and Leave."""
    stage = trial.bench.taken[-1].outcome.state.stage + stages_ahead
    return custom_id("play", trial.game.name, trial.drawn[-1].table_id, stage, verb)


def refusal(trial, name, button):
    refused = trial.press(trial.person(name), button).refusal
    return refused and refused.reason


def seated(trial):
    return trial.bench.taken[-1].outcome.state.seated_people


@pytest.fixture(scope="module")
def one_tap_game(tmp_path_factory):
    """A game from outside, with a Leave in play that does not ask first."""
    folder = shutil.copytree(LIAR, tmp_path_factory.mktemp("games") / "liar")
    rules = (folder / "rules.clp").read_text(encoding="utf-8")
    changed = rules.replace("(verb leave) (player ?player) (button no)", "(verb leave) (player ?player)")
    (folder / "rules.clp").write_text(changed, encoding="utf-8")
    return load_folder(folder)


def gather(trial, **options):
    send(trial, "Ana", "open", **options)
    send(trial, "Ben", "join")
    send(trial, "Cy", "join")


@pytest.mark.parametrize(("computers", "reason"), [(0, "stale"), (1, None)])
def test_a_join_that_named_no_price_holds_late_only_if_it_is_free(games, computers, reason):
    with Trial(games["holdem"]) as trial:
        gather(trial, computers=computers)
        join = bare(trial, "join")
        send(trial, "Ana", "deal")
        assert refusal(trial, "Di", join) == reason


@pytest.mark.parametrize("verb", ["leave", "deal"])
def test_a_button_from_a_stage_that_the_table_has_not_reached_is_stale(games, verb):
    with Trial(games["holdem"]) as trial:
        gather(trial)
        assert refusal(trial, "Ana", bare(trial, verb, stages_ahead=1)) == "stale"


@pytest.mark.parametrize(("has_bet", "reason"), [(False, None), (True, "stale")])
def test_a_leave_with_nothing_at_stake_holds_and_one_with_a_later_bet_does_not(games, has_bet, reason):
    with Trial(games["acey"]) as trial:
        send(trial, "Ana", "join")
        send(trial, "Ben", "join")
        leave = bare(trial, "leave")
        trial.bench.restack(["3c", "9d", "5h", "4c", "10d"])
        for name, verb in (("Ana", "deal"), ("Ana", "pass"), ("Ben", "pass"), ("Ana", "deal")):
            send(trial, name, verb)
        if has_bet:
            send(trial, "Ana", "bet", amount="100")
        assert refusal(trial, "Ana", leave) == reason
        assert reason or seated(trial) == {2}


@pytest.mark.parametrize(("turns", "reason"), [(3, None), (4, "stale")])
def test_a_one_tap_leave_in_a_free_game_holds_for_one_round_of_turns(one_tap_game, turns, reason):
    with Trial(one_tap_game) as trial:
        gather(trial, ante="0")
        send(trial, "Ana", "deal")
        leave = bare(trial, "leave")
        for turn in range(turns):
            send(trial, NAMES[turn % 3], "bid", count=turn + 1, face=2)
        assert refusal(trial, "Ana", leave) == reason
        assert reason or seated(trial) == {2, 3}


def test_a_lobbys_leave_forfeits_no_ante_even_where_one_tap_would(one_tap_game):
    with Trial(one_tap_game) as trial:
        gather(trial, ante="10")
        leave = bare(trial, "leave")
        send(trial, "Ben", "deal")
        assert refusal(trial, "Ana", leave) == "leaving-the-lobby-now"
