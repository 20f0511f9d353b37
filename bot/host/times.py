"""The one reader of times and time zones, however people type them."""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from functools import cache, lru_cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from bot.host.core import Refused
from bot.limits import DAY, HOUR, MOST_IN_A_COMMAND
from bot.typed import folded

LONGEST = 60
FURTHEST = 60 * DAY
TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(:[a-z])?>")
UNITS = {"d": DAY, "h": HOUR, "m": 60}
SPAN = re.compile(
    r"([0-9]+(?:[.,][0-9]+)?) ?(d(?:ays?|ias?)?|h(?:ours?|oras?|rs?)?|m(?:ins?|inutes?|inutos?)?)\b"
)
SMALL_WORDS = re.compile(r"\b(in|en|dentro|de|and|y|at|on|this|next|el|este|proximo|a las?)\b")
AT = re.compile(r"\b(at|a las?)\b")
TIME_OF_DAY = re.compile(r"[0-9]{1,2}(?::[0-9]{2}){1,2}(?: ?[ap]m)?|[0-9]{1,2} ?(?:[ap]m|h)")
RESPELLED = {
    r"\b([ap])\. ?m\.?": r"\1m",
    r"(?<![0-9.])([0-9]{1,2})\.([0-9]{2})(?![0-9.])": r"\1:\2",
    r"(:[0-9]{2}) ?h(s|rs|oras)?\b": r"\1",
}
DAYS_AHEAD = {"today": 0, "tonight": 0, "hoy": 0, "tomorrow": 1, "manana": 1}
SPANISH_DAYS = "lunes martes miercoles jueves viernes sabado domingo"
SPANISH_MONTHS = "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"
ENGLISH_NAMES = [names[-1] for names in (*parser.parserinfo.WEEKDAYS, *parser.parserinfo.MONTHS)]
IN_ENGLISH = dict(zip(f"{SPANISH_DAYS} {SPANISH_MONTHS}".split(), ENGLISH_NAMES, strict=True))
# "mar" is March too.
IN_ENGLISH |= {day[:3]: IN_ENGLISH[day] for day in SPANISH_DAYS.split() if day != "martes"}


def parse_time(typed: str, now: int, zone: str) -> int:
    """A span from now, a time on that zone's clocks, or one of Discord's timestamps."""
    if len(typed) > LONGEST:
        raise Refused("time-unclear")
    text = " ".join(SMALL_WORDS.sub(" ", folded(typed)).split())
    if stamp := TIMESTAMP.fullmatch(text):
        at = int(stamp[1])
    elif not AT.search(folded(typed)) and (seconds := _span(text)):
        at = now + seconds
    elif re.fullmatch("[0-9]+h[0-9]+", folded(typed)):  # a span to some, and a time of day to others
        raise Refused("time-unclear")
    else:
        at = _on_the_clocks(text, datetime.fromtimestamp(now, ZoneInfo(zone)))
    if at <= now:
        raise Refused("time-past", until=at)
    if at > now + FURTHEST:
        raise Refused("time-too-far", days=FURTHEST // DAY)
    return at


def _span(text: str) -> int:
    """0 unless all of it is a span, such as `1h 30m`."""
    text = re.sub("(?<=[a-z])(?=[0-9])", " ", text)
    if SPAN.sub("", text).strip():
        return 0
    return round(sum(float(count.replace(",", ".")) * UNITS[unit[0]] for count, unit in SPAN.findall(text)))


def _on_the_clocks(text: str, now: datetime) -> int:
    """With no date it is the next time that they show it, or show it on that day of the week."""
    for typed, usual in RESPELLED.items():
        text = re.sub(typed, usual, text)
    words = [IN_ENGLISH.get(word, word) for word in text.split()]
    days_ahead = [DAYS_AHEAD[word] for word in words if word in DAYS_AHEAD]
    text = " ".join(word for word in words if word not in DAYS_AHEAD)
    day = now.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=sum(days_ahead))
    read = _read(text, day)
    is_contradictory = len(days_ahead) > 1 or ("tonight" in words and read.hour < 12)
    if is_contradictory or _is_a_guess(read, text, day):
        raise Refused("time-unclear")
    if read <= now and not days_ahead:
        read = _read(text, day + timedelta(days=1))
    if now - read > timedelta(days=180):  # as for 2 January, typed in December
        read = _read(text, day.replace(year=day.year + 1, day=1))
    return int(read.timestamp())


def _is_a_guess(read: datetime, text: str, day: datetime) -> bool:
    """The library makes something of nearly any text, and takes what is missing from `day`."""
    names, words = parser.parserinfo(), text.split()
    names_a_month = any(map(names.month, words))
    return (
        len(TIME_OF_DAY.findall(text)) != 1
        or text.startswith("-")
        or any(names.weekday(word) not in (None, read.weekday()) for word in words)
        or (names_a_month and _read(text, day.replace(day=1)) != _read(text, day.replace(day=2)))
        or (not re.search("[0-9]{4}-", text) and read != _read(text, day, day_first=True))  # as in 3/4
    )


def _read(text: str, default: datetime, day_first: bool = False) -> datetime:
    def zone_for(name: str | None, offset: int | None) -> tzinfo | None:
        """CST stands for several zones, and the library takes UTC+2 to be behind Greenwich."""
        if offset or name not in (None, "UTC", "GMT"):
            raise ValueError("an unclear zone")
        return default.tzinfo if offset is None else UTC

    try:
        return parser.parse(text.upper(), default=default, dayfirst=day_first, tzinfos=zone_for)
    except (ValueError, ArithmeticError):
        raise Refused("time-unclear") from None


def parse_zone(typed: str) -> str:
    """By its name, such as `Europe/Madrid`, or by its city alone."""
    wanted = _bare(typed[:LONGEST])
    whole = [zone for zone in _zones() if _bare(zone) == wanted]
    by_city = [zone for zone in _zones() if _bare(zone.rpartition("/")[2]) == wanted]
    found = whole or by_city
    now = datetime.now()
    if len({ZoneInfo(zone).utcoffset(now) for zone in found}) != 1:  # a city may have two names for one zone
        raise Refused("unknown-zone")
    return found[0]


def suggest_zones(typed: str) -> list[str]:
    return [zone for zone in _zones() if _bare(typed[:LONGEST]) in _bare(zone)][:MOST_IN_A_COMMAND]


@cache
def _zones() -> list[str]:
    """Those of places. `EST` has no summer time, and `Etc/GMT+2` is behind Greenwich."""
    return [
        "UTC",
        *sorted(zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/")),
    ]


@lru_cache(maxsize=2048)
def _bare(name: str) -> str:
    return folded(name).replace("_", " ")
