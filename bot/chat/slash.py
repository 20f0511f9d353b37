"""Declaring slash commands and buttons. A handler takes an `Interaction` and returns an `Answer`.

Descriptions come from the catalogues: `/chips give` from `chips-give`, its `amount` from `chips-give.amount`.
"""

import functools
import inspect
import re
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from typing import Any, Protocol, TypeVar, cast

import discord
from discord import app_commands

from bot.chat.interaction import Answer, Interaction
from bot.engine.codec import SYMBOL
from bot.host.core import Refused
from bot.screens.screen import Screen, picked_together
from bot.texts import ENGLISH, OWN, Catalogue, Texts

Handler = Callable[..., Awaitable[Answer]]
Handle = Callable[[Interaction], Awaitable[Answer]]
Suggest = Callable[[Interaction, str], Awaitable[list[str]]]
Declared = TypeVar("Declared", bound=Handler)

BUTTONS: dict[str, Handler] = {}

NUMBER = re.compile("-?[0-9]{1,19}")
_signature = cache(inspect.signature)


class Answerer(Protocol):
    """The client, as far as a command needs it."""

    async def answer(self, event: discord.Interaction, name: str, handle: Handle, private: bool) -> None: ...

    async def suggest(
        self, event: discord.Interaction, find: Callable[[Interaction], Awaitable[list[str]]]
    ) -> list[str]: ...


def described(key: str, catalogue: Catalogue = OWN) -> app_commands.locale_str:
    """In a game's catalogue, a description may use the game's title as `$game`."""
    return app_commands.locale_str(_description(Texts(ENGLISH, catalogue), key), key=key, catalogue=catalogue)


def _translated(value: int | float | str, catalogue: Catalogue) -> app_commands.Choice[Any]:
    """A choice. In English it is named as it is typed."""
    name = app_commands.locale_str(str(value), key=f"choice-{value}", catalogue=catalogue)
    return app_commands.Choice(name=name, value=value)


def group(name: str, **options: Any) -> app_commands.Group:
    return app_commands.Group(name=name, description=described(f"{name}-commands"), **options)


def server_group(name: str, **options: Any) -> app_commands.Group:
    """One that works only in a server that has added the app."""
    contexts = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
    installs = app_commands.AppInstallationType(guild=True, user=False)
    return group(name, allowed_contexts=contexts, allowed_installs=installs, **options)


def slash(
    name: str,
    key: str,
    handler: Handler,
    private: bool,
    catalogue: Catalogue = OWN,
    metric: str = "",
    option_names: Mapping[str, str] | None = None,
    option_texts: Mapping[str, str] | None = None,
) -> app_commands.Command[Any, ..., None]:
    """`private` says how to defer, should the answer be slow.

    `option_names` renames parameters, and `option_texts` has the message for any that has its own.
    """

    @functools.wraps(handler)  # discord.py reads the options from the handler's signature
    async def callback(event: discord.Interaction, **options: object) -> None:
        handle = functools.partial(handler, **options)
        await cast(Answerer, event.client).answer(event, metric or key, handle, private)

    _, *parameters = inspect.signature(handler).parameters
    names = {parameter: (option_names or {}).get(parameter, parameter) for parameter in parameters}
    keys = {
        parameter: (option_texts or {}).get(parameter, f"{key}.{name}") for parameter, name in names.items()
    }
    descriptions = {parameter: described(text, catalogue) for parameter, text in keys.items()}
    app_commands.describe(**descriptions)(callback)
    app_commands.rename(**names)(callback)
    made = app_commands.Command[Any, ..., None](
        name=name, description=described(key, catalogue), callback=callback
    )
    for option in made.parameters:
        if choices := [_translated(each.value, catalogue) for each in option.choices]:
            app_commands.choices(**{option.name: choices})(made)
    return made


def command(
    parent: app_commands.Group, name: str = "", private: bool = False, **suggestions: Suggest
) -> Callable[[Declared], Declared]:
    """Other keywords name options to autocomplete."""

    def declare(handler: Declared) -> Declared:
        typed = name or handler.__name__
        made = slash(typed, f"{parent.name}-{typed}", handler, private)
        for option, suggest in suggestions.items():
            made.autocomplete(option)(completer(suggest))
        parent.add_command(made)
        return handler

    return declare


def button(name: str) -> Callable[[Declared], Declared]:
    """Handles the buttons made with `custom_id(name, ...)`, and gets their other parts as arguments."""

    def declare(handler: Declared) -> Declared:
        BUTTONS[name] = handler
        return handler

    return declare


def completer(suggest: Suggest) -> Any:
    async def complete(event: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        # A pasted command may send a suggestion's name and not its value, so they are the same.
        found = await cast(Answerer, event.client).suggest(event, lambda each: suggest(each, typed))
        return [app_commands.Choice(name=each, value=each) for each in found]

    return complete


def _description(t: Texts, key: str) -> str:
    return t(key, game=t("title")) if t.has("title") else t(key)


class Translator(app_commands.Translator):
    """Descriptions and choices. Names stay, so that a command is typed alike in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "key" not in string.extras:
            return None
        t, key = Texts(locale.value, string.extras["catalogue"]), string.extras["key"]
        return _description(t, key) if t.language != ENGLISH and t.has(key.partition(".")[0]) else None


def pressed_custom_id(event: discord.Interaction) -> str:
    """Of a button, of a modal, or of the button that a menu's chosen options stand for."""
    data: dict[str, Any] = dict(event.data or {})
    return picked_together(data.get("values") or [data.get("custom_id", "")])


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
    return abs(value) < 2**63 if isinstance(value, int) else bool(SYMBOL.fullmatch(value))


def _fits(handler: Handler, args: list[int | str]) -> bool:
    signature = _signature(handler)
    try:
        _, *bound = signature.bind(None, *args).arguments.items()
    except TypeError:
        return False
    for name, given in bound:
        if isinstance(given, int) and given < 0:  # only a game's own arguments may be negative
            return False
        values = given if isinstance(given, tuple) else [given]
        if not all(isinstance(value, signature.parameters[name].annotation) for value in values):
            return False
    return True
