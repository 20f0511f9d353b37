"""Runs a stored table again from its move log, and compares it with what was stored."""

from collections.abc import Mapping

from bot.host.replay.older_moves import check_older_moves
from bot.host.replay.replayed import UPGRADE, split_moves, starting_state
from bot.host.replay.report import Secrecy, describe_move
from bot.host.replay.rerun import run_again
from bot.match.game import Game
from bot.store import reads
from bot.store.database import Database
from bot.store.rows import Table, Transfer


async def describe_replay(
    db: Database, games: Mapping[str, Game], table_id: int, now: int
) -> tuple[str, bool]:
    """The replay as text, and whether it agrees with what was stored."""
    table = await reads.table_by_id(db, table_id)
    if table is None:
        return f"There is no table {table_id}; a finished one is pruned after a while.", False
    moves = await reads.moves_at(db, table.id)
    if [move.number for move in moves] != list(range(1, table.version + 1)):
        return (
            f"DIFFERS: the table has had {table.version} moves, and its log does not hold each once.",
            False,
        )
    ledger = (await reads.ledger(db, table.id))[::-1]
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
    rerun = list(run_again(game, table, current, ledger[older_transfers:], erased)) if game else []

    secrecy = await _secrecy(db, game, table, now)
    lines = [line for each in checked for line in describe_move(each, secrecy)]
    if older:
        lines.append(_why_not_run(game, table))
    lines += [line for each in rerun for line in describe_move(each, secrecy)]
    same = not any(each.differences for each in (*checked, *rerun))
    lines.append(f"The replay {'matches' if same else 'differs from'} what was stored.")
    return "\n".join(lines), same


async def _erased(db: Database, ledger: list[Transfer]) -> set[int]:
    """Of the people who have put chips on the table."""
    players = await reads.players_by_id(db, {transfer.source for transfer in ledger})
    return {player.id for player in players if player.user_id is None}


def _why_not_run(game: Game | None, table: Table) -> str:
    change = "have changed since" if game else "are no longer installed"
    return f"The rules of {table.game} {change}, so the moves above were checked against the ledger, not run."


async def _secrecy(db: Database, game: Game | None, table: Table, now: int) -> Secrecy:
    waiting = await reads.hidden_decks(db, table.id, now)
    deals_unsealed_hands = game is not None and game.hidden_hands and not game.sealed
    return Secrecy(
        sources={source["number"] for source in table.sources} | {deck.number for deck in waiting},
        hides_hands=bool(waiting) or any(source["hides_hands"] for source in table.sources),
        hides_every_move=deals_unsealed_hands and table.closed_at is None,
    )
