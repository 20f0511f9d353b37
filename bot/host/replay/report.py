"""A table's replay as text. Whoever runs the bot may be playing too, so what is still secret is left out."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.engine.codec import encode
from bot.facts import Fact, Facts
from bot.host.replay.rerun import UPGRADE, Replayed, check_older_moves, run_again, split_moves, starting_state
from bot.match.game import Game
from bot.store.database import Database
from bot.store.queries import tables as table_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import TableRow, TransferRow

TRACED = re.compile(r"FIRE +\d+ (?P<rule>[^:]+):.*|==> f-\d+ +(?P<fact>.*)")
PUBLIC_INPUTS = frozenset({"table", "settings", "wallet", "other-seat", "request", "closing", "upgrade"})
PUBLIC_OF_A_REQUEST = ("is", "verb", "player", "stage")


@dataclass(frozen=True)
class Withheld:
    sources: set[int]
    """The numbers of those that are in use, or spent and not yet to be revealed."""
    hides_hands: bool
    """Whether any of them dealt hidden hands, of which a move's arguments may tell."""
    hides_every_move: bool
    """At an open table whose hidden hands come from no sealed source."""

    def covers(self, replayed: Replayed) -> bool:
        seen = self.sources if replayed.sources is None else replayed.sources
        return self.hides_every_move or not self.sources.isdisjoint(seen)


def describe_move(replayed: Replayed, withheld: Withheld) -> Iterator[str]:
    move = replayed.move
    yield f"Move {move.number}: {move.name}" + (f" by {move.player_id}" if move.player_id else "")
    if withheld.covers(replayed):  # which rules fire can give a card away too
        yield from (f"  given {encode(each)}" for each in _public(move.inputs, withheld))
        yield "  (rules and facts are withheld until this hand's secrets may be shown)"
    else:
        yield from (f"  given {encode(each)}" for each in move.inputs)
        for trace in replayed.traces:
            yield from _rules_and_facts(trace)
        if replayed.error:
            yield f"  error {replayed.error}"
    for each in replayed.transfers:
        yield f"  chips {each.chips} from {each.source} to {each.target} ({each.reason})"
    yield from (f"  DIFFERS: {difference}" for difference in replayed.differences)


def _public(inputs: Sequence[Fact], withheld: Withheld) -> Iterator[Fact]:
    hides_arguments = withheld.hides_hands or withheld.hides_every_move
    for each in Facts(inputs).only(PUBLIC_INPUTS):
        if each["is"] == "request" and hides_arguments:
            yield {slot: each[slot] for slot in PUBLIC_OF_A_REQUEST}
        else:
            yield each


def _rules_and_facts(trace: str) -> Iterator[str]:
    """The facts before the first rule are only the table being laid out again."""
    has_fired = False
    for traced in filter(None, map(TRACED.fullmatch, trace.splitlines())):
        if traced["rule"]:
            has_fired = True
            yield f"  rule  {traced['rule']}"
        elif has_fired:
            yield f"    fact {traced['fact']}"


async def describe_replay(
    db: Database, games: Mapping[str, Game], table_id: int, now: int | None
) -> tuple[str, bool]:
    """The replay as text, and whether it agrees with what was stored. With no time, nothing is withheld."""
    table = await table_queries.table_by_id(db, table_id)
    if table is None:
        return f"There is no table {table_id}; a finished one is pruned after a while.", False
    moves = await table_queries.moves_at(db, table.id)
    if [move.number for move in moves] != list(range(1, table.version + 1)):
        return (
            f"DIFFERS: the table has had {table.version} moves, and its log does not hold each once.",
            False,
        )
    ledger = (await wallet_queries.ledger(db, table.id))[::-1]
    game = games.get(table.game)
    older, current = split_moves(game, table, moves)

    older_transfers, escrow = 0, 0
    if not current:
        older_transfers, escrow = len(ledger), table.balance
    elif current[0].name == UPGRADE:
        older_transfers = current[0].inputs[0]["earlier-transfers"]
        escrow = sum(claim.chips for claim in starting_state(current[0]).claims)
    checked = await check_older_moves(db, table, older, ledger[:older_transfers], escrow)
    erased = await _erased(db, ledger)
    rerun = list(run_again(game, table, moves, ledger[older_transfers:], erased)) if game else []

    withheld = Withheld(set(), False, False) if now is None else await _withheld(db, game, table, now)
    lines = [line for each in checked for line in describe_move(each, withheld)]
    if older:
        lines.append(_why_not_run(game, table))
    lines += [line for each in rerun for line in describe_move(each, withheld)]
    same = not any(each.differences for each in (*checked, *rerun))
    lines.append(f"The replay {'matches' if same else 'differs from'} what was stored.")
    return "\n".join(lines), same


async def _erased(db: Database, ledger: list[TransferRow]) -> set[int]:
    """Of the people who have put chips on the table."""
    players = await wallet_queries.players_by_id(db, {transfer.source for transfer in ledger})
    return {player.id for player in players if player.user_id is None}


def _why_not_run(game: Game | None, table: TableRow) -> str:
    change = "have changed since" if game else "are no longer installed"
    return f"The rules of {table.game} {change}, so the moves above were checked against the ledger, not run."


async def _withheld(db: Database, game: Game | None, table: TableRow, now: int) -> Withheld:
    waiting = await table_queries.hidden_decks(db, table.id, now)
    deals_unsealed_hands = game is not None and game.hidden_hands and not game.sealed
    return Withheld(
        sources={source["number"] for source in table.sources} | {deck.number for deck in waiting},
        hides_hands=bool(waiting) or any(source["hides_hands"] for source in table.sources),
        hides_every_move=deals_unsealed_hands and table.closed_at is None,
    )
