"""What is remembered of play after its table has gone, and the running totals that rankings are read from."""

from dataclasses import dataclass
from typing import Literal

ALL_TIME = "all"
ALL_GAMES = ""

ResultKind = Literal["hand", "place", "practice"]
"""A `hand` counts only as chips, a `place` may be one in a whole game, and `practice` had a computer."""
Contest = Literal["night", "season"]


@dataclass(frozen=True)
class Result:
    server_id: int
    table_id: int
    game: str
    player_id: int | None
    """None for a computer."""
    kind: ResultKind
    place: int
    net: int
    balance: int
    """The player's wallet afterwards, with any chips that they keep on that table."""
    at: int


@dataclass
class Standing:
    """One player's totals in one ranking. In a change, it is what to add to them."""

    server_id: int
    player_id: int
    period: str
    """`all`, or a week, a season or a night with its number, as in `season-2`."""
    game: str
    kept_until: int | None = None
    listed: bool = False
    """Whether the player has played, and has not left the server."""
    score: int = 0
    tiebreak: int = 0
    played: int = 0
    """How many results count, of hands and of whole games."""
    games: int = 0
    wins: int = 0
    """These two are of whole games."""
    practice: int = 0
    net: int = 0
    best: int = 0
    """The most chips won in one result. It is the one figure that is not a sum."""


@dataclass(frozen=True)
class Rating:
    server_id: int
    player_id: int
    game: str
    listed: bool
    points: int
    mu: int
    sigma: int
    """These two are in thousandths."""
    won: int
    lost: int


@dataclass(frozen=True)
class Meeting:
    """How often a player has gained from another, towards a limit. In a change, it is how many to add."""

    server_id: int
    player_id: int
    other_id: int
    scope: str
    """A night, or a game and a day."""
    times: int
    kept_until: int


@dataclass(frozen=True)
class Activity:
    """One person's part in a hand or a game, to be added to the server's count of them."""

    server_id: int
    period: str
    game: str
    player_id: int
    plays: int
    """1 for one of those who took part and 0 for the rest, so that the hand counts once."""
    kept_until: int | None


@dataclass(frozen=True)
class Flow:
    """The chips that the house has paid and taken for a game, or for a reason away from the tables."""

    server_id: int
    game: str
    reason: str
    paid: int
    taken: int


@dataclass
class Night:
    id: int
    server_id: int
    number: int
    channel_id: int
    shard_key: int
    locale: str
    prize: int
    started_at: int
    ends_at: int
    due_at: int | None
    """When to end it, and then when to post its podium should that not be done. None after both."""
    is_over: bool = False
    version: int = 0


@dataclass(frozen=True)
class Title:
    """First place in a night or a season."""

    server_id: int
    contest: Contest
    number: int
    player_id: int
    score: int
    prize: int
    at: int
