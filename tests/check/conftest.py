import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import shipped
from bot.cli import app
from bot.engine.program import Program

UNWATCHED_BUILD = Program.build
PLACES = [shipped("rules"), Path(__file__).parent / "games", Path(__file__).parents[1] / "folders/games"]


@pytest.fixture(autouse=True)
def own_tracing(monkeypatch):
    """The check switches the tracing of rules on and off by itself, and so does the suite's rule coverage."""
    monkeypatch.setattr(Program, "build", UNWATCHED_BUILD)


class Copy:
    """A game's folder, to plant a fault in. Each change returns the `file:line` that it made."""

    def __init__(self, game, folder, with_scenarios):
        [source] = [place / game for place in PLACES if (place / game).is_dir()]
        self.folder = shutil.copytree(source, folder, ignore=None if with_scenarios else lambda *_: ["tests"])

    def replace(self, name, old, new):
        file = self.folder / name
        text = file.read_text("utf-8")
        line = text.count("\n", 0, text.index(old)) + 1
        file.write_text(text.replace(old, new, 1), "utf-8")
        return f"{file}:{line}"

    def add(self, name, more):
        """The place is that of the last line."""
        file = self.folder / name
        file.parent.mkdir(exist_ok=True)
        text = (file.read_text("utf-8") if file.exists() else "\n") + more
        file.write_text(text + "\n", "utf-8")
        return f"{file}:{len(text.splitlines())}"

    def check(self, *options):
        return CliRunner().invoke(
            app, ["check", str(self.folder), "--actions", "50", *options], catch_exceptions=False
        )

    def assert_fault(self, place, complaint):
        result = self.check()
        assert result.exit_code == 1
        assert result.stderr.startswith(f"{place}: ")
        assert complaint in result.stderr.splitlines()[0]


@pytest.fixture
def copy(tmp_path):
    return lambda game, name="planted", with_scenarios=False: Copy(
        game, tmp_path.resolve() / name, with_scenarios
    )
