"""Draws Generala's dice: `python -m tools.draw_dice`. It needs Pillow, and the bot never imports it.

An emoji may be only 18 pixels high, so the pips are as large as they can be without running together.
"""

from PIL import Image, ImageDraw

from bot import shipped

FACES = shipped("rules") / "generala" / "faces"
SIZE, CORNER, RIM = 128, 24, 5
FINER = 4  # Pillow draws jagged edges, so it draws this much larger and the picture is then shrunk
PAPER, EDGE, RED, BLACK = "#ffffff", "#767c88", "#cc0a33", "#15171c"
PIP, LONE_PIP, APART = 13, 20, 35
# The places of the pips, in a square of three by three that is numbered from 0 at the top left.
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def die(number: int) -> Image.Image:
    image = Image.new("RGBA", (SIZE * FINER, SIZE * FINER))
    draw = ImageDraw.Draw(image)
    # Without its rim, a light theme would swallow the die.
    draw.rounded_rectangle((0, 0, *image.size), CORNER * FINER, PAPER, EDGE, RIM * FINER)
    radius, ink = (LONE_PIP, RED) if number == 1 else (PIP, BLACK)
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
