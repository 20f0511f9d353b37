"""Tournaments, nights that start later, the league, and what the house rules need to know."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

COUNT_PLAYERS = """
    UPDATE nights SET players = (SELECT count(*) FROM standings AS own WHERE {came}),
    regulars = (
        SELECT count(*) FROM standings AS own WHERE {came} AND EXISTS (
            SELECT 1 FROM standings AS other
            JOIN nights AS earlier ON other.period = 'night-' || earlier.number
            WHERE other.player_id = own.player_id AND other.played + other.games > 0
              AND earlier.server_id = nights.server_id AND earlier.number < nights.number))
    WHERE is_over
""".format(
    came="own.server_id = nights.server_id AND own.period = 'night-' || nights.number "
    "AND own.game = '' AND own.played + own.games > 0"
)
# The season in progress gets its league. It began at the admins' latest action of that name, if ever.
ADD_UP_LEAGUES = """
    INSERT INTO standings (server_id, player_id, period, game, listed, score, tiebreak, played, games, wins,
                           practice, net, best)
    SELECT own.server_id, own.player_id, 'league-' || servers.season, '',
           count(CASE WHEN own.listed THEN 1 END) > 0, sum(own.score), sum(own.tiebreak), sum(own.played),
           sum(own.games), 0, 0, sum(own.net), 0
    FROM nights
    JOIN servers ON servers.id = nights.server_id
    JOIN standings AS own
      ON own.server_id = nights.server_id AND own.period = 'night-' || nights.number AND own.game = ''
    WHERE nights.ends_at > (
        SELECT coalesce(max(at), 0) FROM admin_actions
        WHERE admin_actions.server_id = nights.server_id AND action = 'season')
    GROUP BY own.server_id, own.player_id, servers.season
"""


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _of_a_server() -> list[sa.Column[Any]]:
    key = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    owner = sa.ForeignKey("servers.id", ondelete="CASCADE")
    return [
        sa.Column("id", key, primary_key=True, autoincrement=False),
        sa.Column("server_id", sa.BigInteger(), owner, nullable=False),
    ]


def upgrade() -> None:
    for table, name in (("players", "roles"), ("tables", "within"), ("tables", "kept_out")):
        op.add_column(table, sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    for table, name in (("tables", "tournament_id"), ("nights", "players"), ("nights", "regulars")):
        op.add_column(table, sa.Column(name, sa.BigInteger(), nullable=False, server_default="0"))
    op.create_table(
        "night_plans",
        *_of_a_server(),
        *_required(sa.BigInteger, "channel_id", "shard_key", "prize", "hours", "starts_at", "version"),
        *_required(sa.Text, "locale", "zone", "weekly_at"),
        sa.Column("due_at", sa.BigInteger()),
    )
    op.create_index("night_plans_by_server", "night_plans", ["server_id"])
    op.create_index("night_plans_by_due_time", "night_plans", ["due_at"])
    op.create_table(
        "tournaments",
        *_of_a_server(),
        *_required(sa.BigInteger, "number", "channel_id", "shard_key", "opener_id", "entry", "prize"),
        *_required(sa.BigInteger, "deadline", "balance", "night_id", "message_id", "version"),
        *_required(sa.Text, "game", "locale", "ending"),
        *_required(sa.Boolean, "is_scheduled"),
        *_required(sa.JSON, "within", "entrants", "withdrawn", "counted", "rounds"),
        sa.Column("due_at", sa.BigInteger()),
        sa.CheckConstraint("balance >= 0", name="no_tournament_in_debt"),
    )
    op.create_index("tournaments_by_number", "tournaments", ["server_id", "number"], unique=True)
    op.create_index("tournaments_by_ending", "tournaments", ["server_id", "ending"])
    op.create_index("tournaments_by_channel", "tournaments", ["channel_id", "number"])
    op.create_index("tournaments_by_due_time", "tournaments", ["due_at"])
    is_a_heat = sa.text("tournament_id != 0")
    op.create_index(
        "heats_by_thread", "tables", ["channel_id"], sqlite_where=is_a_heat, postgresql_where=is_a_heat
    )
    op.execute(COUNT_PLAYERS)
    op.execute(ADD_UP_LEAGUES)
