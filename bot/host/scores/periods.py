"""The spans of time that have rankings."""

from dataclasses import dataclass

from bot.limits import DAY, WEEK
from bot.store.rows import ALL_TIME, ServerRow

FIRST_MONDAY = 4 * DAY
"""Unix time starts on a Thursday."""


@dataclass(frozen=True)
class Period:
    name: str
    ends_at: int | None = None
    """Only for one whose totals nobody can ask for afterwards."""


ALWAYS = Period(ALL_TIME)


def week(now: int) -> Period:
    number = (now - FIRST_MONDAY) // WEEK
    return Period(f"week-{number}", FIRST_MONDAY + (number + 1) * WEEK)


def season(number: int) -> Period:
    return Period(f"season-{number}")


def night(number: int) -> Period:
    return Period(f"night-{number}")


def league(season_number: int) -> Period:
    return Period(f"league-{season_number}")


def current(server: ServerRow, now: int) -> dict[str, Period]:
    """A table that ends while a new season is being set up belongs to the old one."""
    number = server.season if server.new_season_channel_id is None else server.season - 1
    return {"week": week(now), "season": season(number), "all": ALWAYS}
