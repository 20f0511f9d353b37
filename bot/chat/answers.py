"""What a handler can answer with."""

from dataclasses import dataclass
from typing import Literal

from bot.match.table_view import TableView
from bot.screens.screen import Question, Screen


@dataclass(frozen=True)
class Shown:
    """A table. bot/chat/send/showing.py decides which messages that takes."""

    table: TableView
    after: Literal["move", "seating", "look", "hand", "refusal"] = "look"
    """`seating` is a move that only joins or leaves, and `hand` a look at one's own cards."""
    is_pressed: bool = False
    """Whether the interaction came from one of this table's own buttons."""
    note: str = ""
    """What to tell the player in private: the refusal, or that they have sat down or got up."""


Answer = Screen | Question | Shown
