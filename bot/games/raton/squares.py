"""Squares and moves as people write them. In facts, row 3 and column 4 is 34."""

import re

from bot.host.refusal import Refused

ARROWS = {-11: "↖️", -9: "↗️", 9: "↙️", 11: "↘️"}
JOINING_WORDS = re.compile(r"\b(to|a)\b")
LONGEST = 40


def square_name(square: int) -> str:
    return f"{square // 10}\u00a0{square % 10}"  # the space never breaks a line


def move_name(start: int, target: int) -> str:
    return f"{square_name(start)} → {square_name(target)}"


def parse_move(typed: str) -> tuple[int, ...]:
    """A target, or a piece's square and a target. Whether they are on the board is for the rules to say."""
    text = JOINING_WORDS.sub(" ", typed.lower())
    numbers = re.findall(r"\d+", text)
    if all(len(number) in (2, 4) for number in numbers):
        numbers = list("".join(numbers))
    if (
        len(text) > LONGEST
        or len(numbers) not in (2, 4)
        or any(each.isalnum() and not each.isdecimal() for each in text)
    ):
        raise Refused("unreadable-move")
    digits = [min(int(number), 9) for number in numbers]
    return tuple(10 * row + column for row, column in zip(digits[::2], digits[1::2], strict=True))
