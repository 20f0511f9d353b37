"""What Blackjack's scenarios cannot see: what the host is told, and settings that change in mid-round."""

from dataclasses import replace

import pytest

from bot.match.context import EVERYONE, Action
from bot.match.state import Outcome, Result
from bot.match.step import step
from bot.match.view import view
from tests.support.blackjack import Table
from tests.support.decks import card


@pytest.fixture
def table(games):
    with Table(games["blackjack"]) as table:
        yield table


def test_every_round_spends_a_shoe_of_six_decks(table):
    for number in (1, 2):
        table.deal("Ks Ks", dealer="Ks Ks")
        table.play(1, "stand")
        [shoe] = table.outcome.spent
        assert (shoe.number, shoe.kind, shoe.size, list(shoe.drawn)) == (number, "shoe", 6, [card("Ks")] * 4)


def test_a_win_comes_first_a_loss_second_and_a_tie_has_no_place(table):
    table.deal("10 9", "10 7", "10 8", dealer="10 8")
    table.time_out()
    assert set(table.outcome.results) == {Result(1, 1, 10), Result(2, 2, -10), Result(3, 0, 0)}


def test_split_hands_give_one_result(table):
    table.deal("8 8", dealer="10 8", then="3 9 K")
    table.play(1, "split", "double", "stand")
    assert table.outcome.results == (Result(1, 1, 20 - 10),)


def test_only_those_with_a_choice_are_awaited(table):
    table.deal("2 3", "A K", "10 9", "10 8", dealer="10 7")
    table.play(3, "stand")
    assert {each["player"] for each in table.state.facts.all("awaited")} == {1, 4}


def test_the_hole_card_changes_nothing_that_anyone_sees(games):
    def seen(hole):
        with Table(games["blackjack"]) as table:
            table.deal("8c 8d", "10c 2c", dealer=f"As {hole}", then="3c 4c")
            table.play(1, "split")
            return [view(table.game, table.state, viewer).facts for viewer in (EVERYONE, 1, 2)], table.hint(2)

    assert seen("5h") == seen("9s")


def step_with_settings(table, verb, **settings):
    """The host keeps a round's settings as they were at the deal, so this goes to the rules alone."""
    table.hint(1)
    last = table.last_attempt
    changed = replace(last.context, settings=replace(last.context.settings, **settings))
    return step(table.game, last.state, Action(verb, 1), changed, table.game.program.build())


@pytest.mark.parametrize("verb", ["double", "split"])
def test_no_limit_applies_to_a_further_stake(table, verb):
    table.deal("8 8", dealer="10 7")
    assert isinstance(step_with_settings(table, verb, largest_bet=5), Outcome)


@pytest.mark.parametrize("settings", [{"ceiling": 990}, {"betting": False}])
def test_a_hint_names_no_double_that_the_house_would_refuse(table, settings):
    table.deal("6 5", dealer="6 7")
    assert step_with_settings(table, "hint", **settings).message.name == "hint-hit-freely"
    assert not isinstance(step_with_settings(table, "double", **settings), Outcome)
