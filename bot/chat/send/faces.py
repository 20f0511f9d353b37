"""The cards' faces: our own drawings, uploaded as the application's emoji and put into messages.

A screen reader says an emoji's name aloud.
"""

import asyncio
import logging
import re
from asyncio import sleep
from pathlib import Path

import aiohttp
import discord

from bot.screens.cards import FACE_DOWN, RANKS, SUITS, faces

NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES = dict(zip(RANKS, ("ace", *NUMBERS, "jack", "queen", "king"), strict=True))
BACK = "face_down_card"
PICTURES = Path(__file__).with_name("pictures")

log = logging.getLogger(__name__)

OUTAGE_SECONDS: float = 600
MOST_NODES = 199  # Discord is reported to draw no more emoji and other markup than this in one text
# Escapes and code blocks are matched too, so that what looks like a card in them is passed over.
CODE = re.compile(r"\\.|(`+).+?\1", re.DOTALL)
# Errs towards too many: a span's two ends count as two, and any symbol counts as an emoji.
OTHER_NODE = re.compile(r"[*_~|]+|<[^<>\s][^<>]*>|\]\(|^(?:-?#|>|- )|[\u2000-\U0010ffff]", re.MULTILINE)


def face_name(rank: str, suit: str) -> str:
    return f"{RANK_NAMES[rank]}_of_{suit}"


# By the cards' numbers.
NAMES = {FACE_DOWN: BACK} | dict(enumerate((face_name(rank, suit) for suit in SUITS for rank in RANKS), 1))
NAME_BY_CODE = {faces([card]): name for card, name in NAMES.items()}


class Faces:
    def __init__(self) -> None:
        self._markup: dict[str, str] = {}  # by name, for the emoji that Discord is known to have
        self._uploading: asyncio.Task[None] | None = None

    def start(self, client: discord.Client) -> None:
        """Returns at once. The client must have logged in."""
        self._uploading = asyncio.create_task(self._upload_patiently(client), name="card faces")

    async def stop(self) -> None:
        if self._uploading:
            self._uploading.cancel()
            await asyncio.wait([self._uploading])

    def put_in(self, text: str, most_characters: int) -> str:
        """A card stays as text if its emoji is not there yet, or once the text has no room for more."""
        cards = [found for found in CODE.finditer(text) if NAME_BY_CODE.get(found[0]) in self._markup]
        if not cards:
            return text
        spare_nodes = max(0, MOST_NODES - _nodes_besides_cards(text))
        spare_characters = most_characters - len(text)
        pieces, position = [], 0
        for card in cards[:spare_nodes]:
            markup = self._markup[NAME_BY_CODE[card[0]]]
            spare_characters -= len(markup) - len(card[0])
            if spare_characters < 0:
                break
            pieces += [text[position : card.start()], markup]
            position = card.end()
        return "".join(pieces) + text[position:]

    async def _upload_patiently(self, client: discord.Client) -> None:
        """Each try starts from Discord's list, since an upload whose answer was lost may have worked."""
        while True:
            try:
                await self._upload_missing(client)
                return
            except (discord.DiscordServerError, aiohttp.ClientError, OSError):
                log.info("the upload of card faces goes on in %d seconds", OUTAGE_SECONDS)
                await sleep(OUTAGE_SECONDS)
            except discord.HTTPException as refusal:
                log.warning(
                    "Discord refused the card faces (%s), so %d of them are shown as text: in the portal, "
                    "under Emojis, see that the application has room for them, then restart the bot",
                    refusal,
                    len(self._missing()),
                )
                return

    async def _upload_missing(self, client: discord.Client) -> None:
        await self._read_list(client)
        while missing := self._missing():
            name = missing[0]
            picture = (PICTURES / f"{name}.png").read_bytes()
            try:
                self._markup[name] = str(await client.create_application_emoji(name=name, image=picture))
            except discord.HTTPException as refusal:
                if refusal.status == 400:  # as when another process has just taken the name
                    await self._read_list(client)
                if name not in self._markup:
                    raise

    async def _read_list(self, client: discord.Client) -> None:
        self._markup |= {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}

    def _missing(self) -> list[str]:
        return [name for name in NAMES.values() if name not in self._markup]


def _nodes_besides_cards(text: str) -> int:
    code = [found[0] for found in CODE.finditer(text) if found[1] and found[0] not in NAME_BY_CODE]
    return len(code) + len(OTHER_NODE.findall(CODE.sub(" ", text)))
