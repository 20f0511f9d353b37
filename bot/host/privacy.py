"""A person's own data, from every server: a copy of it, or the end of it."""

from datetime import UTC, datetime
from typing import Any

from bot.facts import Facts
from bot.host import tables
from bot.host.core import Host
from bot.host.view import View
from bot.host.wallets import erasure_digest
from bot.store import reads
from bot.store.change import Change
from bot.store.rows import DAY, Erasure, Player

ERASURE_KEPT = 365 * DAY


async def export(host: Host, user_id: int) -> dict[str, Any]:
    wallets = [await _export_wallet(host, player) for player in await reads.players_of_user(host.db, user_id)]
    return {"discord_id": str(user_id), "wallets": wallets}


async def forget(host: Host, user_id: int) -> list[View]:
    """Returns the tables that the person left, so that the other players can be told."""
    left: list[View] = []

    async def erase_if_unseated(change: Change) -> bool:
        players = await reads.players_of_user(host.db, user_id)
        if await reads.seats_of(host.db, [player.id for player in players]):
            return False
        for player in players:
            kept_until = max(change.now + ERASURE_KEPT, player.break_until)
            digest = erasure_digest(player.server_id, user_id)
            change.added.append(Erasure(digest, player.daily_at, player.break_until, kept_until))
            change.transfer(player, None, player.balance, "erased")
            player.user_id, player.name, player.records, player.daily_at, player.break_until = (
                None,
                "",
                {},
                0,
                0,
            )
            change.save(player)
            change.erased.append(player)
        return True

    while not await host.transact(None, erase_if_unseated):
        for player in await reads.players_of_user(host.db, user_id):
            for table in await reads.tables_of(host.db, player.id):
                if view := await tables.unseat(host, table, player):
                    view.players[player.id].name = ""  # it is posted after the erasure
                    left.append(view)
    return left


async def _export_wallet(host: Host, player: Player) -> dict[str, Any]:
    """Secrets and hidden cards belong to the table and not to the person, so none is here."""
    return {
        "server_id": str(player.server_id),
        "player_id": str(player.id),
        "name": player.name,
        "chips": player.balance,
        "last_daily_claim": _time(player.daily_at),
        "break_until": _time(player.break_until),
        "records": player.records,
        "seats": [
            {
                "game": seat.game,
                "kind": seat.kind,
                "channel_id": str(seat.channel_id),
                "table_id": str(seat.table_id),
            }
            for seat in await reads.seats_of(host.db, [player.id])
        ],
        "ledger": [
            {
                "at": _time(each.at),
                "chips": each.chips if each.target == player.id else -each.chips,
                "reason": each.reason,
                "game": each.game,
                "note": each.note,
            }
            for each in reversed(await reads.ledger(host.db, player.id))
        ],
        "moves": [
            {
                "at": _time(move.at),
                "table_id": move.table_id and str(move.table_id),
                "command": move.name,
                "arguments": Facts(move.inputs).one("request").get("args", []),
                "cut": move.cut,
            }
            for move in await reads.moves_by(host.db, player)
        ],
    }


def _time(seconds: int) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat() if seconds else None
