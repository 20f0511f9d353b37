"""Draws Generala's dice: `python -m tools.draw_dice`. It needs Pillow, and the bot never imports it.

An emoji may be only 18 pixels high, so the pips are as large as they can be without running together.
"""

from PIL import Image, ImageDraw

from bot import shipped
from tools.draw_faces import EDGE, FINER, INKS, PAPER, SIZE

FACES = shipped("rules") / "generala" / "faces"
CORNER, RIM = 24, 5
PIP, LONE_PIP, APART = 13, 20, 35
# The places of the pips, in a square of three by three that is numbered from 0 at the top left.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def die(number: int) -> Image.Image:
    image = Image.new("RGBA", (SIZE * FINER, SIZE * FINER))
    draw = ImageDraw.Draw(image)
    # Without its rim, a light theme would swallow the die.
    draw.rounded_rectangle((0, 0, *image.size), CORNER * FINER, PAPER, EDGE, RIM * FINER)
    radius, ink = (LONE_PIP, INKS["hearts"]) if number == 1 else (PIP, INKS["spades"])
    for place in PIPS[number]:
        row, column = divmod(int(place), 3)
        centre = [(SIZE / 2 + APART * (each - 1)) * FINER for each in (column, row)]
        draw.circle(centre, radius * FINER, ink)
    return image.reduce(FINER)


def pictures() -> dict[str, Image.Image]:
    return {f"die-{number}": die(number) for number in PIPS}


if __name__ == "__main__":
    for name, picture in pictures().items():
        picture.save(FACES / f"{name}.png", optimize=True)
