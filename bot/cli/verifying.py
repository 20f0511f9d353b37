"""`tapete verify`, which works out a revealed source again with no database and no Discord."""

import re

import typer

from bot.chat.table.options import parse_card
from bot.cli.failures import fail, in_one_line
from bot.engine.codec import SYMBOL
from bot.engine.stream import Stream, commitment
from bot.facts import Value
from bot.host.core import Refused
from bot.host.tables.verify import LONGEST_CUT, parse_cut
from bot.match.sources import FULL_DECK, Recipe, dealer, recompute
from bot.screens.cards import symbols

BAD_USAGE = 2


def verify(
    secret: str,
    cut: str,
    shuffles: int,
    cards: str,
    tokens: str,
    shoe: int,
    dice: int,
    draws: int,
    expect: str,
) -> None:
    if not re.fullmatch("[0-9a-fA-F]{64}", secret):
        fail("The secret must be 64 hexadecimal digits.", BAD_USAGE)
    expected = "".join(expect.lower().removeprefix("🔒").split())
    if expect and not re.fullmatch("[0-9a-f]{32,64}", expected):
        fail("Give --expect the whole SHA-256, or at least its first 32 digits.", BAD_USAGE)
    try:
        stream = Stream(secret, parse_cut(cut))
    except Refused:
        fail(f"A cut is one word of up to {LONGEST_CUT} letters and digits.", BAD_USAGE)
    if sum(map(bool, (cards, tokens, shoe, dice))) > 1:
        fail("Give only one of --cards, --tokens, --shoe and --dice.", BAD_USAGE)
    if shoe and draws > shoe * len(FULL_DECK):
        fail("The shoe holds fewer cards than --draws.", BAD_USAGE)
    if shoe or dice:
        recipe = Recipe("shoe" if shoe else "dice", size=shoe or dice, draws=draws)
    else:
        recipe = Recipe(start=_tokens(tokens) if tokens else _cards(cards), shuffles=shuffles)
    with in_one_line():
        items = recompute(recipe, stream, dealer().build())
    shown = " ".join(map(str, items)) if tokens or dice else symbols(map(int, items))
    typer.echo(f"SHA-256: {commitment(secret)}\n{'Rolls' if dice else 'Deck'}: {shown}")
    if not commitment(secret).startswith(expected):
        fail("That is not the secret that the table committed to.")


def _cards(listed: str) -> tuple[Value, ...]:
    try:
        return tuple(map(parse_card, listed.split(","))) if listed else FULL_DECK
    except Refused:
        fail("Give --cards with commas between, such as 2c,10d,Qs.", BAD_USAGE)


def _tokens(listed: str) -> tuple[Value, ...]:
    tokens = listed.split(",")
    if not all(SYMBOL.fullmatch(token) or re.fullmatch("-?[0-9]{1,18}", token) for token in tokens):
        fail("Give --tokens as numbers or lower-case words, with commas between.", BAD_USAGE)
    return tuple(token if SYMBOL.fullmatch(token) else int(token) for token in tokens)
