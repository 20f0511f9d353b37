"""The committed pictures of the cards."""

import subprocess
import sys
from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from bot.chat.send.faces import NAMES, PICTURES
from bot.screens.cards import card_name
from bot.texts import Texts
from tests.support.process import environment
from tools.draw_faces import pictures


def committed(name):
    with Image.open(PICTURES / f"{name}.png") as picture:
        return picture.convert("RGBA")


def pixels_that_differ(one, other):
    """Plainly, that is: versions of Pillow may round an edge differently."""
    difference = np.asarray(one.convert("RGBa"), int) - np.asarray(other.convert("RGBa"), int)
    return np.count_nonzero(abs(difference).max(axis=2) > 80)


def test_the_pictures_are_what_the_script_draws():
    drawn = pictures()
    assert set(drawn) == set(NAMES.values()) == {path.stem for path in PICTURES.iterdir()}
    assert [name for name in drawn if pixels_that_differ(drawn[name], committed(name)) > 10] == []


def test_any_two_cards_differ_at_the_size_of_an_emoji_even_without_colour():
    small = {name: committed(name).resize((22, 22)).convert("L") for name in NAMES.values()}
    inked = {name: np.asarray(picture) < 185 for name, picture in small.items()}
    apart = {pair: np.count_nonzero(inked[pair[0]] != inked[pair[1]]) for pair in combinations(inked, 2)}
    assert {pair: pixels for pair, pixels in apart.items() if pixels < 8} == {}


def test_a_name_says_which_card_it_is():
    digits = dict(enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 2))
    for card in range(1, 53):
        rank, _, suit = card_name(card, Texts("en")).lower().split()
        assert NAMES[card] == f"{digits[int(rank)] if rank.isdigit() else rank}_of_{suit}"


@pytest.mark.long
def test_the_bot_runs_without_pillow():
    script = "import sys; sys.modules['PIL'] = None; import bot.cli.serving, bot.chat.send.faces"
    subprocess.run([sys.executable, "-c", script], env=environment(), check=True)
