"""Draws the application's icon: `python -m tools.draw_icon`. It needs Pillow, and the bot never imports it.

Discord crops it to a circle that may be 32 pixels wide, so it is one card and one die on the felt.
"""

from PIL import Image, ImageDraw

from bot.cli.application import ICON
from tools.draw_dice import BLACK
from tools.draw_faces import FELT, GOLD, INKS, PAPER, SUIT_HALVES, traced

SIZE = 512
FINER = 2  # Pillow draws jagged edges, so it draws this much larger and the picture is then shrunk
RING, RING_WIDTH = 236, 10
CARD, CARD_CORNER, HEART_SCALE = (200, 276), 24, 2.3
DIE, DIE_CORNER, DIE_RIM, PIP, APART = 170, 36, 8, 16, 41


def card() -> Image.Image:
    image = Image.new("RGBA", (CARD[0] * FINER, CARD[1] * FINER))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, *image.size), CARD_CORNER * FINER, PAPER)
    [right] = traced(SUIT_HALVES["hearts"])
    outline = right + [(-x, y) for x, y in reversed(right)]
    scale = HEART_SCALE * FINER
    draw.polygon(
        [(image.width / 2 + x * scale, image.height / 2 + y * scale) for x, y in outline], INKS["hearts"]
    )
    return image


def die() -> Image.Image:
    image = Image.new("RGBA", (DIE * FINER, DIE * FINER))
    draw = ImageDraw.Draw(image)
    # Its rim of felt parts it from the card beneath.
    draw.rounded_rectangle((0, 0, *image.size), DIE_CORNER * FINER, GOLD, FELT, DIE_RIM * FINER)
    for place in ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)):
        draw.circle([(DIE / 2 + APART * each) * FINER for each in place], PIP * FINER, BLACK)
    return image


def lay(table: Image.Image, piece: Image.Image, centre: tuple[int, int], degrees: int) -> None:
    turned = piece.rotate(degrees, Image.Resampling.BICUBIC, expand=True)
    corner = centre[0] * FINER - turned.width // 2, centre[1] * FINER - turned.height // 2
    table.alpha_composite(turned, corner)


def picture() -> Image.Image:
    table = Image.new("RGBA", (SIZE * FINER, SIZE * FINER), FELT)
    middle = SIZE * FINER / 2
    ImageDraw.Draw(table).circle((middle, middle), RING * FINER, outline=GOLD, width=RING_WIDTH * FINER)
    lay(table, card(), (212, 238), 12)
    lay(table, die(), (338, 322), -14)
    return table.reduce(FINER).convert("RGB")


if __name__ == "__main__":
    picture().save(ICON, optimize=True)
