"""Squares and cards as people type them."""

import re
from collections import defaultdict
from functools import cache
from itertools import product

from bot.host.refusal import Refused
from bot.screens.cards import RANKS, SUITS
from bot.texts import OWN, Texts
from bot.typed import NUMBERS, folded

JOINING_WORDS = re.compile(r"\b(to|a)\b")
LONGEST = 40
OFF_ANY_BOARD = 90
ARTICLE = re.compile(r"^(the|el|la) ")
OUTLINED_SUITS = str.maketrans("♧♢♡♤❤", "♣♦♥♠♥")
# Beside the names in the catalogues.
OTHER_NAMES = {
    "A": "1 one uno",
    "2": "deuce",
    "10": "t",
    "J": "sota",
    "Q": "dama r",
    "K": "r",
    "clubs": "club trébol t",
    "diamonds": "diamond diamante rombo rombos",
    "hearts": "heart corazón",
    "spades": "spade pica espada espadas p",
}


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
    """Such as `7h`, `h7`, `Q♠`, `ten of clubs`, or the card's name in any of the bot's languages."""
    spelling = _bare(typed)
    cards = _cards().get(spelling, set())
    if len(cards) == 1:
        return min(cards)
    if cards:
        raise Refused("ambiguous-card")
    is_a_rank = any(spelling in _rank_names(rank) for rank in RANKS)
    raise Refused("card-without-suit" if is_a_rank else "unreadable-card")


def cards_begun_by(typed: str) -> set[int]:
    """Those with a spelling that starts so."""
    start = _bare(typed)
    return {card for spelling, cards in _cards().items() if spelling.startswith(start) for card in cards}


@cache
def _cards() -> dict[str, set[int]]:
    spellings = defaultdict(set)
    for card, (suit, rank) in enumerate(product(SUITS, RANKS), 1):
        for rank_typed, suit_typed in product(_rank_names(rank), _suit_names(suit)):
            spellings[suit_typed + rank_typed].add(card)
            for between in ("", "of", "de"):
                spellings[rank_typed + between + suit_typed].add(card)
        if suit == "hearts":  # `7c` is the bot's own way to write clubs, but after `de` it may be corazones
            for rank_typed in _rank_names(rank):
                spellings[rank_typed + "dec"].add(card)
    return dict(spellings)


@cache
def _rank_names(rank: str) -> set[str]:
    translated = [Texts(language)("rank", rank=rank) for language in OWN.languages]
    spelled = [word for word, number in NUMBERS.items() if str(number) == rank]
    return set(map(_bare, (rank, *translated, *spelled, *OTHER_NAMES.get(rank, "").split())))


@cache
def _suit_names(suit: str) -> set[str]:
    translated = [Texts(language)(f"suit.{suit}") for language in OWN.languages]
    return set(map(_bare, (suit[0], SUITS[suit], *translated, *OTHER_NAMES[suit].split())))


def _bare(text: str) -> str:
    """Without case, accents, an article, spaces or the mark that makes a suit an emoji."""
    words = ARTICLE.sub("", folded(text[:LONGEST])).translate(OUTLINED_SUITS)
    return "".join(each for each in words if each.isalnum() or each in SUITS.values())
