"""Settings as people type and save them."""

import codecs
from pathlib import Path

import pytest

from bot.config import ConfigError, load_config
from tests.hosting.commands import command, refusal


def load(content):
    """Fails on any warning."""
    Path(".env").write_bytes(content)
    return load_config(pytest.fail)


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c\nTAPETE_SHARD_COUNT=4\nTAPETE_SHARD_IDS=0,2\nTAPETE_HTTP_PORT=\n",
        codecs.BOM_UTF8
        + b'DISCORD_TOKEN = "Bot a.b-c"\r\nexport TAPETE_SHARD_COUNT=4 \r\nTAPETE_SHARD_IDS=[0, 2] # ours',
        "DISCORD_TOKEN=a.b-c\r\nTAPETE_SHARD_COUNT=4\r\nTAPETE_SHARD_IDS=0 2\r\n".encode("utf-16"),
        "# contraseña\ndiscord_token='a.b-c' # ours\nTAPETE_SHARD_COUNT=4\nTAPETE_SHARD_IDS=0,2\n"
        "TAPETE_HTTP_PORT= # off\nPOSTGRES_PASSWORD='ñ\nCOMPOSE_PROFILES=sharded".encode("cp1252"),
    ],
)
def test_an_env_file_as_people_save_it(content):
    settings = load(content)
    assert settings.token() == "a.b-c"
    assert (settings.shard_count, settings.shard_ids, settings.http_port) == (4, [0, 2], None)


@pytest.mark.parametrize("quote", ["", '"', "'"])
@pytest.mark.parametrize("value", [r"C:\bots\token.txt", r"\\nas\new", "C:\\bots\\", "pa${x}ss", "a#b=c$d"])
def test_a_value_is_read_as_typed(value, quote):
    assert load(f"TAPETE_DATABASE_URL={quote}{value}{quote}".encode()).database_url == value


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("TAPETE_RATE_LIMIT", "1")
    monkeypatch.setenv("TAPETE_HTTP_PORT", "")
    settings = load(b"TAPETE_RATE_LIMIT=2\nTAPETE_HTTP_PORT=3")
    assert (settings.rate_limit, settings.http_port) == (1, 3)


def test_health_and_metrics_are_off_and_on_loopback_unless_asked():
    assert (load(b"").http_port, load(b"").http_host) == (None, "127.0.0.1")


def test_a_token_from_a_file():
    settings = load(b"DISCORD_TOKEN_FILE=token")
    with pytest.raises(ConfigError, match="cannot be read"):
        settings.token()
    Path("token").write_text("a.b-c\n")
    assert settings.token() == "a.b-c"


@pytest.mark.parametrize(
    ("content", "warning"),
    [
        (b"TAPETE_DB_URL=hunter2", "Tapete does not read TAPETE_DB_URL"),
        (b"DATABASE_URL=hunter2", "Tapete does not read DATABASE_URL"),
        (b"\nDISCORD_TOKEN: hunter2", "Line 2 of .env is ignored"),
        (b"A=1\r\n" + "TAPETE_DATABASE_URL=hunter2".encode("utf-16-le"), "Line 2 of .env is ignored"),
    ],
)
async def test_what_was_meant_as_a_setting_is_named(tmp_path, content, warning):
    Path(".env").write_bytes(content)
    result = await command("audit")
    first, last = result.stderr.splitlines()
    assert warning in first
    assert str(tmp_path / "tapete.db") in last
    assert "hunter2" not in result.output


@pytest.mark.parametrize("words", ["run", "migrate", "audit", "replay", "backup copy.db", "restore copy.db"])
async def test_every_command_that_reads_settings_warns_once(words):
    variables = {"TAPETE_DB_URL": "a", "DATABASE_URL": "b", "TAPETE_DATABASE_URL": "sqlite:///no/folder.db"}
    result = await command(*words.split(), **variables)
    assert result.stderr.count("Tapete does not read TAPETE_DB_URL:") == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"TAPETE_HTTP_PORT=hunter2", "TAPETE_HTTP_PORT: "),
        (b"TAPETE_SHARD_IDS=1", "needs TAPETE_SHARD_COUNT"),
        (b"TAPETE_LOG_LEVEL=loud", "TAPETE_LOG_LEVEL: Input should be 'debug', 'info'"),
        (b"TAPETE_DATABASE_URL=mysql://me:hunter2@127.0.0.1/x", "neither sqlite"),
        (b"TAPETE_PROXY_URL=socks5://me:hunter2@127.0.0.1", "TAPETE_PROXY_URL: URL scheme should be 'http'"),
        (b"TAPETE_PROXY_URL=http://me:p@hunter2/x@127.0.0.1", "TAPETE_PROXY_URL: write http://"),
        (b'DISCORD_TOKEN="hunter2', "Line 1 of .env (DISCORD_TOKEN) must end with the quote"),
        (b"TAPETE_DATABASE_URL=sqlite:///hunter2\xf1.db", "(TAPETE_DATABASE_URL) cannot be read"),
    ],
)
async def test_a_wrong_setting_is_named_and_not_shown(line, cause):
    Path(".env").write_bytes(line)
    said = await refusal("audit", status=78)
    assert cause in said
    assert "hunter2" not in said
