import asyncio
import codecs
import os
import sqlite3

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.config import ConfigError, load_settings
from bot.playground.standin import StandIn
from tests.support.desk import play
from tests.support.process import BotProcess, tapete


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("TAPETE_", "DISCORD_")):
            monkeypatch.delenv(name)


async def command(*arguments):
    return await asyncio.to_thread(CliRunner().invoke, app, list(map(str, arguments)))


@pytest.mark.parametrize(
    ("variables", "advice", "status"),
    [
        ({"DISCORD_TOKEN": ""}, "set DISCORD_TOKEN", 78),
        ({"DISCORD_TOKEN": "not.this.one"}, "rejected the token", 78),
        ({"TAPETE_DATABASE_URL": "sqlite:///no/such/folder.db"}, "Check TAPETE_DATABASE_URL", 1),
    ],
)
async def test_a_bot_that_cannot_start_says_what_to_do_in_one_line(
    tmp_path, database_url, variables, advice, status
):
    async with StandIn() as stand_in, BotProcess(stand_in, tmp_path, database_url, **variables) as bot:
        assert await bot.process.wait() == status
    [line] = bot.log.read_text().splitlines()
    assert advice in line
    assert "not.this.one" not in line


@pytest.mark.parametrize(
    "content",
    [
        b"DISCORD_TOKEN=a.b-c\nTAPETE_SHARD_COUNT=4\nTAPETE_SHARD_IDS=0,2\nTAPETE_HTTP_PORT=\n",
        codecs.BOM_UTF8
        + b'DISCORD_TOKEN = "Bot a.b-c"\r\nexport TAPETE_SHARD_COUNT=4 \r\nTAPETE_SHARD_IDS=[0, 2] # ours',
        "DISCORD_TOKEN=a.b-c\r\nTAPETE_SHARD_COUNT=4\r\nTAPETE_SHARD_IDS=0 2\r\n".encode("utf-16"),
    ],
)
def test_an_env_file_as_people_save_it(tmp_path, content):
    (tmp_path / ".env").write_bytes(content)
    settings = load_settings()
    assert (settings.token(), settings.shard_count, settings.shard_ids, settings.http_port) == (
        "a.b-c",
        4,
        [0, 2],
        None,
    )


def test_health_and_metrics_are_off_and_on_loopback_unless_asked():
    assert (load_settings().http_port, load_settings().http_host) == (None, "127.0.0.1")


def test_a_token_from_a_file(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN_FILE", "token")
    with pytest.raises(ConfigError, match="cannot be read"):
        load_settings().token()
    (tmp_path / "token").write_text("a.b-c\n")
    assert load_settings().token() == "a.b-c"


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("TAPETE_HTTP_PORT", "eighty", "TAPETE_HTTP_PORT: "),
        ("TAPETE_SHARD_IDS", "1", "needs TAPETE_SHARD_COUNT"),
        ("TAPETE_DATABASE_URL", "mysql://me:hunter2@127.0.0.1/x", "neither sqlite"),
        ("TAPETE_DATABASE_URL", "sqlite:///typo.db", "there is no file typo.db"),
    ],
)
async def test_a_wrong_setting_is_named(monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    result = await command("audit")
    assert result.exit_code != 0
    assert cause in result.output
    assert "hunter2" not in result.output


async def test_upkeep_commands(host, tmp_path, monkeypatch):
    await play(host, 1, "acey", "pot", 0, 0)
    assert (await command("migrate")).exit_code == 0
    assert (await command("backup", "copy.db")).exit_code == 0
    monkeypatch.setenv("TAPETE_DATABASE_URL", "sqlite:///restored.db")
    (tmp_path / "notes.txt").write_text("not a database")
    assert "Nothing was restored" in (await command("restore", "notes.txt")).output
    assert "transfers: 2" in (await command("restore", "copy.db")).output
    with sqlite3.connect("restored.db") as tampered:
        tampered.execute("UPDATE players SET balance = balance + 1")
    audit = await command("audit")
    assert (audit.exit_code, "the ledger gives 990" in audit.output) == (1, True)


async def test_replay_shows_facts_rules_and_chips_and_exits_1_on_a_difference(host, tmp_path):
    table = (await play(host, 1, "reddog", "bet", 10)).table_id
    await play(host, 1, "reddog", "leave")
    assert f"{table}  reddog, finished, 2 moves" in (await command("replay")).output
    replay = await tapete(tmp_path, "replay", table)
    assert replay.returncode == 0
    for shown in (
        "Move 1: bet",
        "given (request (name bet)",
        "rule  stake-first-then-deal",
        "fact (hand",
        "chips 10 from",
    ):
        assert shown in replay.stdout
    with sqlite3.connect("tapete.db") as tampered:
        tampered.execute("UPDATE transfers SET reason = 'ante' WHERE reason = 'bet'")
    differing = await command("replay", table)
    assert (differing.exit_code, "the ledger holds other transfers" in differing.output) == (1, True)


async def test_the_playground_keeps_away_from_a_real_bots_settings_and_remembers_its_own_chips(tmp_path):
    real = {"DISCORD_TOKEN": "real", "TAPETE_DATABASE_URL": "sqlite:///real.db", "TAPETE_SHARD_COUNT": "9"}
    for typed in ("/chips daily\n", "/chips balance\n"):
        played = await tapete(tmp_path, "play", typed=typed, **real)
        assert (played.returncode, played.stderr) == (0, "")
        assert "1,200" in played.stdout
    assert not (tmp_path / "real.db").exists()
