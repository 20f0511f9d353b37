import asyncio
import json
import re
import sqlite3
import subprocess
import time
from importlib import metadata

import pytest

from bot.chat.startup import SyncRefused
from bot.cli import serving
from bot.playground.discord.standin import StandIn
from tests.hosting.commands import command, refusal
from tests.support.books import finished_table
from tests.support.desk import origin, play
from tests.support.process import TAPETE, BotProcess, environment, tapete


@pytest.mark.long
@pytest.mark.parametrize(
    ("variables", "advice", "status"),
    [
        ({"DISCORD_TOKEN": ""}, "set DISCORD_TOKEN", 78),
        pytest.param({"DISCORD_TOKEN": "not.this.one"}, "rejected the token", 78, marks=pytest.mark.long),
    ],
)
async def test_a_bot_that_cannot_start_says_what_to_do_in_one_line(
    tmp_path, database_url, variables, advice, status
):
    async with StandIn() as stand_in, BotProcess(stand_in, tmp_path, database_url, **variables) as bot:
        assert await bot.process.wait() == status
    *logged, line = bot.log.read_text().splitlines()
    assert all(json.loads(each)["level"] == "info" for each in logged)
    assert advice in line
    assert "not.this.one" not in line


@pytest.mark.parametrize(
    ("address", "cause", "status"),
    [("sqlite:///no/such/folder.db", "no/such that this user", 1), ("postgres:/typo", "neither sqlite", 78)],
)
async def test_only_a_database_that_may_yet_appear_is_worth_a_restart(address, cause, status):
    assert cause in await refusal("run", status=status, TAPETE_DATABASE_URL=address)


@pytest.mark.parametrize(("permanent", "status"), [(True, 78), (False, 1)])
async def test_commands_that_discord_refuses_end_the_start_in_one_line(monkeypatch, permanent, status):
    async def refused(_):
        raise SyncRefused("Discord refused the commands.", permanent)

    monkeypatch.setattr(serving, "serve_until_signalled", refused)
    assert await refusal("run", status=status) == "Discord refused the commands.\n"


async def test_the_version():
    result = await command("--version")
    assert (result.exit_code, result.output) == (0, f"tapete {metadata.version('tapete')}\n")


async def test_upkeep_commands(host, tmp_path, monkeypatch):
    await play(host, 1, "acey", "open")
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


async def test_replay_shows_facts_rules_and_chips_and_exits_1_on_a_difference(host):
    host.clock.now = int(time.time()) - 60  # by the real time, the command would withhold a later deck
    table = await finished_table(host, origin(1))
    assert f"{table}  reddog, finished, 2 moves" in (await command("replay")).output
    replay = await command("replay", table)
    assert replay.exit_code == 0
    for shown in (
        "Move 1: bet",
        "given (request (verb bet)",
        "rule  stake-first-then-turn-two-cards-up",
        "fact (hand",
        "chips 10 from",
    ):
        assert shown in replay.stdout
    with sqlite3.connect("tapete.db") as tampered:
        tampered.execute("UPDATE transfers SET reason = 'ante' WHERE reason = 'bet'")
    differing = await command("replay", table)
    assert (differing.exit_code, "the ledger holds other transfers" in differing.output) == (1, True)


@pytest.mark.long
async def test_the_playground_keeps_away_from_a_real_bots_settings_and_remembers_its_own_chips(tmp_path):
    real = {"DISCORD_TOKEN": "real", "TAPETE_DATABASE_URL": "sqlite:///real.db", "TAPETE_SHARD_COUNT": "9"}
    for typed in ("/chips daily\n", "/chips balance\n"):
        played = await tapete(tmp_path, "play", typed=typed, **real)
        assert (played.returncode, played.stderr) == (0, "")
        assert "1,200" in played.stdout
    assert not (tmp_path / "real.db").exists()


@pytest.mark.parametrize("encoding", ["cp1252", pytest.param("ascii", marks=pytest.mark.long)])
@pytest.mark.long
async def test_the_playground_can_be_played_through_a_pipe_in_any_encoding(tmp_path, encoding):
    typed = "\ufeff/acey deal\n/raton start\n/raton move \N{ARABIC LETTER FEH}\n"  # its 0x81 is not in cp1252
    played = await asyncio.to_thread(
        subprocess.run,
        [*TAPETE, "play"],
        input=typed.encode(),
        env=environment(PYTHONIOENCODING=encoding),
        capture_output=True,
    )
    assert (played.returncode, played.stderr) == (0, b"")
    screen = played.stdout.decode()
    assert re.search(r"^▌ \w+[♣♦♥♠]\W? \?\? ", screen, re.MULTILINE)
    assert "🐱" in screen


@pytest.mark.long
async def test_it_says_what_to_do_when_no_file_may_be_as_large_as_the_rules_image():
    limited = ["bash", "-c", 'ulimit -f 8 && exec "$@"', "bash", *TAPETE, "verify", "0" * 64]
    done = await asyncio.to_thread(subprocess.run, limited, env=environment(), capture_output=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (78, 1)
    assert b"TMPDIR" in done.stderr
