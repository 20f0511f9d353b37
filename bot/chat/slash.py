"""Declaring slash commands and button actions. A handler takes a `Call` and returns a `Screen`.

Descriptions come from the catalogues: `/chips give` from `chips-give`, its `amount` from
`chips-give.amount`.
"""

import functools
import inspect
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeVar

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.chat.call import Call
from bot.chat.screen import Screen
from bot.texts import Texts

if TYPE_CHECKING:
    from bot.chat.client import Tapete

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[Screen]])
Suggest = Callable[[Call, str], Awaitable[list[str]]]

ACTIONS: dict[str, Callable[..., Awaitable[Screen]]] = {}


def described(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(Texts("en")(key), key=key)


def group(name: str, **options: Any) -> app_commands.Group:
    return app_commands.Group(name=name, description=described(f"{name}-commands"), **options)


def slash(
    parent: app_commands.Group | None, name: str, handler: Callable[..., Awaitable[Screen]], private: bool
) -> app_commands.Command[Any, ..., None]:
    key = f"{parent.name}-{name}" if parent else name

    @functools.wraps(handler)  # discord.py reads the options from the handler's signature
    async def callback(interaction: discord.Interaction["Tapete"], **options: object) -> None:
        await interaction.client.answer(interaction, key, lambda call: handler(call, **options), private)

    options = list(inspect.signature(handler).parameters)[1:]
    app_commands.describe(**{option: described(f"{key}.{option}") for option in options})(callback)
    return app_commands.Command(name=name, description=described(key), callback=callback)


def command(
    parent: app_commands.Group, name: str = "", private: bool = False, **suggestions: Suggest
) -> Callable[[Handler], Handler]:
    """`private` says how to defer, should the answer be slow. Other keywords name options to autocomplete."""

    def declare(handler: Handler) -> Handler:
        made = slash(parent, name or handler.__name__, handler, private)
        for option, suggest in suggestions.items():
            made.autocomplete(option)(_completer(suggest))
        parent.add_command(made)
        return handler

    return declare


def action(name: str) -> Callable[[Handler], Handler]:
    """Handles the buttons made with `custom_id(name, ...)`, and gets their other parts as arguments."""

    def declare(handler: Handler) -> Handler:
        ACTIONS[name] = handler
        return handler

    return declare


def game_commands(game: str) -> app_commands.Group:
    """A game's group, with its `rules` command."""
    commands = group(game)

    @command(commands, private=True)
    async def rules(call: Call) -> Screen:
        return Screen(call.t(f"{game}-rule-book"), call.t(f"{game}-title"), private=True)

    return commands


def _completer(suggest: Suggest) -> Any:
    async def complete(
        interaction: discord.Interaction["Tapete"], typed: str
    ) -> list[app_commands.Choice[str]]:
        # A pasted command may send a suggestion's name and not its value, so they are the same.
        found = await interaction.client.suggest(interaction, lambda call: suggest(call, typed))
        return [app_commands.Choice(name=each, value=each) for each in found]

    return complete


class Translator(app_commands.Translator):
    """Spanish descriptions and choices. Names stay, so that a command is typed alike in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        t = Texts(locale.value)
        if t.language == "en":
            return None
        if context.location is Location.choice_name and t.has(f"choice-{string.message}"):
            return t(f"choice-{string.message}")
        return t(string.extras["key"]) if "key" in string.extras else None
