import asyncio
import time

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.engine.stream import commitment
from bot.host.restore import restore_afresh
from bot.store.backup import backup
from tests.faults.rig import until
from tests.support.stage import staged, text

pytestmark = pytest.mark.both_databases


@pytest.mark.long
async def test_no_secret_that_was_shown_since_the_backup_deals_again(
    database_url, tmp_path, monkeypatch, stack
):
    old, file, now = f"sqlite:///{tmp_path}/old.db", tmp_path / "backup.db", int(time.time()) + 60

    async def secret_of_the_next_hand(stage):
        await stage.slash("Ana", "rest", "acey deal")
        await stage.slash("Ana", "rest", "acey pass")
        check = text(await stage.slash("Ana", "rest", "acey verify"))
        return check.partition("**Secret:** `")[2][:64], check

    async with staged(old, now) as stage:
        footer = (await stage.slash("Ana", "rest", "acey table"))["embeds"][0]["footer"]["text"]
        stack("2c Kd")
        await stage.slash("Ben", "hand", "reddog bet", amount="100")
        duel = await stage.slash("Cy", "duel", "raton challenge", opponent=stage.stand_in.person("Ana"))
        await backup(old, file)
        shown, _ = await secret_of_the_next_hand(stage)
        assert commitment(shown)[:32] in footer.replace(" ", "")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TAPETE_DATABASE_URL", database_url)
    restored = await asyncio.to_thread(CliRunner().invoke, app, ["restore", str(file)])
    assert restored.exit_code == 0
    assert "a new one for its next deck" in restored.output
    assert "called off and their chips paid back (tables: 1)" in restored.output

    async with staged(database_url, now, channels=["hand"]) as stage:
        channel = stage.channel("hand")
        secret, check = await secret_of_the_next_hand(stage)
        assert len(secret) == 64
        assert secret != shown
        assert "No seal for this deck is on record" in check
        assert "1,000 chips" in text(await stage.slash("Ben", "other", "chips balance"))
        assert "to move" in text(await stage.press("Ana", "duel", duel, "Accept"))
        await until(lambda: channel.messages, "the notice")
        [notice] = channel.messages.values()
        assert "restored from a backup, so play here has ended" in text(notice)


@pytest.mark.long
async def test_a_restore_says_that_a_tournament_ended_and_how_its_chips_were_shared(database_url, tmp_path):
    old, file, now = f"sqlite:///{tmp_path}/old.db", tmp_path / "backup.db", int(time.time()) + 60
    async with staged(old, now) as stage:
        for who, verb in (("Ana", "tournament"), ("Ben", "join"), ("Ana", "deal")):
            await stage.slash(who, "final", f"holdem {verb}")
        await backup(old, file)
    await restore_afresh(file, database_url)
    async with staged(database_url, now, channels=["final"]) as stage:
        [notice] = await until(lambda: list(stage.channel("final").messages.values()), "the notice")
    assert "The tournament has ended. The prizes that were left were shared by the size" in text(notice)
    assert "Paid out: **Ana** 100 chips · **Ben** 100 chips" in text(notice)
