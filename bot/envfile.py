"""Reads `.env` as it was typed. python-dotenv would expand `${x}`, and the `\\t` of a Windows path."""

import json
import re
from collections.abc import Callable
from pathlib import Path

ASSIGNMENT = re.compile(r"(?:export\s+)?(?P<name>\w+)\s*=(?P<value>.*)")
QUOTED = re.compile(r"""(?P<quote>["'])(?P<value>.*?)(?P=quote)\s*(#.*)?""")
COMMENT = re.compile(r"\s#.*")
UNREADABLE = "\N{REPLACEMENT CHARACTER}"

Warn = Callable[[str], object]


class ConfigError(Exception):
    """One line that says what to change. It never quotes a value, which may be a secret."""


def read_text(file: Path) -> str:
    """As UTF-8 or UTF-16, whichever it is."""
    data = file.read_bytes()
    return data.decode(json.detect_encoding(data), errors="replace")


def read_variables(file: Path, ours: set[str], warn: Warn) -> dict[str, str]:
    """By upper-case name, and as typed: python-dotenv would expand `${x}`, and the `\\t` of a Windows path.

    Other programs may share the file, so only a value of `ours` must be sound.
    """
    variables = {}
    for number, line in enumerate(map(str.strip, read_text(file).splitlines()), 1):
        if not line or line.startswith("#"):
            continue
        found = ASSIGNMENT.fullmatch(line)
        if not found:
            warn(f"Line {number} of {file} is ignored: write NAME=value, and save the file as UTF-8.")
            continue
        name, value = found["name"].upper(), _unquoted(found["value"])
        where = f"Line {number} of {file} ({name})"
        if name in ours:
            if value is None:
                raise ConfigError(f"{where} must end with the quote that opens its value.")
            if UNREADABLE in value:
                raise ConfigError(f"{where} cannot be read: save the file as UTF-8.")
        variables[name] = value or ""
    return variables


def _unquoted(typed: str) -> str | None:
    """None if a quote is left open."""
    if not typed.strip().startswith(('"', "'")):
        return COMMENT.sub("", typed).strip()
    quoted = QUOTED.fullmatch(typed.strip())
    return quoted["value"] if quoted else None
