"""Turns any number of changes into one statement for each kind of row."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bot.store import schema
from bot.store.change import Change
from bot.store.lanes import Writes
from bot.store.rows import Deck, Erasure, Move, Player, Seat, Server, Table, Transfer

TABLES: dict[type, sa.Table] = {
    Server: schema.servers,
    Player: schema.players,
    Table: schema.tables,
    Seat: schema.seats,
    Move: schema.moves,
    Transfer: schema.transfers,
    Deck: schema.decks,
    Erasure: schema.erasures,
}
KEY = sa.bindparam("key", type_=sa.BigInteger)
# Naming a column in an update makes SQLite rewrite its indexes and check its children, changed or not.
FIXED = frozenset({"id", "server_id", "version", "message_id"})


def _update(table: sa.Table) -> sa.Update:
    # A stale version becomes NULL, which the column forbids. Row counts would not do: asyncpg has none
    # for many rows at once.
    version = sa.case((table.c.version == sa.bindparam("seen"), table.c.version + 1))
    return table.update().where(table.c.id == KEY).values(version=version)


UPDATES = {kind: _update(TABLES[kind]) for kind in (Server, Player, Table)}
INSERTS = {kind: table.insert() for kind, table in TABLES.items()}
UNSEAT = schema.seats.delete().where(schema.seats.c.table_id == KEY)
DROP_ERASURE = schema.erasures.delete().where(schema.erasures.c.digest == sa.bindparam("old"))
# Spelled as in the indexes of notes, which a bound value would not match.
HAS_NOTE = schema.transfers.c.note != sa.literal_column("''")
CLEAR_NOTES = [
    schema.transfers.update().where(account == KEY, HAS_NOTE).values(note="")
    for account in (schema.transfers.c.source, schema.transfers.c.target)
]
# A direct message goes with its one player. bot/store/deletion.py removes it afterwards, in steps.
MARK_DIRECT = (
    schema.servers.update()
    .where(schema.servers.c.id == KEY, schema.servers.c.direct)
    .values(deleting=True, version=schema.servers.c.version + 1)
)
# Parents before children, and old rows out before new ones come in.
ORDER = (*UPDATES.values(), UNSEAT, DROP_ERASURE, *INSERTS.values(), *CLEAR_NOTES, MARK_DIRECT)


def statements(changes: Sequence[Change]) -> Writes:
    rows: dict[sa.Executable, list[dict[str, Any]]] = defaultdict(list)
    for change in changes:
        for saved in change.saved.values():
            if saved.version:
                values = {name: value for name, value in vars(saved).items() if name not in FIXED}
                rows[UPDATES[type(saved)]].append(values | {"key": saved.id, "seen": saved.version})
            else:
                rows[INSERTS[type(saved)]].append(vars(saved) | {"version": 1})
        for table_id, seats in change.seating.items():
            rows[UNSEAT].append({"key": table_id})
            rows[INSERTS[Seat]].extend(map(vars, seats))
        for added in change.added:
            rows[INSERTS[type(added)]].append(vars(added))
            if isinstance(added, Erasure):
                rows[DROP_ERASURE].append({"old": added.digest})
        for player in change.erased:
            for clear_notes in CLEAR_NOTES:
                rows[clear_notes].append({"key": player.id})
            rows[MARK_DIRECT].append({"key": player.server_id})
    return [(statement, rows[statement]) for statement in ORDER if rows[statement]]
