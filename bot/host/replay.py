"""Runs a stored table again from its move log, and compares it with what was stored."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bot.engine.codec import encode
from bot.engine.environment import Environment
from bot.engine.errors import RuleError
from bot.engine.pool import Engine
from bot.engine.rulebook import Rulebook
from bot.engine.stream import Stream
from bot.facts import Facts
from bot.host.step import CLOSE, digest, given, lasting, wanted
from bot.store import reads
from bot.store.database import Database
from bot.store.rows import HOUSE, Move, Table, Transfer

Chips = tuple[int | str, int | str, int, str]
"""From, to, how many and why."""
TRACED = re.compile(r"FIRE +\d+ (?P<rule>[^:]+):.*|==> f-\d+ +(?P<fact>.*)")


@dataclass(frozen=True)
class Replayed:
    move: Move
    printed: str
    chips: list[Chips]
    differences: list[str]


def replay(
    environment: Environment, book: Rulebook, table: Table, moves: list[Move], ledger: list[Transfer]
) -> Iterator[Replayed]:
    """`ledger` is the table's, oldest first."""
    names: dict[int, str] = {HOUSE: "house", table.id: "escrow"}
    booked: list[Chips] = [
        (names.get(each.source, each.source), names.get(each.target, each.target), each.chips, each.reason)
        for each in ledger
    ]
    state = Facts()
    for move in moves:
        differences, printed = [], ""
        chips: list[Chips]
        if move.name == CLOSE:
            chips = [
                ("escrow", each["player"], each["chips"], "closed")
                for each in state.all("claim")
                if each["chips"]
            ]
            state = Facts()
        else:
            facts = given(book, state, move.inputs)
            run = environment.run(book.module, facts, wanted(book), Stream(move.secret, move.cut))
            chips = [
                (each["from"], each["to"], each["chips"], each["reason"])
                for each in run.facts.all("transfer")
            ]
            state, printed = lasting(run.facts), run.printed
            if digest(run.facts) != move.digest:
                differences.append("the rules answer differently from the log")
        if chips != booked[: len(chips)]:
            differences.append("the ledger holds other transfers")
        booked = booked[len(chips) :]
        if move is moves[-1] and (booked or state != table.facts):
            differences.append("the stored table or its ledger ends differently")
        yield Replayed(move, printed, chips, differences)


async def describe_replay(db: Database, engine: Engine, table_id: int) -> tuple[str, bool]:
    """The replay as text, and whether it agrees with what was stored."""
    table = await reads.table_by_id(db, table_id)
    if table is None:
        return f"There is no table {table_id}; a finished one is pruned after a while.", False
    book = engine.rulebooks.get(table.game)
    if book is None or book.version != table.rules_version:
        return (
            f"It was played on version {table.rules_version} of {table.game}, which this release lacks.",
            False,
        )
    moves, ledger = await reads.moves_at(db, table.id), (await reads.ledger(db, table.id))[::-1]
    environment = engine.build()
    environment.evaluate("(progn (watch rules) (watch facts))")
    lines: list[str] = []
    same = bool(moves)
    try:
        for each in replay(environment, book, table, moves, ledger):
            hidden = bool(table.seal) and each.move.number >= _dealt_at(moves, table.seal["secret"])
            lines += _describe(each, hidden)
            same = same and not each.differences
    except RuleError as error:
        lines, same = [*lines, f"DIFFERS: the next move fails: {error}"], False
    return "\n".join(
        [*lines, "The replay " + ("matches" if same else "differs from") + " what was stored."]
    ), same


def _dealt_at(moves: list[Move], secret: str) -> int:
    return next((move.number for move in moves if move.secret == secret), 0)


def _describe(replayed: Replayed, hidden: bool) -> Iterator[str]:
    move = replayed.move
    yield f"Move {move.number}: {move.name}" + (f" by {move.player_id}" if move.player_id else "")
    yield from (f"  given {encode(each)}" for each in move.inputs)
    if hidden:  # which rules fire can give a card away too
        yield "  (rules and facts are withheld while this deck is in play)"
    else:
        fired = False
        for traced in filter(None, map(TRACED.fullmatch, replayed.printed.splitlines())):
            fired = fired or bool(traced["rule"])
            if fired:
                yield f"  rule  {traced['rule']}" if traced["rule"] else f"    fact {traced['fact']}"
    yield from (
        f"  chips {chips} from {source} to {target} ({why})" for source, target, chips, why in replayed.chips
    )
    yield from (f"  DIFFERS: {difference}" for difference in replayed.differences)
