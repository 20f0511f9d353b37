"""Texas Hold'em and Crazy Eights go to version 2.

A cash table now keeps what each leaver won, a showdown keeps net gains, and a hand its blinds. Crazy
Eights keeps the same facts, but tells of no reversal between two players.
"""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

TABLES_AT_A_TIME = 500
MOST_LEAVERS_NAMED = 19
USUAL_BIG_BLINDS = 50
HOUSE = 0

Fact = dict[str, Any]


def _light(name: str, integers: str, texts: str = "", documents: str = "") -> sa.TableClause:
    kinds = ((sa.BigInteger, integers), (sa.Text, texts), (sa.JSON, documents))
    return sa.table(name, *(sa.column(column, kind) for kind, names in kinds for column in names.split()))


tables = _light("tables", "id server_id rules_version closed_at version", "game", "facts")
moves = _light("moves", "id server_id table_id at number rules_version", "name secret cut digest", "inputs")
transfers = _light("transfers", "source target chips")


def upgrade() -> None:
    """Finished tables too, whose Rematch buttons are still on people's screens."""
    connection = op.get_bind()
    is_old = tables.c.game.in_(["holdem", "eights"]) & (tables.c.rules_version == 1)
    query, last_id = sa.select(tables).where(is_old).order_by(tables.c.id).limit(TABLES_AT_A_TIME), 0
    while batch := connection.execute(query.where(tables.c.id > last_id)).all():
        for table in batch:
            facts = list(_holdem_facts(table)) if table.game == "holdem" else table.facts
            is_open = table.closed_at is None
            if is_open:
                _add_starting_point(table, facts)
            changes = {"facts": facts, "rules_version": 2, "version": table.version + is_open}
            connection.execute(tables.update().filter_by(id=table.id).values(changes))
        last_id = batch[-1].id


def _all(facts: list[Fact], template: str) -> list[Fact]:
    return [fact for fact in facts if fact["is"] == template]


def _holdem_facts(table: sa.Row[Any]) -> Iterator[Fact]:
    """What a showdown's winner put in is known only if the last step gave them a result for that hand."""
    facts, is_open = table.facts, table.closed_at is None
    is_for_chips = any(cash["computers"] == 0 for cash in _all(facts, "cash-table"))
    nets = {result["player"]: result["net"] for result in _all(facts, "result") if is_for_chips}
    for fact in facts:
        if fact["is"] == "showing":
            yield {slot: value for slot, value in fact.items() if slot != "won"}
            if fact["won"] and (player := fact["player"]) in nets:
                yield {"is": "took-a-pot", "player": player, "net": nets[player], "kind": fact["kind"]}
        elif fact["is"] == "cash-table" and is_for_chips and not is_open:
            yield fact | {"rematch": USUAL_BIG_BLINDS * fact["blind"]}
        elif fact["is"] == "hand":
            yield fact | _blinds(fact, _all(facts, "stack"))
        elif fact.get("says", [])[:1] == ["street"]:  # which is now told with its cards
            continue
        elif fact["is"] != "got-up" or not is_open:
            yield fact
    if is_for_chips and is_open:
        yield from _leavers(table)


def _blinds(hand: Fact, stacks: list[Fact]) -> Fact:
    """From the positions of the last deal. A blind whose player has left is put on the seat before theirs."""
    if not hand["number"]:
        return {}
    dealt_to = max((stack["position"] for stack in stacks), default=0)
    small, big = (0, 1) if dealt_to == 2 and hand["button"] in _orders(stacks, 2) else (1, 2)
    small_order = next(iter(_orders(stacks, small) if small else []), hand["button"])
    big_order = next(iter(_orders(stacks, big)), small_order)
    posted = [stack["player"] for stack in stacks if stack["position"] == big]
    return {"small": small_order, "big": big_order, "big-player": next(iter(posted), "nobody")}


def _orders(stacks: list[Fact], position: int) -> list[int]:
    return [stack["order"] for stack in stacks if stack["position"] == position]


def _leavers(table: sa.Row[Any]) -> Iterator[Fact]:
    """From the ledger, less each player's present sitting. What an erased person won went to the house."""
    nets: Counter[int] = Counter()
    for source, target, chips in op.get_bind().execute(sa.select(transfers).where(_is_at(table))):
        nets.update({source: -chips, target: chips})
    nets.subtract({net["player"]: net["chips"] for net in _all(table.facts, "net")})
    playing = {stack["player"] for stack in _all(table.facts, "stack")}
    leavers = [player for player in nets.keys() - {table.id, HOUSE} if nets[player] or player not in playing]
    leavers.sort(key=lambda player: (-abs(nets[player]), player))
    shown = {got_up["player"] for got_up in _all(table.facts, "got-up")}
    [hand] = _all(table.facts, "hand")
    for player in leavers[:MOST_LEAVERS_NAMED]:
        number = hand["number"] if player in shown else 0
        yield {"is": "got-up", "player": player, "net": nets[player], "hand": number}
    others = leavers[MOST_LEAVERS_NAMED:]
    if others or nets[HOUSE]:
        yield {"is": "other-leavers", "net": sum(nets[player] for player in [*others, HOUSE])}


def _is_at(table: sa.Row[Any]) -> sa.ColumnElement[bool]:
    return sa.or_(transfers.c.source == table.id, transfers.c.target == table.id)


def _add_starting_point(table: sa.Row[Any], facts: list[Fact]) -> None:
    """A move from which `tapete replay` runs the later ones."""
    connection = op.get_bind()
    earlier = connection.scalar(sa.select(sa.func.count()).where(_is_at(table)))
    starting_point = moves.insert().values(
        id=-table.id - 1,  # the host's own moves have odd negative ids
        server_id=table.server_id,
        table_id=table.id,
        at=int(time.time()),
        number=table.version + 1,
        name="upgrade",
        inputs=[{"is": "upgrade", "earlier-transfers": earlier}, *facts],
        secret="",
        cut="",
        digest="",
        rules_version=2,
    )
    connection.execute(starting_point)
