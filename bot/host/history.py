"""A wallet's ledger, for its owner or for an admin."""

from dataclasses import dataclass

from bot.host.admin_log import admin_of
from bot.host.core import Host, Origin
from bot.host.paging import PAGE, Page, page_of, rows_before
from bot.host.refusal import Refused
from bot.host.wallets import find_wallet, own_wallet, profile_of, profiles_by_id
from bot.match.table_view import Profile
from bot.store import reads, score_reads
from bot.store.database import Database
from bot.store.rows import Player, Transfer


@dataclass(frozen=True)
class Entry:
    at: int
    change: int
    balance: int
    reason: str
    game: str
    note: str
    other: Profile | None
    """The giver or receiver of a gift."""
    admin: Profile | None
    table_id: int | None
    channel_id: int | None
    """The table's, until that is pruned."""


async def own_history(host: Host, origin: Origin, page: int) -> Page[Entry]:
    _, player = await own_wallet(host, origin)
    return await _entries(host.db, player, page)


async def history_of(host: Host, origin: Origin, user_id: int, page: int) -> tuple[Profile, Page[Entry]]:
    """The caller has checked that whoever asks is an admin."""
    player = await find_wallet(host.db, origin.server_id, user_id)
    if player is None:
        raise Refused("no-wallet")
    return profile_of(player), await _entries(host.db, player, page)


async def _entries(db: Database, player: Player, page: int) -> Page[Entry]:
    """Newest first."""

    def other(transfer: Transfer) -> int:
        return transfer.source if transfer.target == player.id else transfer.target

    skipped = rows_before(page)
    ledger = await reads.ledger(db, player.id, skipped + PAGE + 1)
    shown = ledger[skipped:]
    balance = player.balance - sum(each.gain_for(player.id) for each in ledger[:skipped])
    people = await profiles_by_id(db, {other(each) for each in shown if each.reason == "gift"})
    channels = await reads.channels_of(db, {other(each) for each in shown if each.game})
    actions = await score_reads.actions_by_id(db, {each.action_id for each in shown if each.action_id})
    admins: dict[int | None, Profile] = {action.id: admin_of(action) for action in actions}
    entries = []
    for each in shown:
        entries.append(
            Entry(
                at=each.at,
                change=each.gain_for(player.id),
                balance=balance,
                reason=each.reason,
                game=each.game,
                note=each.note,
                other=people.get(other(each)),
                admin=admins.get(each.action_id),
                table_id=other(each) if each.game else None,
                channel_id=channels.get(other(each)),
            )
        )
        balance -= each.gain_for(player.id)
    return page_of(page, entries)
