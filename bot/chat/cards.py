"""Cards by name and by symbol. rules/common/shuffle.clp numbers them."""

from collections.abc import Iterable

from bot.texts import Texts

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
BLACK_SUITS_AS_TEXT = {ord(suit): f"{suit}\ufe0e" for suit in "♣♠"}
FACE_DOWN = 0


def _parts(card: int) -> tuple[str, str]:
    suit, rank = divmod(card - 1, len(RANKS))
    return RANKS[rank], list(SUITS)[suit]


def symbol(card: int) -> str:
    rank, suit = _parts(card)
    return rank + SUITS[suit]


def symbols(cards: Iterable[int]) -> str:
    return " ".join(map(symbol, cards))


def faces(cards: Iterable[int]) -> str:
    """As inline code, with black suits as text: as emoji they vanish on a dark theme."""
    drawn = " ".join("`??`" if card == FACE_DOWN else f"`{symbol(card)}`" for card in cards)
    return drawn.translate(BLACK_SUITS_AS_TEXT)


def card_name(card: int, t: Texts) -> str:
    rank, suit = _parts(card)
    return t("card", rank=t("rank", rank=rank), suit=t(f"suit.{suit}"))


def spread(low: int, third: int, high: int, t: Texts) -> list[str]:
    """Two cards with the third between them, which may be `FACE_DOWN`; then their names."""
    names = t("two-cards", low=card_name(low, t), high=card_name(high, t))
    return [
        f"# {faces([low, third, high])}",
        f"{names} {t('third-card', card=card_name(third, t))}" if third else names,
    ]
