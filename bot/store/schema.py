"""The tables that `migrations/` builds. rows.py says what their columns mean."""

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
    sa.Column("night_id", sa.BigInteger),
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
    sa.Column("roles", sa.JSON, nullable=False, server_default="[]"),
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
    sa.Column("is_practice", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("last_history", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("within", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("kept_out", sa.JSON, nullable=False, server_default="[]"),
    sa.Column("tournament_id", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("is_slow", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("is_guest", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.CheckConstraint("balance >= 0", name="no_escrow_in_debt"),
    sa.Index("tables_by_server", "server_id", "closed_at"),
    sa.Index("tables_by_deadline", "deadline"),
    sa.Index("tables_by_closing", "closed_at"),
    _partial_index("heats_by_thread", "channel_id", "tournament_id != 0"),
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

# In the order of `Address` in bot/host/messages.py. A row goes with its token, so it needs no owner.
addresses = sa.Table(
    "addresses",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    *_required(sa.BigInteger, "table_id", "at"),
    *_required(sa.Text, "token"),
    *_required(sa.BigInteger, "player_id"),
    *_required(sa.Text, "locale", "kind"),
    *_required(sa.BigInteger, "message_id"),
    *_required(sa.Boolean, "is_follow_up"),
    *_required(sa.BigInteger, "version"),
    sa.Index("addresses_by_age", "at"),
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
    sa.Column("told", sa.JSON, nullable=False, server_default="[]"),
    sa.Index("moves_by_table", "table_id", "number"),
    sa.Index("moves_by_player", "server_id", "player_id", "id"),
    _partial_index("receipts_by_age", "at", "table_id IS NULL"),
)

histories = sa.Table(
    "histories",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("table"),
    *_required(sa.BigInteger, "number", "channel_id", "first_move", "reader_id", "at"),
    *_required(sa.Text, "game"),
    sa.Index("histories_by_table", "table_id", "number", unique=True),
    sa.Index("histories_by_channel", "channel_id", "game", "id"),
)

transfers = sa.Table(
    "transfers",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("server"),
    *_required(sa.BigInteger, "source", "target", "chips", "at"),
    *_required(sa.Text, "reason", "game", "note"),
    sa.Column("action_id", sa.BigInteger),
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

admin_actions = sa.Table(
    "admin_actions",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    sa.Column("user_id", sa.BigInteger),
    sa.Column("player_id", sa.BigInteger),
    *_required(sa.BigInteger, "at"),
    *_required(sa.Text, "name", "action"),
    *_required(sa.JSON, "details"),
    sa.Index("admin_actions_by_server", "server_id", "id"),
    sa.Index("admin_actions_by_user", "user_id"),
)

results = sa.Table(
    "results",
    metadata,
    sa.Column("id", Id, primary_key=True),
    _owner("server"),
    sa.Column("player_id", sa.BigInteger),
    *_required(sa.BigInteger, "table_id", "place", "net", "balance", "at"),
    *_required(sa.Text, "game", "kind"),
    sa.Index("results_by_player", "server_id", "player_id", "at", "id"),
    _partial_index("places_by_table", "table_id", "kind != 'hand'"),
)

standings = sa.Table(
    "standings",
    metadata,
    _owner("server"),
    *_required(sa.BigInteger, "player_id", "score", "tiebreak", "played", "games", "wins", "practice"),
    *_required(sa.BigInteger, "net", "best"),
    *_required(sa.Text, "period", "game"),
    *_required(sa.Boolean, "listed"),
    sa.Column("kept_until", sa.BigInteger),
    sa.Column("practice_wins", sa.BigInteger, nullable=False, server_default="0"),
    sa.PrimaryKeyConstraint("player_id", "period", "game"),
    sa.Index("standings_by_score", "server_id", "period", "game", "listed", "score", "tiebreak"),
    _partial_index("standings_by_age", "kept_until", "kept_until IS NOT NULL"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    _owner("server"),
    *_required(sa.BigInteger, "player_id", "points", "mu", "sigma", "won", "lost"),
    *_required(sa.Text, "game"),
    *_required(sa.Boolean, "listed"),
    sa.PrimaryKeyConstraint("player_id", "game"),
    sa.Index("ratings_by_points", "server_id", "game", "listed", "points"),
)

meetings = sa.Table(
    "meetings",
    metadata,
    _owner("server"),
    *_required(sa.BigInteger, "player_id", "other_id", "times", "kept_until"),
    *_required(sa.Text, "scope"),
    sa.PrimaryKeyConstraint("player_id", "scope", "other_id"),
    sa.Index("meetings_by_server", "server_id"),
    sa.Index("meetings_by_age", "kept_until"),
)

nights = sa.Table(
    "nights",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    *_required(sa.BigInteger, "number", "channel_id", "shard_key", "prize", "started_at", "ends_at"),
    *_required(sa.BigInteger, "version"),
    *_required(sa.Text, "locale"),
    *_required(sa.Boolean, "is_over"),
    sa.Column("due_at", sa.BigInteger),
    sa.Column("players", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("regulars", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("season", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("nights_by_number", "server_id", "number", unique=True),
    sa.Index("nights_by_due_time", "due_at"),
)

night_plans = sa.Table(
    "night_plans",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    *_required(sa.BigInteger, "channel_id", "shard_key", "prize", "hours", "starts_at", "version"),
    *_required(sa.Text, "locale", "zone", "weekly_at"),
    sa.Column("due_at", sa.BigInteger),
    sa.Index("night_plans_by_server", "server_id"),
    sa.Index("night_plans_by_due_time", "due_at"),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", Id, primary_key=True, autoincrement=False),
    _owner("server"),
    *_required(sa.BigInteger, "number", "channel_id", "shard_key", "opener_id", "entry", "prize", "deadline"),
    *_required(sa.BigInteger, "balance", "night_id", "message_id", "version"),
    *_required(sa.Text, "game", "locale", "ending"),
    *_required(sa.Boolean, "is_scheduled"),
    *_required(sa.JSON, "within", "entrants", "withdrawn", "counted", "rounds"),
    sa.Column("due_at", sa.BigInteger),
    sa.Column("turned_away", sa.JSON, nullable=False, server_default="[]"),
    sa.CheckConstraint("balance >= 0", name="no_tournament_in_debt"),
    sa.Index("tournaments_by_number", "server_id", "number", unique=True),
    sa.Index("tournaments_by_ending", "server_id", "ending"),
    sa.Index("tournaments_by_channel", "channel_id", "number"),
    sa.Index("tournaments_by_due_time", "due_at"),
)

titles = sa.Table(
    "titles",
    metadata,
    _owner("server"),
    *_required(sa.BigInteger, "player_id", "number", "score", "prize", "at"),
    *_required(sa.Text, "contest"),
    sa.PrimaryKeyConstraint("player_id", "contest", "number"),
    sa.Index("titles_by_time", "server_id", "at", "contest", "number", "player_id"),
)

activity = sa.Table(
    "activity",
    metadata,
    _owner("server"),
    *_required(sa.Text, "period", "game"),
    *_required(sa.BigInteger, "plays", "players"),
    sa.Column("kept_until", sa.BigInteger),
    sa.PrimaryKeyConstraint("server_id", "period", "game"),
    _partial_index("activity_by_age", "kept_until", "kept_until IS NOT NULL"),
)

flows = sa.Table(
    "flows",
    metadata,
    _owner("server"),
    *_required(sa.Text, "game", "reason"),
    *_required(sa.BigInteger, "paid", "taken"),
    sa.PrimaryKeyConstraint("server_id", "game", "reason"),
)
