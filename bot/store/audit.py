"""Recomputes every balance from the ledger, and the running totals from what they sum up."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.rows import ALL_GAMES, ALL_TIME, HOUSE_ACCOUNT
from bot.store.schema import flows, players, results, servers, standings, tables, tournaments, transfers

# What is left of a server that is being deleted is nobody's any more, and need not add up.
BEING_DELETED = sa.select(servers.c.id).where(servers.c.deleting)


@dataclass(frozen=True)
class Audit:
    transfers: int
    faults: list[str]


async def audit(db: Database) -> Audit:
    """Each check is one statement and so sees one instant: it is safe beside a serving bot."""
    zero = sa.literal(0, sa.BigInteger)
    entries = sa.union_all(
        sa.select(players.c.server_id, players.c.id, players.c.balance.label("stored"), zero.label("ledger")),
        sa.select(tables.c.server_id, tables.c.id, tables.c.balance, zero),
        sa.select(tournaments.c.server_id, tournaments.c.id, tournaments.c.balance, zero),
        sa.select(transfers.c.server_id, transfers.c.target, zero, transfers.c.chips),
        sa.select(transfers.c.server_id, transfers.c.source, zero, -transfers.c.chips),
    ).subquery()
    stored, ledger = sa.func.sum(entries.c.stored), sa.func.sum(entries.c.ledger)
    differing = (
        sa.select(entries.c.server_id, entries.c.id, stored, ledger)
        .where(entries.c.id != HOUSE_ACCOUNT, entries.c.server_id.not_in(BEING_DELETED))
        .group_by(entries.c.server_id, entries.c.id)
        .having(stored != ledger)
    )
    stuck = sa.select(tables.c.id, tables.c.balance).where(tables.c.balance > 0, tables.c.deadline.is_(None))
    faults = [
        f"server {server}, account {account}: the balance is {has}, the ledger gives {should}"
        for server, account, has, should in await db.rows(differing)
    ]
    faults += [f"table {table} is closed but holds {chips} chips" for table, chips in await db.rows(stuck)]
    faults += [
        f"tournament {tournament} holds {chips} chips, where its entries make {entries}"
        for tournament, chips, entries in await db.rows(_escrows_that_differ())
    ]
    faults += [
        f"server {server}, player {player}: the winnings at {game} are {off:+} from the results"
        for server, player, game, off in await db.rows(_winnings_that_differ())
    ]
    if not faults:  # a damaged ledger would be told of twice
        faults += [
            f"server {server}: the house's totals are {off:+} from the ledger"
            for server, off in await db.rows(_flows_that_differ())
        ]
    [(count,)] = await db.rows(sa.select(sa.func.count()).select_from(transfers))
    return Audit(count, faults)


def _escrows_that_differ() -> sa.Select[Any]:
    """A tournament holds every entry until it ends, and nothing afterwards."""
    c = tournaments.c
    entries = sa.case((c.ending == "", c.entry * sa.func.json_array_length(c.entrants)), else_=0)
    return sa.select(c.id, c.balance, entries).where(c.balance != entries)


def _winnings_that_differ() -> sa.Select[Any]:
    """An erased player has results and no totals."""
    totals = sa.select(standings.c.server_id, standings.c.player_id, standings.c.game, standings.c.net)
    summed = sa.select(results.c.server_id, results.c.player_id, results.c.game, -results.c.net)
    not_erased = sa.select(players.c.id).where(players.c.user_id.is_not(None))
    return _not_cancelling(
        totals.where(standings.c.period == ALL_TIME, standings.c.game != ALL_GAMES),
        summed.where(results.c.kind.in_(["hand", "place"]), results.c.player_id.in_(not_erased)),
    )


def _flows_that_differ() -> sa.Select[Any]:
    return _not_cancelling(
        sa.select(flows.c.server_id, (flows.c.paid - flows.c.taken).label("chips")),
        sa.select(transfers.c.server_id, -transfers.c.chips).where(transfers.c.source == HOUSE_ACCOUNT),
        sa.select(transfers.c.server_id, transfers.c.chips).where(transfers.c.target == HOUSE_ACCOUNT),
    )


def _not_cancelling(*parts: sa.Select[Any]) -> sa.Select[Any]:
    """The groups whose last column does not sum to nothing. The first column is the server."""
    *group, chips = sa.union_all(*parts).subquery().c
    total = sa.func.sum(chips)
    return sa.select(*group, total).where(group[0].not_in(BEING_DELETED)).group_by(*group).having(total != 0)
