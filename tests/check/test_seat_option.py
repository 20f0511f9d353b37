"""The buttons for an option of the type `seat`, and its faults."""

from pathlib import Path

import pytest

from bot.check.trial import Trial
from bot.games import load_folder
from bot.host.core import Person
from bot.screens.screen import Menu


@pytest.fixture(scope="module")
def spies():
    return load_folder(Path(__file__).parent / "games/spies")


def first_hand(game, *others):
    with Trial(game) as trial:
        people = [Person(number, name) for number, name in enumerate(("Ana", *others), 1)]
        for person in people:
            trial.send(person, "spies join" if person.user_id > 1 else "spies open", {})
        return trial.send(people[0], "spies deal", {}).screen


def accusations(hand):
    return [button.label for button in hand.buttons if ":accuse:" in button.custom_id]


def test_players_whose_names_look_alike_get_a_button_each(spies):
    hand = first_hand(spies, "Bartholomew Senior", "Ben", "Bartholomew Junior", "Ben", "Christopher Robin")
    assert accusations(hand) == [
        "Bartholomew Senior",
        "Ben (1)",
        "Bartholomew Junior",
        "Ben (2)",
        "Christopher…",
    ]


@pytest.mark.parametrize(("name", "is_a_menu"), [("P", False), ("Maximiliano", True)])
def test_names_that_would_take_over_three_rows_of_a_phone_are_a_menu(spies, name, is_a_menu):
    hand = first_hand(spies, *(f"{name}{number}" for number in range(7)))
    assert len(accusations(hand)) == 7
    assert any(isinstance(row, Menu) for row in hand.rows) == is_a_menu


@pytest.mark.long
def test_a_list_of_seats_that_depends_on_a_secret_must_not_be_public(copy):
    game = copy("spies")
    rule = (
        "(defrule r (offer) (turn (player ?me)) (role (player ?spy) (kind spy))"
        " => (assert (legal (verb accuse) (player ?me) (among whom ?spy))))"
    )
    game.assert_fault(game.add("zz.clp", rule), "the `legal` that everyone sees")
