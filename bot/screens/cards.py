"""Cards by name and by symbol. rules/library/cards numbers them."""

from collections.abc import Iterable

from bot.texts import Texts

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
BLACK_SUITS_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♣♠"}
FACE_DOWN = 0


class NoSuchCard(ValueError):
    def __init__(self, card: int) -> None:
        super().__init__(f"there is no card {card}: cards are 1 to 52, and 0 is face down")
        self.card = card


def _parts(card: int) -> tuple[str, str]:
    if not 1 <= card <= len(RANKS) * len(SUITS):
        raise NoSuchCard(card)
    suit, rank = divmod(card - 1, len(RANKS))
    return RANKS[rank], list(SUITS)[suit]


def symbol(card: int) -> str:
    if card == FACE_DOWN:
        return "??"
    rank, suit = _parts(card)
    return rank + SUITS[suit]


def typed_symbol(card: int) -> str:
    """Such as `7h`, which any keyboard has."""
    rank, suit = _parts(card)
    return rank + suit[0]


def symbols(cards: Iterable[int]) -> str:
    return " ".join(map(symbol, cards))


def faces(cards: Iterable[int]) -> str:
    """As inline code, with black suits as text: as emoji they vanish on a dark theme."""
    drawn = " ".join(f"`{symbol(card)}`" for card in cards)
    return drawn.translate(BLACK_SUITS_AS_TEXT)


def card_name(card: int, t: Texts) -> str:
    if card == FACE_DOWN:
        return t("face-down-card")
    rank, suit = _parts(card)
    return t("card", rank=t("rank", rank=rank), suit=t(f"suit.{suit}"))
