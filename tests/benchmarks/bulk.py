"""A large database in seconds: rows that the bot wrote itself, copied in SQL so that the books balance."""

import sqlalchemy as sa

from bot.store.rows import HOUSE_ACCOUNT
from bot.store.schema import flows, moves, players, transfers


def _numbers(count):
    """A column that counts from 0."""
    first = sa.select(sa.cast(0, sa.BigInteger).label("number")).cte("numbers", recursive=True)
    following = sa.select(first.c.number + 1).where(first.c.number + 1 < count)
    return first.union_all(following).c.number


def _copies(table, which, number, /, **changed):
    """A copy of the chosen rows for each number. Unless it is changed, the id is left to the database."""
    values = {column.name: column for column in table.c if column.name != "id"} | changed
    rows = sa.select(*values.values()).select_from(table.join(number.table, sa.true())).where(which)
    return table.insert().from_select(list(values), rows)


def more_wallets(player_id, count):
    """Copies of a wallet that has only ever been paid. Their ids count from 1."""
    number = _numbers(count)
    same_reason = sa.select(transfers.c.chips).filter_by(
        target=player_id, server_id=flows.c.server_id, reason=flows.c.reason
    )
    paid = same_reason.with_only_columns(sa.func.sum(transfers.c.chips)).scalar_subquery()
    return [
        _copies(players, players.c.id == player_id, number, id=number + 1, user_id=number + 1),
        _copies(transfers, transfers.c.target == player_id, number, target=number + 1),
        flows.update().where(sa.exists(same_reason)).values(paid=flows.c.paid + count * paid),
    ]


def more_ledger(player_id, rows, among_copies=0):
    """Chips given and taken back, on the player's own wallet or spread over that many of its copies."""
    number = _numbers(rows)
    pair, is_given = number // 2, number % 2 == 0
    account = pair % among_copies + 1 if among_copies else sa.cast(player_id, sa.BigInteger)
    welcome = (transfers.c.target == player_id) & (transfers.c.reason == "welcome")
    return _copies(
        transfers,
        welcome,
        number,
        source=sa.case((is_given, HOUSE_ACCOUNT), else_=account),
        target=sa.case((is_given, account), else_=HOUSE_ACCOUNT),
        reason=sa.case((is_given, "grant"), else_="take"),
        # Equal rows would make an export compress better than a real one.
        chips=pair * 7919 % 1000 + 1,
        at=transfers.c.at - rows + number,
    )


def more_moves(player_id, count, first_id):
    """Copies of the player's only move."""
    number = _numbers(count)
    changed = {"id": number + first_id, "number": number + 2, "at": moves.c.at - count + number}
    return _copies(moves, moves.c.player_id == player_id, number, **changed)
