"""The faces of cards, dice and pieces: uploaded as the application's emoji, and put into messages.

A screen reader says an emoji's name aloud.
"""

import asyncio
import logging
import re
from asyncio import sleep
from collections.abc import Iterable
from pathlib import Path

import aiohttp
import discord

from bot.match.game import Game
from bot.screens.cards import FACE_DOWN, RANKS, SUITS, faces
from bot.screens.screen import Pictured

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
CARDS: Pictured = {faces([card]): [[name]] for card, name in NAMES.items()}


def pictures_for(games: Iterable[Game]) -> dict[str, Path]:
    """By the name of its emoji, each card's and then each of the games' own."""
    cards = {name: PICTURES / f"{name}.png" for name in NAMES.values()}
    return cards | {name: file for game in games for name, file in game.faces.items()}


class Faces:
    def __init__(self) -> None:
        self._markup: dict[str, str] = {}  # by name, for the emoji that Discord is known to have
        self._pictures = dict[str, Path]()
        self._uploading: asyncio.Task[None] | None = None

    def start(self, client: discord.Client, games: Iterable[Game]) -> None:
        """Returns at once. The client must have logged in."""
        self._pictures = pictures_for(games)
        self._uploading = asyncio.create_task(self._upload_patiently(client), name="card faces")

    async def stop(self) -> None:
        if self._uploading:
            self._uploading.cancel()
            await asyncio.wait([self._uploading])

    @property
    def missing(self) -> list[str]:
        """The names of those that Discord is not known to have."""
        return [name for name in self._pictures if name not in self._markup]

    def put_in(self, text: str, most_characters: int, own: Pictured) -> str:
        """Code stays as it is if its emoji are not all there yet, or once the text has no room for more."""
        if not self._markup or "`" not in text:
            return text
        pictured = {**CARDS, **own} if own else CARDS
        spare_nodes = MOST_NODES - _nodes_besides(pictured, text)
        spare_characters = most_characters - len(text)
        pieces, position = [], 0
        for code in CODE.finditer(text):
            rows = pictured.get(code[0], ())
            names = [name for row in rows for name in row]
            if not (names and all(name in self._markup for name in names)):
                continue
            markup = "\n".join("".join(self._markup[name] for name in row) for row in rows)
            spare_nodes -= len(names)
            spare_characters -= len(markup) - len(code[0])
            if spare_nodes < 0 or spare_characters < 0:
                break
            pieces += [text[position : code.start()], markup]
            position = code.end()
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
                    len(self.missing),
                )
                return

    async def _upload_missing(self, client: discord.Client) -> None:
        await self._read_list(client)
        while missing := self.missing:
            name = missing[0]
            picture = self._pictures[name].read_bytes()
            try:
                self._markup[name] = str(await client.create_application_emoji(name=name, image=picture))
            except discord.HTTPException as refusal:
                if refusal.status == 400:  # as when another process has just taken the name
                    await self._read_list(client)
                if name not in self._markup:
                    raise

    async def _read_list(self, client: discord.Client) -> None:
        self._markup |= {emoji.name: str(emoji) for emoji in await client.fetch_application_emojis()}


def _nodes_besides(pictured: Pictured, text: str) -> int:
    code = [found[0] for found in CODE.finditer(text) if found[1] and found[0] not in pictured]
    return len(code) + len(OTHER_NODE.findall(CODE.sub(" ", text)))
