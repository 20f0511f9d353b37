"""Everything that one command changes, gathered so that it commits together or not at all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bot.store.rows import (
    HOUSE_ACCOUNT,
    ActivityRow,
    AdminActionRow,
    DeckRow,
    ErasureRow,
    HistoryRow,
    MeetingRow,
    MoveRow,
    NightPlanRow,
    NightRow,
    PlayerRow,
    RatingRow,
    ResultRow,
    SeatRow,
    ServerRow,
    StandingRow,
    TableRow,
    TitleRow,
    TournamentRow,
    TransferRow,
)

Saved = ServerRow | PlayerRow | TableRow | NightRow | NightPlanRow | TournamentRow
Account = PlayerRow | TableRow | TournamentRow | None
"""None is the house."""
Added = MoveRow | HistoryRow | TransferRow | DeckRow | ErasureRow | AdminActionRow | ResultRow | TitleRow
Total = StandingRow | RatingRow | MeetingRow | ActivityRow


@dataclass(repr=False)
class Change:
    now: int
    saved: dict[int, Saved] = field(default_factory=dict)
    unstored: set[int] = field(default_factory=set)
    """New rows that have a version already, as a table has that takes several steps in this change."""
    seating: dict[int, list[SeatRow]] = field(default_factory=dict)
    """All the seats of each table whose seats changed."""
    added: list[Added] = field(default_factory=list)
    totals: list[Total] = field(default_factory=list)
    """Their players must be saved too, so that neither an erasure nor another game can slip in between."""
    scored_nights: set[int] = field(default_factory=set)
    """The change is refused if one of these nights has been ended meanwhile."""
    woken: dict[int, int] = field(default_factory=dict)
    """For each tournament that has news from a table, when to look at it."""
    relisted: list[PlayerRow] = field(default_factory=list)
    """Those whose `has_left` changed."""
    erased: list[PlayerRow] = field(default_factory=list)
    erased_admins: list[int] = field(default_factory=list)
    """By Discord id."""
    messages: Mapping[int, int] = field(default_factory=dict)
    """The Discord message that now shows each table."""
    addresses: list[dict[str, Any]] = field(default_factory=list)
    dropped_addresses: set[int] = field(default_factory=set)
    action_id: int | None = None
    """Of the admin's action to which its transfers are due, from when this is set."""

    @property
    def is_empty(self) -> bool:
        return not (self.saved or self.added or self.erased_admins or self.messages or self.dropped_addresses)

    def save(self, row: Saved) -> None:
        self.saved[row.id] = row

    def transfer(self, source: Account, target: Account, chips: int, reason: str, note: str = "") -> None:
        """The only place where a balance changes, so the ledger and the balances cannot part."""
        if not chips:
            return
        game, server_id = "", 0
        for account, gain in ((source, -chips), (target, chips)):
            if account is not None:
                account.balance += gain
                self.save(account)
                server_id = account.server_id
                game = account.game if isinstance(account, TableRow) else game
        source_id = source.id if source else HOUSE_ACCOUNT
        target_id = target.id if target else HOUSE_ACCOUNT
        self.added.append(
            TransferRow(server_id, source_id, target_id, chips, reason, game, note, self.now, self.action_id)
        )

    def set_left(self, player: PlayerRow, has_left: bool) -> None:
        """Takes the player off every ranking, or puts them back."""
        player.has_left = has_left
        self.save(player)
        self.relisted.append(player)
