"""A score sheet, on a phone."""

import pytest

from bot.check.trial import Trial
from bot.facts import Facts, fact
from bot.match.context import EVERYONE
from bot.match.view import Profile, View
from bot.screens.sheet import draw_sheet
from bot.screens.words import Words


@pytest.fixture
def sheet(games):
    def draw(*names):
        game, people = games["generala"], {each: Profile(each, name) for each, name in enumerate(names, 1)}
        facts = [
            fact("host--sheet", says=["sheet", "all-players", *people]),
            fact("host--sheet-row", says=["row-total"], cells=[120] * len(people)),
            fact("host--sheet-row", says=["row-straight"], cells=[25] + ["none"] * (len(people) - 1)),
        ]
        [block] = draw_sheet(View(game, EVERYONE, Facts(facts)), Words(game.texts("es"), people))
        return block.splitlines()[1:-1]

    return draw


def test_a_roomy_sheet_has_whole_labels_in_the_catalogues_order(sheet):
    assert sheet("Ana", "Guillermo") == [
        "            Ana Guille",
        "Escalera     25      ·",
        "Total       120    120",
    ]


def test_six_columns_take_the_short_labels_and_26_characters(sheet):
    assert sheet("Ana", "María", "Mario", "李", "```", "Íñigo") == [
        "   Ana Ma2 Ma3   4   5 Ini",
        "Esc 25   ·   ·   ·   ·   ·",
        "=  120 120 120 120 120 120",
    ]


def test_a_sheet_leaves_room_for_three_events_of_the_latest_step(games):
    with Trial(games["generala"]) as trial:
        ana = trial.person("Ana")
        trial.send(ana, "generala open", {"computers": 5})
        trial.send(ana, "generala deal", {})
        trial.send(ana, "generala roll", {})
        scored = trial.send(ana, "generala score", {"box": "ones"}).screen.text
        rolled = trial.send(ana, "generala roll", {}).screen.text
    assert [len(each.split("```")[-1].splitlines()[1:]) for each in (scored, rolled)] == [3, 0]


def test_six_names_have_three_letters_before_any_total_needs_them(games):
    with Trial(games["generala"]) as trial:
        trial.send(trial.person("Ana"), "generala open", {"computers": 5})
        table = trial.send(trial.person("Ana"), "generala deal", {}).screen.text
    assert "\n   Ana Co1 Co2 Co3 Co4 Co5\n" in table
