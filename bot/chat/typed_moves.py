"""Squares and cards as people type them."""

import re
import unicodedata
from functools import cache
from itertools import product

from bot.host.refusal import Refused
from bot.screens.cards import RANKS, SUITS
from bot.texts import OWN, Texts
from bot.typed import in_ascii_digits

JOINING_WORDS = re.compile(r"\b(to|a)\b")
LONGEST = 40
OFF_ANY_BOARD = 90


def parse_move(typed: str) -> tuple[int, ...]:
    """A target, or a piece's square and a target. Whether they are on the board is for the rules to say."""
    text = JOINING_WORDS.sub(" ", typed.lower())
    numbers = re.findall(r"\d+", text)
    if all(len(number) in (2, 4) for number in numbers):
        numbers = list("".join(numbers))
    has_letters = any(each.isalnum() and not each.isdecimal() for each in text)
    if len(text) > LONGEST or len(numbers) not in (2, 4) or has_letters:
        raise Refused("unreadable-move")
    digits = [min(int(number), 9) for number in numbers]
    squares = (10 * row + column for row, column in zip(digits[::2], digits[1::2], strict=True))
    return tuple(square or OFF_ANY_BOARD for square in squares)  # to the rules, 0 means that none was named


def parse_card(typed: str) -> int:
    """Such as `7h`, `Q♠`, `10 of clubs`, or the card's name in any of the bot's languages."""
    card = _cards().get(_bare(typed[:LONGEST]))
    if card is None:
        raise Refused("unreadable-card")
    return card


@cache
def _cards() -> dict[str, int]:
    spellings = {}
    for t in map(Texts, OWN.languages):
        for card, (suit, rank) in enumerate(product(SUITS, RANKS), 1):
            for rank_typed in (rank, t("rank", rank=rank)):
                for suit_typed in (suit[0], SUITS[suit], t(f"suit.{suit}")):
                    spellings[_bare(rank_typed + suit_typed)] = card
                    spellings[_bare(t("card", rank=rank_typed, suit=suit_typed))] = card
    return spellings


def _bare(text: str) -> str:
    """Without case, accents, spaces or the mark that makes a suit an emoji."""
    decomposed = unicodedata.normalize("NFD", in_ascii_digits(text).casefold())
    return "".join(each for each in decomposed if each.isalnum() or each in SUITS.values())
