"""What each card's emoji and picture are called. A screen reader says the name aloud."""

from pathlib import Path

from bot.screens.cards import FACE_DOWN, RANKS, SUITS

NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANK_NAMES = dict(zip(RANKS, ("ace", *NUMBERS, "jack", "queen", "king"), strict=True))
BACK = "face_down_card"
PICTURES = Path(__file__).with_name("pictures")


def face_name(rank: str, suit: str) -> str:
    return f"{RANK_NAMES[rank]}_of_{suit}"


# By the cards' numbers.
NAMES = {FACE_DOWN: BACK} | dict(enumerate((face_name(rank, suit) for suit in SUITS for rank in RANKS), 1))
