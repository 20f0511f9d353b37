"""Keeps the token in `.env`, which other programs may share, and leaves every other line as it is."""

import codecs
import json
import os
import re
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.config import ASSIGNMENT, COMMENT, ENV_FILE, QUOTED, ConfigError, unquoted

NAME = "DISCORD_TOKEN"
FOR_ITS_OWNER = 0o600
MARK = "\N{ZERO WIDTH NO-BREAK SPACE}"  # a byte-order mark, once decoded
LINE_END = re.compile(r"\r\n|\n|\r")


class EnvFile:
    """Nothing is written until `save`."""

    def __init__(self, token: str) -> None:
        self._file = Path(os.path.realpath(ENV_FILE))  # so that a symbolic link stays one
        with _in_words():
            self._status = self._file.stat() if os.path.lexists(self._file) else None
            if self._status and not stat.S_ISREG(self._status.st_mode):
                raise ConfigError(f"{ENV_FILE} is not a plain file: move it, or use DISCORD_TOKEN_FILE.")
            self._old = self._file.read_bytes() if self._status else b""
            self._new = with_token(self._old, token)

    def changes(self) -> list[str]:
        """What `save` would do, if anything."""
        if self._new != self._old:
            return [f"save the token in {ENV_FILE}, which only its owner can then read"]
        # Windows has no such modes, and reports every file as open to all.
        if os.name == "posix" and self._status and self._status.st_mode & (stat.S_IRWXG | stat.S_IRWXO):
            return [f"let only its owner read {ENV_FILE}, which holds the token"]
        return []

    def save(self) -> None:
        """By way of a draft in a private folder, so that a full disk loses no line and nobody reads along."""
        with _in_words(), tempfile.TemporaryDirectory(dir=self._file.parent) as folder:
            draft = Path(folder, self._file.name)
            draft.touch(FOR_ITS_OWNER)
            with draft.open("wb") as opened:
                opened.write(self._new)
                opened.flush()
                os.fsync(opened.fileno())
            if self._status and self._status.st_uid != draft.stat().st_uid:  # as under sudo
                os.chown(draft, self._status.st_uid, self._status.st_gid)
            draft.replace(self._file)


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConfigError(f"The token cannot be saved in {ENV_FILE}: {error.strerror}.") from None
    except UnicodeError:
        raise ConfigError(f"{ENV_FILE} is in more than one encoding: save it as UTF-8.") from None


def with_token(data: bytes, token: str) -> bytes:
    encoding = _exact_encoding(data)
    errors = "surrogateescape" if encoding == "utf-8" else "surrogatepass"
    text = data.decode(encoding, errors)
    mark = MARK if text.startswith(MARK) else ""
    edited = _assigned(text.removeprefix(mark), token)
    return (mark + edited).encode(encoding, errors)


def _exact_encoding(data: bytes) -> str:
    """One that neither drops a byte-order mark nor adds its own."""
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-le" if data.startswith(codecs.BOM_UTF16_LE) else "-be")
    return encoding


def _assigned(text: str, token: str) -> str:
    """In every line that names the token, since programs differ on which of several counts."""
    lines = text.splitlines(keepends=True)
    if any(map(_assignment, lines)):
        return "".join(_reassigned(line, token) for line in lines)
    first_end = LINE_END.search(text)
    end = first_end[0] if first_end else "\n"
    if text and not text.endswith(("\n", "\r")):
        text += end
    return f"{text}{NAME}={token}{end}"


def _assignment(line: str) -> re.Match[str] | None:
    found = ASSIGNMENT.fullmatch(line.strip())
    return found if found and found["name"].upper() == NAME else None


def _reassigned(line: str, token: str) -> str:
    found = _assignment(line)
    if not found or unquoted(found["value"]) == token:
        return line
    commented = QUOTED.fullmatch(found["value"].strip()) or COMMENT.search(found["value"])
    comment = f" {commented['comment']}" if commented and commented["comment"] else ""
    up_to_the_value = found.string[: found.start("value")]
    return line.replace(found.string, up_to_the_value + token + comment, 1)
