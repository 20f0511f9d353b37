"""The manual says what the product does."""

import re
import subprocess
from pathlib import Path

import pytest
import typer
from discord import app_commands

from bot.check.play import check_game
from bot.check.scenarios import read_scenarios, run_scenario, scenario_faults
from bot.cli import app
from bot.config import VARIABLES
from bot.games import load_folder
from bot.match.ratings import RATING_FUNCTIONS
from bot.workshop.new import write_game
from tests.support.process import TAPETE, environment

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
GAME_HEADINGS = ["Starting", "Playing", "Chips", "Clock and leaving"]


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", read(path), re.DOTALL)


@pytest.mark.long
def test_the_readmes_game_is_what_the_playground_prints(tmp_path):
    [game] = blocks("README.md", "text")
    typed = "".join(re.findall(r"^Ana #general> (.*\n)", game, re.MULTILINE))
    command = [*TAPETE, "play", "--seed", "12"]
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


def test_every_game_has_a_page_that_the_players_table_leads_to(games):
    assert {page.stem for page in ROOT.glob("docs/games/*.md")} == set(games)
    for name, game in games.items():
        title = game.texts("en")("title")
        assert read(f"docs/games/{name}.md").startswith(f"# {title}\n")
        row = rf"(?m)^\| \[{re.escape(title)}\]\(games/{name}\.md\).*`/{name} "
        assert re.search(row, read("docs/players.md"))


def test_every_games_page_has_the_common_headings(games):
    for name, game in games.items():
        headings = re.findall(r"(?m)^## (.*)", read(f"docs/games/{name}.md"))
        common = GAME_HEADINGS + ["The computer"] * ("computers" in game.parts)
        assert headings[: len(common)] == common, name


def test_the_architecture_names_files_and_types_that_exist():
    page = read("docs/architecture.md")
    files = re.findall(r"\b[a-z/]+/[a-z_]+\.py", page)
    words = re.findall(r"`([A-Z][a-z]\w+)` in `([a-z_/]+\.py)`", page)
    assert words
    assert [each for each in files if not any((ROOT / top / each).exists() for top in ("bot", "."))] == []
    assert [name for name, file in words if not re.search(rf"class {name}\b", read(f"bot/{file}"))] == []


def test_every_variable_is_listed():
    assert set(re.findall(r"^\| `([A-Z_]+)`", read("docs/setup.md"), re.MULTILINE)) == VARIABLES


def test_the_tutorial_quotes_the_games_as_they_are():
    _, quoting = read("docs/writing-a-game.md").split("## How the rest")
    excerpts = re.findall(r"```clips\n(.*?)\n```", quoting, re.DOTALL)
    folders = ("bot/workshop/starter", "tests/check/games/fish")
    source = "\n".join(read(file) for folder in folders for file in ROOT.glob(f"{folder}/*.clp"))
    assert excerpts
    assert [each for each in excerpts if each not in source] == []


@pytest.mark.long
def test_the_tutorials_scenario_fails_until_its_rule_is_written(tmp_path):
    def follow(step):
        [(file, text)] = re.findall(
            rf"(?s)## {step}\. [^`]*`(.+?)`.*?```\w+\n(.*?)```", read("docs/writing-a-game.md")
        )
        with (tmp_path / "pig" / file).open("a", encoding="utf-8") as opened:
            opened.write(text)

    write_game(tmp_path / "pig", None)
    follow(1)
    [fault] = filter(None, scenario_faults(load_folder(tmp_path / "pig")))
    assert fault.text == "“▶️ Ben · 0” should be seen"
    follow(2)
    follow(3)
    game = load_folder(tmp_path / "pig")
    assert not any(scenario_faults(game))
    assert check_game(game, actions=50, seed=0).tally.endings


def test_the_references_scenario_holds(games, tmp_path):
    (tmp_path / "example.txt").write_text(blocks("docs/game-folders.md", "text")[0], "utf-8")
    [scenario] = read_scenarios(tmp_path / "example.txt", "acey")
    run_scenario(games["acey"], scenario)
    assert scenario.lines[-1].expected


def test_what_the_format_promises_exists():
    """Each call on the page is a function, a template, a slot or a fact that the library matches."""
    source = "\n".join(
        read(file) for part in ("common", "library") for file in ROOT.glob(f"rules/{part}/**/*.clp")
    )
    source += read("bot/folder/generated.py")
    constructs = re.findall(r"\((?:def[a-z]+|slot|multislot) (?:MAIN::)?([a-z-]+)", source)
    patterns = re.findall(r"(?:^  |<- |assert )(?=\(([a-z-]+))", source, re.MULTILINE)
    defined = {*constructs, *patterns, *RATING_FUNCTIONS}
    promised = set(re.findall(r"`\(([a-z-]+)", read("docs/game-folders.md")))
    assert len(promised) > 50
    assert promised - defined == {"deftemplate", "from"}  # CLIPS's own word, and the slot of an option


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for picture in re.findall(r'<img src="(?!https:)([^"]*)"', read(page)):
        assert (page.parent / picture).exists()
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            assert anchor in [
                re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-")
                for each in re.findall(r"(?m)^#+ (.*)", read(target))
            ]
