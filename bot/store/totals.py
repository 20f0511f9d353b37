"""Statements that add to running totals. They add in the database, so a step need not read a total first.

They are written as text because SQLAlchemy has no upsert that both databases take, though both take this SQL.
"""

from collections.abc import Iterable

import sqlalchemy as sa

from bot.store import schema
from bot.store.rows import HOUSE, Transfer
from bot.store.score_rows import Flow


def _upsert(table: sa.Table, added: str = "", replaced: str = "", **expressions: str) -> sa.TextClause:
    names, key = table.c.keys(), table.primary_key.columns.keys()
    updates = {name: f"{table.name}.{name} + excluded.{name}" for name in added.split()}
    updates |= {name: f"excluded.{name}" for name in replaced.split()} | expressions
    return sa.text(
        f"INSERT INTO {table.name} ({', '.join(names)}) VALUES ({', '.join(f':{name}' for name in names)}) "
        f"ON CONFLICT ({', '.join(key)}) "
        f"DO UPDATE SET {', '.join(f'{name} = {value}' for name, value in updates.items())}"
    )


ADD_STANDING = _upsert(
    schema.standings,
    added="score tiebreak played games wins practice net",
    listed="standings.listed OR excluded.listed",
    best="CASE WHEN excluded.best > standings.best THEN excluded.best ELSE standings.best END",
)
SET_RATING = _upsert(schema.ratings, replaced="listed points mu sigma won lost")
ADD_MEETING = _upsert(schema.meetings, added="times")
ADD_FLOW = _upsert(schema.flows, added="paid taken")
# It must run before ADD_STANDING, since it is by their standing that it knows a new player.
ADD_ACTIVITY = sa.text("""
    INSERT INTO activity (server_id, period, game, kept_until, plays, players)
    VALUES (:server_id, :period, :game, :kept_until, :plays, 1 - (
        SELECT count(*) FROM standings
        WHERE player_id = :player_id AND period = :period AND game = :game AND played + practice > 0))
    ON CONFLICT (server_id, period, game)
    DO UPDATE SET plays = activity.plays + excluded.plays, players = activity.players + excluded.players
""")


def flows_of(transfers: Iterable[Transfer]) -> list[Flow]:
    """A table's reasons are its game's own words, so they count together under the game."""
    return [
        Flow(
            server_id=each.server_id,
            game=each.game,
            reason="" if each.game else each.reason,
            paid=each.chips if each.source == HOUSE else 0,
            taken=each.chips if each.target == HOUSE else 0,
        )
        for each in transfers
        if HOUSE in (each.source, each.target)
    ]
