"""Erasing a person from every server, and giving them a copy of their data, a page at a time."""

import asyncio
import gzip
import io
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any, TypeVar

import orjson

from bot.facts import Fact, Facts
from bot.host.core import Host, Refused
from bot.host.house import remove_from
from bot.host.tournaments import entering
from bot.host.wallets import ANYWHERE, erasure_digest
from bot.limits import ERASURE_KEPT, next_midnight
from bot.match.context import read_action
from bot.match.view import Profile, TableView
from bot.store.change import Change
from bot.store.queries import export as export_queries
from bot.store.queries import find
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import (
    ErasureRow,
    MeetingRow,
    MoveRow,
    PlayerRow,
    RatingRow,
    SeatRow,
    StandingRow,
    TitleRow,
    TournamentRow,
    TransferRow,
)

LARGEST_PLAIN_BYTES = 4_000_000
LARGEST_FILE_BYTES = 10_000_000  # what Discord takes
Row = TypeVar("Row")
Json = dict[str, Any]
TOTALS: dict[str, type[object]] = {
    "standings": StandingRow,
    "ratings": RatingRow,
    "titles": TitleRow,
    "recent_opponents": MeetingRow,
}


async def forget(host: Host, user_id: int) -> list[TableView]:
    """Returns the tables that the person left, so that the other players can be told."""
    left: list[TableView] = []

    async def erase_if_unseated(change: Change) -> bool:
        players = await wallet_queries.players_of_user(host.db, user_id)
        if await table_queries.seats_of(host.db, [player.id for player in players]):
            return False
        if any([await entering.entered_by(host.db, player) for player in players]):
            return False
        for player in players:
            _erase(change, player, user_id)
            for tournament in await tournament_queries.unfinished(host.db, player.server_id):
                change.woken[tournament.id] = change.now  # its message may have their name
        change.erased_admins.append(user_id)
        if players:
            # The records that counted today's games and attempts go, so today's count as used up.
            midnight = next_midnight(change.now)
            change.added.append(ErasureRow(erasure_digest(ANYWHERE, user_id), 0, 0, midnight))
        return True

    while not await host.transact(None, erase_if_unseated):
        for player in await wallet_queries.players_of_user(host.db, user_id):
            tournaments = await entering.entered_by(host.db, player)
            tables = await table_queries.tables_of(host.db, player.id)
            for shown in await remove_from(host, player.id, tournaments, tables):
                # It is shown after the erasure. With no move's id, the step's mark is left for the
                # process that serves that server, which may be another and knows the open hands.
                people = {**shown.people, player.id: Profile(None, "")}
                left.append(replace(shown, people=people, move_id=0))
    return left


def _erase(change: Change, player: PlayerRow, user_id: int) -> None:
    kept_until = max(change.now + ERASURE_KEPT, player.break_until)
    digest = erasure_digest(player.server_id, user_id)
    change.added.append(ErasureRow(digest, player.daily_at, player.break_until, kept_until))
    change.transfer(player, None, player.balance, "erased")
    player.user_id, player.name, player.records, player.roles = None, "", {}, []
    player.daily_at = player.break_until = player.limited_until = 0
    change.save(player)
    change.erased.append(player)


async def export(host: Host, user_id: int) -> tuple[str, bytes]:
    """The file's name and content."""
    own_turn = host.export_locks[user_id]
    if own_turn.locked():
        raise Refused("export-under-way")
    packed = io.BytesIO()
    async with own_turn, host.export_slots:
        with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
            async for piece in _document(host, user_id):
                await asyncio.to_thread(file.write, piece)
                _require_sendable(packed)
            plain_bytes = file.tell()
    _require_sendable(packed)
    if plain_bytes > LARGEST_PLAIN_BYTES:
        return "tapete.json.gz", packed.getvalue()
    return "tapete.json", await asyncio.to_thread(gzip.decompress, packed.getvalue())


def _require_sendable(packed: io.BytesIO) -> None:
    if packed.tell() > LARGEST_FILE_BYTES:
        raise Refused("export-too-large")


async def _document(host: Host, user_id: int) -> AsyncIterator[bytes]:
    """One JSON object, in pieces. Secrets and hidden cards belong to a table, so none is here."""
    yield b'{"discord_id": "%d", "wallets": [' % user_id
    for number, player in enumerate(await wallet_queries.players_of_user(host.db, user_id)):
        yield b",\n" if number else b"\n"
        async for piece in _wallet(host, player):
            yield piece
    yield b'\n],\n"admin_actions": ['
    async for piece in _items(export_queries.action_pages(host.db, user_id), _plain):
        yield piece
    yield b"\n]}\n"


async def _wallet(host: Host, player: PlayerRow) -> AsyncIterator[bytes]:
    seats = await table_queries.seats_of(host.db, [player.id])
    summary = _summary(player, seats) | await _totals(host, player)
    yield orjson.dumps(summary, option=orjson.OPT_INDENT_2).removesuffix(b"\n}")
    lists = {
        b"ledger": _items(export_queries.ledger_pages(host.db, player), partial(_transfer, player)),
        b"moves": _items(export_queries.move_pages(host.db, player), _move),
        b"tournaments": _items(
            export_queries.tournament_pages(host.db, player), partial(_tournament, player)
        ),
        b"results": _items(export_queries.result_pages(host.db, player), _plain),
    }
    for name, pieces in lists.items():
        yield b',\n  "%b": [' % name
        async for piece in pieces:
            yield piece
        yield b"\n  ]"
    yield b"\n}"


async def _items(paged: AsyncIterator[list[Row]], describe: Callable[[Row], Json]) -> AsyncIterator[bytes]:
    """What stands between an array's brackets, with a line for each row."""

    def lines(page: list[Row]) -> bytes:
        return b",".join(b"\n    " + orjson.dumps(describe(row)) for row in page)

    separator = b""
    async for page in paged:
        yield separator + await asyncio.to_thread(lines, page)
        separator = b","


def _summary(player: PlayerRow, seats: list[SeatRow]) -> Json:
    return {
        "server_id": str(player.server_id),
        "player_id": str(player.id),
        "name": player.name,
        "chips": player.balance,
        "last_daily_claim": _time(player.daily_at),
        "break_until": _time(player.break_until),
        "daily_limits_used_until": _time(player.limited_until),
        "left_the_server": player.has_left,
        "roles": list(map(str, player.roles)),
        "records": player.records,
        "seats": [_seat(seat) for seat in seats],
    }


async def _totals(host: Host, player: PlayerRow) -> Json:
    return {
        name: [_plain(row) for row in await find(host.db, kind, player_id=player.id)]
        for name, kind in TOTALS.items()
    }


def _plain(row: object) -> Json:
    """Ids are text, as JavaScript cannot hold them."""
    described: Json = {}
    for name, value in vars(row).items():
        if name in ("at", "kept_until"):
            described[name] = _time(value)
        elif name not in ("id", "user_id", "player_id"):
            described[name] = str(value) if name.endswith("_id") else value
    return described


def _seat(seat: SeatRow) -> Json:
    return {
        "game": seat.game,
        "kind": seat.kind,
        "channel_id": str(seat.channel_id),
        "table_id": str(seat.table_id),
    }


def _transfer(player: PlayerRow, transfer: TransferRow) -> Json:
    return {
        "at": _time(transfer.at),
        "chips": transfer.gain_for(player.id),
        "reason": transfer.reason,
        "game": transfer.game,
        "note": transfer.note,
    }


def _tournament(player: PlayerRow, tournament: TournamentRow) -> Json:
    """Their places in it are among the results, by these ids."""
    heats = [heat for heats in tournament.rounds for heat in heats if player.id in heat["players"]]
    return {
        "id": str(tournament.id),
        "number": tournament.number,
        "game": tournament.game,
        "entry": tournament.entry,
        "opened": player.id == tournament.opener_id,
        "entered": player.id in tournament.entrants,
        "withdrew": player.id in tournament.withdrawn,
        "table_ids": [str(heat["table_id"]) for heat in heats if heat["table_id"]],
        "ending": tournament.ending,
    }


def _move(move: MoveRow) -> Json:
    return {
        "at": _time(move.at),
        "table_id": str(move.table_id) if move.table_id else None,
        "command": move.name,
        "arguments": _arguments(Facts(move.inputs).one("request")),
        "cut": move.cut,
    }


def _arguments(request: Fact) -> object:
    """By name. Version 1 of the rules knew them only by their order."""
    return read_action(request).arguments if "verb" in request else request.get("args", [])


def _time(seconds: int) -> str | None:
    return datetime.fromtimestamp(seconds, UTC).isoformat() if seconds else None
