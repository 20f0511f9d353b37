"""Mouse and Cats: what a scenario cannot say, since it follows the hints or measures the board."""

import re

import pytest

from bot.check.trial import Trial


@pytest.fixture
def trial(games):
    with Trial(games["raton"]) as trial:
        yield trial


def send(trial, command, **options):
    return trial.send(trial.person("Ana"), f"raton {command}", options).screen


def hint(trial):
    """Its from and to, and in how many moves it wins."""
    text = send(trial, "hint").text
    move = [int(row + column) for row, column in re.findall(r"(\d)\s(\d)", text)]
    return *move, 1 if "wins at once" in text else int(re.search(r"wins in (\d+)", text)[1])


def cats_on(screen):
    rows = [line.partition("\u20e3")[2] for line in screen.text.splitlines() if line[:1].isdigit()]
    return {
        10 * row + column: token
        for row, tokens in enumerate(rows, start=1)
        for column, token in enumerate(tokens, start=1)
        if token in "🐱🐯🦁🐈"
    }


@pytest.mark.parametrize("level", ["kitten", "classic", "perfect"])
def test_cats_that_follow_the_hints_win_as_promised_and_each_keeps_its_face(trial, level):
    screen = send(trial, "start", side="cats", level=level, column=8)
    faces, (*_, promised) = {81: "🐱", 83: "🐯", 85: "🦁", 87: "🐈"}, hint(trial)
    while "The cats win" not in screen.text:
        start, target, moves = hint(trial)
        assert 0 < moves <= promised
        label = [faces[start], *str(target)]
        [button] = [each for each in screen.buttons if each.label.split() == label]
        screen, promised = trial.press(trial.person("Ana"), button.custom_id).screen, moves - 1
        faces[target] = faces.pop(start)
        assert cats_on(screen) == faces


@pytest.mark.parametrize(
    ("style", "width", "mouse", "mark"), [("text", 26, " M", " *"), ("art", 43, "(. .)", "***")]
)
def test_a_style_of_board_fits_its_width(trial, style, width, mouse, mark):
    send(trial, "board", style=style)
    lines = send(trial, "move", to="2 3").text.split("```")[1].strip("\n").splitlines()
    assert max(map(len, lines)) <= width
    assert lines[0].split() == list("12345678")
    assert [line[0] for line in lines if line[0].isdigit()] == list("12345678")
    assert [line[0] for line in lines if mouse in line] == ["2"]
    assert "".join(lines).count(mark) == 4
