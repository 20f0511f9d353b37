"""Turns any number of changes into one statement for each kind of row."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, get_args

import sqlalchemy as sa

from bot.store import schema
from bot.store.change import Change, Saved
from bot.store.lanes import Writes
from bot.store.rows import (
    HOUSE_ACCOUNT,
    ActivityRow,
    AdminActionRow,
    DeckRow,
    ErasureRow,
    FlowRow,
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

# It must run before ADD_STANDING, since it is by their standing that it knows a new player.
ADD_ACTIVITY = sa.text("""
    INSERT INTO activity (server_id, period, game, kept_until, plays, players)
    VALUES (:server_id, :period, :game, :kept_until, :plays, 1 - (
        SELECT count(*) FROM standings
        WHERE player_id = :player_id AND period = :period AND game = :game AND played + practice > 0))
    ON CONFLICT (server_id, period, game)
    DO UPDATE SET plays = activity.plays + excluded.plays, players = activity.players + excluded.players
""")

TABLES: dict[type, sa.Table] = {
    ServerRow: schema.servers,
    PlayerRow: schema.players,
    TableRow: schema.tables,
    SeatRow: schema.seats,
    MoveRow: schema.moves,
    HistoryRow: schema.histories,
    TransferRow: schema.transfers,
    DeckRow: schema.decks,
    ErasureRow: schema.erasures,
    AdminActionRow: schema.admin_actions,
    ResultRow: schema.results,
    NightRow: schema.nights,
    NightPlanRow: schema.night_plans,
    TournamentRow: schema.tournaments,
    TitleRow: schema.titles,
    StandingRow: schema.standings,
    RatingRow: schema.ratings,
    MeetingRow: schema.meetings,
    FlowRow: schema.flows,
}
KEY = sa.bindparam("key", type_=sa.BigInteger)
# Naming a column in an update makes SQLite rewrite its indexes and check its children, changed or not.
FIXED = frozenset({"id", "server_id", "version", "message_id"})
UNSEAT = schema.seats.delete().where(schema.seats.c.table_id == KEY)
DROP_ERASURE = schema.erasures.delete().where(schema.erasures.c.digest == sa.bindparam("old"))
# Spelled as in the indexes of notes, which a bound value would not match.
HAS_NOTE = schema.transfers.c.note != sa.literal_column("''")
CLEAR_NOTES = [
    schema.transfers.update().where(account == KEY, HAS_NOTE).values(note="")
    for account in (schema.transfers.c.source, schema.transfers.c.target)
]
HAS_A_PLAYER = sa.exists().where(schema.players.c.server_id == KEY, schema.players.c.user_id.is_not(None))
# A direct message or a group chat goes with its last player. bot/store/retention.py then removes it.
MARK_DIRECT = (
    schema.servers.update()
    .where(schema.servers.c.id == KEY, schema.servers.c.direct, ~HAS_A_PLAYER)
    .values(deleting=True, version=schema.servers.c.version + 1)
)
# Games that score at once do not conflict with each other, but each conflicts with the ending of the night.
SCORE_NIGHT = (
    schema.nights.update()
    .where(schema.nights.c.id == KEY)
    .values(version=sa.case((~schema.nights.c.is_over, schema.nights.c.version + 1)))
)
AT, DUE_AT = sa.bindparam("at", type_=sa.BigInteger), schema.tournaments.c.due_at
# Tables that end at once do not conflict either, but whoever has read them as unfinished must read again.
WAKE_TOURNAMENT = (
    schema.tournaments.update()
    .where(schema.tournaments.c.id == KEY)
    .values(due_at=sa.case((DUE_AT < AT, DUE_AT), else_=AT), version=schema.tournaments.c.version + 1)
)
IS_HERE = sa.bindparam("is_here", type_=sa.Boolean)
RELIST = [
    schema.standings.update()
    .where(schema.standings.c.player_id == KEY, schema.standings.c.played + schema.standings.c.games > 0)
    .values(listed=IS_HERE),
    schema.ratings.update().where(schema.ratings.c.player_id == KEY).values(listed=IS_HERE),
]
DROP_TOTALS = [
    table.delete().where(table.c.player_id == KEY)
    for table in (schema.standings, schema.ratings, schema.meetings)
]
ERASE_ADMIN = (
    schema.admin_actions.update().where(schema.admin_actions.c.user_id == KEY).values(user_id=None, name="")
)
# Discord's ids rise with time, so the latest message stays whichever write comes last.
MESSAGE = sa.bindparam("message", type_=sa.BigInteger)
NOTE_MESSAGE = (
    schema.tables.update()
    .where(schema.tables.c.id == KEY, schema.tables.c.message_id < MESSAGE)
    .values(message_id=MESSAGE)
)
DROP_ADDRESS = schema.addresses.delete().where(schema.addresses.c.id == KEY)
ADD_ADDRESS = schema.addresses.insert()


def _upsert(table: sa.Table, added: str = "", replaced: str = "", **expressions: str) -> sa.TextClause:
    """A total is added to in the database, so that a step need not read it first.

    It is text because SQLAlchemy has no upsert that both databases take, though both take this SQL.
    """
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
    added="score tiebreak played games wins practice practice_wins net",
    listed="standings.listed OR excluded.listed",
    best="CASE WHEN excluded.best > standings.best THEN excluded.best ELSE standings.best END",
)
SET_RATING = _upsert(schema.ratings, replaced="listed points mu sigma won lost")
ADD_MEETING = _upsert(schema.meetings, added="times")
ADD_FLOW = _upsert(schema.flows, added="paid taken")


def flows_of(transfers: Iterable[TransferRow]) -> list[FlowRow]:
    """A table's reasons are its game's own words, so they count together under the game."""
    return [
        FlowRow(
            server_id=each.server_id,
            game=each.game,
            reason="" if each.game else each.reason,
            paid=each.chips if each.source == HOUSE_ACCOUNT else 0,
            taken=each.chips if each.target == HOUSE_ACCOUNT else 0,
        )
        for each in transfers
        if HOUSE_ACCOUNT in (each.source, each.target)
    ]


TOTALS: dict[type, sa.Executable] = {
    ActivityRow: ADD_ACTIVITY,
    StandingRow: ADD_STANDING,
    RatingRow: SET_RATING,
    MeetingRow: ADD_MEETING,
    FlowRow: ADD_FLOW,
}


def _update(table: sa.Table) -> sa.Update:
    # A stale version becomes NULL, which the column forbids. Row counts would not do: asyncpg has none
    # for many rows at once.
    version = sa.case((table.c.version == sa.bindparam("seen"), table.c.version + 1))
    return table.update().where(table.c.id == KEY).values(version=version)


UPDATES = {kind: _update(TABLES[kind]) for kind in get_args(Saved)}
INSERTS = {kind: table.insert() for kind, table in TABLES.items() if kind not in TOTALS}
# Parents before children, and old rows out before new ones come in.
ORDER = (
    *UPDATES.values(),
    NOTE_MESSAGE,
    SCORE_NIGHT,
    WAKE_TOURNAMENT,
    UNSEAT,
    DROP_ERASURE,
    DROP_ADDRESS,
    ADD_ADDRESS,
    *INSERTS.values(),
    *RELIST,
    *TOTALS.values(),
    *CLEAR_NOTES,
    *DROP_TOTALS,
    ERASE_ADMIN,
    MARK_DIRECT,
)


def statements(changes: Sequence[Change]) -> Writes:
    rows: dict[sa.Executable, list[dict[str, Any]]] = defaultdict(list)
    for change in changes:
        for saved in change.saved.values():
            if saved.version and saved.id not in change.unstored:
                values = {name: value for name, value in vars(saved).items() if name not in FIXED}
                rows[UPDATES[type(saved)]].append(values | {"key": saved.id, "seen": saved.version})
            else:
                rows[INSERTS[type(saved)]].append(vars(saved) | {"version": saved.version + 1})
        for table_id, seats in change.seating.items():
            rows[UNSEAT].append({"key": table_id})
            rows[INSERTS[SeatRow]].extend(map(vars, seats))
        for added in change.added:
            rows[INSERTS[type(added)]].append(vars(added))
            if isinstance(added, ErasureRow):
                rows[DROP_ERASURE].append({"old": added.digest})
        flows = flows_of(each for each in change.added if isinstance(each, TransferRow))
        for total in (*change.totals, *flows):
            rows[TOTALS[type(total)]].append(vars(total))
        for table_id, message_id in change.messages.items():
            rows[NOTE_MESSAGE].append({"key": table_id, "message": message_id})
        rows[DROP_ADDRESS].extend({"key": key} for key in change.dropped_addresses)
        rows[ADD_ADDRESS].extend(change.addresses)
        rows[SCORE_NIGHT].extend({"key": night_id} for night_id in change.scored_nights)
        woken = change.woken.items()
        rows[WAKE_TOURNAMENT].extend({"key": key, "at": at} for key, at in woken if key not in change.saved)
        for relist in RELIST:
            rows[relist].extend({"key": each.id, "is_here": not each.has_left} for each in change.relisted)
        rows[ERASE_ADMIN].extend({"key": user_id} for user_id in change.erased_admins)
        for player in change.erased:
            for erase in (*CLEAR_NOTES, *DROP_TOTALS):
                rows[erase].append({"key": player.id})
            rows[MARK_DIRECT].append({"key": player.server_id})
    return [(statement, rows[statement]) for statement in ORDER if rows[statement]]
