"""Spans of time, in seconds. A day runs from midnight to midnight, UTC."""

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY


def next_midnight(after: int) -> int:
    return (after // DAY + 1) * DAY
