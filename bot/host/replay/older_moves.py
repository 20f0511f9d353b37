"""Moves whose rules are gone. They cannot be run, but each logged its time and its players' wallets."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate

from bot.facts import Facts
from bot.host.replay.replayed import Replayed, as_the_rules_see_it
from bot.store import reads
from bot.store.database import Database
from bot.store.rows import HOUSE, Move, Table, Transfer


async def check_older_moves(
    db: Database, table: Table, moves: list[Move], ledger: list[Transfer], escrow: int
) -> list[Replayed]:
    """`ledger` has these moves' transfers, oldest first, and `escrow` is what they should have left."""
    if not moves:
        return []
    differences: dict[int, list[str]] = defaultdict(list)
    wallets = _logged_wallets(moves)
    for player in await reads.players_by_id(db, wallets):
        balances = _balances(player.id, (await reads.ledger(db, player.id))[::-1])
        for move in _moves_with_a_wallet_never_held(wallets[player.id], balances):
            differences[move.number].append(f"the ledger does not lead to the wallet of {player.id}")
        if balances[-1] != player.balance:
            differences[moves[-1].number].append(f"the ledger does not end at the balance of {player.id}")

    # The ledger names no move. So of several moves in one second, the last is shown with the chips of all.
    last_at = {move.at: move for move in moves}
    chips = defaultdict(list)
    for each in ledger:
        move = last_at.get(each.at, moves[-1])
        chips[move.number].append(as_the_rules_see_it(each, table))
        if move.at != each.at or not {each.source, each.target} <= {HOUSE, table.id, *wallets}:
            differences[move.number].append("the ledger holds a transfer that no move can have made")
    if _balances(table.id, ledger)[-1] != escrow:
        differences[moves[-1].number].append("the ledger does not add up to the escrow")
    return [Replayed(move, chips[move.number], differences[move.number]) for move in moves]


def _logged_wallets(moves: list[Move]) -> dict[int, list[tuple[Move, int]]]:
    """By player, the chips that they had as each move began."""
    wallets = defaultdict(list)
    for move in moves:
        for wallet in Facts(move.inputs).all("wallet"):
            wallets[wallet["player"]].append((move, wallet["chips"]))
    return dict(wallets)


def _balances(account: int, ledger: list[Transfer]) -> list[int]:
    """Every balance that it has had, from nothing."""
    return list(accumulate((each.gain_for(account) for each in ledger), initial=0))


def _moves_with_a_wallet_never_held(logged: list[tuple[Move, int]], balances: list[int]) -> Iterator[Move]:
    """It goes by order and not by time, since commands in two channels may commit out of time's order."""
    reached = 0
    for move, chips in logged:
        try:
            reached = balances.index(chips, reached)
        except ValueError:
            yield move
