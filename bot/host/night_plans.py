"""Nights that start later, once or every week."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.host import nights
from bot.host.core import Host, Origin, Refused, Shards
from bot.host.settings import Season
from bot.host.times import FURTHEST
from bot.host.wallets import (
    admit,
    find_server,
    locale_in,
    log_action,
    log_receipt,
    season_of,
    settings_of,
)
from bot.limits import HOUR, WEEK
from bot.store.change import Change
from bot.store.queries import find_first
from bot.store.queries import nights as night_queries
from bot.store.rows import NightPlanRow, ServerRow, new_id

MOST_PLANS = 5
NOTICE = HOUR
"""How long before a night its one announcement is posted."""


@dataclass(frozen=True)
class Plan:
    id: int
    channel_id: int
    locale: str
    starts_at: int
    hours: int
    prize: int
    zone: str
    weekly_at: str


async def add(
    host: Host, origin: Origin, starts_at: int, hours: int, prize: int, is_weekly: bool
) -> tuple[Season, Plan]:
    """The caller has checked that the person is an admin."""

    async def decide(change: Change) -> tuple[Season, Plan]:
        server, admin = await admit(host, change, origin)
        settings = settings_of(server)
        settings.require_open(origin)
        await _require_free_time(host, server, starts_at, hours, is_weekly)
        on_the_clocks = datetime.fromtimestamp(starts_at, ZoneInfo(settings.timezone))
        plan = NightPlanRow(
            id=new_id(),
            server_id=server.id,
            channel_id=origin.channel_id,
            shard_key=server.shard_key,
            locale=origin.locale,
            prize=prize,
            hours=hours,
            starts_at=starts_at,
            zone=settings.timezone,
            weekly_at=f"{on_the_clocks:%H:%M}" if is_weekly else "",
            due_at=_first_due(starts_at, change.now),
        )
        change.save(plan)
        change.save(server)  # so that two admins cannot take the same time
        log_receipt(change, origin, admin, "night-plan")
        log_action(change, origin, "night-plan", starts=starts_at, chips=prize)
        return season_of(server), _view(plan, server)

    return await host.transact(origin, decide)


async def call_off(host: Host, origin: Origin, plan_id: int) -> None:
    """The caller has checked that the person is an admin."""

    async def decide(change: Change) -> None:
        server, admin = await admit(host, change, origin)
        for plan in await night_queries.plans(host.db, server.id):
            if plan.id == plan_id:
                plan.due_at = None
                change.save(plan)
                log_receipt(change, origin, admin, "night-unplan")
                log_action(change, origin, "night-unplan", starts=plan.starts_at)

    await host.transact(origin, decide)


async def coming(host: Host, server_id: int) -> list[Plan]:
    server = await find_server(host.db, server_id)
    return [_view(plan, server) for plan in await night_queries.plans(host.db, server_id)]


async def due(host: Host, shards: Shards) -> list[int]:
    return [plan.id for plan in await night_queries.due_plans(host.db, host.now(), shards)]


async def carry_out(host: Host, plan_id: int) -> Plan | None:
    """Starts its night if the time has come. Before that it gives the plan, for the caller to announce."""

    async def decide(change: Change) -> Plan | None:
        plan = await find_first(host.db, NightPlanRow, id=plan_id)
        if plan is None or plan.due_at is None or plan.due_at > change.now:
            return None
        server = await find_server(host.db, plan.server_id)
        if server is None or server.new_season_channel_id is not None:
            return None
        if change.now < plan.starts_at:
            return _view(plan, server)
        ends_at = plan.starts_at + plan.hours * HOUR
        if change.now < ends_at and server.removed_at is None:  # or this one is missed
            last = await night_queries.latest_night(host.db, server.id)
            if last and not last.is_over:
                return None
            night = nights.begin(change, server, last, plan.channel_id, plan.locale, plan.prize, ends_at)
            night.due_at = change.now
        _move_on(plan, change.now)
        change.save(plan)
        return None

    return await host.transact(None, decide)


async def note_announced(host: Host, plan: Plan) -> None:
    await night_queries.note_announced(host.db, plan.id, plan.starts_at)


def _move_on(plan: NightPlanRow, now: int) -> None:
    """A week later on the zone's own clocks, which is not always 168 hours."""
    plan.due_at = None
    if plan.weekly_at:
        zone, on_the_clocks = ZoneInfo(plan.zone), time.fromisoformat(plan.weekly_at)
        # Less an hour, in case the clocks skipped the usual time and so put it into the next day.
        day = datetime.fromtimestamp(plan.starts_at - HOUR * (on_the_clocks.hour > 0), zone).date()
        while True:
            day += timedelta(weeks=1)
            plan.starts_at = int(datetime.combine(day, on_the_clocks, zone).timestamp())
            if plan.starts_at + plan.hours * HOUR > now:
                break
        plan.due_at = _first_due(plan.starts_at, now)


def _first_due(starts_at: int, now: int) -> int:
    """For a night that is planned within its notice, the answer to the command was the announcement."""
    return starts_at - NOTICE if starts_at - NOTICE > now else starts_at


async def _require_free_time(
    host: Host, server: ServerRow, starts_at: int, hours: int, is_weekly: bool
) -> None:
    last = await night_queries.latest_night(host.db, server.id)
    plans = await night_queries.plans(host.db, server.id)
    if last and not last.is_over and starts_at < last.ends_at:
        raise Refused("night-under-way", until=last.ends_at)
    if len(plans) >= MOST_PLANS:
        raise Refused("too-many-nights", most=MOST_PLANS)
    for plan in plans:
        for theirs in _starts(plan.starts_at, bool(plan.weekly_at)):
            if any(-plan.hours * HOUR < theirs - own < hours * HOUR for own in _starts(starts_at, is_weekly)):
                raise Refused("night-planned", until=theirs)


def _starts(first: int, is_weekly: bool) -> Sequence[int]:
    """As far ahead as another night can be planned. A change of the clocks is left aside."""
    return range(first, first + FURTHEST + WEEK, WEEK) if is_weekly else [first]


def _view(plan: NightPlanRow, server: ServerRow | None) -> Plan:
    locale = locale_in(server, plan.locale)
    return Plan(
        plan.id, plan.channel_id, locale, plan.starts_at, plan.hours, plan.prize, plan.zone, plan.weekly_at
    )
