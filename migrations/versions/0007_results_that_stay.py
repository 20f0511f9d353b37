"""Acey-Deucey, Red Dog and Blackjack keep each player's last result, with the balance that it left them."""

import time
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

OLD_VERSIONS = {"acey": 2, "reddog": 2, "blackjack": 1}
Fact = dict[str, Any]


def _light(name: str, integers: str, texts: str = "", documents: str = "") -> sa.TableClause:
    kinds = ((sa.BigInteger, integers), (sa.Text, texts), (sa.JSON, documents))
    return sa.table(name, *(sa.column(column, kind) for kind, names in kinds for column in names.split()))


tables = _light("tables", "id server_id rules_version closed_at version", "game", "facts")
moves = _light("moves", "id server_id table_id at number rules_version", "name secret cut digest", "inputs")
transfers = _light("transfers", "id source target chips")
players = _light("players", "id balance")


def upgrade() -> None:
    """Finished tables are converted too, since their buttons start the next."""
    connection = op.get_bind()
    for game, version in OLD_VERSIONS.items():
        old = sa.select(tables.c.id).filter_by(game=game, rules_version=version)
        for table_id in connection.scalars(old).all():
            table = connection.execute(sa.select(tables).filter_by(id=table_id)).one()
            facts = table.facts + [
                {"is": "came-out", "player": player, "net": net, "balance": _left_with(player, table_id)}
                for player, net in _last_results(game, table.facts).items()
            ]
            steps = _log_the_upgrade(table, facts) if table.closed_at is None else table.version
            converted = tables.update().values(facts=facts, version=steps, rules_version=version + 1)
            connection.execute(converted.filter_by(id=table_id))


def _last_results(game: str, facts: list[Fact]) -> Counter[int]:
    """By player, the net chips of a hand that is over and still on the table."""
    nets = Counter[int]()
    is_resting = any(each["is"] == "dealer" and each["state"] == "resting" for each in facts)
    for each in facts:
        match game, each:
            case "acey", {"is": "answer", "result": "lost"}:
                nets[each["player"]] -= each["stake"]
            case "acey", {"is": "answer", "result": "won"}:
                nets[each["player"]] += each["winnings"]
            case "reddog", {"is": "hand", "state": "won" | "lost" | "push"}:
                nets[each["player"]] += each["winnings"]
            case "blackjack", {"is": "hand"} if is_resting:
                nets[each["player"]] += each["winnings"]
    return nets


def _left_with(player: int, table_id: int) -> int:
    """Their balance as it stood after their last transfer with the table."""
    connection, ends = op.get_bind(), (transfers.c.source, transfers.c.target)
    balance = connection.scalar(sa.select(players.c.balance).filter_by(id=player)) or 0
    between = sa.or_(*((one == table_id) & (other == player) for one, other in (ends, ends[::-1])))
    last = connection.scalar(sa.select(sa.func.max(transfers.c.id)).where(between))
    if last is None:
        return balance
    since = sa.select(sa.func.sum(transfers.c.chips)).where(transfers.c.id > last)
    spent, received = (int(connection.scalar(since.where(end == player)) or 0) for end in ends)
    return balance + spent - received


def _log_the_upgrade(table: sa.Row[Any], facts: list[Fact]) -> int:
    """The move from which `tapete replay` runs the later ones. Gives its number."""
    connection = op.get_bind()
    at_table = (transfers.c.source == table.id) | (transfers.c.target == table.id)
    earlier = connection.scalar(sa.select(sa.func.count()).where(at_table))
    start = {
        "inputs": [{"is": "upgrade", "earlier-transfers": earlier}, *facts],
        "rules_version": table.rules_version + 1,
    }
    just_upgraded = moves.update().filter_by(table_id=table.id, number=table.version, name="upgrade")
    if connection.execute(just_upgraded.values(start)).rowcount:
        return int(table.version)
    starting_point = moves.insert().values(
        id=-table.id - 3,  # even, unlike the host's own, and not an earlier upgrade's
        server_id=table.server_id,
        table_id=table.id,
        at=int(time.time()),
        number=table.version + 1,
        name="upgrade",
        secret="",
        cut="",
        digest="",
        **start,
    )
    connection.execute(starting_point)
    return int(table.version) + 1
