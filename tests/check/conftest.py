import shutil

import pytest
from typer.testing import CliRunner

from bot import shipped
from bot.cli import app
from bot.engine.program import Program

UNWATCHED_BUILD = Program.build


@pytest.fixture(autouse=True)
def own_tracing(monkeypatch):
    """The check switches the tracing of rules on and off by itself, and so does the suite's rule coverage."""
    monkeypatch.setattr(Program, "build", UNWATCHED_BUILD)


class Copy:
    """A shipped game's folder, to plant a fault in. Each change returns the `file:line` that it made."""

    def __init__(self, game, folder):
        self.folder = shutil.copytree(shipped("rules") / game, folder)

    def replace(self, name, old, new):
        file = self.folder / name
        text = file.read_text("utf-8")
        line = text.count("\n", 0, text.index(old)) + 1
        file.write_text(text.replace(old, new, 1), "utf-8")
        return f"{file}:{line}"

    def add(self, name, more):
        """The place is that of the last line."""
        file = self.folder / name
        text = (file.read_text("utf-8") if file.exists() else ";;; Planted\n") + more
        file.write_text(text + "\n", "utf-8")
        return f"{file}:{len(text.splitlines())}"

    def check(self):
        return CliRunner().invoke(app, ["check", str(self.folder), "--actions", "50"], catch_exceptions=False)

    def assert_fault(self, place, complaint):
        result = self.check()
        assert result.exit_code == 1
        assert result.stderr.startswith(f"{place}: ")
        assert complaint in result.stderr.splitlines()[0]


@pytest.fixture
def copy(tmp_path):
    return lambda game, name="planted": Copy(game, tmp_path.resolve() / name)
