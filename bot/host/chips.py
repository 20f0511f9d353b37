"""What players do with their wallets away from the tables, and a wallet's history."""

from dataclasses import dataclass

from bot.host.amount import Amount
from bot.host.core import PAGE, Host, Origin, Page, Person, Refused, page_of, rows_before
from bot.host.scores.results import Scorer
from bot.host.seated import state_of
from bot.host.settings import Season
from bot.host.wallets import (
    admin_of,
    admit,
    admit_other,
    find_wallet,
    log_receipt,
    own_wallet,
    profile_of,
    profiles_by_id,
    require_room,
    season_of,
    settings_of,
)
from bot.limits import HOUR, next_midnight
from bot.match.view import Profile
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import house as house_queries
from bot.store.queries import tables as table_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.queries import wallets as wallet_queries
from bot.store.rows import PlayerRow, TransferRow


@dataclass(frozen=True)
class Balance:
    chips: int
    at_tables: int
    break_until: int
    """0 unless the player is on a break."""
    daily_chips: int
    """What can be claimed now."""


@dataclass(frozen=True)
class DailyClaim:
    chips: int
    balance: int
    next_at: int


def next_daily(player: PlayerRow) -> int:
    """A fixed hour, which does not drift later each day."""
    return next_midnight(player.daily_at)


async def balance(host: Host, origin: Origin) -> Balance:
    server, player = await own_wallet(host, origin)
    tables = await table_queries.tables_of(host.db, player.id)
    claims = [claim for table in tables for claim in state_of(table).claims]
    unfinished = await tournament_queries.unfinished(host.db, server.id)
    entries = sum(each.entry for each in unfinished if player.id in each.entrants)
    return Balance(
        chips=player.balance,
        at_tables=sum(claim.chips for claim in claims if claim.player == player.id) + entries,
        break_until=player.break_until if player.break_until > host.now() else 0,
        daily_chips=settings_of(server).daily_chips if host.now() >= next_daily(player) else 0,
    )


async def claim_daily(host: Host, origin: Origin, expected: int | None = None) -> DailyClaim:
    """`expected` is the amount that a button promised."""

    async def decide(change: Change) -> DailyClaim:
        server, player = await admit(host, change, origin)
        chips = settings_of(server).daily_chips
        if not chips:
            raise Refused("daily-off")
        if change.now < next_daily(player):
            raise Refused("daily-claimed", until=next_daily(player))
        if expected not in (None, chips):
            raise Refused("daily-changed", chips=chips)
        require_room(player, chips)
        player.daily_at = change.now
        change.transfer(None, player, chips, "daily")
        log_receipt(change, origin, player, "daily")
        return DailyClaim(chips, player.balance, next_daily(player))

    return await host.transact(origin, decide)


async def give(host: Host, origin: Origin, person: Person, amount: Amount) -> tuple[Season, int]:
    async def decide(change: Change) -> tuple[Season, int]:
        server, giver = await admit(host, change, origin)
        settings, chips = settings_of(server), amount.of(giver.balance)
        settings.require_open(origin)
        if not settings.gifts:
            raise Refused("gifts-off")
        if person.user_id == giver.user_id:
            raise Refused("gift-to-self")
        if chips > giver.balance:
            raise Refused("too-few-chips", chips=chips, balance=giver.balance)
        receiver = await admit_other(host, change, server, giver, person)
        require_room(receiver, chips)
        change.transfer(giver, receiver, chips, "gift")
        scorer = await Scorer.load(host.db, change, server)
        scorer.add_gift(giver, chips, host.games)
        log_receipt(change, origin, giver, "give")
        return season_of(server), chips

    return await host.transact(origin, decide)


async def take_break(host: Host, origin: Origin, hours: int) -> int:
    async def decide(change: Change) -> int:
        _, player = await admit(host, change, origin)
        until = change.now + hours * HOUR
        if until < player.break_until:
            raise Refused("break-not-shorter", until=player.break_until)
        player.break_until = until
        change.save(player)
        log_receipt(change, origin, player, "break")
        return until

    return await host.transact(origin, decide)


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


async def _entries(db: Database, player: PlayerRow, page: int) -> Page[Entry]:
    """Newest first."""

    def other(transfer: TransferRow) -> int:
        return transfer.source if transfer.target == player.id else transfer.target

    skipped = rows_before(page)
    ledger = await wallet_queries.ledger(db, player.id, skipped + PAGE + 1)
    shown = ledger[skipped:]
    balance = player.balance - sum(each.gain_for(player.id) for each in ledger[:skipped])
    people = await profiles_by_id(db, {other(each) for each in shown if each.reason == "gift"})
    channels = await table_queries.channels_of(db, {other(each) for each in shown if each.game})
    actions = await house_queries.actions_by_id(db, {each.action_id for each in shown if each.action_id})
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
