"""The forms of a typed line that the prompt and a game's scenarios share."""

import re
from typing import Any, Protocol

from discord import Locale

# Any of Discord's, since a game may bring a language that the bot lacks. Most go by their first part too.
LOCALES = {name: each.value for each in Locale for name in (each.value, each.value.partition("-")[0])}
LOCALES |= {"en": "en-US", "es": "es-ES"}
TYPIST = re.compile(r"(?P<name>[^\s>/:\[]+)> *(?P<rest>.*)")
LABEL = re.compile(r"\[(?P<label>.+)\] *(?P<typed>.*)")
NEXT_LABEL = re.compile(r"\] *\[")
"""Between the options of a menu that takes several."""
SECONDS = re.compile(r"\d{1,8}(\.\d+)?|\.\d+")
# The terminal's bar beside an embed, and marks that only choose how a symbol is drawn.
UNSEEN = dict.fromkeys(map(ord, "▌\ufe0e\ufe0f\u20e3\u200b"))


class Mistake(Exception):
    """A line that cannot be acted on; its text says what would work."""


class Typist(Protocol):
    def mistake(self, key: str, **values: str | int) -> Mistake: ...

    def find_person(self, word: str) -> Any: ...

    def find_channel(self, word: str) -> Any: ...


def bare(text: str) -> str:
    """So that what was copied from a screen, or typed, equals what is on it."""
    return " ".join(text.translate(UNSEEN).split())


def names_button(typed: str, label: str) -> bool:
    """A price after the label may be left out, and so may capitals."""
    return bare(typed).casefold() in (bare(label).casefold(), bare(label).casefold().partition(" · ")[0])
