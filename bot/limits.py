"""Spans of time in seconds, how long data is kept, and the most that Discord takes of each thing."""

HOUR = 3600
DAY = 24 * HOUR
WEEK = 7 * DAY

LOGS_KEPT = 30 * DAY
REMOVED_SERVERS_KEPT = 30 * DAY
ERASURE_KEPT = 365 * DAY

MOST_ROWS = 5
BUTTONS_IN_A_ROW = 5
OPTIONS_IN_A_MENU = 25
LONGEST_LABEL = 80
LONGEST_ID = 100
LONGEST_TITLE = 256
LONGEST_CONTENT = 2000
LONGEST_DESCRIPTION = 4096
LONGEST_IN_A_MODAL = 45
"""Of its title, and of its field's label."""
LONGEST_HINT = 100
LONGEST_COMMAND_DESCRIPTION = 100
LONGEST_CHOICE = 100
LONGEST_COMMAND = 8000
"""Of its names, descriptions and choices together, each in the language in which it is longest."""
LONGEST_EMOJI_NAME = 32
LARGEST_EMOJI_BYTES = 256 * 1024
LARGEST_INTEGER = 2**53 - 1
MOST_IN_A_COMMAND = 25
"""Of its subcommands, of their options, and of an option's choices or suggestions."""


def next_midnight(after: int) -> int:
    return (after // DAY + 1) * DAY


def cut_to(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"
