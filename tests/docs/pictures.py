"""Draws every screen in simcord's browser preview, and holds tables to their heights on a phone.

Run it with `pytest -n0 -s tests/docs/pictures.py`. It needs `simcord[screenshot]` and Chromium. It renews the
manual's pictures and prints each height. PICTURES names a folder for every screen, at desktop width too.
"""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import async_playwright
from simcord.backend.cdn import CDN_BASE

from bot.chat.send.faces import pictures_for
from tests.docs import chess_scenes, generala_scenes, organiser_scenes, scenes, werewolf_scenes

MANUAL = Path(__file__).parents[2] / "docs/pictures"
FOLDER = os.environ.get("PICTURES")
SCENES = [
    *scenes.ALL,
    generala_scenes.generala,
    *werewolf_scenes.ALL,
    *chess_scenes.ALL,
    *organiser_scenes.ALL,
]
PHONE, DESKTOP = 360, 900
HAS_CAUGHT_UP = "revision => window.simcordPreview?.ready && simcordPreview.publishedRevision > revision"


@pytest.fixture
async def page():
    """One for a whole scene: the preview's own screenshots load its fonts anew each time."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        yield await browser.new_page(viewport={"width": 1600, "height": 1400})
        await browser.close()


async def card_faces(club):
    await club.restart(card_faces=True)
    files = pictures_for(club.host.games.values())
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": (f"{emoji.name}.png", files[emoji.name].read_bytes())
        for emoji in await club.env.bot.fetch_application_emojis()
    }


@pytest.mark.parametrize("width", [PHONE, DESKTOP] if FOLDER else [PHONE])
@pytest.mark.parametrize("locale", ["en-US", "es-ES"])
@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
async def test_draw(page, club, stack, tmp_path, scene, locale, width):
    club.env.backend.bot_user.name = "Tapete"
    club.locale = club.server_locale = locale
    club.clock.now = int(club.env.now().timestamp())
    looks = {"layout": "channel", "display": "fixed", "width": width, "height": 1100, "locale": locale}
    faces, too_tall = await card_faces(club), {}
    async with club.env.preview(club.general, viewers=[club.ana.actor], assets=faces, **looks) as preview:
        await page.goto(preview.url)
        await page.wait_for_function(HAS_CAUGHT_UP, arg=-1, timeout=120_000)
        async for shot in scene(club, stack):
            revision = await page.evaluate("simcordPreview.publishedRevision")
            await preview.refresh()
            await page.wait_for_function(HAS_CAUGHT_UP, arg=revision, timeout=120_000)
            path = Path(FOLDER or tmp_path, f"{shot.name}-{locale[:2]}-{width}.png")
            await page.locator(f'.channel-message[data-message-id="{shot.answer.message.id}"]').screenshot(
                path=path
            )
            height = Image.open(path).height
            print(f"\n{path.stem}: {height} px", end="")
            if width == PHONE and shot.tallest and height > shot.tallest:
                too_tall[shot.name] = height
            if width == PHONE and shot.in_the_manual and locale == "en-US":
                shutil.copy(path, MANUAL / f"{shot.name}.png")
            club.clock.now = int(club.env.now().timestamp())  # or the next countdown would be in the past
    assert too_tall == {}
