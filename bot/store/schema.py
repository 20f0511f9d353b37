"""The tables that `migrations/` builds. bot/store/rows.py says what their columns mean."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()

# SQLite's INTEGER has 64 bits, and only under that name is a primary key the row's own id.
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _owner(parent: str, nullable: bool = False) -> sa.Column[int]:
    key = sa.ForeignKey(f"{parent}s.id", ondelete="CASCADE")
    return sa.Column(f"{parent}_id", sa.BigInteger, key, nullable=nullable)


def _partial_index(name: str, column: str, where: str) -> sa.Index:
    return sa.Index(name, column, sqlite_where=sa.text(where), postgresql_where=sa.text(where))


servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    *_required(sa.Boolean, "direct", "has_bot"),
    *_required(sa.JSON, "settings"),
    *_required(sa.BigInteger, "season", "version"),
    sa.Column("removed_at", sa.BigInteger),
    sa.Column("new_season_channel_id", sa.BigInteger),
    sa.Column("deleting", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index("servers_starting_a_season", "new_season_channel_id"),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    sa.Column("user_id", sa.BigInteger),
    *_required(sa.Text, "name"),
    *_required(sa.BigInteger, "balance", "daily_at", "break_until", "limited_until", "version"),
    *_required(sa.Boolean, "has_left"),
    *_required(sa.JSON, "records"),
    sa.CheckConstraint("balance >= 0", name="no_player_in_debt"),
    sa.Index("players_by_user", "user_id", "server_id", unique=True),
    sa.Index("players_by_balance", "server_id", "balance"),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    *_required(sa.BigInteger, "channel_id", "rules_version", "shard_key", "decks", "balance", "version"),
    *_required(sa.Text, "game", "locale", "next_secret"),
    *_required(sa.JSON, "facts"),
    sa.Column("terms", sa.JSON, key="settings", nullable=False),
    sa.Column("seal", sa.JSON, key="sources", nullable=False),
    *_required(sa.Boolean, "promised"),
    sa.Column("deadline", sa.BigInteger),
    sa.Column("closed_at", sa.BigInteger),
    sa.Column("message_id", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("remind_at", sa.BigInteger),
    sa.CheckConstraint("balance >= 0", name="no_escrow_in_debt"),
    sa.Index("tables_by_server", "server_id", "closed_at"),
    sa.Index("tables_by_deadline", "deadline"),
    sa.Index("tables_by_closing", "closed_at"),
    _partial_index("tables_by_reminder", "remind_at", "remind_at IS NOT NULL"),
)

seats = sa.Table(
    "seats",
    metadata,
    *_required(sa.BigInteger, "player_id", "channel_id"),
    *_required(sa.Text, "game", "kind"),
    _owner("table"),
    sa.PrimaryKeyConstraint("player_id", "channel_id", "game", "kind"),
    sa.Index("seats_by_table", "table_id"),
)

moves = sa.Table(
    "moves",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    _owner("table", nullable=True),
    sa.Column("player_id", sa.BigInteger),
    *_required(sa.BigInteger, "at", "number", "rules_version"),
    *_required(sa.Text, "name", "secret", "cut", "digest", "random_secret"),
    *_required(sa.JSON, "inputs"),
    sa.Index("moves_by_table", "table_id", "number"),
    sa.Index("moves_by_player", "server_id", "player_id", "id"),
    _partial_index("receipts_by_age", "at", "table_id IS NULL"),
)

transfers = sa.Table(
    "transfers",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("server"),
    *_required(sa.BigInteger, "source", "target", "chips", "at"),
    *_required(sa.Text, "reason", "game", "note"),
    sa.CheckConstraint("chips > 0", name="transfers_move_chips"),
    sa.Index("transfers_by_server", "server_id"),
    sa.Index("transfers_by_source", "source", "id"),
    sa.Index("transfers_by_target", "target", "id"),
    _partial_index("notes_by_source", "source", "note != ''"),
    _partial_index("notes_by_target", "target", "note != ''"),
)

decks = sa.Table(
    "decks",
    metadata,
    _owner("table"),
    *_required(sa.BigInteger, "number", "server_id", "channel_id", "shuffles", "at", "reveal_at", "size"),
    *_required(sa.Text, "game", "secret", "cut", "kind"),
    *_required(sa.Boolean, "promised"),
    *_required(sa.JSON, "start", "drawn"),
    sa.PrimaryKeyConstraint("table_id", "number"),
    sa.Index("decks_by_channel", "channel_id", "game", "at"),
)

erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    *_required(sa.BigInteger, "daily_at", "break_until", "kept_until"),
)

synced_commands = sa.Table("synced_commands", metadata, sa.Column("digest", sa.Text, primary_key=True))
