"""What is stored, as plain objects. Times are Unix seconds.

A server, player or table is written only if its `version` is still the one that was read; 0 means new.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any

from bot.facts import Fact

HOUSE = 0
"""The house's account. It has no row: its balance is minus the sum of all others."""
SHARED_PLACE = 0
"""In place of a player, in the seat that holds a channel's place for its one shared table."""


def new_id() -> int:
    """Players and tables share one space of ids, so an id also names an account in the ledger."""
    return secrets.randbits(62) | 1


@dataclass
class Server:
    """A Discord server, or a direct message, which goes by its channel's id."""

    id: int
    direct: bool
    settings: dict[str, Any] = field(default_factory=dict)
    season: int = 1
    has_bot: bool = False
    """Whether the bot was last seen as a member. A server can have its commands without it."""
    removed_at: int | None = None
    new_season_channel_id: int | None = None
    """Where a new season was asked for. It is set only until every wallet has been reset."""
    night_id: int | None = None
    """Of the game night that has yet to be ended."""
    version: int = 0

    @property
    def shard_key(self) -> int:
        return 0 if self.direct else self.id >> 22


@dataclass
class Player:
    id: int
    server_id: int
    user_id: int | None
    """None once the player has been erased."""
    name: str
    balance: int = 0
    daily_at: int = 0
    break_until: int = 0
    limited_until: int = 0
    """Until when the day's limits count as used, because the person was erased earlier that day."""
    has_left: bool = False
    """Whether an admin found the person gone from the server, which keeps them off its rankings."""
    records: dict[str, dict[str, list[Any]]] = field(default_factory=dict)
    """What each game remembers, by game and key."""
    version: int = 0


@dataclass(repr=False)
class Table:
    id: int
    server_id: int
    channel_id: int
    game: str
    rules_version: int
    shard_key: int
    locale: str
    next_secret: str
    facts: list[Fact] = field(default_factory=list)
    settings: Fact = field(default_factory=dict)
    """The `settings` fact of the hand in play, or empty."""
    sources: list[dict[str, Any]] = field(default_factory=list)
    """The `number`, `secret`, `cut`, `promised` and `hides_hands` of each sealed source in use."""
    promised: bool = False
    """Whether a screen has shown the commitment to `next_secret`."""
    decks: int = 0
    balance: int = 0
    """The escrow."""
    deadline: int | None = None
    closed_at: int | None = None
    message_id: int = 0
    """Of the message that shows it, or 0. It is known only after the answer, so no move writes it."""
    remind_at: int | None = None
    """When to call the players who are awaited, unless they have been called."""
    version: int = 0


@dataclass(frozen=True)
class Seat:
    channel_id: int
    game: str
    kind: str
    player_id: int
    table_id: int


@dataclass(frozen=True, repr=False)
class Move:
    """A receipt for one interaction and, at a table, all that is needed to run its step again."""

    id: int
    server_id: int
    player_id: int | None
    at: int
    name: str
    table_id: int | None = None
    number: int = 0
    inputs: list[Fact] = field(default_factory=list)
    secret: str = ""
    cut: str = ""
    digest: str = ""
    random_secret: str = ""
    rules_version: int = 0
    """Of the rules that played it. 0 if none did."""


@dataclass(frozen=True)
class Transfer:
    server_id: int
    source: int
    target: int
    chips: int
    reason: str
    game: str
    note: str
    at: int
    action_id: int | None = None
    """Of the admin's action that made it."""

    def gain_for(self, account: int) -> int:
        """For one of its two accounts."""
        return self.chips if self.target == account else -self.chips


@dataclass(frozen=True)
class AdminAction:
    """It names the admin by their Discord id, since they need have no wallet."""

    id: int
    server_id: int
    user_id: int | None
    """None once the admin has been erased."""
    name: str
    action: str
    details: dict[str, Any]
    player_id: int | None
    """Whose wallet it changed."""
    at: int


@dataclass(frozen=True)
class Deck:
    """A sealed source that is finished with. Only these have their secret shown."""

    table_id: int
    number: int
    server_id: int
    channel_id: int
    game: str
    secret: str
    cut: str
    promised: bool
    kind: str
    size: int
    shuffles: int
    start: list[int | str]
    """A pile's order before the shuffle. It is empty for a full deck."""
    drawn: list[int | str]
    at: int
    reveal_at: int
    """Until this time its secret, and whatever it would give away, reaches nobody."""


@dataclass(frozen=True)
class Erasure:
    """What outlives an erased player, so that erasure is neither a new grant nor the end of a break."""

    digest: str
    daily_at: int
    break_until: int
    kept_until: int
