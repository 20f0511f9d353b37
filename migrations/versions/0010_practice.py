"""A table with a computer gives up its channel's place, and wins against a computer are counted."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

SHARED_PLACE, PRACTICE_PLACE = 0, -1
TABLES_AT_A_TIME = 500

tables = sa.table(
    "tables", sa.column("id", sa.BigInteger), sa.column("facts", sa.JSON), sa.column("is_practice")
)
seats = sa.table(
    "seats", sa.column("table_id", sa.BigInteger), sa.column("player_id", sa.BigInteger), sa.column("kind")
)

# A first place that everybody at the table shared was a draw. An erased player has no standings.
COUNT_WINS = """
    UPDATE standings SET practice_wins = (
        SELECT count(*) FROM results AS own
        WHERE own.server_id = standings.server_id AND own.player_id = standings.player_id
          AND own.game = standings.game AND own.kind = 'practice' AND own.place = 1
          AND (SELECT count(*) = 1 OR min(place) != max(place) FROM results AS others
               WHERE others.table_id = own.table_id AND others.kind != 'hand' AND others.at = own.at))
    WHERE period = 'all' AND practice > 0
"""


def upgrade() -> None:
    op.add_column("tables", sa.Column("is_practice", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column(
        "standings", sa.Column("practice_wins", sa.BigInteger(), nullable=False, server_default="0")
    )
    op.execute(COUNT_WINS)
    _free_the_channels()


def _free_the_channels() -> None:
    connection = op.get_bind()
    is_a_place = seats.c.player_id == SHARED_PLACE
    shared = sa.select(tables.c.id, tables.c.facts).where(
        tables.c.id.in_(sa.select(seats.c.table_id).where(is_a_place))
    )
    query, last_id = shared.order_by(tables.c.id).limit(TABLES_AT_A_TIME), 0
    while batch := connection.execute(query.where(tables.c.id > last_id)).all():
        for table_id, facts in batch:
            if any(fact["is"] == "seat" and str(fact["player"]).startswith("computer-") for fact in facts):
                connection.execute(tables.update().filter_by(id=table_id).values(is_practice=True))
                place = seats.update().where(seats.c.table_id == table_id, is_a_place)
                connection.execute(place.values(player_id=PRACTICE_PLACE, kind=str(table_id)))
        last_id = batch[-1].id
