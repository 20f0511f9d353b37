"""Game nights. A night's end, its titles and its prize are one commit, which only one process can make."""

from dataclasses import dataclass

from bot.host.core import PAGE, Host, Origin, Page, Refused, Shards, page_of, rows_before
from bot.host.scores import periods, rankings
from bot.host.scores.rankings import Leaderboard, Ranked
from bot.host.scores.results import LONGEST_WAIT_FOR_A_TOURNAMENT
from bot.host.settings import Season
from bot.host.wallets import (
    admit,
    find_server,
    locale_in,
    log_action,
    log_own_receipt,
    log_receipt,
    players_in,
    season_of,
    settings_of,
)
from bot.limits import HOUR
from bot.match.context import CEILING
from bot.store.change import Change
from bot.store.database import Database
from bot.store.queries import find, find_first
from bot.store.queries import nights as night_queries
from bot.store.queries import tournaments as tournament_queries
from bot.store.queries.rankings import by_standing
from bot.store.rows import ALL_GAMES, NightRow, ServerRow, StandingRow, TitleRow, new_id

# If a podium is not known to have been posted by then, whoever was posting it has died.
SECONDS_TO_POST = 60


@dataclass(frozen=True)
class NightView:
    """A night, as it is shown."""

    number: int
    ends_at: int
    prize: int
    is_over: bool
    started_at: int
    players: int
    regulars: int


@dataclass(frozen=True)
class NightBegun:
    """One that started by itself, and whose channel has yet to be told."""

    night_id: int
    channel_id: int
    locale: str
    night: NightView


@dataclass(frozen=True)
class Podium:
    night_id: int
    number: int
    channel_id: int
    locale: str
    places: list[Ranked]
    winners: int
    share: int
    """Of the prize, for each winner."""
    players: int
    regulars: int


async def start(host: Host, origin: Origin, hours: int, prize: int) -> tuple[Season, NightView]:
    """The caller has checked that the person is an admin."""

    async def decide(change: Change) -> tuple[Season, NightView]:
        server, admin = await admit(host, change, origin)
        settings_of(server).require_open(origin)
        last = await night_queries.latest_night(host.db, server.id)
        if last and not last.is_over:
            raise Refused("night-under-way", until=last.ends_at)
        night = begin(
            change, server, last, origin.channel_id, origin.locale, prize, change.now + hours * HOUR
        )
        log_receipt(change, origin, admin, "night-start")
        log_action(change, origin, "night-start", number=night.number, chips=prize)
        return season_of(server), _view(night, change.now)

    return await host.transact(origin, decide)


def begin(
    change: Change,
    server: ServerRow,
    last: NightRow | None,
    channel_id: int,
    locale: str,
    prize: int,
    ends_at: int,
) -> NightRow:
    night = NightRow(
        id=new_id(),
        server_id=server.id,
        number=last.number + 1 if last else 1,
        channel_id=channel_id,
        shard_key=server.shard_key,
        locale=locale,
        prize=prize,
        started_at=change.now,
        ends_at=ends_at,
        due_at=ends_at,
        season=server.season,
    )
    server.night_id = night.id
    change.save(server)
    change.save(night)
    return night


async def end(host: Host, origin: Origin) -> Podium | None:
    """Ends it early, for an admin. The answer to their command is its podium.

    None if the podium waits for a tournament, which it does not when they ask a second time.
    """

    async def decide(change: Change) -> tuple[ServerRow, NightRow]:
        server, admin = await admit(host, change, origin)
        night = await night_queries.latest_night(host.db, server.id)
        if night is None or night.is_over:
            raise Refused("no-night-to-end")
        if change.now < night.ends_at and await _has_a_tournament_in_play(host.db, night):
            night.ends_at = night.due_at = change.now
            change.save(night)
        else:
            await _settle(host.db, change, server, night)
            night.due_at = None
        log_receipt(change, origin, admin, "night-end")
        log_action(change, origin, "night-end", number=night.number)
        return server, night

    server, night = await host.transact(origin, decide)
    return await _podium(host.db, server, night) if night.is_over else None


async def standings(host: Host, origin: Origin) -> tuple[NightView, Leaderboard]:
    """Of the night that is being played, or else of the last one."""
    server, asker = await rankings.open_rankings(host, origin)
    night = await night_queries.latest_night(host.db, server.id)
    if night is None:
        raise Refused("no-night-yet")
    ranking = by_standing(server.id, periods.night(night.number).name, ALL_GAMES)
    return _view(night, host.now()), await rankings.leaderboard(host.db, server, asker, ranking, _figures)


async def league(host: Host, origin: Origin) -> Leaderboard:
    """This season's nights, added up."""
    server, asker = await rankings.open_rankings(host, origin)
    ranking = by_standing(server.id, periods.league(server.season).name, ALL_GAMES)
    return await rankings.leaderboard(host.db, server, asker, ranking, _figures)


async def past(host: Host, origin: Origin, page: int) -> Page[NightView]:
    server, _ = await rankings.open_rankings(host, origin)
    nights = await night_queries.past_nights(host.db, server.id, rows_before(page), PAGE + 1)
    return page_of(page, [_view(night, host.now()) for night in nights])


async def due(host: Host, shards: Shards) -> list[int]:
    return [night.id for night in await night_queries.due_nights(host.db, host.now(), shards)]


async def untold_start(host: Host, night_id: int) -> NightBegun | None:
    """Whoever gets it must post it, and then call `note_start_told`."""
    for night in await find(host.db, NightRow, id=night_id, is_over=False):
        is_told = night.due_at == night.ends_at
        if host.now() < night.ends_at and not is_told:
            locale = locale_in(await find_server(host.db, night.server_id), night.locale)
            return NightBegun(night.id, night.channel_id, locale, _view(night, host.now()))
    return None


async def note_start_told(host: Host, night_id: int) -> None:
    await night_queries.note_opening_posted(host.db, night_id)


async def take_podium(host: Host, night_id: int) -> Podium | None:
    """Ends a night whose time is up. Whoever gets the podium must post it, and then call `note_posted`."""

    async def decide(change: Change) -> tuple[ServerRow, NightRow] | None:
        night = await find_first(host.db, NightRow, id=night_id)
        if night is None or night.due_at is None or max(night.due_at, night.ends_at) > change.now:
            return None
        server = await find_server(host.db, night.server_id)
        if server is None or server.new_season_channel_id is not None:
            return None  # it waits for the new season, which would take the prize back
        if not night.is_over:
            may_wait = change.now < night.ends_at + LONGEST_WAIT_FOR_A_TOURNAMENT
            if may_wait and await _has_a_tournament_in_play(host.db, night):
                return None
            await _settle(host.db, change, server, night)
        night.due_at = change.now + SECONDS_TO_POST
        change.save(night)
        log_own_receipt(change, server, "night-end")
        return server, night

    taken = await host.transact(None, decide)
    return await _podium(host.db, *taken) if taken else None


async def note_posted(host: Host, night_id: int) -> None:
    await night_queries.note_podium_posted(host.db, night_id)


async def _has_a_tournament_in_play(db: Database, night: NightRow) -> bool:
    return any(each.night_id == night.id for each in await tournament_queries.unfinished(db, night.server_id))


async def _settle(db: Database, change: Change, server: ServerRow, night: NightRow) -> None:
    """Those who tie for first share the prize, and the house keeps the odd chips."""
    period = periods.night(night.number)
    winners = await rankings.champions(db, server.id, period)
    points = {each.player_id: each.score for each in winners}
    for player in (await players_in(db, change, points)).values():
        share = min(night.prize // len(winners), max(CEILING - player.balance, 0))
        change.transfer(None, player, share, "prize")
        change.save(player)
        change.added.append(
            TitleRow(server.id, "night", night.number, player.id, points[player.id], share, change.now)
        )
    night.players, night.regulars = await night_queries.attendance(db, server.id, period.name)
    night.is_over, night.ends_at = True, min(night.ends_at, change.now)
    server.night_id = None
    change.save(night)
    change.save(server)


async def _podium(db: Database, server: ServerRow, night: NightRow) -> Podium:
    titles = await find(db, TitleRow, server_id=server.id, contest="night", number=night.number)
    return Podium(
        night_id=night.id,
        number=night.number,
        channel_id=night.channel_id,
        locale=locale_in(server, night.locale),
        places=await rankings.podium(db, server.id, periods.night(night.number), _figures),
        winners=len(titles),
        share=max((title.prize for title in titles), default=0),
        players=night.players,
        regulars=night.regulars,
    )


def _view(night: NightRow, now: int) -> NightView:
    is_over = night.is_over or night.ends_at <= now
    return NightView(
        night.number, night.ends_at, night.prize, is_over, night.started_at, night.players, night.regulars
    )


def _figures(standing: StandingRow) -> dict[str, int]:
    return {"points": standing.score, "net": standing.tiebreak}
