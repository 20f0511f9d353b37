from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.host.core import Refused
from bot.host.times import parse_time, parse_zone, suggest_zones

MADRID = "Europe/Madrid"
NOW = 1_800_000_000  # Friday 15 January 2027, 09:00 there


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        (
            "15 10:30",
            ["90m", " 90 min ", "1h30m", "1h 30m", "1,5h", "in 90 minutes", "en 90 minutos", "10.30"],
        ),
        ("15 11:00", ["2h", "2 horas", "10:00 UTC", "<t:1800007200>", "<t:1800007200:R>"]),
        (
            "15 20:00",
            ["20:00", "8pm", "8 P.M.", "friday 20:00", "viernes 8pm", "hoy a las 20:00", "tonight 8pm"],
        ),
        ("15 20:00", ["２０:００", "viernes 20h", "a las 20h", "20:00h", "vie 20:00", "Fri at 8pm"]),
        ("16 08:00", ["8:00", "tomorrow 8am", "mañana 8:00", "el sábado a las 8:00", "2027-01-16 08:00"]),
        ("22 08:00", ["friday 8:00", "22 de enero 8:00", "Jan 22 8am"]),
    ],
)
def test_times_as_people_type_them(meant, spellings):
    read = {
        each: datetime.fromtimestamp(parse_time(each, NOW, MADRID), ZoneInfo(MADRID)) for each in spellings
    }
    assert {each: f"{time:%d %H:%M}" for each, time in read.items()} == dict.fromkeys(spellings, meant)


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        ("time-unclear", ["", "8", "friday", "soon", "25:00", "3/4 20:00", "1h30", "-2h", "0m", "9" * 6000]),
        (
            "time-unclear",
            [
                "20:00 CST",
                "20:00 UTC+2",
                "friday monday 20:00",
                "friday 2027-01-18 20:00",
                "tonight 9:30",
                "mar 20:00",
                "friday 20:00 2h",
                "9" * 32 + "m²20,",
            ],
        ),
        ("time-past", ["today 8:00", "<t:1799999999>", "2026-03-04 8pm", "0001-01-01 00:00"]),
        ("time-too-far", ["61d", "9999-01-01 20:00", "9" * 50 + "h"]),
    ],
)
def test_times_that_are_refused(reason, spellings):
    for typed in spellings:
        with pytest.raises(Refused, match=reason):
            parse_time(typed, NOW, MADRID)


def test_a_date_in_january_typed_in_december_is_next_years():
    december = int(datetime(2026, 12, 28, tzinfo=ZoneInfo(MADRID)).timestamp())
    assert parse_time("jan 15 9:00", december, MADRID) == NOW


def test_zones():
    typed = ["europe/madrid", " Madrid", "new york", "Bogotá", "utc"]
    assert [*map(parse_zone, typed)] == [MADRID, MADRID, "America/New_York", "America/Bogota", "UTC"]
    assert suggest_zones("madr") == [MADRID]
    for unclear in ("EST", "UTC+2", "../etc/passwd", "", "Atlantis"):
        with pytest.raises(Refused, match="unknown-zone"):
            parse_zone(unclear)
