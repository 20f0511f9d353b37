"""Draws the chessboard's pictures from the shapes in tools/chess: `python -m tools.draw_chess`.

It needs the extra `faces`, and the bot never imports it. Discord shows a square about 20 pixels high, so the
men are told apart by their outlines. A shape has the class `body`, and a line inside it the class `mark`.
"""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

SHAPES = Path(__file__).with_name("chess")
FACES = Path(__file__).parents[1] / "rules/chess/faces"
SIZE, MOST_COLOURS = 96, 32

KINDS = ("king", "queen", "rook", "bishop", "knight", "pawn")
GROUNDS = {"light": "#dccba6", "dark": "#769663", "last": "#f0c419"}
CHECK, INK = "#ee4b40", "#17181c"
LABEL = "#82868f"  # it has no ground, so it must show on a light theme and on a dark one
# The fill of the body, and the colour of the marks.
COLOURS = {"white": ("#ffffff", INK), "black": (INK, "#c9ccd2")}


def picture(svg: str, style: str = "", ground: str | None = None) -> Image.Image:
    pen = "path, circle { stroke-linecap: round; stroke-linejoin: round }"
    png = resvg_py.svg_to_bytes(
        svg, background=ground, width=SIZE, height=SIZE, style_sheet=pen + style, skip_system_fonts=True
    )
    return Image.open(BytesIO(png)).quantize(MOST_COLOURS)


def in_a_square(shapes: str = "") -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">{shapes}</svg>'


def men() -> Iterator[tuple[str, Image.Image]]:
    for colour, (body, mark) in COLOURS.items():
        style = f""".body {{ fill: {body}; stroke: {INK}; stroke-width: 3 }}
                    .mark {{ fill: none; stroke: {mark}; stroke-width: 3 }}"""
        for kind in KINDS:
            svg = (SHAPES / f"{kind}.svg").read_text("utf-8")
            for name, ground in (GROUNDS | ({"check": CHECK} if kind == "king" else {})).items():
                yield f"{colour}-{kind}-on-{name}", picture(svg, style, ground)


def bare_squares() -> Iterator[tuple[str, Image.Image]]:
    for name, ground in GROUNDS.items():
        yield f"empty-on-{name}", picture(in_a_square(), ground=ground)


def edges() -> Iterator[tuple[str, Image.Image]]:
    style = f"path {{ fill: none; stroke: {LABEL}; stroke-width: 6 }}"
    yield "corner-on-edge", picture(in_a_square())
    for path in ElementTree.parse(SHAPES / "labels.svg").getroot():
        yield f"{path.get('id')}-on-edge", picture(in_a_square(f'<path d="{path.get("d")}"/>'), style)


if __name__ == "__main__":
    for name, drawn in (*men(), *bare_squares(), *edges()):
        drawn.save(FACES / f"{name}.png", optimize=True)
