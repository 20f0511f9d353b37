"""The committed pictures of the dice, and their place on a table."""

import re

import numpy as np
from PIL import Image, ImageDraw

from tests.chat.test_face_pictures import pixels_that_differ
from tools.draw_dice import FACES, pictures


def committed(name):
    with Image.open(FACES / f"{name}.png") as picture:
        return picture.convert("RGBA")


def test_the_pictures_are_what_the_script_draws():
    drawn = pictures()
    assert set(drawn) == {path.stem for path in FACES.iterdir()}
    assert [name for name in drawn if pixels_that_differ(drawn[name], committed(name)) > 10] == []


def test_each_die_shows_its_number_of_separate_pips_at_18_pixels():
    for number in range(1, 7):
        small = Image.alpha_composite(
            Image.new("RGBA", (18, 18), "white"), committed(f"die-{number}").resize((18, 18))
        )
        inked, pips = small.convert("L").point(lambda shade: 255 * (shade < 110)), 0
        while len(found := np.argwhere(np.asarray(inked))):
            ImageDraw.floodfill(inked, tuple(map(int, found[0][::-1])), 0)
            pips += 1
        assert pips == number


async def test_the_table_draws_the_dice_as_emoji_once_discord_has_them(club, ana):
    await club.restart(card_faces=True)
    await ana("generala open")
    await ana("generala deal")
    for answer in (await ana("generala roll"), await ana("generala history")):
        assert len(re.findall(r"<:generala_die_[1-6]:\d+>", answer.raw)) == 5
