"""The manual says what the product does."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from discord import app_commands

from bot.check.play import check_game
from bot.cli import app
from bot.config import VARIABLES
from bot.games import load_folder
from bot.match.ratings import RATING_FUNCTIONS
from tests.support.process import environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PLAY_WITH_FIXED_SECRETS = """
import asyncio, random, types, bot.cli, bot.engine.stream, bot.serve
bot.serve._warm_up = lambda host: asyncio.sleep(0)  # it would use up secrets
source = random.Random(1015)
bot.engine.stream.secrets = types.SimpleNamespace(token_hex=lambda size: source.randbytes(size).hex())
bot.cli.app(["play"])
"""


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", read(path), re.DOTALL)


def test_the_readmes_game_is_what_the_playground_prints(tmp_path):
    [game] = blocks("README.md", "text")
    typed = "".join(re.findall(r"^Ana #general> (.*\n)", game, re.MULTILINE))
    command = [sys.executable, "-c", PLAY_WITH_FIXED_SECRETS]
    played = subprocess.run(
        command, input=typed, cwd=tmp_path, env=environment(), capture_output=True, encoding="utf-8"
    )
    assert typed
    assert game in played.stdout


async def test_the_reference_lists_the_command_tree(club):
    def row(command):
        options = [
            f"`{each.display_name}{'' if each.required else '?'}`"
            + (f" ({', '.join(str(choice.value) for choice in each.choices)})" if each.choices else "")
            for each in command.parameters
        ]
        return f"| `/{command.qualified_name}` | {', '.join(options)} | {command.description} |"

    commands = [each for each in club.env.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    section = read("docs/commands.md").split("## ")[1]
    assert re.findall(r"^\| `/.*", section, re.MULTILINE) == list(map(row, commands))


def test_the_reference_lists_the_command_line():
    listed = re.findall(r"^\| `tapete (\w+)", read("docs/commands.md"), re.MULTILINE)
    assert list(dict.fromkeys(listed)) == list(typer.main.get_command(app).commands)


def test_every_game_is_in_the_players_table_and_has_the_same_headings(games):
    page = read("docs/players.md")
    for name, game in games.items():
        title = game.texts("en")("title")
        assert re.search(rf"(?m)^\| \[{title}\].*`/{name} ", page)
        headings = re.findall(rf"(?m)^### {title}: (.*)", page)
        assert headings[:4] == ["starting", "playing", "chips", "clock and leaving"]


def test_the_architecture_names_files_and_types_that_exist():
    page = read("docs/architecture.md")
    files = re.findall(r"\b[a-z/]+/[a-z_]+\.py", page)
    words = re.findall(r"`([A-Z][a-z]\w+)` in `([a-z_/]+\.py)`", page)
    assert words
    assert [each for each in files if not any((ROOT / top / each).exists() for top in ("bot", "."))] == []
    assert [name for name, file in words if not re.search(rf"class {name}\b", read(f"bot/{file}"))] == []


def test_every_variable_is_listed():
    assert set(re.findall(r"^\| `([A-Z_]+)`", read("docs/setup.md"), re.MULTILINE)) == VARIABLES


@pytest.mark.parametrize(("language", "files"), [("clips", "*.clp"), ("fluent", "en.ftl")])
def test_the_tutorial_quotes_the_games_as_they_are(language, files):
    excerpts = "\n".join(blocks("docs/writing-a-game.md", language)).split("\n\n")
    folders = ("rules/four", "rules/reddog", "tests/folders/games/liar")
    source = "\n".join(read(file) for folder in folders for file in ROOT.glob(f"{folder}/{files}"))
    assert excerpts
    assert [each for each in excerpts if each not in source] == []


def test_the_tutorials_blocks_make_a_game_that_passes_the_check(tmp_path):
    folder = tmp_path / "myfour"
    folder.mkdir()
    for section in read("docs/writing-a-game.md").split("\n## "):
        if heading := re.match(r"\d\. .* `(.+)`\n", section):
            with (folder / heading[1]).open("a", encoding="utf-8") as file:
                file.writelines(re.findall(r"```(?:clips|fluent)\n(.*?)```", section, re.DOTALL))
    assert "four-in-a-row-wins" in check_game(load_folder(folder), actions=50, seed=0).tally.fired
    shutil.copy(ROOT / "rules/four/computer.clp", folder)
    [next_game] = [each for each in blocks("docs/writing-a-game.md", "clips") if "(levels $?" in each]
    with (folder / "players.clp").open("a", encoding="utf-8") as file:
        file.write(next_game)
    assert load_folder(folder).name == "myfour"


def test_what_the_format_promises_exists():
    """Each call on the page is a function, a template, a slot or a fact that the library matches."""
    source = "\n".join(
        read(file) for part in ("common", "library") for file in ROOT.glob(f"rules/{part}/**/*.clp")
    )
    source += read("bot/folder/loading.py")
    constructs = re.findall(r"\((?:def[a-z]+|slot|multislot) (?:MAIN::)?([a-z-]+)", source)
    patterns = re.findall(r"(?:^  |<- |assert )(?=\(([a-z-]+))", source, re.MULTILINE)
    defined = {*constructs, *patterns, *RATING_FUNCTIONS}
    promised = set(re.findall(r"`\(([a-z-]+)", read("docs/game-folders.md")))
    assert len(promised) > 50
    assert promised - defined == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-")
                for each in re.findall(r"(?m)^#+ (.*)", read(target))
            ]
