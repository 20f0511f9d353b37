"""What players do with their wallets away from the tables."""

from dataclasses import dataclass

from bot.durations import HOUR, next_midnight
from bot.host.amount import Amount
from bot.host.core import Host, Origin, Person
from bot.host.refusal import Refused
from bot.host.scorer import Scorer
from bot.host.settings import CEILING, Season
from bot.host.table_rows import state_of
from bot.host.wallets import admit, admit_other, log_receipt, own_wallet, season_of, settings_of
from bot.store import reads
from bot.store.change import Change
from bot.store.rows import Player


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


def next_daily(player: Player) -> int:
    """A fixed hour, which does not drift later each day."""
    return next_midnight(player.daily_at)


def require_room(player: Player, chips: int) -> None:
    if player.balance + chips > CEILING:
        raise Refused("over-ceiling", name=player.name, chips=CEILING)


async def balance(host: Host, origin: Origin) -> Balance:
    server, player = await own_wallet(host, origin)
    tables = await reads.tables_of(host.db, player.id)
    claims = [claim for table in tables for claim in state_of(table).claims]
    return Balance(
        chips=player.balance,
        at_tables=sum(claim.chips for claim in claims if claim.player == player.id),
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
