"""From a pressed button's id to its handler. The id may be another release's, or another program's."""

import inspect
import re
from functools import cache
from typing import Any

import discord

from bot.chat.commands import table_buttons  # noqa: F401  (importing it declares its buttons)
from bot.chat.interaction import Interaction
from bot.chat.slash import BUTTONS, Handler
from bot.engine.codec import SYMBOL
from bot.host.refusal import Refused
from bot.screens.screen import Screen

NUMBER = re.compile("[0-9]{1,19}")
_signature = cache(inspect.signature)


def pressed_custom_id(event: discord.Interaction) -> str:
    """Of a button, of a modal, or of the button that a menu's chosen option stands for."""
    data: dict[str, Any] = dict(event.data or {})
    return str(next(iter(data.get("values") or ()), data.get("custom_id", "")))


def read_custom_id(text: str) -> tuple[Handler, list[int | str]]:
    """The arguments fit the handler's annotations. An id that fits no handler gets one that refuses."""
    name, *parts = text.split(":")
    handler = BUTTONS.get(name)
    args = [int(part) if NUMBER.fullmatch(part) else part for part in parts]
    if handler and all(map(_is_storable, args)) and _fits(handler, args):
        return handler, args
    return unknown, []


async def unknown(interaction: Interaction) -> Screen:
    raise Refused("outdated")


def _is_storable(value: int | str) -> bool:
    return value < 2**63 if isinstance(value, int) else bool(SYMBOL.fullmatch(value))


def _fits(handler: Handler, args: list[int | str]) -> bool:
    signature = _signature(handler)
    try:
        _, *bound = signature.bind(None, *args).arguments.items()
    except TypeError:
        return False
    for name, given in bound:
        values = given if isinstance(given, tuple) else [given]
        if not all(isinstance(value, signature.parameters[name].annotation) for value in values):
            return False
    return True
