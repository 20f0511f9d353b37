"""History in every kind of game. What each game tells is in its scenarios."""

import shutil
from dataclasses import replace

import pytest

from bot import shipped
from bot.check.trial import Trial
from bot.games import load_folder
from bot.host.tables import history


async def test_a_finished_game_is_gone_through_position_by_position_in_one_private_message(
    club, ana, ben, cy
):
    await ben.press(await ana("four challenge"), "Accept")
    for turn, column in enumerate((1, 2, 1, 2, 1, 2, 1)):
        table = await (ana, ben)[turn % 2]("four drop", column=column)
    first = await cy.press(table, "History")
    assert first.private
    assert "1 of 8" in first
    assert ("Four in a line wins." in first, "Tap a column" in first) == (True, False)
    assert set(first.buttons) == {"▶", "End"}
    second = await cy.press(first, "▶")
    assert second.message.id == first.message.id
    assert (first.text.count("🟦"), second.text.count("🟦")) == (0, 1)
    assert "Ana wins" in await cy.press(second, "End")
    assert club.table().message.id == table.message.id


async def test_an_erased_player_is_not_named(club, stack, ana, ben):
    stack("4c Qd 9h")
    await ben("reddog bet", amount="25")
    await club.wait(60)
    assert "Ben wins 25" in await ana("reddog history")
    await ben.press(await ben("privacy forget"), "Erase everything")
    assert "Former player wins 25" in await ana("reddog history")


async def test_another_servers_table_cannot_be_read(club, ana):
    await ana("reddog bet", amount="25")
    fair = (await ana("reddog history")).button("🔒 Fair?")
    stranger = club.elsewhere(ana)
    carrier = await stranger("chips history")
    carrier.buttons["History"] = fair.replace("fairness", "past")
    assert (await stranger.press_late(carrier, "History")).refuses("no longer on record")


def test_games_are_counted_back_where_there_are_no_decks_and_a_private_one_is_its_players_alone(games):
    with Trial(games["raton"]) as trial:
        ana, ben = trial.person("Ana"), trial.person("Ben")
        for person in (ana, ben):
            trial.send(person, "raton start", {})
            trial.send(person, "raton resign", {})
        trial.send(ana, "raton puzzle", {})
        puzzle = trial.drawn[-1].table_id

        def told(person, **options):
            return trial.send(person, "raton history", options).screen

        assert "Ben" in told(ben).text
        assert "Ana" in told(ben, hand=2).text
        assert [button.label for button in told(ben).buttons][-1] == "Earlier"
        assert "no such hand or game" in told(ben, hand=3).text
        assert trial.press(ben, f"past:raton:{puzzle}").refusal
        assert not trial.press(ana, f"past:raton:{puzzle}").refusal


def test_a_long_story_has_pages_and_one_that_is_too_long_says_so(games, monkeypatch):
    with Trial(games["eights"]) as trial:
        ana = trial.person("Ana")
        trial.send(ana, "eights open", {"computers": 1})
        for verb in ("deal", *("draw", "pass") * 3):
            trial.send(ana, f"eights {verb}", {})
        first = trial.send(ana, "eights history", {}).screen
        [onward] = [each for each in first.buttons if each.label == "▶"]
        second = trial.press(ana, onward.custom_id).screen
        assert (first.text + second.text).count("passes.") >= 3
        assert "🪑" in first.text
        assert "🪑" not in second.text
        monkeypatch.setattr(history, "MOST_STEPS", 2)
        shortened = trial.send(ana, "eights history", {}).screen.text
        assert "too long" in shortened
        assert "🪑" not in shortened


def test_what_other_rules_told_is_not_drawn_with_todays_texts(games):
    with Trial(games["reddog"]) as trial:
        ana = trial.person("Ana")
        trial.send(ana, "reddog bet", {"amount": "10"})
        trial.host.games["reddog"] = replace(trial.game, version=trial.game.version + 1)
        assert "no longer on record" in trial.send(ana, "reddog history", {}).screen.text


@pytest.mark.parametrize(
    ("names", "has_it"), [(["past"], True), (["history"], False), ([f"c{n}" for n in range(19)], False)]
)
def test_an_outside_game_keeps_its_own_history_and_needs_no_room_for_ours(tmp_path, names, has_it):
    folder = shutil.copytree(shipped("rules") / "reddog", tmp_path / "dog")
    with (folder / "game.clp").open("a") as declarations, (folder / "en.ftl").open("a") as texts:
        declarations.write(f"(deffacts more {' '.join(f'(command (verb {name}))' for name in names)})")
        texts.writelines(f"\ncommand-{name} = Its own" for name in names)
    with Trial(load_folder(folder)) as trial:
        is_ours = (
            "hand" in trial.commands["dog history"].parameters if "dog history" in trial.commands else False
        )
        assert is_ours == has_it
        assert all(f"dog {name}" in trial.commands for name in names)


async def test_the_history_of_a_game_that_an_admin_closed_says_so(club, ana, ben):
    await ana("eights open")
    await ben("eights join")
    await ana("eights deal")
    assert "was closed" not in await ben("eights history")
    await ana("house close")
    assert "The table was closed at this point." in await ben("eights history")
