"""What is stored, as plain objects. Times are Unix seconds.

A server, player or table is written only if its `version` is still the one that was read; 0 means new.
"""

import secrets
from dataclasses import dataclass, field
from typing import Any, Literal

from bot.facts import Fact

HOUSE_ACCOUNT = 0
"""The house's account. It has no row: its balance is minus the sum of all others."""
SHARED_PLACE = 0
"""In place of a player, in the seat that holds a channel's place for its one shared table."""
PRACTICE_PLACE = -1
"""The same for a practice table. Its kind of seat is the table's id, so a channel can have any number."""

ALL_TIME = "all"
ALL_GAMES = ""

ResultKind = Literal["hand", "place", "practice", "heat"]
"""A `hand` counts only as chips, a `place` may be one in a whole game, and `practice` had a computer.

A `heat` is a table of a tournament, which counts only by its final places.
"""
Contest = Literal["night", "season"]


def new_id() -> int:
    """Players, tables and tournaments share one space of ids, so an id names an account in the ledger."""
    return secrets.randbits(62) | 1


@dataclass
class ServerRow:
    """A Discord server, or else a direct message or a group chat, which goes by its channel's id."""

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
class PlayerRow:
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
    roles: list[int] = field(default_factory=list)
    """As of their last command, since Discord tells the bot at no other time."""
    version: int = 0


@dataclass(repr=False)
class TableRow:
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
    is_practice: bool = False
    """Whether a computer has ever sat there."""
    last_history: int = 0
    """The number of its latest `HistoryRow`."""
    within: list[int] = field(default_factory=list)
    """Its thread's parent and its category, as of the last command, for the house rules that name those."""
    kept_out: list[int] = field(default_factory=list)
    """Those who have been removed from its lobby."""
    tournament_id: int = 0
    is_slow: bool = False
    is_guest: bool = False
    """Whether the bot is in that place only as somebody's own install, as of the last command."""
    version: int = 0

    @property
    def places(self) -> set[int]:
        return {self.channel_id, *self.within}


@dataclass(frozen=True)
class SeatRow:
    channel_id: int
    game: str
    kind: str
    player_id: int
    table_id: int


@dataclass(frozen=True, repr=False)
class MoveRow:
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
    told: list[Fact] = field(default_factory=list)
    """What History has of it, with each fact's audience."""


@dataclass(frozen=True)
class HistoryRow:
    """Where a hand or a game begins among its table's moves. It lasts until the next begins."""

    table_id: int
    number: int
    channel_id: int
    game: str
    first_move: int
    reader_id: int
    """The one player of a private table, or else 0."""
    at: int


@dataclass(frozen=True)
class TransferRow:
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
class AdminActionRow:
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
class DeckRow:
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
class ErasureRow:
    """What outlives an erased player, so that erasure is neither a new grant nor the end of a break."""

    digest: str
    daily_at: int
    break_until: int
    kept_until: int


@dataclass(frozen=True)
class ResultRow:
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
class StandingRow:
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
    practice_wins: int = 0
    net: int = 0
    best: int = 0
    """The most chips won in one result. It is the one figure that is not a sum."""


@dataclass(frozen=True)
class RatingRow:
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
class MeetingRow:
    """How often a player has gained from another, towards a limit. In a change, it is how many to add."""

    server_id: int
    player_id: int
    other_id: int
    scope: str
    """A night, or a game and a day."""
    times: int
    kept_until: int


@dataclass(frozen=True)
class ActivityRow:
    """One person's part in a hand or a game, to be added to the server's count of them."""

    server_id: int
    period: str
    game: str
    player_id: int
    plays: int
    """1 for one of those who took part and 0 for the rest, so that the hand counts once."""
    kept_until: int | None


@dataclass(frozen=True)
class FlowRow:
    """The chips that the house has paid and taken for a game, or for a reason away from the tables."""

    server_id: int
    game: str
    reason: str
    paid: int
    taken: int


@dataclass
class NightRow:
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
    """When to post its opening, to end it, or to post its podium should that not be done. None after all."""
    season: int = 0
    """The one that it began in, for whose league it scores to its end."""
    is_over: bool = False
    players: int = 0
    regulars: int = 0
    """How many of its players had come to an earlier night. Both are counted when it ends."""
    version: int = 0


@dataclass
class NightPlanRow:
    """A night that starts later."""

    id: int
    server_id: int
    channel_id: int
    shard_key: int
    locale: str
    prize: int
    hours: int
    starts_at: int
    zone: str
    weekly_at: str
    """The time on that zone's clocks, such as `20:00`. It is empty for a night that does not repeat."""
    due_at: int | None
    """When to announce it, and then when to start it. None once it is done with."""
    version: int = 0


@dataclass
class TournamentRow:
    id: int
    server_id: int
    number: int
    channel_id: int
    within: list[int]
    shard_key: int
    game: str
    locale: str
    opener_id: int
    entry: int
    prize: int
    """What the house adds when it is won."""
    deadline: int
    """When its sign-up ends, and then when its round has lasted too long."""
    is_scheduled: bool
    """Whether it starts by itself when its sign-up ends."""
    balance: int = 0
    """The escrow."""
    entrants: list[int] = field(default_factory=list)
    withdrawn: list[int] = field(default_factory=list)
    """The entrants who left after the start."""
    turned_away: list[int] = field(default_factory=list)
    """Those who had entered, and could no longer stake at the start."""
    counted: list[int] = field(default_factory=list)
    """The entrants who have really played."""
    rounds: list[list[dict[str, Any]]] = field(default_factory=list)
    """Each has its heats. It is empty until the start."""
    night_id: int = 0
    """Of the night that it began in."""
    ending: str = ""
    """`won`, or why it was called off."""
    due_at: int | None = None
    """When it next needs attention. It stays in the past until its message shows the latest change."""
    message_id: int = 0
    version: int = 0

    @property
    def places(self) -> set[int]:
        return {self.channel_id, *self.within}


@dataclass(frozen=True)
class TitleRow:
    """First place in a night or a season."""

    server_id: int
    contest: Contest
    number: int
    player_id: int
    score: int
    prize: int
    at: int
