"""The token goes into `.env` as people really save it, and all else stays."""

import codecs
import os
import stat
from pathlib import Path

import pytest

from bot.cli.env_file import EnvFile
from bot.config import ConfigError, load_config

ENV = Path(".env")
EDITS = [
    ("", "DISCORD_TOKEN=new\n"),
    ("A=1", "A=1\nDISCORD_TOKEN=new\n"),
    ("A=ñ\r\nB=2", "A=ñ\r\nB=2\r\nDISCORD_TOKEN=new\r\n"),
    ("DISCORD_TOKEN=old\r\nA=1", "DISCORD_TOKEN=new\r\nA=1"),
    ("  export DISCORD_TOKEN = 'old #1' # mine\n", "  export DISCORD_TOKEN =new # mine\n"),
    ("DISCORD_TOKEN= # paste it here", "DISCORD_TOKEN=new # paste it here"),
    ("DISCORD_TOKEN=a\nA=1\ndiscord_token=b\n", "DISCORD_TOKEN=new\nA=1\ndiscord_token=new\n"),
    ('DISCORD_TOKEN="new"  # as it is\n', 'DISCORD_TOKEN="new"  # as it is\n'),
    ("#DISCORD_TOKEN=a\nMY_DISCORD_TOKEN=b\n", "#DISCORD_TOKEN=a\nMY_DISCORD_TOKEN=b\nDISCORD_TOKEN=new\n"),
]
ENCODINGS = [
    (b"", "utf-8"),
    (b"", "cp1252"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
]


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_only_the_token_changes(mark, encoding):
    for before, after in EDITS:
        ENV.write_bytes(mark + before.encode(encoding))
        EnvFile("new").save()
        assert ENV.read_bytes() == mark + after.encode(encoding)
        assert load_config(pytest.fail).token() == "new"
        assert EnvFile("new").changes() == []


def test_a_file_that_others_can_read_is_closed_to_them():
    ENV.write_text("DISCORD_TOKEN=new\n")
    ENV.chmod(0o644)
    assert "only its owner" in EnvFile("new").changes()[0]
    EnvFile("new").save()
    assert (mode(ENV), list(Path().iterdir())) == (0o600, [ENV])


@pytest.mark.parametrize("before", ["A=1\n", None])
def test_a_link_stays_a_link(before):
    target = Path("elsewhere/settings")
    target.parent.mkdir()
    if before:
        target.write_text(before)
    ENV.symlink_to(target)
    EnvFile("new").save()
    assert ENV.is_symlink()
    assert (target.read_text(), mode(target)) == (f"{before or ''}DISCORD_TOKEN=new\n", 0o600)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write a file for somebody else")
def test_under_sudo_the_file_keeps_its_owner():
    ENV.touch()
    os.chown(ENV, 10001, 10001)
    EnvFile("new").save()
    assert ENV.stat().st_uid == 10001


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (ENV.mkdir, "not a plain file"),
        (lambda: ENV.symlink_to(ENV), "cannot be saved"),
        (lambda: ENV.symlink_to("no/such/folder"), "cannot be saved"),
        (lambda: ENV.write_bytes("A=1\n".encode("utf-16") + b"B=22\n"), "save it as UTF-8"),
    ],
)
def test_what_cannot_hold_the_token_is_refused(make, said):
    make()
    with pytest.raises(ConfigError, match=said):
        EnvFile("new").save()
