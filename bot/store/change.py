"""Everything that one command changes, gathered so that it commits together or not at all."""

from dataclasses import dataclass, field

from bot.store.rows import HOUSE, Deck, Erasure, Move, Player, Seat, Server, Table, Transfer

Account = Player | Table | None
"""None is the house."""


@dataclass(repr=False)
class Change:
    now: int
    saved: dict[int, Server | Player | Table] = field(default_factory=dict)
    seating: dict[int, list[Seat]] = field(default_factory=dict)
    """All the seats of each table whose seats changed."""
    added: list[Move | Transfer | Deck | Erasure] = field(default_factory=list)
    erased: list[Player] = field(default_factory=list)

    def save(self, row: Server | Player | Table) -> None:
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
                game = account.game if isinstance(account, Table) else game
        ids = (HOUSE if account is None else account.id for account in (source, target))
        self.added.append(Transfer(server_id, next(ids), next(ids), chips, reason, game, note, self.now))
