"""Tables that the host closes without their rules, and the notices that their channels are owed.

A closed table that still has a deadline is one whose channel has yet to see it closed. The sweep that fires
deadlines finds it, so the notice outlives a crash, and a restore while the bot is stopped.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.facts import Facts, fact
from bot.host.core import Host
from bot.host.messages import Address
from bot.host.saving import account_of, spend_source
from bot.host.table_rows import state_of
from bot.host.wallets import profile_of, settings_of
from bot.match.table_view import Profile
from bot.store import reads, table_upkeep
from bot.store.change import Change
from bot.store.database import Database
from bot.store.rows import Move, Player, Server, Table, new_id

CLOSE = "close"
"""The logged name of a closing, in which no rule runs."""
Why = Literal["admin", "season", "restore", "update", "fault"]


@dataclass(frozen=True)
class Closing:
    game: str
    table_id: int
    channel_id: int
    message_id: int
    version: int
    move_id: int
    locale: str
    why: Why
    shares: list[tuple[Profile, int]]
    """Whoever sat there or had a claim, with the chips that they were paid."""
    templates: list[str]
    """Those that the table had facts of, by which its game can say what kind of table it was."""
    is_quiet: bool
    """Whether it is enough that the table's message stops looking live."""


async def close_tables(
    db: Database, change: Change, tables: Sequence[Table], why: Why, *known: Player
) -> None:
    """`known` are the players whom this change has read already."""
    players = {player.id: player for player in known}
    named = {claim.player for table in tables for claim in state_of(table).claims}
    players |= {player.id: player for player in await reads.players_by_id(db, named - players.keys())}
    for table in tables:
        _close(change, table, players, why)


async def take_notice(host: Host, server: Server, table: Table) -> Closing:
    """What to tell a closed table's channel. It is handed out once."""
    closing = await read_closing(host.db, server, table)
    await table_upkeep.drop_deadline(host.db, table.id, vars(Address(closing.move_id, table.id, host.now())))
    return closing


async def read_closing(db: Database, server: Server, table: Table) -> Closing:
    move = await reads.last_move(db, table.id)
    logged = Facts(move.inputs)
    closing, paid = logged.one("closing"), {each["player"]: each["chips"] for each in logged.all("claim")}
    players = await reads.players_by_id(db, {*closing["seated"], *paid})
    shares = [(profile_of(player), paid.get(player.id, 0)) for player in players]
    return Closing(
        game=table.game,
        table_id=table.id,
        channel_id=table.channel_id,
        message_id=table.message_id,
        version=table.version,
        move_id=move.id,
        locale=settings_of(server).language or table.locale,
        why=closing["why"],
        shares=sorted(shares, key=lambda share: (-share[1], share[0].name)),
        templates=closing.get("templates", []),
        is_quiet=closing.get("quiet") == "yes",
    )


def _close(change: Change, table: Table, players: dict[int, Player], why: Why) -> None:
    """Pays out the last claims without the rules, which may be broken or of another version."""
    state = state_of(table)
    for claim in state.claims:
        change.transfer(table, account_of(players[claim.player]), claim.chips, "closed")
    for source in state.sources:
        spend_source(change, table, source)
    # An admin's command is answered in that channel, and nobody misses a table at rest.
    owes_notice = why != "admin" and (state.in_play or bool(state.claims))
    table.facts, table.settings, table.closed_at = [], {}, change.now
    table.deadline = change.now  # also for a private table, whose message is known only to the chat
    table.remind_at = None
    change.seating[table.id] = []
    change.save(table)
    templates = sorted({each["is"] for each in state.facts})
    quiet = "no" if owes_notice else "yes"
    closing = fact("closing", why=why, seated=sorted(state.seated_people), templates=templates, quiet=quiet)
    logged = [closing, *state.facts.all("claim")]
    move = Move(-new_id(), table.server_id, None, change.now, CLOSE, table.id, table.version + 1, logged)
    change.added.append(move)
