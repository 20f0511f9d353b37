"""Draws the pictures: `python -m tools.draw_faces`. It needs Pillow, and the bot never imports it.

Discord shows an emoji 22 pixels high, so a face is one rank and one suit, each as large as will fit.
Shapes are written as in SVG: M starts a stroke, L draws a line, and C a Bézier curve.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from PIL import Image, ImageDraw

from bot.chat.send.faces import BACK, PICTURES, face_name

Point = tuple[float, float]

SIZE = 128
FINER = 4  # Pillow draws jagged edges, so it draws this much larger and the picture is then shrunk
CARD = (6, 0, 122, 128)
PAPER, EDGE, FELT, GOLD = "#ffffff", "#767c88", "#17603f", "#f0cf7a"
# Four colours, because at this size a colour is seen sooner than a shape.
INKS = {"clubs": "#0b7a3b", "diamonds": "#dd5800", "hearts": "#cc0a33", "spades": "#15171c"}

# The paths of a round pen, about x = 0 and from y = 0 to 46.
PEN, RANK_SCALE, SUIT_SCALE = 12, 1.14, 0.92
RANK_STROKES = {
    "A": "M -17 46 L 0 0 L 17 46 M -12 34 L 12 34",
    "2": "M -15 9 C -10 -4 16 -4 16 13 C 16 24 0 32 -16 46 L 17 46",
    "3": "M -14 4 C -4 -4 15 -1 15 11 C 15 19 7 22 -2 22 C 9 22 17 25 17 34 C 17 48 -6 50 -16 41",
    "4": "M 10 46 L 10 0 L -18 32 L 19 32",
    "5": "M 14 0 L -12 0 L -14 21 C -2 14 17 17 17 32 C 17 48 -5 50 -16 41",
    "6": "M 6 0 C -4 8 -16 20 -16 32 C -16 52 16 52 16 32 C 16 16 -6 13 -14 25",
    "7": "M -17 0 L 17 0 L -6 46",
    "8": "M 0 22 C -19 19 -19 -1 0 -1 C 19 -1 19 19 0 22 C -23 24 -23 47 0 47 C 23 47 23 24 0 22",
    "9": "M -6 46 C 4 38 16 26 16 14 C 16 -6 -16 -6 -16 14 C -16 30 6 33 14 21",
    "10": "M -18 6 L -9 0 L -9 41 M 23 0 C 3 0 3 41 23 41 C 43 41 43 0 23 0",
    "J": "M -4 0 L 12 0 L 12 31 C 12 50 -13 51 -16 35",
    "Q": "M 2 0 C -25 0 -25 43 2 43 C 29 43 29 0 2 0 M 5 28 L 25 43",
    "K": "M -15 0 L -15 46 M 15 0 L -15 28 M -4 19 L 16 46",
}
# The right half of each suit, about its middle. The left half is its mirror image.
SUIT_HALVES = {
    "clubs": (
        "M 0 -27 C 14 -27 17 -11 6 -4 L 8 -2 C 18 -12 32 -4 32 6 C 32 21 12 24 3 10 C 3 18 6 23 11 27 L 0 27"
    ),
    "diamonds": "M 0 -31 C 8 -19 16 -9 26 -1 C 16 7 8 17 0 29",
    "hearts": "M 0 -13 C 6 -32 30 -28 30 -9 C 30 5 12 14 0 27",
    "spades": "M 0 -28 C 9 -15 28 -7 28 7 C 28 20 11 23 3 13 C 4 19 6 23 11 27 L 0 27",
}


def traced(path: str) -> Iterator[list[Point]]:
    """Each stroke, as points close enough together for lines between them to look curved."""
    for stroke in path.split("M")[1:]:
        start, *segments = map(_points, re.split("[LC]", stroke))
        points = start
        for segment in segments:
            controls = [points[-1], *segment]
            points += [_along(controls, step / 40) for step in range(1, 41)]
        yield points


def _points(numbers: str) -> list[Point]:
    values = list(map(float, numbers.split()))
    return list(zip(values[::2], values[1::2], strict=True))


def _along(controls: list[Point], share: float) -> Point:
    """De Casteljau's construction, which for two points is a straight line."""
    while len(controls) > 1:
        controls = [
            (x + (to_x - x) * share, y + (to_y - y) * share) for (x, y), (to_x, to_y) in pairwise(controls)
        ]
    return controls[0]


def _placed(point: Point, origin: Point, scale: float) -> Point:
    return (origin[0] + point[0] * scale) * FINER, (origin[1] + point[1] * scale) * FINER


class Card:
    """A blank card to draw on."""

    def __init__(self) -> None:
        self._image = Image.new("RGBA", (SIZE * FINER, SIZE * FINER))
        self._draw = ImageDraw.Draw(self._image)
        self.panel(0, EDGE)  # or a light theme would swallow the card
        self.panel(3, PAPER)

    def panel(self, inset: int, colour: str) -> None:
        left, top, right, bottom = CARD
        box = [edge * FINER for edge in (left + inset, top + inset, right - inset, bottom - inset)]
        self._draw.rounded_rectangle(box, (17 - inset) * FINER, colour)

    def write(self, path: str, at: Point, colour: str) -> None:
        for stroke in traced(path):
            for point in stroke:
                self._draw.circle(_placed(point, at, RANK_SCALE), PEN * FINER / 2, colour)

    def fill(self, half: str, at: Point, colour: str, scale: float) -> None:
        [right] = traced(half)
        outline = right + [(-x, y) for x, y in reversed(right)]
        self._draw.polygon([_placed(point, at, scale) for point in outline], colour)

    def picture(self) -> Image.Image:
        return self._image.reduce(FINER)


def face(rank: str, suit: str) -> Image.Image:
    card = Card()
    card.write(RANK_STROKES[rank], (41, 15), INKS[suit])
    card.fill(SUIT_HALVES[suit], (86, 96), INKS[suit], SUIT_SCALE)
    return card.picture()


def back() -> Image.Image:
    card = Card()
    card.panel(9, FELT)
    for scale, colour in ((1.5, GOLD), (1.05, FELT), (0.55, GOLD)):
        card.fill(SUIT_HALVES["diamonds"], (64, 64 + scale), colour, scale)
    return card.picture()


def pictures() -> dict[str, Image.Image]:
    faces = {face_name(rank, suit): face(rank, suit) for suit in INKS for rank in RANK_STROKES}
    return faces | {BACK: back()}


if __name__ == "__main__":
    for name, picture in pictures().items():
        picture.save(PICTURES / f"{name}.png", optimize=True)
