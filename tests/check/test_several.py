"""An option of the type `several`: what can be typed, and what the check refuses."""

import pytest

from bot.check.trial import Trial

DICE = "1 3 3 3 5"
KEPT = {
    "3 3 5": "335",
    "335": "335",
    "5,3, 3": "335",
    "three, three and five": "335",
    "Tres y cinco": "35",
    "1 3 5": "135",
    "3": "333",
    "the threes": "333",
    "los treses": "333",
    "3s 5s": "3335",
    "three": "3",
    "33": "33",
    "none": "",
    "Nada": "",
    "0": "",
}
REFUSED = {
    "2": "such-item",
    "twos": "such-item",
    "one threes": "such-item",
    ",": "such-item",
    "3 banana": "such-item",
    "5 5": "item-too-often",
    "13335": "pick-between",
}


@pytest.fixture
def keeping(games):
    """Types that at a new table, after the first roll."""
    with Trial(games["generala"]) as trial:
        ana = trial.person("Ana")

        def keep(typed):
            trial.channel_id += 1
            trial.bench.restack([*DICE.split(), *"66666"])
            for command in ("open", "deal", "roll"):
                trial.send(ana, f"generala {command}", {})
            seen = trial.send(ana, "generala roll", {"keep": typed})
            return (
                seen.refusal.reason
                if seen.refusal
                else "".join(filter("12345".__contains__, first_line(seen)))
            )

        yield keep


def first_line(seen):
    return seen.screen.text.splitlines()[0]


def test_a_list_names_each_item_and_a_plural_all_that_are_alike(keeping):
    assert {typed: keeping(typed) for typed in KEPT} == KEPT


def test_what_could_be_misread_is_refused(keeping):
    assert {typed: keeping(typed) for typed in REFUSED} == REFUSED


def test_it_must_be_its_commands_only_option(copy):
    game = copy("generala")
    place = game.replace(
        "game.clp", "(verb roll))", "(verb roll)) (option (verb roll) (name cut) (type word))"
    )
    game.assert_fault(place, "must be its command's only one")


@pytest.mark.long
def test_a_menu_needs_a_text_for_its_options(copy):
    game = copy("generala")
    for language in ("en", "es"):
        game.replace(f"{language}.ftl", "item-roll =", "item-rol =")
    result = game.check()
    assert (result.exit_code, "item-roll" in result.stderr) == (1, True)
