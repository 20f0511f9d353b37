"""TAPETE_GAMES, given to the real commands."""

import asyncio
import os
import shutil
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from bot import cli
from bot.chat.client import Tapete
from bot.cli import playing
from bot.games import load_folder, load_games
from bot.playground.discord.standin import StandIn
from tests.support.process import BotProcess, tapete
from tests.support.stage import button_ids, text

A_GAME = "/olsen open computers:1\n/olsen deal\n/olsen leave\n"


@pytest.mark.long
async def test_tapete_play_loads_a_renamed_copy_whose_texts_name_its_own_command(olsen, tmp_path):
    played = await tapete(tmp_path, "play", typed=f"{A_GAME}/olsen rules\n", TAPETE_GAMES=olsen.parent)
    assert (played.returncode, played.stderr) == (0, "")
    for printed in ("Your hand:", "🏆 Computer 1 wins", "/olsen verify"):
        assert printed in played.stdout
    assert "/eights" not in played.stdout


@pytest.mark.long
async def test_tapete_play_reads_the_folders_and_nothing_else_from_the_env_file(olsen, tmp_path):
    other = shutil.copytree(olsen, tmp_path / "elsewhere" / "mau")
    lines = [f"TAPETE_GAMES=games{os.pathsep}{other}", "TAPETE_DATABASE_URL=sqlite:///real.db"]
    (tmp_path / ".env").write_text("\n".join(lines), encoding="utf-8")
    played = await tapete(tmp_path, "play", typed=f"{A_GAME}/mau rules\n")
    assert "🏆 Computer 1 wins" in played.stdout
    assert "/mau verify" in played.stdout
    assert not (tmp_path / "real.db").exists()


@pytest.mark.long
@pytest.mark.parametrize("given_in", ["the environment", ".env"])
async def test_tapete_run_serves_the_copy_beside_the_original(olsen, tmp_path, database_url, given_in):
    variables = {"TAPETE_GAMES": olsen.parent}
    if given_in == ".env":
        (tmp_path / ".env").write_text(f"TAPETE_GAMES={variables.popitem()[1]}", encoding="utf-8")
    async with StandIn() as stand_in:
        ana, channel = stand_in.person("Ana"), stand_in.channel(stand_in.server("club"), "cards")

        async def answer(command, **options):
            return await (await stand_in.slash(ana, channel, command, **options)).answer(timeout=60)

        async with BotProcess(stand_in, tmp_path, database_url, **variables), asyncio.timeout(120):
            await stand_in.ready()
            menu = str((await answer("help"))["components"])
            assert all(f"help-game:{name}" in menu for name in ("olsen", "eights"))
            assert button_ids(await answer("olsen open", computers=1))["Join"].startswith("play:olsen:")
            assert button_ids(await answer("eights open"))["Join"].startswith("play:eights:")
            assert "7 cards" in text(await answer("olsen deal"))
            assert "at least 2 players" in text(await answer("eights deal"))


def test_an_outside_game_keeps_a_name_that_the_bot_took_later_and_the_start_says_so(olsen, caplog):
    own = shutil.copytree(olsen, olsen.with_name("chess"))
    assert load_games([own])["chess"].folder == own.resolve()
    assert "keeps the name /chess" in caplog.text


@pytest.mark.parametrize("name", ["tables", "tournament"])
async def test_an_outside_game_keeps_the_name_of_a_later_command(olsen, host, caplog, name):
    own = load_folder(shutil.copytree(olsen, olsen.with_name(name)))
    client = Tapete(replace(host, games={name: own}), 30)
    assert "draw" in [each.name for each in client.tree.get_command(name).commands]
    assert f"keeps the name /{name}" in caplog.text


@pytest.fixture
def stopped(tmp_path, monkeypatch):
    """The one line with which `tapete play` stops."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(playing, "configure_logs", lambda _: None)
    for name in [name for name in os.environ if name.startswith(("TAPETE_", "DISCORD_"))]:
        monkeypatch.delenv(name)

    async def stopped(*places):
        variables = {"TAPETE_GAMES": os.pathsep.join(map(str, places))}
        result = await asyncio.to_thread(CliRunner().invoke, cli.app, ["play"], env=variables)
        assert result.exit_code == 78, result.exception
        [line] = result.output.splitlines()
        return line

    return stopped


@pytest.mark.parametrize("wrong", ["missing", "empty", "games/olsen/game.clp", "."])
async def test_a_place_with_no_game_stops_the_start(stopped, olsen, tmp_path, wrong):
    (tmp_path / "empty").mkdir()
    assert f"TAPETE_GAMES names {wrong}," in await stopped(wrong)


@pytest.mark.parametrize(
    "name", ["eights", "chips", "house", "help", "privacy", "Olsen", "olsen olsen", "o" * 33]
)
async def test_a_name_that_is_taken_or_is_no_command_stops_the_start(stopped, olsen, name):
    renamed = olsen.rename(olsen.with_name(name))
    line = await stopped(olsen.parent)
    assert str(renamed) in line
    assert "name" in line.replace(str(renamed), "")


async def test_two_folders_of_one_name_stop_the_start(stopped, olsen, tmp_path):
    second = shutil.copytree(olsen, tmp_path / "more" / "olsen")
    assert f"{second} has the same name as {olsen}" in await stopped(olsen.parent, second.parent)


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [
        ("game.clp", "(format 2)", "(format 3)"),
        ("game.clp", "(library cards", "(library tarot"),
        ("drawing.clp", "(defrule draw-a-card", "(defrule draw-a-card (top (colour red))"),
        ("en.ftl", "command-draw =", "command-take ="),
    ],
)
async def test_a_broken_folder_stops_the_start_and_is_named(stopped, olsen, file, right, wrong):
    (olsen / file).write_text((olsen / file).read_text("utf-8").replace(right, wrong), "utf-8")
    assert str(olsen) in await stopped(olsen)


@pytest.mark.long
async def test_tapete_run_stops_too_and_before_it_logs_in(olsen, tmp_path, database_url):
    olsen.rename(olsen.with_name("eights"))
    async with (
        StandIn() as stand_in,
        BotProcess(stand_in, tmp_path, database_url, TAPETE_GAMES="games") as bot,
    ):
        assert await asyncio.wait_for(bot.process.wait(), 120) == 78
        assert stand_in.commands == {}
    [line] = bot.log.read_text("utf-8").splitlines()
    assert "has the same name" in line
