"""`tapete new`"""

import pytest
from typer.testing import CliRunner

from bot.cli import app


def tapete(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def test_a_new_game_passes_its_check(tmp_path):
    assert "play it with /pig" in tapete("new", tmp_path / "games/pig").stdout
    assert tapete("check", tmp_path / "games/pig", "--actions=50").stdout.startswith(
        "pig: no fault in 5 scenarios"
    )
    assert "/pig open" in (tmp_path / "games/pig/tests/turns.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "like",
    [
        "reddog",
        *(
            pytest.param(each, marks=pytest.mark.long)
            for each in ("acey", "blackjack", "eights", "four", "holdem")
        ),
    ],
)
def test_a_copy_of_a_shipped_game_passes_its_scenarios(tmp_path, like):
    tapete("new", tmp_path / "mine", "--like", like)
    checked = tapete("check", tmp_path / "mine", "--scenarios")
    assert (checked.stderr, checked.exit_code) == ("", 0)
    assert " 0 scenarios" not in checked.stdout


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["My Game"], "lower-case letters"),
        (["chips"], "already has /chips"),
        (["tournament"], "already has /tournament"),
        (["acey"], "already has /acey"),
        (["mine", "--like", "eight"], "did you mean eights?"),
        (["mine", "--like", "raton"], "Python of its own"),
        (["taken"], "File exists"),
    ],
)
def test_what_cannot_be_written_gets_one_line_and_nothing_is_lost(
    tmp_path, monkeypatch, arguments, complaint
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken").mkdir()
    result = tapete("new", *arguments)
    [line] = result.stderr.splitlines()
    assert (result.exit_code, complaint in line) == (1, True)
    assert [each.name for each in tmp_path.rglob("*")] == ["taken"]
