"""Results and their running totals, ratings, nights, titles, and the log of what admins do.

Mouse and Cats goes to version 3, whose ratings are the host's and whose puzzles are shorter.
"""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

PLAYERS_AT_A_TIME = 2000
HOUSE = 0
DAY = 86_400
Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _required(kind: Any, names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names.split()]


def _create(name: str, key: str, *columns: sa.Column[Any]) -> sa.Table:
    owner = sa.ForeignKey("servers.id", ondelete="CASCADE")
    server = sa.Column("server_id", sa.BigInteger, owner, nullable=False)
    return op.create_table(name, server, *columns, sa.PrimaryKeyConstraint(*key.split()))


def _index(name: str, table: str, columns: str, where: str = "", unique: bool = False) -> None:
    only = sa.text(where) if where else None
    op.create_index(name, table, columns.split(), unique=unique, sqlite_where=only, postgresql_where=only)


def upgrade() -> None:
    op.add_column("servers", sa.Column("night_id", sa.BigInteger))
    op.add_column("transfers", sa.Column("action_id", sa.BigInteger))
    _create_results()
    _create_nights()
    _copy_ratings(*_create_ratings())
    _add_up_flows(_create_for_admins())
    _upgrade_mouse_and_cats()


def _create_results() -> None:
    _create(
        "results",
        "id",
        sa.Column("id", Id),
        sa.Column("player_id", sa.BigInteger),
        *_required(sa.BigInteger, "table_id place net balance at"),
        *_required(sa.Text, "game kind"),
    )
    _index("results_by_player", "results", "server_id player_id at id")
    _index("places_by_table", "results", "table_id", "kind != 'hand'")
    _create(
        "standings",
        "player_id period game",
        *_required(sa.BigInteger, "player_id score tiebreak played games wins practice net best"),
        *_required(sa.Text, "period game"),
        *_required(sa.Boolean, "listed"),
        sa.Column("kept_until", sa.BigInteger),
    )
    _index("standings_by_score", "standings", "server_id period game listed score tiebreak")
    _index("standings_by_age", "standings", "kept_until", "kept_until IS NOT NULL")


def _create_ratings() -> tuple[sa.Table, sa.Table]:
    meetings = _create(
        "meetings",
        "player_id scope other_id",
        *_required(sa.BigInteger, "player_id other_id times kept_until"),
        *_required(sa.Text, "scope"),
    )
    _index("meetings_by_server", "meetings", "server_id")
    _index("meetings_by_age", "meetings", "kept_until")
    ratings = _create(
        "ratings",
        "player_id game",
        *_required(sa.BigInteger, "player_id points mu sigma won lost"),
        *_required(sa.Text, "game"),
        *_required(sa.Boolean, "listed"),
    )
    _index("ratings_by_points", "ratings", "server_id game listed points")
    return ratings, meetings


def _create_nights() -> None:
    _create(
        "nights",
        "id",
        sa.Column("id", Id, autoincrement=False),
        *_required(sa.BigInteger, "number channel_id shard_key prize started_at ends_at version"),
        *_required(sa.Text, "locale"),
        *_required(sa.Boolean, "is_over"),
        sa.Column("due_at", sa.BigInteger),
    )
    _index("nights_by_number", "nights", "server_id number", unique=True)
    _index("nights_by_due_time", "nights", "due_at")
    _create(
        "titles",
        "player_id contest number",
        *_required(sa.BigInteger, "player_id number score prize at"),
        *_required(sa.Text, "contest"),
    )
    _index("titles_by_time", "titles", "server_id at contest number player_id")


def _create_for_admins() -> sa.Table:
    _create(
        "admin_actions",
        "id",
        sa.Column("id", Id, autoincrement=False),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("player_id", sa.BigInteger),
        *_required(sa.BigInteger, "at"),
        *_required(sa.Text, "name action"),
        *_required(sa.JSON, "details"),
    )
    _index("admin_actions_by_server", "admin_actions", "server_id id")
    _index("admin_actions_by_user", "admin_actions", "user_id")
    _create(
        "activity",
        "server_id period game",
        *_required(sa.Text, "period game"),
        *_required(sa.BigInteger, "plays players"),
        sa.Column("kept_until", sa.BigInteger),
    )
    _index("activity_by_age", "activity", "kept_until", "kept_until IS NOT NULL")
    return _create(
        "flows",
        "server_id game reason",
        *_required(sa.Text, "game reason"),
        *_required(sa.BigInteger, "paid taken"),
    )


def _copy_ratings(ratings: sa.Table, meetings: sa.Table) -> None:
    """Until now a rating was only the records `rating` and `tally` that a game's rules kept."""
    players = _light("players", "id server_id", documents="records")
    has_left = sa.column("has_left", sa.Boolean)
    connection, last_id = op.get_bind(), 0
    query = sa.select(players, has_left).order_by(players.c.id).limit(PLAYERS_AT_A_TIME)
    while batch := connection.execute(query.where(players.c.id > last_id)).all():
        copies = [
            {"server_id": row.server_id, "player_id": row.id, "game": game, "listed": not row.has_left}
            | dict(zip(("points", "mu", "sigma"), _integers(records["rating"], 3), strict=True))
            | dict(zip(("won", "lost"), _integers(records.get("tally", []), 2), strict=True))
            for row in batch
            for game, records in row.records.items()
            if "rating" in records
        ]
        if copies:
            connection.execute(ratings.insert(), copies)
        if met := [meeting for row in batch for meeting in _last_rated_day(row)]:
            connection.execute(meetings.insert(), met)
        last_id = batch[-1].id


def _last_rated_day(player: sa.Row[Any]) -> Iterator[dict[str, Any]]:
    """So that the upgrade brings no pair more rated games of Mouse and Cats."""
    day, *opponents = player.records.get("raton", {}).get("rated-today", [0])
    for other, times in Counter(opponents).items():
        pair = {"server_id": player.server_id, "player_id": player.id, "other_id": other}
        yield pair | {"scope": f"raton:{day}", "times": times, "kept_until": (day + 1) * DAY}


def _integers(values: list[Any], count: int) -> list[int]:
    """A game from outside may keep anything under these names."""
    return [value if isinstance(value, int) else 0 for value in [*values, *[0] * count][:count]]


def _add_up_flows(flows: sa.Table) -> None:
    op.execute(f"""
        INSERT INTO {flows.name} (server_id, game, reason, paid, taken)
        SELECT server_id, game, CASE WHEN game = '' THEN reason ELSE '' END,
               sum(CASE WHEN source = {HOUSE} THEN chips ELSE 0 END),
               sum(CASE WHEN target = {HOUSE} THEN chips ELSE 0 END)
        FROM transfers WHERE source = {HOUSE} OR target = {HOUSE} GROUP BY 1, 2, 3
    """)


def _upgrade_mouse_and_cats() -> None:
    """The facts stay the same. An open table gets a move from which `tapete replay` runs the later ones."""
    tables = _light("tables", "id server_id rules_version closed_at version", "game", "facts")
    moves = _light(
        "moves", "id server_id table_id at number rules_version", "name secret cut digest", "inputs"
    )
    transfers = _light("transfers", "source target")
    connection, is_old = op.get_bind(), (tables.c.game == "raton") & (tables.c.rules_version == 2)
    for table in connection.execute(sa.select(tables).where(is_old, tables.c.closed_at.is_(None))).all():
        just_upgraded = moves.update().filter_by(table_id=table.id, number=table.version, name="upgrade")
        if connection.execute(just_upgraded.values(rules_version=3)).rowcount:
            continue
        at_table = (transfers.c.source == table.id) | (transfers.c.target == table.id)
        earlier = connection.scalar(sa.select(sa.func.count()).where(at_table))
        starting_point = moves.insert().values(
            id=-table.id - 1,  # the host's own moves have odd negative ids
            server_id=table.server_id,
            table_id=table.id,
            at=int(time.time()),
            number=table.version + 1,
            name="upgrade",
            inputs=[{"is": "upgrade", "earlier-transfers": earlier}, *table.facts],
            secret="",
            cut="",
            digest="",
            rules_version=3,
        )
        connection.execute(starting_point)
        connection.execute(tables.update().filter_by(id=table.id).values(version=table.version + 1))
    connection.execute(tables.update().where(is_old).values(rules_version=3))


def _light(name: str, integers: str, texts: str = "", documents: str = "") -> sa.TableClause:
    kinds = ((sa.BigInteger, integers), (sa.Text, texts), (sa.JSON, documents))
    return sa.table(name, *(sa.column(column, kind) for kind, names in kinds for column in names.split()))
