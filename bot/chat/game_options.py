"""A game's declared options: their form on Discord, reading what was typed, and suggesting what is legal."""

import re
from typing import Any, Literal

import discord
from discord.app_commands import Range

from bot.chat.interaction import Interaction
from bot.chat.typed_moves import cards_begun_by, parse_card, parse_move
from bot.host.amount import parse_amount
from bot.host.refusal import Refused
from bot.host.request import Argument
from bot.limits import MOST_IN_A_COMMAND
from bot.match.game import FROM, Option
from bot.match.view import View
from bot.screens.cards import symbol
from bot.screens.moves import step_names
from bot.typed import in_ascii_digits

SUGGESTED = ("card", "step")


def annotation(option: Option) -> Any:
    """As discord.py reads it from a handler's signature."""
    if option.type == "integer":
        return Range[int, option.least, option.most]
    if option.type == "choice":
        return Literal[option.choices]
    return discord.User if option.type == "player" else str


def read_option(interaction: Interaction, option: Option, typed: Any) -> dict[str, Argument]:
    match option.type:
        case "amount":
            return {option.name: parse_amount(typed, allow_zero=option.least == 0)}
        case "integer":
            return {option.name: _integer(option, str(typed))}
        case "card":
            return {option.name: parse_card(typed)}
        case "player":
            return {option.name: interaction.other(typed)}
        case "step":
            *start, target = parse_move(typed)
            return {FROM: start[0], option.name: target} if start else {option.name: target}
    return {option.name: typed}


def _integer(option: Option, typed: str) -> int:
    """Discord checks a command's integer, and not what is typed into a modal."""
    digits = in_ascii_digits(typed).strip()
    if not (re.fullmatch("-?[0-9]{1,18}", digits) and option.least <= int(digits) <= option.most):
        raise Refused("bad-number", least=option.least, most=option.most)
    return int(digits)


def suggestions(view: View, option: Option, typed: str) -> list[str]:
    """The viewer's own legal values that fit what they have typed so far."""
    if option.type == "card":
        own = [legal for legal in view.legal if legal.verb == option.verb and legal.player == view.viewer]
        cards = sorted({int(legal.arguments[option.name]) for legal in own if option.name in legal.arguments})
        wanted = cards_begun_by(typed)
        found = [symbol(card) for card in cards if card in wanted]
    else:
        found = [name for name in step_names(view, option.verb) if _digits(typed) in _digits(name)]
    return found[:MOST_IN_A_COMMAND]


def _digits(text: str) -> str:
    return "".join(filter(str.isdecimal, text))
